"""What a build looks like, and the build that is most like a monster from another game."""

from msgspec.structs import replace

from game.rules.escape.armies import UNITS, Army
from game.rules.escape.builds import POOL, POWERS, Build, feature_of, monster_faults
from game.rules.escape.perks import Perk
from game.rules.hooks import Bought
from game.rules.looks import Appearance, Kit, Model
from game.rules.rulebook import Physique, Sheet


def appearance(sheet: Sheet) -> Appearance:
    """With all its powers, as its owner knows it. An army is known by what it spends most on."""
    build = sheet.builds["escape"]
    if isinstance(build, Army):
        spent = {kind: count * UNITS[kind].cost for kind, count in build.units.items() if UNITS[kind].evade}
        return Appearance(kit=Kit(Model(max(spent, key=spent.__getitem__, default="hq"))))
    return Appearance(sheet.look, physique(build).features)


def physique(build: Build) -> Physique:
    scores = (build.strength / 10, build.health / 10, (build.move - 3) / 7, build.amount(Perk.BEAM) / 7)
    return Physique(*scores, tuple(map(feature_of, build.powers)))


def like_build(model: Physique) -> Build:
    build = Build(4, 3, 4, 1)
    for feature in model.features:
        if power := next((power for power, it in POWERS.items() if it.part is feature.part), None):
            kind = POWERS[power].types[-(feature.detail in ("fire", "lava", "laser"))]
            changed = build.with_power(Bought(power, POWERS[power].usual_level, kind))
            build = changed if changed.points <= POOL - 7 else build
    wishes = {
        "strength": 3 + 6 * model.might,
        "health": 3 + 6 * model.toughness,
        "reflexes": 2 + 5 * model.speed,
        "mind": 2.0,
    }
    for _ in range(20):
        neediest = sorted(wishes, key=lambda attribute: build.score(attribute) - wishes[attribute])
        raised = (replace(build, **{attribute: build.score(attribute) + 1}) for attribute in neediest)
        build = next((each for each in raised if not monster_faults(each, POOL)), build)
    return build
