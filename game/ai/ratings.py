"""How sure a win rate is."""

import math


def interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    z = 1.96
    centre, spread = wins + z * z / 2, z * math.sqrt(wins * (games - wins) / games + z * z / 4)
    return max(0.0, (centre - spread) / (games + z * z)), min(1.0, (centre + spread) / (games + z * z))
