"""The exact odds of one attack between two fresh monsters."""

from game.errors import InputError, pick_name
from game.field.city import City, Terrain
from game.field.geometry import Point
from game.rules.cast import Side
from game.rules.odds import Chances
from game.rules.red_alert.attacks import blow, losses_from, objection, shot
from game.rules.red_alert.options import options_from
from game.rules.red_alert.profiles import Profile, type_of
from game.rules.red_alert.room import put
from game.rules.red_alert.scenarios import Battle
from game.rules.red_alert.setup import bare_table, field_side
from game.rules.rulebook import Sheet


def attack_odds(attacker: Sheet, target: Sheet, attack: str, inches: float, spend: int | None) -> Chances:
    if inches < 2:
        raise InputError("Their bases would overlap: --distance must be at least 2.")
    world = bare_table(Battle.scenario.id, City("", 1, 1, (Terrain.GROUND,)), options_from({}))
    for seat, sheet in enumerate((attacker, target)):
        field_side(world, sheet, sheet.name, Side(seat, seat))
    one, other = (each for each in world.all(Profile) if type_of(world, each) == "monster")
    put(world, one, Point(0, 0))
    put(world, other, Point(inches, 0))
    attacks = {name: blow(world, one, name) for name in ("strike", "slam")}
    attacks |= {gun.kind: shot(one, gun) for gun in reversed(world.get(one, Profile).guns)}
    chosen = attacks[pick_name(attack, attacks, f"attack of {attacker.name}")]
    if refusal := objection(world, chosen, other):
        raise InputError(f"{attacker.name} cannot make that attack at {inches:g} inches. {refusal}.")
    return losses_from(world, chosen, other)
