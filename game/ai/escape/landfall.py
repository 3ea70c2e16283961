"""Where a monster should come on."""

from collections.abc import Iterator
from statistics import fmean

from game.ai.escape.race import guns_among
from game.ai.escape.replies import chance_of_loss, fire_on
from game.ai.escape.temper import Temper
from game.ai.escape.worth import prizes, strength_of
from game.ai.rated import Rated
from game.engine.decisions import Choice, Option
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.figures import position
from game.field.geometry import Point
from game.rules.escape.deployment import Landfall
from game.rules.escape.figures import bearer, units_called
from game.rules.escape.measure import centre_of
from game.rules.escape.room import put


def entry_goal(world: World, monster: Entity) -> Point:
    """What it should come ashore near."""
    wanted = prizes(world, monster)
    eggs = [
        position(world, near)
        for egg in units_called(world, "egg")
        if (near := bearer(world, egg)) is not None
    ]
    field = world.the(Battlefield)
    best = max(wanted, key=wanted.__getitem__, default=None)
    return (
        eggs[0]
        if eggs
        else Point(field.width / 2, field.depth / 2)
        if best is None
        else centre_of(world, best)
    )


def rate_landfalls(world: World, option: Option, temper: Temper) -> Iterator[Rated]:
    """The army often fires first, and nothing can hit a monster that is underground."""
    aim = option.aim
    assert isinstance(aim, Landfall)
    monster, wanted = aim.actor, prizes(world, aim.actor)
    guns = {gun: wanted[gun] for gun in guns_among(world, wanted)}
    skin = strength_of(world, monster)
    for spot in aim.candidates(world):
        after = world.copy()
        put(after, monster, spot, max(0, aim.level))
        blow = max(prize * chance_of_loss(after, gun, monster, temper.unseen) for gun, prize in guns.items())
        fire = sum(fire_on(after, monster, skin, gun, temper.cover) for gun in guns) * (aim.level >= 0)
        inches = fmean(spot.distance(position(world, gun)) for gun in guns)
        yield Rated(blow - temper.landfall * fire - temper.landfall_inch * inches, Choice(option.id, spot))
