"""Walks through the game that stop wherever a screen is worth a picture."""
