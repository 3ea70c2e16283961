"""Everything that is drawn: monsters, cities, effects and lettering."""
