"""Choosing a city, and watching one take shape in Tiled."""
