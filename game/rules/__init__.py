"""The rulebooks, and the words that they share with screens and computer players."""
