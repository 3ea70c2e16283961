"""Range, sight and cover."""

import math
from bisect import bisect_left

from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.field.figures import range_inches
from game.field.geometry import SLACK
from game.rules.invasion.components import Airborne, Below
from game.rules.invasion.hooks import POWERS, Piercing
from game.rules.invasion.options import Options
from game.rules.invasion.scale import scale
from game.rules.odds import Modifier
from game.systems.sight import obstruction, tallest_between

_RULE = "INV-blast-range"
_OUT_OF_ELEMENT_INCHES = 5

POINT_BLANK = Modifier(_RULE, "Point blank", 2)
_BANDS = (
    POINT_BLANK,
    Modifier(_RULE, "Short range", 1),
    Modifier(_RULE, "Medium range", 0),
    Modifier(_RULE, "Long range", -1),
    Modifier(_RULE, "Far range", -2),
)


def range_modifiers(world: World, figure: Entity, target: Entity) -> tuple[Modifier, ...]:
    """The band, and then why the target counts as further off than it is."""
    inches, reasons = math.floor(range_inches(world, figure, target) + 0.5 + SLACK), list[Modifier]()
    if world.has(target, Below):
        reasons.append(Modifier("INV-move-swim", "Submerged: 5 in further", 0))
    if world.has(target, Airborne):
        reasons.append(Modifier("INV-move-fly", "Airborne: 5 in further", 0))
    inches += _OUT_OF_ELEMENT_INCHES * len(reasons)
    return _BANDS[bisect_left(scale(world).bands, inches)], *reasons


def _height(world: World, building: Entity | None) -> float:
    return 0 if building is None else world.get(building, Lot).building.height


def _wall(world: World, viewer: Entity, target: Entity) -> Entity | None:
    tallest = obstruction(world, viewer, target, tallest_between)
    return tallest if _height(world, tallest) >= scale(world).body.height else None


def blocker(world: World, viewer: Entity, target: Entity) -> Entity | None:
    return None if POWERS.ask(world, viewer, Piercing()) else _wall(world, viewer, target)


def sight_refusal(world: World, viewer: Entity, target: Entity) -> str:
    if (wall := blocker(world, viewer, target)) is None:
        return ""
    return f"No line of sight: a building {_height(world, wall):g} in tall is in the way"


def cover(world: World, viewer: Entity, target: Entity) -> tuple[Modifier, ...]:
    """What buildings on the line of sight take off a blast, or what sees through them."""
    piercing, penalties = POWERS.ask(world, viewer, Piercing()), list[Modifier]()
    if world.the(Options).coverage and not world.has(target, Lot):
        height = _height(world, obstruction(world, viewer, target, tallest_between))
        penalties = [
            Modifier("INV-option-coverage", "Cover", dice)
            for least, dice in scale(world).cover
            if height >= least
        ]
    if piercing and (penalties or _wall(world, viewer, target) is not None):
        return tuple(piercing)
    return tuple(penalties[:1])
