"""The signs of a monster's fortunes in Destroy."""

import math

from game.ai.destroy.worth import Appraiser, is_gunner
from game.engine.world import Entity, World
from game.rules.cast import Round, Tally, rivals_of
from game.rules.destroy.components import Festering, Vitals, build_of, health_of, points_of

_DICE_A_WOUND = 8  # of poison, roughly


def signs_in_destroy(world: World, figure: Entity) -> dict[str, float]:
    if not (health := health_of(world, figure)):
        return {}
    build, rivals, now = build_of(world, figure), rivals_of(world, figure), world.the(Round)
    poison, prices = world.find(figure, Festering), Appraiser(world)
    life = max(0.5, health - (poison.dice / _DICE_A_WOUND if poison else 0))
    return {
        "standing": 1.0,
        "life": math.log(life + 1),
        "health": life / 6,
        "punch": math.log(0.3 + max((prices.punch(figure, it) for it in rivals), default=0)),
        "shot": math.log(0.3 + max([0, *(prices.best_shot(figure, it, build.power) for it in rivals)])),
        "ammunition": points_of(world, figure) / 6 * is_gunner(world, figure),
        "points": points_of(world, figure) / 6,
        "movement": world.get(figure, Vitals).movement / 6,
        "tie-break": world.get(figure, Tally).damage / 6 * (now.number / (now.limit or math.inf)) ** 2,
    }
