"""Moves that a monster cannot help: towards an idol, or in a rage."""

from collections.abc import Callable

from game.engine.requests import Rule
from game.engine.world import Entity, World
from game.field.figures import Place, position
from game.field.paths import Path
from game.field.regions import Region
from game.rules.cast import on_table
from game.rules.escape.combat import Mark
from game.rules.escape.figures import activity, is_idol, is_monster, level_of, note, side_of
from game.rules.escape.measure import ADJACENT, gap, range_of
from game.rules.escape.moves import move_offers
from game.rules.escape.shooting import shooting_offers
from game.rules.escape.wrestling import Manoeuvre, grab, melee, melee_offers
from game.rules.events import Noted

_ENDS_ALOFT = {"low": 1, "high": 2}


def close_in(world: World, monster: Entity, goal: Entity) -> Rule[None]:
    """As near as it can, by whichever way of moving ends nearest."""
    there, level = position(world, goal), level_of(world, goal)
    if gap(world, monster, goal) <= ADJACENT / 2 and level == level_of(world, monster):
        return
    ways: list[tuple[float, int, Callable[[Path], Rule[None]], Path]] = []
    for option, play in move_offers(world, monster):
        if isinstance(option.aim, Region) and not option.refusal and option.id != "dig":
            near_side = there.step(
                there.bearing(position(world, monster)), 1.55 + is_monster(world, goal) / 2
            )
            if route := option.aim.route(world, near_side):
                apart = route.way[-1].distance(there) + 6 * abs(_ENDS_ALOFT.get(option.id, 0) - level)
                ways.append((round(apart, 6), len(ways), play, route.way))
    if ways:
        _, _, play, way = min(ways)
        yield from play(way)
    note(world, monster, pinned=True)


def obey_lure(world: World, monster: Entity, bearer: Entity) -> Rule[None]:
    yield Noted(monster, "is smitten", rule="ESC-idol-lure")
    yield from close_in(world, monster, bearer)
    note(world, monster, pinned=True)
    doing = activity(world, monster)
    if on_table(world, monster) and on_table(world, bearer) and not (doing.either and doing.moved):
        attack = melee(world, monster, "grab")
        if (is_idol(world, bearer) or is_monster(world, bearer)) and not Manoeuvre(monster, attack).objection(
            world, bearer
        ):
            note(world, monster, acted=True)
            yield from grab(world, attack, bearer)


def obey_rage(world: World, monster: Entity, side: Entity) -> Rule[None]:
    if not (foes := [each for each in world.all(Place) if side_of(world, each) == side]):
        return
    note(world, monster, rage=side)
    options = (
        offer.option for offers in (melee_offers, shooting_offers) for offer in offers(world, monster, "")
    )
    if not any(isinstance(option.aim, Mark) and not option.refusal for option in options):
        yield from close_in(world, monster, min(foes, key=lambda each: range_of(world, monster, each)))
