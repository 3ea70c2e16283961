"""`kaiju replay`."""

import argparse
import json
from pathlib import Path

from game.cli.play import add_speed_argument
from game.storage.records.replay import load_replay

NAME = "replay"
HELP = "Watch a saved game again, or check that today's rules give the same game."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a save, an autosave or a record from `kaiju sim`")
    parser.add_argument(
        "--verify", action="store_true", help="run it with no window; exit 1 if any beat differs"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object, and open no window")
    add_speed_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    replay = load_replay(arguments.file)
    if not (arguments.verify or arguments.json):
        from game.scenes.app import run_game

        run_game(replay, arguments.speed, arguments.file)
        return 0
    differing, lineup, outcome = replay.verify(), replay.lineup, replay.match.outcome
    if arguments.json:
        facts = {
            "game": lineup.game,
            "scenario": lineup.scenario,
            "seed": lineup.seed,
            "sheets": [seat.sheet.name for seat in lineup.seats],
            "beats": replay.length,
            "winners": outcome and outcome.winners,
            "verified": not differing,
            "differing_beats": differing,
        }
        print(json.dumps(facts))
    elif differing:
        print(
            f"{len(differing)} of {replay.length} beats now come out otherwise. The first is {differing[0]}."
        )
    else:
        print(f"All {replay.length} beats come out as they were recorded.")
    return int(arguments.verify and bool(differing))
