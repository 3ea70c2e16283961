"""Where things go in the lab."""

from pygame import Rect

NAME = Rect(4, 28, 176, 21)
STAND = Rect(4, 50, 176, 198)
SCORES = Rect(184, 28, 220, 120)
SPARRING = Rect(408, 28, 228, 120)
SHELVES = Rect(184, 151, 452, 141)
ABOUT = Rect(184, 295, 452, 61)


def cells(count: int, columns: int) -> list[Rect]:
    """On the shelves, in rows."""
    pitch, width = min(20, (SHELVES.height - 19) // -(-count // columns)), (SHELVES.width - 3) // columns
    return [
        Rect(
            SHELVES.x + 2 + width * (n % columns),
            SHELVES.y + 18 + pitch * (n // columns),
            width - 1,
            pitch - 1,
        )
        for n in range(count)
    ]
