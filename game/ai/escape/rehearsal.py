"""The army's reply to a monster's move, played out by the script."""

from collections.abc import Sequence

import numpy as np

from game.ai.escape.fighting import Fighting
from game.ai.escape.gunners import Gunner, Posts
from game.ai.escape.temper import USUAL
from game.ai.escape.tempo import is_to_come
from game.engine.world import TABLE, Entity, World
from game.field.figures import position
from game.field.geometry import Point
from game.rules.cast import Round
from game.rules.escape.attacks import aim_at
from game.rules.escape.components import Activity
from game.rules.escape.figures import level_of, side_of, turn_number


def rehearsed(world: World, monster: Entity, facing: Point, gunners: Sequence[Gunner]) -> list[Posts]:
    """Where each gun would go."""
    after, found, armies = world.copy(), [], dict[Entity, Fighting]()
    aim_at(after, monster, facing)
    forces = [side_of(world, it.unit) or it.unit for it in gunners]
    if not is_to_come(world, forces[0]):
        after.change(TABLE, Round, number=turn_number(world) + 1, order=(forces[0], monster), begun=1)
    for gunner, force in zip(gunners, forces, strict=True):
        after.remove(gunner.unit, Activity)
        army = armies.get(force) or armies.setdefault(force, Fighting(after, force, USUAL, widely=False))
        if army.prizes:
            army.orders_for(after, gunner.unit)
        found.append(
            Posts(np.array([position(after, gunner.unit)]), np.array([level_of(after, gunner.unit)], float))
        )
    return found
