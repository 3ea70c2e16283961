"""Units' upgrades and monsters' knacks. Each is one row: the rules ask only what perks a model has."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from game.rules.events import Gait
from game.rules.looks import Part

MONSTER, AIRCRAFT, VEHICLE, INFANTRY, OBJECT = "monster", "aircraft", "vehicle", "infantry", "object"


class Perks(NamedTuple):
    """A model has the sum of those that it bought."""

    dexterity: int = 0
    toughness: int = 0
    wounds: int = 0
    blows: int = 0
    reach_inches: int = 0
    pace: int = 0  # more multiples of its Distance, in any move
    hoisted: int = 0  # vehicles that it can carry
    ferried: int = 0  # and infantry
    shield: int = 0  # added to the number that a shot at it needs
    immunities: tuple[str, ...] = ()  # hazards
    soars: bool = False  # it moves over everything
    hovers: bool = False
    skims: bool = False  # no terrain slows it, and only a hazard that it stops in counts
    floats: bool = False
    swims: bool = False  # water does not slow it
    drops: bool = False  # it deploys last, anywhere
    bulky: bool = False  # it carries twice as much, and cannot be carried or take cover
    explodes: bool = False
    stealthy: bool = False
    unerring: bool = False  # nothing makes its shots harder


class Upgrade(NamedTuple):
    name: str
    price: int
    perks: Perks
    only: str = ""  # the type that it is for
    most: int = 1
    needs: str = ""  # another upgrade
    gait: Gait | None = None  # if it changes how the unit moves, so that the log names it


class Knack(NamedTuple):
    name: str
    price: int
    perks: Perks
    part: Part


_HAZARDS = ("electricity", "fire", "radiation")
UPGRADES = {
    "booster": Upgrade("Booster Rockets", 5, Perks(pace=1), AIRCRAFT, gait=Gait.FLY),
    "rotors": Upgrade("Rotors", 1, Perks(hovers=True), AIRCRAFT, gait=Gait.FLY),
    "hoist": Upgrade("Hoist", 3, Perks(hoisted=1), AIRCRAFT, needs="rotors"),
    "amphibious": Upgrade("Amphibious", 1, Perks(floats=True), VEHICLE, gait=Gait.WALK),
    "skimmer": Upgrade("Skimmer", 3, Perks(skims=True, floats=True), VEHICLE, gait=Gait.WALK),
    "transport": Upgrade("Transport", 3, Perks(ferried=3), VEHICLE),
    "drop": Upgrade("Drop Troopers", 3, Perks(drops=True), INFANTRY),
    "jump": Upgrade("Jump Troopers", 3, Perks(soars=True), INFANTRY, gait=Gait.LEAP),
    "super": Upgrade("Super Troopers", 1, Perks(dexterity=1, toughness=2), INFANTRY),
    "close-combat": Upgrade("Close Combat", 1, Perks(blows=1), most=3),
    "hazard-armor": Upgrade("Hazard Armor", 3, Perks(immunities=_HAZARDS)),
    "massive": Upgrade("Massive Size", 5, Perks(wounds=2, bulky=True)),
    "self-destruct": Upgrade("Self Destruct", 1, Perks(explodes=True)),
    "shield": Upgrade("Shield Generator", 3, Perks(shield=2)),
    "stealth": Upgrade("Stealth", 3, Perks(stealthy=True)),
    "targeting": Upgrade("Targeting System", 3, Perks(unerring=True)),
}
KNACKS = {
    "flight": Knack("Flight", 15, Perks(soars=True), Part.WINGS),
    "reach": Knack("Long Reach", 10, Perks(reach_inches=2), Part.COILS),
    "aquatic": Knack("Aquatic", 5, Perks(swims=True), Part.FINS),
    "hide": Knack("Thick Hide", 5, Perks(immunities=(*_HAZARDS, "lava")), Part.PLATES),
}


@cache
def perks_from(traits: tuple[str, ...]) -> Perks:
    rows: Mapping[str, Upgrade | Knack] = {**UPGRADES, **KNACKS}
    total: list[Any] = list(Perks())
    for row in filter(None, map(rows.get, traits)):
        total = [type(had)(had + more) for had, more in zip(total, row.perks, strict=True)]
    return Perks(*total)
