"""How the computer plays Escape."""
