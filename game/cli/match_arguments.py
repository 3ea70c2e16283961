"""The arguments that describe a match, shared by `play` and `sim`."""

import argparse
import sys
from typing import Any

from msgspec import Struct

from game.ai.players import NORMAL, PLAYERS
from game.errors import InputError, fold, pick_name
from game.rules.catalogue import GAMES, MONSTER_GAMES
from game.rules.rulebook import Billing, Role, Sheet
from game.storage.casting import draw_sheets, invent_sheets, role_of, usual_roles
from game.storage.lineup import Lineup, Seating
from game.storage.supplies import AnyMap, supplies_for


class Booking(Struct, frozen=True):
    """A match as it was asked for. The sheets may be left to chance."""

    game: str
    scenario: str
    map: AnyMap
    players: tuple[str, ...]
    sheets: tuple[Sheet, ...]
    teams: tuple[int, ...]
    options: dict[str, str]
    invented: bool = False  # each game has new random builds

    def lineup(self, seed: int, *, casting: int | None = None, rotation: int = 0) -> Lineup[Any]:
        """Players go round the seats. Where the sides are alike, teams and named sheets go with them."""
        count, draw = len(self.players), invent_sheets if self.invented else draw_sheets
        billing = Billing(self.scenario, self.options)
        sheets = self.sheets or draw(self.game, count, seed if casting is None else casting, billing)
        carried = rotation if self.sides_are_alike else 0
        seats = tuple(
            Seating(
                self.players[(seat + rotation) % count],
                sheets[(seat + carried) % count if self.sheets else seat],
                self.teams[(seat + carried) % count],
            )
            for seat in range(count)
        )
        return Lineup(self.game, self.scenario, self.map, seats, self.options, seed)

    @property
    def roles(self) -> list[Role]:
        """Of the named sheets, or else of those that will be drawn."""
        if self.sheets and self.game in MONSTER_GAMES:
            return [role_of(MONSTER_GAMES[self.game], sheet) for sheet in self.sheets]
        return usual_roles(GAMES[self.game].scenario(self.scenario), len(self.players))

    @property
    def sides_are_alike(self) -> bool:
        return len(set(self.roles)) == 1


def add_match_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", default=next(iter(GAMES)), help=f"one of: {', '.join(GAMES)}")
    parser.add_argument("--players", metavar="A,B,...", help=f"one a seat, from: {', '.join(PLAYERS)}")
    parser.add_argument("--scenario", help="see `kaiju list`")
    parser.add_argument(
        "--map", help="a name from `kaiju list`, or a Tiled map's path (default: the scenario's)"
    )
    parser.add_argument(
        "--sheets",
        metavar="X,Y,...",
        help="a monster or a force for each player, by name or file, or `random` for random builds "
        "(default: drawn by lot)",
    )
    parser.add_argument(
        "--teams", metavar="1,1,2,...", help="a team for each player (default: all against all)"
    )
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="an optional rule, or preset=NAME for a set of them; may be repeated",
    )
    parser.add_argument("--seed", type=int, help="the same seed gives the same dice")


def read_booking(arguments: argparse.Namespace, first_player: str) -> Booking:
    book = GAMES[pick_name(arguments.game, GAMES, "game")]
    scenario = book.scenarios[0] if arguments.scenario is None else book.scenario(arguments.scenario)
    supplies = supplies_for(book.id)
    if arguments.map is not None and scenario.id in supplies.mapless:
        raise InputError(f"{scenario.title} starts from nothing, so it takes no --map.")
    invented = fold(arguments.sheets or "") == "random"
    sheets = tuple(map(supplies.find_sheet, _split(None if invented else arguments.sheets)))
    teams = _split(arguments.teams)
    players = tuple(pick_name(name, PLAYERS, "player") for name in _split(arguments.players))
    players = players or (first_player, *[NORMAL] * ((len(sheets) or len(teams) or scenario.usual_seats) - 1))
    for flag, given in (("--sheets", sheets), ("--teams", teams)):
        if given and len(given) != len(players):
            raise InputError(
                f"{flag} needs one entry for each of the {len(players)} players, not {len(given)}."
            )
    book.check_seats(scenario, len(players))
    booking = Booking(
        book.id,
        scenario.id,
        supplies.find_map((scenario.map or supplies.default_map) if arguments.map is None else arguments.map),
        players,
        sheets,
        tuple(teams.index(team) for team in teams) or tuple(range(len(players))),
        book.read_options(dict(map(_name_and_value, arguments.option))),
        invented,
    )
    book.start(booking.lineup(0).terms)  # refuses what cannot be played, before any window or worker starts
    for warning in booking.map.warnings:
        print(f"kaiju: warning: {warning}", file=sys.stderr)
    return booking


def _split(text: str | None) -> list[str]:
    return [] if text is None else [part.strip() for part in text.split(",")]


def _name_and_value(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise InputError(f"--option takes NAME=VALUE, and {text!r} has no '='.")
    return name, value
