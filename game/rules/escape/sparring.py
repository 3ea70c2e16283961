"""The exact odds of one attack between two fresh monsters."""

import math

from game.errors import InputError, pick_name
from game.field.city import City, Terrain
from game.field.figures import Place
from game.field.geometry import Point
from game.rules.cast import Side
from game.rules.escape import hooks
from game.rules.escape.attacks import losses_from, objection
from game.rules.escape.options import options_from
from game.rules.escape.scripts import Script
from game.rules.escape.setup import bare_table, hatch
from game.rules.escape.shooting import hurl_attack
from game.rules.escape.wrestling import Manoeuvre, melee
from game.rules.odds import Chances
from game.rules.rulebook import Sheet


def attack_odds(attacker: Sheet, target: Sheet, attack: str, inches: float, spend: int | None) -> Chances:
    if inches < 2:
        raise InputError("Their bases would overlap: --distance must be at least 2.")
    world = bare_table(Script.scenario.id, City("", 1, 1, (Terrain.GROUND,)), options_from({}))
    one, other = (
        hatch(world, it.builds["escape"], it.look, it.name, Side(n, n), 0)
        for n, it in enumerate((attacker, target))
    )
    world.put(one, Place(Point(0, 0)))
    world.put(other, Place(Point(inches, 0), facing=math.pi))
    attacks = {name: melee(world, one, name) for name in ("strike", "trip", "piledriver")} | {
        "hurl": hurl_attack(world, one)
    }
    attacks |= {shot.name: shot for shot in hooks.ask(world, one, hooks.Shots())}
    chosen = attacks[pick_name(attack, attacks, f"attack of {attacker.name}")]
    if refusal := objection(world, chosen, other):
        raise InputError(f"{attacker.name} cannot make that attack at {inches:g} inches. {refusal}.")
    return (
        Manoeuvre(one, chosen).forecast(world, other).losses
        if chosen.melee
        else losses_from(world, chosen, other)
    )
