"""What a gun gains by keeping near a scientist who has X-Shells, or soon will."""

import numpy as np

from game.ai.escape.charts import Floats
from game.ai.escape.gunners import Gunner
from game.ai.escape.worth import LIFE_POINT
from game.engine.world import Entity, World
from game.field.geometry import Point
from game.rules.cast import on_table
from game.rules.escape.attacks import net_chances
from game.rules.escape.components import Laboratory
from game.rules.escape.figures import UNIT_RADIUS, build_of, kind_of, side_of, units_called
from game.rules.escape.measure import ADJACENT, gap, shape_of
from game.rules.escape.science import SHELL_FIRERS, WONDERS
from game.rules.odds import mean

_SHELLS = "x-shells"
_POINTS_A_TURN = 4  # of invention
_DELAY = 0.65  # the share of the gain that is left for each Turn's wait


def of_meeting(world: World, gunner: Gunner, monster: Entity) -> Floats | float:
    """For each of its posts: one shot's extra damage. Only the nearest gun that could fire them goes."""
    force = side_of(world, gunner.unit)
    guns = [it for it in units_called(world, *SHELL_FIRERS) if side_of(world, it) == force]
    for scientist, lab in world.all(Laboratory).items():
        is_ours = side_of(world, scientist) == force and on_table(world, scientist)
        if not is_ours or _SHELLS not in (lab.project, *lab.weapons):
            continue
        standing = (it for it in guns if on_table(world, it))
        if gunner.unit != min(standing, key=lambda it: gap(world, scientist, it), default=None):
            continue
        box, radius = shape_of(world, scientist)
        inches = np.array([box.distance(Point(*it)) for it in gunner.posts.spots.tolist()])
        short = np.maximum(0, inches - radius - UNIT_RADIUS - ADJACENT)
        if _SHELLS in lab.weapons:
            turns = np.maximum(0, short / kind_of(world, scientist).move - 1) + (short > 0) / 2
        else:
            inventing = (WONDERS[_SHELLS].cost - lab.points) / _POINTS_A_TURN
            turns = np.maximum(inventing - 1, short / max(1, gunner.speed) + (short > 0) / 2)
        halved = mean(net_chances(gunner.gun.dice, build_of(world, monster).toughness // 2))
        worths: Floats = LIFE_POINT * gunner.usual_hit * (halved - gunner.unblocked) * _DELAY**turns
        return worths
    return 0.0
