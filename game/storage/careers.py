"""The career tour, and bringing home what a battle has earned."""

from functools import cache
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from game.ai.players import HUMAN, NORMAL
from game.engine.match import Outcome
from game.engine.world import World
from game.errors import InputError
from game.paths import ASSETS
from game.rules.cast import Side
from game.rules.catalogue import MONSTER_GAMES
from game.rules.rulebook import Award, Sheet
from game.storage.lineup import Lineup, Map, Seating
from game.storage.maps import stock_map
from game.storage.monsters import own_monsters, save_monster, stock_sheets
from game.storage.sheets import Filed
from game.tiled.scenery import CityMap


class Stop(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    text: str
    map: str
    scenario: str
    rivals: tuple[str, ...] = ()  # stock monsters, each out for itself
    growth: int = 0  # how many advances each rival has had
    prize: int = 1  # how many advances a win is worth
    options: dict[str, str] = {}


class Tour(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    ending: str
    stops: tuple[Stop, ...]

    def stop(self, number: int) -> Stop:
        """Past the last stop the tour begins again, with rivals that have grown by all its prizes."""
        lap, place = divmod(number, len(self.stops))
        stop = self.stops[place]
        return replace(stop, growth=stop.growth + lap * sum(each.prize for each in self.stops))


class Payout(NamedTuple):
    sheet: Sheet
    awards: tuple[Award, ...] = ()
    trouble: str = ""  # why its sheet is as it was


@cache
def tour_of(game: str) -> Tour:
    return msgspec.toml.decode((ASSETS / "tours" / f"{game}.toml").read_bytes(), type=Tour)


def career_id(filed: Filed) -> str:
    return filed.path.name if filed.path else ""


def tour_lineup(game: str, filed: Filed, seed: int) -> Lineup[CityMap]:
    number, book = filed.tours.get(game, 0), MONSTER_GAMES[game]
    stop, seats = tour_of(game).stop(number), [Seating(HUMAN, filed.sheet, 0, career_id(filed))]
    for team, name in enumerate(stop.rivals, start=1):
        rival = stock_sheets(game)[name]
        grown = replace(rival, builds={game: book.seasoned(rival.builds[game], stop.growth)})
        seats.append(Seating(NORMAL, grown, team))
    options = {**stop.options, **(book.career_options or {})}
    return Lineup(game, stop.scenario, stock_map(stop.map), tuple(seats), options, seed, number)


def as_they_are_now(lineup: Lineup[Map]) -> Lineup[Map]:
    """The same line-up, with what its careers have earned since."""
    own = {career_id(filed): filed.sheet for filed in own_monsters()[0] if lineup.game in filed.sheet.builds}
    seats = tuple(replace(seat, sheet=own.get(seat.career, seat.sheet)) for seat in lineup.seats)
    return replace(lineup, seats=seats)


def pay_careers(lineup: Lineup[CityMap], world: World) -> list[Payout]:
    """Write a finished battle into each career that fought in it."""
    payouts = []
    for seat, seating in enumerate(lineup.seats):
        if seating.career:
            try:
                payouts.append(_pay(lineup, world, seat))
            except InputError as error:
                payouts.append(Payout(seating.sheet, trouble=str(error)))
    return payouts


def _pay(lineup: Lineup[CityMap], world: World, seat: int) -> Payout:
    game, seating = lineup.game, lineup.seats[seat]
    filed = next((each for each in own_monsters()[0] if career_id(each) == seating.career), None)
    if filed is None:
        raise InputError(f"Its sheet, {seating.career}, is missing or cannot be read.")
    # A paid battle changes the build, so this is also what stops one from being paid twice.
    if filed.sheet.builds.get(game) != seating.sheet.builds[game]:
        raise InputError("Its career has moved on since this battle began, so this one does not count.")
    figure = next(figure for figure, side in world.all(Side).items() if side.seat == seat)
    build, awards = lineup.book.aftermath(filed.sheet.builds[game], world, figure)
    tours = dict(filed.tours)
    if lineup.tour_stop is not None and seat in world.the(Outcome).winners:
        build, prize = lineup.book.rewarded(build, tour_of(game).stop(lineup.tour_stop).prize)
        awards, tours[game] = (*awards, *prize), lineup.tour_stop + 1
    sheet = replace(filed.sheet, builds={**filed.sheet.builds, game: build})
    save_monster(replace(filed, sheet=sheet, tours=tours), filed)
    return Payout(sheet, awards)
