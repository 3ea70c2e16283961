"""`kaiju` and `kaiju play`. Only these commands pay for importing the screens."""

import argparse
from pathlib import Path

from game.ai.players import HUMAN
from game.cli.match_arguments import add_match_arguments, read_booking
from game.storage.lineup import fresh_seed
from game.storage.records.showing import load_showing

NAME = "play"
HELP = "Go straight into a match."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_match_arguments(parser)
    parser.add_argument("--load", type=Path, metavar="FILE", help="go on with a saved game")
    add_speed_argument(parser)


def add_speed_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--speed",
        type=str.lower,
        choices=("normal", "fast", "instant"),
        help="of animations, in place of the one in the settings",
    )


def open_title(arguments: argparse.Namespace) -> int:
    from game.scenes.app import run_game

    run_game()
    return 0


def run(arguments: argparse.Namespace) -> int:
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    feature = load_showing(arguments.load) if arguments.load else read_booking(arguments, HUMAN).lineup(seed)
    from game.scenes.app import run_game

    run_game(feature, arguments.speed, arguments.load)
    return 0
