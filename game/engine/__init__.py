"""World, match, decisions, events and dice. Knows no game."""
