"""Tiled files in, plain data out."""
