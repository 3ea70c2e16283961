"""Destroy, after Destroy All Monsters! Its book's turn is a round here, and its round a monster's go."""

# Each power adds itself to the list that the core consults.
from game.rules.destroy import powers as powers
