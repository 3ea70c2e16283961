"""What the player means, apart from which key or button said it."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from game.art.projection import Pixel


class Command(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    NEXT = auto()
    PREVIOUS = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    PAN_UP = auto()
    PAN_DOWN = auto()
    PAN_LEFT = auto()
    PAN_RIGHT = auto()
    PASS = auto()
    LOG = auto()
    MAP = auto()
    INSPECT = auto()
    SPEED = auto()
    AGAIN = auto()
    TEST = auto()
    ERASE = auto()
    UNDO = auto()
    FULL_SCREEN = auto()
    MORE = auto()
    LESS = auto()
    NEXT_UNIT = auto()
    ALONE = auto()
    DELEGATE = auto()
    THREAT = auto()
    MINIMAP = auto()
    HINT = auto()
    CODEX = auto()
    COMMANDS = auto()


DIRECTIONS = {Command.UP: (0, -1), Command.DOWN: (0, 1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}
PANS = {
    Command.PAN_UP: (0, -1),
    Command.PAN_DOWN: (0, 1),
    Command.PAN_LEFT: (-1, 0),
    Command.PAN_RIGHT: (1, 0),
}


class Numbered(NamedTuple):
    number: int


class Pointed(NamedTuple):
    at: Pixel
    pressing: bool = False  # with the main button down


class Clicked(NamedTuple):
    at: Pixel


class Dragged(NamedTuple):
    by: Pixel


class Scrolled(NamedTuple):
    by: Pixel  # notches right and down


class Typed(NamedTuple):
    text: str


class Keyed(NamedTuple):
    key: str  # as the settings file names it; sent only to a scene that is listening


class Dropped(NamedTuple):
    path: Path


Intent = Command | Numbered | Pointed | Clicked | Dragged | Scrolled | Typed | Keyed | Dropped


def page_step(intent: Intent) -> int:
    """1 for the next page of a list, -1 for the last, and 0 for neither."""
    down = intent.by[1] if isinstance(intent, Scrolled) else 0
    return (intent is Command.PAGE_DOWN or down > 0) - (intent is Command.PAGE_UP or down < 0)
