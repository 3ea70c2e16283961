"""Where things go in the lab."""

from collections.abc import Sequence

from pygame import Rect

STAND = Rect(4, 28, 224, 265)
NAME = Rect(8, 34, 216, 30)
LOOKS = Rect(4, 296, 224, 60)
SCORES = Rect(232, 28, 208, 114)
SPARRING = Rect(444, 28, 192, 114)
SHELVES = Rect(232, 145, 404, 150)
ABOUT = Rect(232, 294, 404, 62)

_ROOM = Rect(SHELVES.x + 4, SHELVES.y + 20, SHELVES.width - 6, 126)
_TIGHTEST, _LOOSEST = 14, 21  # from one row to the next
_FEW = 12


def cells(count: int, columns: int) -> list[Rect]:
    """On the shelves, in rows."""
    pitch, width = min(_LOOSEST, _ROOM.height // -(-count // columns)), _ROOM.width // columns
    return [
        Rect(_ROOM.x + width * (n % columns), _ROOM.y + pitch * (n // columns), width - 2, pitch - 1)
        for n in range(count)
    ]


def listed(needs: Sequence[int]) -> list[Rect]:
    """On the shelves, in columns that are each as wide as they need. Nothing, if they cannot fit."""
    for columns in (2, 3, 4) if len(needs) <= _FEW else (3, 2, 4):
        rows = -(-len(needs) // columns)
        pitch = min(_LOOSEST, _ROOM.height // rows)
        widths = [max(needs[top : top + rows]) + 2 for top in range(0, len(needs), rows)]
        if max(widths) * len(widths) <= _ROOM.width:
            widths = [max(widths)] * len(widths)
        if pitch >= _TIGHTEST and (spare := (_ROOM.width - sum(widths)) // len(widths)) >= 0:
            return [
                Rect(
                    _ROOM.x + sum(widths[:column]) + spare * column,
                    _ROOM.y + pitch * row,
                    widths[column] + spare - 2,
                    pitch - 2 * (pitch > _TIGHTEST + 2),
                )
                for column, row in (divmod(n, rows) for n in range(len(needs)))
            ]
    return []
