"""Destroy, after Destroy All Monsters! Its book's turn is a round here, and its round a monster's go."""
