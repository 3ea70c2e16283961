"""Range, sight and cover."""

import math

from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.field.figures import range_inches
from game.field.geometry import SLACK
from game.rules.invasion.hooks import Sum, bonuses
from game.rules.invasion.options import Options
from game.rules.odds import Modifier
from game.systems.sight import obstruction, tallest_between

_RULE = "INV-blast-range"
_BLOCKING_HEIGHT = 6
_COVER = ((5, -2), (3, -1))  # the least height for each penalty

POINT_BLANK = Modifier(_RULE, "Point blank", 2)
_BANDS = (  # each with the most inches that fall in it
    (2, POINT_BLANK),
    (5, Modifier(_RULE, "Short range", 1)),
    (10, Modifier(_RULE, "Medium range", 0)),
    (15, Modifier(_RULE, "Long range", -1)),
    (math.inf, Modifier(_RULE, "Far range", -2)),
)


def range_modifiers(world: World, figure: Entity, target: Entity) -> tuple[Modifier, ...]:
    inches = math.floor(range_inches(world, figure, target) + 0.5 + SLACK)
    band = next(modifier for most, modifier in _BANDS if inches <= most)
    # The bands are one die apart, so a nearer band is one more die.
    nearer = () if band is POINT_BLANK else bonuses(world, figure, Sum.RANGE_BANDS_NEARER)
    return band, *nearer


def _height(world: World, building: Entity | None) -> float:
    return 0 if building is None else world.get(building, Lot).building.height


def blocker(world: World, viewer: Entity, target: Entity) -> Entity | None:
    tallest = obstruction(world, viewer, target, tallest_between)
    return tallest if _height(world, tallest) >= _BLOCKING_HEIGHT else None


def sight_refusal(world: World, viewer: Entity, target: Entity) -> str:
    if (wall := blocker(world, viewer, target)) is None:
        return ""
    return f"No line of sight: a building {_height(world, wall):g} in tall is in the way"


def cover(world: World, viewer: Entity, target: Entity) -> tuple[Modifier, ...]:
    if not world.the(Options).coverage or world.has(target, Lot):
        return ()
    height = _height(world, obstruction(world, viewer, target, tallest_between))
    return tuple(Modifier("INV-option-coverage", "Cover", dice) for least, dice in _COVER if height >= least)[
        :1
    ]
