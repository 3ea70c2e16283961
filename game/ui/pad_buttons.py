"""Which button means which command. Buttons are named as on an Xbox pad."""

from game.ui.intents import Command

SHIFT = "LT"  # held, it gives the others their second meaning

PLAIN = {
    "Up": Command.UP,
    "Down": Command.DOWN,
    "Left": Command.LEFT,
    "Right": Command.RIGHT,
    "A": Command.CONFIRM,
    "B": Command.BACK,
    "X": Command.PASS,
    "Y": Command.INSPECT,
    "LB": Command.PREVIOUS,
    "RB": Command.NEXT,
    "RT": Command.NEXT_UNIT,
    "Select": Command.CODEX,
    "Start": Command.COMMANDS,
    "L3": Command.MAP,
    "R3": Command.MINIMAP,
    "RS up": Command.PAN_UP,
    "RS down": Command.PAN_DOWN,
    "RS left": Command.PAN_LEFT,
    "RS right": Command.PAN_RIGHT,
}
SHIFTED = {
    "Up": Command.PAGE_UP,
    "Down": Command.PAGE_DOWN,
    "Left": Command.LOG,
    "Right": Command.SPEED,
    "A": Command.ALONE,
    "B": Command.UNDO,
    "X": Command.THREAT,
    "Y": Command.HINT,
    "LB": Command.LESS,
    "RB": Command.MORE,
    "RT": Command.AGAIN,
    "Select": Command.TEST,
    "Start": Command.DELEGATE,
    "L3": Command.ERASE,
    "R3": Command.FULL_SCREEN,
}
BUTTON_NAMES = {command: button for button, command in PLAIN.items()} | {
    command: f"{SHIFT}+{button}" for button, command in SHIFTED.items()
}
