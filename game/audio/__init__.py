"""Sound and music, all of it synthesised."""
