"""How the computer plays Destroy."""
