"""What a build looks like, and the build that is most like a monster from another game."""

from msgspec.structs import replace

from game.rules.looks import Appearance, Feature, Kit, Model, Part
from game.rules.red_alert.designs import SCORES, Beast, Build, Design
from game.rules.red_alert.judging import faults
from game.rules.red_alert.upgrades import AIRCRAFT, KNACKS, VEHICLE
from game.rules.red_alert.weapons import Gun
from game.rules.rulebook import Physique, Sheet

_MODELS = {AIRCRAFT: Model.AIRCRAFT, VEHICLE: Model.VEHICLE}
_ELEMENTS = {"blastgun": "nuclear", "burstgun": "fire", "pulsegun": "cosmic", "spraygun": "fire"}
_TECH_ELEMENTS = {
    "forcegun": "wind",
    "freezegun": "ice",
    "gasgun": "acid",
    "poisongun": "acid",
    "psychegun": "mystical",
}


def element_of(gun: Gun) -> str:
    """Of a monster's power."""
    return _TECH_ELEMENTS.get(gun.tech, _ELEMENTS[gun.kind])


def appearance_of(design: Design) -> Appearance:
    guns = (f"{gun.kind}+{gun.tech}" if gun.tech else gun.kind for gun in design.guns)
    return Appearance(kit=Kit(_MODELS.get(design.type, Model.TROOPERS), (*design.upgrades, *guns)))


def appearance(sheet: Sheet) -> Appearance:
    build: Build = sheet.builds["red-alert"]
    if build.monster:
        return Appearance(sheet.look, physique(build).features)
    return appearance_of(max(build.units, key=lambda each: each.price, default=Design("", VEHICLE)))


def physique(build: Build) -> Physique:
    beast = build.monster or Beast()
    features = [Feature(Part.EMITTER, max(1, gun.damage), element_of(gun)) for gun in beast.guns]
    features += [Feature(KNACKS[each].part) for each in beast.knacks]
    features += [Feature(Part.WEAPON, beast.natural_damage, "claws")] * (beast.natural_damage > 1)
    might, energy = (
        beast.natural_attacks * beast.natural_damage / 10,
        sum(gun.price for gun in beast.guns) / 30,
    )
    return Physique(
        min(1, might), (beast.toughness - 3) / 5, (beast.distance - 2) / 5, min(1, energy), tuple(features)
    )


def like_build(model: Physique) -> Build:
    parts = [feature.part for feature in model.features]
    guns = (Gun("blastgun", 3, 18), Gun("spraygun", 2, 9, width=2))[: parts.count(Part.EMITTER)]
    knacks = tuple(name for name, knack in KNACKS.items() if knack.part in parts)
    beast = Beast(
        4 + (model.speed > 0.6),
        4,
        5 + (model.toughness > 0.45),
        3,
        15,
        2 + (model.might > 0.5),
        2,
        guns,
        knacks,
    )
    for score in (*["wounds"] * len(SCORES["wounds"]), "instinct", "instinct"):
        raised = replace(beast, **{score: getattr(beast, score) + 1})
        beast = beast if faults(Build(raised)) else raised
    return Build(beast)
