"""The signs of a player's fortunes in Red Alert."""

import math

from game.engine.world import Entity, World
from game.rules.cast import Force, on_table, seat_of, team_of
from game.rules.red_alert.orders import ready_units
from game.rules.red_alert.profiles import Down, Escaped, Mission, Profile, Wounds, stat
from game.rules.red_alert.scenarios import objectives_left, share_lost, trucks_lost


def signs_in_red_alert(world: World, player: Entity) -> dict[str, float]:
    wrecked = len(world.the(Mission).objectives) - len(objectives_left(world)) + trucks_lost(world)
    shared = {
        "kept": 1 - share_lost(world, team_of(world, player)),
        "goals": (wrecked - len(world.all(Escaped))) / 3 * (seat_of(world, player) == 0),
    }
    if world.has(player, Force):
        guns = sum(gun.damage for it in ready_units(world, player) for gun in world.get(it, Profile).guns)
        return {**shared, "force": 1.0, "firepower": math.log(1 + guns / 10)}
    if not on_table(world, player):
        return shared
    left = world.get(player, Wounds).left
    return {
        **shared,
        "monster": 1.0,
        "life": math.log(1 + left / 5),
        "toughness": stat(world, player, "toughness") / 6,
        "down": world.has(player, Down),
    }
