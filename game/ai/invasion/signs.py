"""The signs of a monster's fortunes in Invasion."""

import math

from game.ai.invasion.race import Race
from game.engine.world import Entity, World
from game.rules.cast import on_table
from game.rules.invasion.components import Blood, Held, Hits, Prone
from game.rules.invasion.powers.blast_attack import charges, guns_of


def signs_in_invasion(world: World, figure: Entity) -> dict[str, float]:
    if not on_table(world, figure):
        return {}
    race, hits = Race(world, figure), world.get(figure, Hits)
    # Turns for its nearest enemy to fell it.
    turns = race.lives[figure].blows / race.physiques[next(iter(race.enemies), figure)].actions
    return {
        "standing": 1.0,
        "life": math.log(turns + 1),
        "hits": hits.current / hits.full,
        "bleeding": world.get(figure, Blood).tokens / (hits.current + 2),
        "prone": world.has(figure, Prone),
        "held": world.has(figure, Held),
        "charges": sum(charges(world, gun) for gun in guns_of(world, figure)) / 3,
    }
