"""Finding and reading monsters, maps and rule texts."""
