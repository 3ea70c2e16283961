"""The physical work that steps each frame."""
