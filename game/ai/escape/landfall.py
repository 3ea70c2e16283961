"""Where a monster should come on."""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from game.ai.escape.charts import inches_between
from game.ai.escape.outlook import Outlook
from game.ai.escape.race import race_of
from game.ai.escape.temper import Temper
from game.ai.escape.worth import prizes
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
    """By the army's best greeting and its own first blow. Nothing can hit a monster that is underground."""
    if not isinstance(aim := option.aim, Landfall):
        return
    legal, after, field = aim.legal(world), world.copy(), world.the(Battlefield)
    middle, spots = Point(field.width / 2, field.depth / 2), np.array(legal)
    put(after, aim.actor, middle)
    race = race_of(after, aim.actor, temper)
    greeting = replace(temper, dread=temper.landfall * (aim.level >= 0))
    if race and (outlook := Outlook(after, aim.actor, race.stakes, 0, greeting)).gunners:
        worths = outlook.worth(outlook.at(spots, max(0, aim.level)), np.array([middle]))
        worths -= temper.landfall_inch * inches_between(spots, outlook.starts).mean(axis=1)
        for worth, spot in zip(worths.round(6).tolist(), legal, strict=True):
            yield Rated(worth, Choice(option.id, spot))
