"""The look of Super Game Level: sky, landscape, items, characters and effects."""
