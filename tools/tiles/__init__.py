"""Draws the city tilesets in assets/tiles."""
