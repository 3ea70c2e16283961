"""What a build looks like, and the build that is most like a monster from another game."""

from msgspec.structs import replace

from game.rules.destroy.builds import Build, faults
from game.rules.destroy.purchases import POWERS, TYPES, Purchase
from game.rules.looks import Appearance, Feature, Part
from game.rules.rulebook import Physique, Sheet

_KINDRED = {
    "ice": "cold",
    "lightning": "electricity",
    "nuclear": "radiation",
    "laser": "cosmic",
    "lava": "fire",
}
_STAND_INS = {Part.CLOUD: "goo", Part.HEADS: "extra-limb", Part.FANGS: "drain-life", Part.BRAIN: "scare"}


def appearance(sheet: Sheet) -> Appearance:
    return Appearance(sheet.look, physique(sheet.builds["destroy"]).features)


def physique(build: Build) -> Physique:
    plates = (Feature(Part.PLATES, build.armor - 6),) if build.armor > 6 else ()
    features = (*(purchase.feature for purchase in build.powers), *plates)
    toughness = (build.armor + build.health - 2) / 18
    return Physique(
        (build.strength - 1) / 9, toughness, (build.movement - 1) / 9, (build.power - 1) / 9, features
    )


def like_build(model: Physique) -> Build:
    wishes = {
        "strength": model.might,
        "armor": model.toughness,
        "health": model.toughness,
        "power": model.energy,
        "movement": model.speed,
    }
    build = replace(Build(), **{attribute: 4 + (wish > 0.4) for attribute, wish in wishes.items()})
    for purchase in filter(None, map(_purchase_like, model.features)):
        changed = replace(build, powers=(*build.powers, purchase))
        build = build if faults(changed) or changed.points() > 7 else changed
    for _ in range(10):
        neediest = sorted(wishes, key=lambda attribute: build.score(attribute) - 4 * wishes[attribute])
        raised = (replace(build, **{attribute: build.score(attribute) + 1}) for attribute in neediest)
        build = next((each for each in raised if not faults(each)), build)
    return build


def _purchase_like(feature: Feature) -> Purchase | None:
    power = next(
        (power for power, it in POWERS.items() if it.part is feature.part), _STAND_INS.get(feature.part)
    )
    kind = feature.detail if feature.detail in TYPES else _KINDRED.get(feature.detail, "physical")
    return Purchase(power, kind if POWERS[power].types else "") if power else None
