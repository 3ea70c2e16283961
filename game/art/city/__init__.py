"""The picture of a city: its ground, its buildings and the small things in its streets."""
