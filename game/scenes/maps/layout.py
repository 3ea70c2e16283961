"""Where the parts of the map browser are."""

from pygame import Rect

COLUMNS, ROWS = 3, 4
PAGE = COLUMNS * ROWS
THUMBNAIL_SIZE = (80, 56)
PREVIEW = Rect(263, 28, 373, 218)
PICTURE = PREVIEW.inflate(-4, -4)
NOTES = Rect(263, 248, 373, 81)
PAGER = Rect(4, 315, 256, 14)


def card_box(place: int) -> Rect:
    row, column = divmod(place % PAGE, COLUMNS)
    return Rect(4 + 86 * column, 28 + 72 * row, 84, 70)
