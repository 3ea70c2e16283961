"""The odds of one attack between two fresh monsters on open ground."""

import math

from game.engine.world import TABLE
from game.errors import InputError, fold, pick_name
from game.field.city import City, Terrain
from game.field.figures import Place
from game.field.geometry import Point
from game.rules.invasion.components import Turn
from game.rules.invasion.hooks import POWERS, Primed
from game.rules.invasion.scenarios import Versus, deploy
from game.rules.invasion.strikes import STRIKES
from game.rules.invasion.turns import turn_offers
from game.rules.odds import Chances
from game.rules.rulebook import Entrant, Sheet, Terms
from game.rules.targets import Targets

ATTACKS = (*STRIKES, "wind-blast", "blast")
_FURTHEST_INCHES = 1000
_MARGIN_INCHES = 20  # room for any knock-back


def attack_odds(
    attacker: Sheet, target: Sheet, attack: str, distance: float, spend: int | None = None
) -> Chances:
    """The chance of each loss of HITS. `spend` is a blast's charges: all that it holds, if not given."""
    attack = pick_name(attack, ATTACKS, "Invasion attack")
    if not 0 <= distance <= _FURTHEST_INCHES:
        raise InputError(f"The distance must be from 0 to {_FURTHEST_INCHES} inches, not {distance:g}.")
    if spend and attack != "blast":
        raise InputError(f"Only a blast has charges to spend, and {attack} has none.")
    width, depth = math.ceil(distance) + 2 * _MARGIN_INCHES, 4
    ground = City("Open ground", width, depth, (Terrain.GROUND,) * (width * depth))
    world = deploy(Terms(Versus.scenario.id, ground, (Entrant(attacker, 0), Entrant(target, 1))))
    first, second = world.all(Place)
    world.put(first, Place(Point(_MARGIN_INCHES, depth / 2)))
    world.put(second, Place(Point(_MARGIN_INCHES + distance, depth / 2)))
    world.put(TABLE, Turn(first))
    if attack == "blast":
        list(POWERS.announce(world, first, Primed(spend)))
    options = [
        it.option for it in turn_offers(world, first) if attack in (it.option.id, fold(it.option.card))
    ]
    if not options:
        raise InputError(f"{attacker.name} has no {attack}.")
    aims = [option.aim for option in options if not option.refusal and isinstance(option.aim, Targets)]
    if not aims and spend is not None and attack == "blast" and "no charge" in options[0].refusal:
        raise InputError(f"{attacker.name} has no blast that fires with {spend} charges.")
    if not aims:
        raise InputError(f"{attacker.name} cannot use {attack} on {target.name}. {options[0].refusal}.")
    return dict(sorted(aims[0].forecast(world, second).losses.items()))
