"""What each command is called where they are listed."""

from game.ui.intents import Command

STEERING = {
    Command.UP: "Up",
    Command.DOWN: "Down",
    Command.LEFT: "Left",
    Command.RIGHT: "Right",
    Command.PAN_UP: "Look up",
    Command.PAN_DOWN: "Look down",
    Command.PAN_LEFT: "Look left",
    Command.PAN_RIGHT: "Look right",
    Command.CONFIRM: "Confirm",
    Command.BACK: "Back, or pause",
    Command.COMMANDS: "List of commands",
}
DOING = {
    Command.PASS: "Pass, or jump",
    Command.UNDO: "Undo",
    Command.NEXT: "Next choice",
    Command.PREVIOUS: "Last choice",
    Command.MORE: "More",
    Command.LESS: "Less",
    Command.NEXT_UNIT: "Next unit",
    Command.ALONE: "Alone, or always",
    Command.DELEGATE: "Computer plays",
    Command.HINT: "Hint",
    Command.INSPECT: "Inspect",
    Command.THREAT: "Threats",
    Command.MAP: "Whole table",
    Command.MINIMAP: "Minimap",
    Command.LOG: "Log",
    Command.AGAIN: "Recap, or again",
    Command.SPEED: "Speed",
    Command.CODEX: "Codex",
    Command.TEST: "Test fight",
    Command.PAGE_UP: "Page up",
    Command.PAGE_DOWN: "Page down",
    Command.ERASE: "Erase",
    Command.FULL_SCREEN: "Full screen",
}
LABELS = STEERING | DOING
