"""`kaiju odds`."""

import argparse
import json

from game.errors import InputError, pick_name
from game.rules.catalogue import MONSTER_GAMES
from game.rules.odds import mean
from game.storage.monsters import find_sheet

NAME = "odds"
HELP = "Print the exact odds of one attack between two fresh monsters on open ground."

_MOST_INCHES = 200
_LONGEST_BAR = 40


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for role in ("attacker", "target"):
        parser.add_argument(role, help="a monster's name, or a TOML file")
    parser.add_argument(
        "--game", default=next(iter(MONSTER_GAMES)), help=f"one of: {', '.join(MONSTER_GAMES)}"
    )
    parser.add_argument(
        "--attack", required=True, metavar="NAME", help="such as bite, assault, strike or blast"
    )
    parser.add_argument("--distance", required=True, type=float, help="inches, centre to centre")
    parser.add_argument("--spend", type=int, metavar="N", help="charges or power points put into a blast")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> int:
    book = MONSTER_GAMES[pick_name(arguments.game, MONSTER_GAMES, "monster game")]
    if not 0 <= arguments.distance <= _MOST_INCHES:
        raise InputError(f"--distance must be from 0 to {_MOST_INCHES} inches, not {arguments.distance:g}.")
    attacker, target = (find_sheet(book.id, name) for name in (arguments.attacker, arguments.target))
    for sheet in (attacker, target):
        if book.is_force(sheet.builds[book.id]):
            raise InputError(f"{sheet.name} is a force, and `kaiju odds` is for two monsters.")
    chances = book.odds(attacker, target, arguments.attack, arguments.distance, arguments.spend)
    losses = dict(sorted(chances.items()))
    if arguments.json:
        print(json.dumps({"damage": losses, "mean": mean(chances)}))
        return 0
    print(f"{book.sheet_card(target).health.label} lost by {target.name}, {mean(chances):.2f} on average:")
    for loss, chance in losses.items():
        print(f"{loss:>3} {chance:>7.2%} {'#' * round(chance * _LONGEST_BAR)}".rstrip())
    return 0
