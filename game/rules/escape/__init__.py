"""Escape, after Escape from Monster Island. Its core is our stand-in for a book that we lack."""

# Each power adds itself to the list that the core consults.
from game.rules.escape import powers as powers
