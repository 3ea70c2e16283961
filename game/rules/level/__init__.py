"""Super Game Level: a turn-based platformer on a board that the players build."""
