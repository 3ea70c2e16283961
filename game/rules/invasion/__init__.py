"""Invasion, after Giant Monster Invasion! by W. Brian Barrow."""

# Each power adds itself to the list that the core consults.
from game.rules.invasion import powers as powers
