"""What the ground, and the fumes over it, will cost whoever is left there."""

from game.ai.invasion.race import Race
from game.engine.world import Entity
from game.field.battlefield import Battlefield
from game.field.city import Terrain
from game.field.geometry import Point
from game.field.paths import Path
from game.rules.invasion.checks import Check
from game.rules.invasion.components import Scores, Sinking
from game.rules.invasion.hazards import ACID, FATAL_DEPTH, LAVA, hazards_along, hazards_at, tar_check

HARMFUL = (Terrain.LAVA, Terrain.ACID, Terrain.TAR)

_STUCK = 0.5  # the Move that getting out of tar takes
_SINKING = 2.5  # the first sink of three, to one that cannot wade far


def of_staying(race: Race, figure: Entity, spot: Point) -> float:
    """From ending a turn there until the next has begun."""
    world = race.world
    match world.the(Battlefield).terrain_at(spot):
        case Terrain.LAVA:
            return race.of_burn(figure, LAVA)
        case Terrain.ACID:
            check = Check(figure, "", ACID.rule, world.get(figure, Scores).brawl)
            return check.failure * race.of_burn(figure, ACID)
        case Terrain.TAR:
            sinking = world.find(figure, Sinking)
            nearness = FATAL_DEPTH / (FATAL_DEPTH - (sinking.depth if sinking else 0))
            return _STUCK + _SINKING * nearness * tar_check(world, figure).failure
    return 0.0


def of_arriving(race: Race, figure: Entity, spot: Point) -> float:
    return sum(race.of_burn(figure, hazard) for hazard in hazards_at(race.world, figure, spot))


def of_crossing(race: Race, path: Path) -> float:
    """What a walk enters and leaves again."""
    world, figure = race.world, race.figure
    entered = [hazard for _, hazard in hazards_along(world, figure, path)]
    at_the_end = hazards_at(world, figure, path[-1]) if entered else []
    return sum(race.of_burn(figure, hazard) for hazard in entered if hazard not in at_the_end)
