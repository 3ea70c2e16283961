"""The battlefield: terrain, buildings, geometry and paths."""
