"""`kaiju sheet check`."""

import argparse
import json
from typing import Any

from game.rules.catalogue import MONSTER_GAMES
from game.rules.rulebook import Rulebook, Sheet
from game.storage.monsters import find_file

NAME = "sheet"
HELP = "Check a monster's sheet, and print what follows from it."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    check = actions.add_parser("check", help=HELP, description=HELP, allow_abbrev=False)
    check.add_argument("file", help="a TOML file, or a monster's name")
    check.add_argument("--points", type=int, help="the budget, in games where it can be agreed")
    check.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> int:
    filed = find_file(next(iter(MONSTER_GAMES)), arguments.file)
    sheet = filed.sheet
    sections = {game: _facts(MONSTER_GAMES[game], sheet) for game in sheet.builds}
    if arguments.json:
        print(json.dumps({"name": sheet.name, **sections, "unchecked": list(filed.unread)}))
        return 0
    print(sheet.name)
    for game, facts in sections.items():
        print(f"[{game}]")
        for key, value in facts.items():
            if value != []:
                print(f"  {key:<9}{'; '.join(value) if isinstance(value, list) else value}")
    for game in filed.unread:
        print(f"[{game}] is not checked: this version cannot play it.")
    return 0


def _facts(book: Rulebook, sheet: Sheet) -> dict[str, Any]:
    card, build = book.sheet_card(sheet), sheet.builds[book.id]
    gauges = (*card.scores, *card.defences, card.health)
    return {
        **{gauge.label.lower(): "N/A" if gauge.value is None else gauge.value for gauge in gauges},
        "powers": [power.label for power in card.powers],
        "career": book.record(build),
        "warnings": book.warnings(build),
    }
