"""What a build looks like, and the build that is most like a monster from another game."""

from msgspec.structs import replace

from game.engine.dice import Dice
from game.rules.invasion.builds import Build, faults, new_powers
from game.rules.invasion.careers import MOST_ABILITY, MOST_HITS
from game.rules.invasion.hooks import POWERS
from game.rules.looks import Appearance, Feature, Part
from game.rules.rulebook import Physique, Sheet


def appearance(sheet: Sheet) -> Appearance:
    """The owner's look, with a part grown for each power that shows."""
    return Appearance(sheet.look, physique(sheet.builds["invasion"]).features)


def physique(build: Build) -> Physique:
    scores, parts = build.scores, ((POWERS[bought.id].part, bought) for bought in build.all_powers)
    return Physique(
        scores.brawl / MOST_ABILITY,
        build.hits / MOST_HITS,
        scores.stomp / MOST_ABILITY,
        (scores.blast or 0) / MOST_ABILITY,
        tuple(Feature(part, bought.level, bought.type) for part, bought in parts if part),
    )


def like_build(model: Physique, dice: Dice) -> Build:
    shoots = any(feature.part is Part.EMITTER for feature in model.features)
    wishes = {"stomp": model.speed, "brawl": model.might + 0.2, "blast": model.energy * shoots, "roar": 0.3}
    build = Build(stomp=1, blast=int(shoots), brawl=1, roar=0, power_roll=dice.below(6) + 1)
    for _ in range(build.ability_points_left):
        neediest = sorted(
            wishes, key=lambda ability: getattr(build, ability) / MOST_ABILITY - wishes[ability]
        )
        raised = (replace(build, **{ability: getattr(build, ability) + 1}) for ability in neediest)
        build = next((each for each in raised if not faults(each)), build)
    for feature in model.features:
        kinds = [new for power in POWERS.values() if power.part is feature.part for new in new_powers(power)]
        kinds.sort(key=lambda new: new.type != feature.detail)
        grown = (replace(build, powers=(*build.powers, new)) for new in kinds[:1])
        build = next((each for each in grown if not faults(each)), build)
    return build
