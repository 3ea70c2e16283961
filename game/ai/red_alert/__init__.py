"""How the computer plays Red Alert."""
