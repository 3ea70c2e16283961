"""Where things go on the battle screen."""

from pygame import Rect

TOP_BAR = Rect(0, 0, 640, 24)
VIEWPORT = Rect(0, 24, 640, 280)
BOTTOM_BAR = Rect(0, 304, 640, 56)
FIGURE_PANEL = Rect(3, 308, 160, 49)
CARD_ROW = Rect(166, 308, 314, 49)
ODDS_PANEL = Rect(482, 308, 155, 49)
