"""What to do with a grab that is won, and with a lock that is held."""

from collections.abc import Iterator, Mapping

from game.ai.invasion import ground
from game.ai.invasion.matchups import Matchup
from game.ai.invasion.race import Race
from game.ai.rated import Rated
from game.engine.decisions import Choice, Option
from game.engine.world import Entity
from game.field.battlefield import Lot
from game.field.clearance import Clearance
from game.field.figures import gap_inches, position
from game.field.paths import Path
from game.rules.invasion.components import Lock, Scores, Turn
from game.rules.invasion.damage import sturdy
from game.rules.invasion.holds import grab_score
from game.rules.invasion.hooks import Grip
from game.rules.invasion.powers.flying import DropZone
from game.rules.targets import Foregone

_EXTRA_DIE = 0.25  # to each other monster that sets about a restrained one
_BRAWL_INCHES = 6  # the gap within which another monster is likely to join in
_DROPS_FORECAST = 2


def choose_hold(race: Race, options: Mapping[str, Option]) -> Choice:
    return max(_holds(race, options), key=lambda pick: pick.worth).choice


def _holds(race: Race, options: Mapping[str, Option]) -> Iterator[Rated]:
    world, figure = race.world, race.figure
    aims = {name: option.aim for name, option in options.items() if isinstance(option.aim, Foregone)}
    victim = aims["thunder-slam"].target
    matchup, turn = Matchup(race, figure, victim), world.the(Turn)
    # The options show each hold's odds but not the roll that won it, so a middling one stands in.
    grip = Grip(figure, victim, max(1, world.get(figure, Scores).brawl - 1), max(1, matchup.contest.margin))
    spot, obstacle = matchup.slide(matchup.launch_inches(grip.successes, grip.margin))
    can_step_back = matchup.stranding if turn.has_move else 0.0
    out_of_reach = matchup.strike * turn.actions * (not turn.has_move)
    after = {
        "thunder-slam": matchup.of_flooring(position(world, victim)) + can_step_back,
        "spinning-launch": matchup.of_flooring(spot) + matchup.of_bystander(obstacle) - out_of_reach,
        "death-grip": matchup.of_lock(grab_score(world, grip), squeezing=True),
        "restrain": matchup.of_lock(grab_score(world, grip), squeezing=False) + _of_pinning(race, victim),
    }
    for name, aim in aims.items():
        yield Rated(race.of_forecast(victim, aim.odds) + after.get(name, 0.0), Choice(name, victim))
    if "plunge" in options and isinstance(zone := options["plunge"].aim, DropZone):
        for way in _likely_drops(race, zone):
            worth = race.of_forecast(victim, zone.forecast(world, way)) + matchup.of_flooring(way[0])
            yield Rated(worth + can_step_back, Choice("plunge", way))


def _likely_drops(race: Race, zone: DropZone) -> list[Path]:
    world, clearance = race.world, Clearance.of(race.world, zone.figure)

    def promise(way: Path) -> float:
        roofs = [sturdy(world, lot) for lot in clearance.buildings_under(way[0]) if world.has(lot, Lot)]
        crash = race.of_roll(zone.figure, 6, max(roofs)) if roofs else 0.0
        burns = ground.of_arriving(race, zone.figure, way[0])
        return crash + burns + 2 * ground.of_staying(race, zone.figure, way[0])

    return sorted(zone.candidates(world), key=promise, reverse=True)[:_DROPS_FORECAST]


def _of_pinning(race: Race, victim: Entity) -> float:
    near = [each for each in race.friends if gap_inches(race.world, each, victim) <= _BRAWL_INCHES]
    return _EXTRA_DIE * sum(2 * race.physiques[each].actions for each in near)


def keep_or_release(race: Race, keep: Option) -> Choice:
    world, figure = race.world, race.figure
    victim = world.get(figure, Lock).victim
    matchup = Matchup(race, figure, victim)
    if isinstance(keep.aim, Foregone):
        worth, choice = race.of_forecast(victim, keep.aim.odds), Choice("keep", victim)
    else:
        worth, choice = _of_pinning(race, victim), Choice("keep")
    worth += race.of_locking(victim, matchup.back.usual_turn, world.get(figure, Lock).turns_kept + 1)
    worth += ground.of_staying(race, victim, position(world, victim))
    worth -= ground.of_staying(race, figure, position(world, figure))
    finishes = race.turns_to_win < 1.3 and victim == race.enemies[0]
    return (
        choice
        if race.temper.grip * worth > matchup.usual_turn * (1.5 if finishes else 1)
        else Choice("release")
    )
