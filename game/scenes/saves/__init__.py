"""Saved games: the list of them, and watching one."""
