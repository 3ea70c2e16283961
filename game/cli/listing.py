"""`kaiju list`."""

import argparse
import json

from game.rules.catalogue import GAMES
from game.storage.supplies import supplies_for

NAME = "list"
HELP = "Print the scenarios, maps, sheets and options that each game accepts."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> int:
    names = {
        game: {
            "scenarios": [scenario.id for scenario in book.scenarios],
            "maps": list(supplies_for(game).map_names()),
            "sheets": list(supplies_for(game).sheet_names()),
            "presets": [preset.name for preset in book.presets],
        }
        for game, book in GAMES.items()
    }
    options = {game: {each.name: each.values for each in book.settings} for game, book in GAMES.items()}
    if arguments.json:
        print(json.dumps({"games": {game: {**names[game], "options": options[game]} for game in GAMES}}))
        return 0
    for game, book in GAMES.items():
        print(f"{game}: {book.blurb}")
        if book.stand_in:
            print(f"  {book.stand_in}")
        for heading, entries in names[game].items():
            if entries:
                print(f"  {heading:<10} {', '.join(entries)}")
        print("  options    (default first)")
        for name, values in options[game].items():
            print(f"    {name}={'|'.join(values)}")
    return 0
