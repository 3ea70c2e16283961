"""Makes new cities: drawn on a plan with our own tiles, then written as Tiled would save them."""
