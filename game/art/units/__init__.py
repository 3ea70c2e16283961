"""Units: toys of blocks, rods and balls with little people, seen as the city is and cheap to turn."""

from game.art.units.frames import unit_frame, unit_portrait

__all__ = ["unit_frame", "unit_portrait"]
