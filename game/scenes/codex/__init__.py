"""The rules, to look up at any time."""
