"""The signs of a side's fortunes in Escape."""

import math

from game.ai.escape.worth import prizes, strength_of
from game.engine.world import Entity, World
from game.rules.escape import components as c
from game.rules.escape.attacks import life_of
from game.rules.escape.figures import build_of, is_monster, kind_of, soldiers_of
from game.rules.escape.scenarios.rampage import Rampage, score_of
from game.rules.escape.scripts import script_of


def signs_in_escape(world: World, side: Entity) -> dict[str, float]:
    if not (strength := strength_of(world, side)):
        return {}
    goals = sum(worth for prize, worth in prizes(world, side).items() if not world.has(prize, c.Life))
    shared = {
        "score": score_of(world, side) / 20 if isinstance(script_of(world), Rampage) else 0.0,
        "goals left": goals / 40,
    }
    if not is_monster(world, side):
        alive = [
            it for it in soldiers_of(world, side) if not world.has(it, c.Fate) and not world.has(it, c.Left)
        ]
        guns = sum(kind_of(world, it).dice ** 2 for it in alive)
        return {**shared, "army": 1.0, "strength": strength / 30, "firepower": math.log(1 + guns / 20)}
    build = build_of(world, side)
    return {
        **shared,
        "monster": 1.0,
        "life": life_of(world, side) / 50,
        "last legs": math.log(max(1, life_of(world, side)) / 50),
        "toughness": build.toughness / 7,
        "evade": build.evade / 12,
        "dazed": world.has(side, c.Dazed),
        "prone": world.has(side, c.Prone),
    }
