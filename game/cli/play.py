"""`kaiju` and `kaiju play`. Only these commands pay for importing the screens."""

import argparse

from game.ai.players import HUMAN
from game.cli.match_arguments import add_match_arguments, read_booking
from game.storage.lineup import fresh_seed

NAME = "play"
HELP = "Go straight into a match."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_match_arguments(parser)
    parser.add_argument(
        "--speed",
        type=str.lower,
        choices=("normal", "fast", "instant"),
        default="normal",
        help="of animations",
    )


def open_title(arguments: argparse.Namespace) -> int:
    from game.scenes.app import run_game

    run_game()
    return 0


def run(arguments: argparse.Namespace) -> int:
    lineup = read_booking(arguments, HUMAN).lineup(fresh_seed() if arguments.seed is None else arguments.seed)
    from game.scenes.app import run_game

    run_game(lineup, arguments.speed)
    return 0
