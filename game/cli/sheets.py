"""`kaiju sheet check`."""

import argparse
import json
from typing import Any

from game.errors import InputError
from game.rules.catalogue import MONSTER_GAMES
from game.rules.rulebook import BUDGET, Billing, Rulebook, Sheet
from game.storage.monsters import find_file

NAME = "sheet"
HELP = "Check the sheet of a monster or a force, and print what follows from it."

_MOST_POINTS = 100_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    check = actions.add_parser("check", help=HELP, description=HELP, allow_abbrev=False)
    check.add_argument("file", help="a TOML file, or a name from `kaiju list`")
    check.add_argument("--points", type=int, help="the budget, in games where it can be agreed")
    check.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> int:
    if arguments.points is not None and not 1 <= arguments.points <= _MOST_POINTS:
        raise InputError(f"--points must be from 1 to {_MOST_POINTS:,}, not {arguments.points}.")
    filed = find_file(None, arguments.file)
    sheet = filed.sheet
    if faults := [
        fault for game in sheet.builds for fault in _faults(MONSTER_GAMES[game], sheet, arguments.points)
    ]:
        raise InputError(f"{filed.path or arguments.file}: {' '.join(faults)}")
    sections = {game: _facts(MONSTER_GAMES[game], sheet) for game in sheet.builds}
    if arguments.json:
        print(json.dumps({"name": sheet.name, **sections}))
        return 0
    print(sheet.name)
    for game, facts in sections.items():
        print(f"[{game}]")
        for key, value in facts.items():
            if value not in ([], ""):
                print(f"  {key:<{max(map(len, facts)) + 1}} {_worded(value)}")
    return 0


def _faults(book: Rulebook, sheet: Sheet, points: int | None) -> list[str]:
    agreed = {BUDGET: str(points)} if points is not None and book.budget else {}
    return [f"[{book.id}] {fault}" for fault in book.faults(sheet.builds[book.id], Billing(options=agreed))]


def _worded(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_worded(each)}" for key, each in value.items())
    return "; ".join(map(_worded, value)) if isinstance(value, list | tuple) else str(value)


def _facts(book: Rulebook, sheet: Sheet) -> dict[str, Any]:
    card, build = book.sheet_card(sheet), sheet.builds[book.id]
    gauges = (*card.scores, *card.defences, card.health)
    return {
        **{gauge.label.lower(): "N/A" if gauge.value is None else gauge.value for gauge in gauges},
        "powers": [power.label for power in card.powers],
        "career": book.record(build),
        **book.facts(build),
        "warnings": book.warnings(build),
    }
