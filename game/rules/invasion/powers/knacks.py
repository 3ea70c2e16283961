"""Powers that only add to something."""

from collections.abc import Iterator

from game.engine.world import World
from game.rules.hooks import Owned, Power
from game.rules.invasion.components import Lineage, Scores
from game.rules.invasion.hooks import (
    CLASSES,
    POWERS,
    AttackDice,
    Doubts,
    Faults,
    Piercing,
    Shoots,
    Sum,
    adds_level_to,
    needs,
)
from game.rules.looks import Part
from game.rules.odds import Modifier

CUNNING = POWERS.add(Power("INV-power-cunning", "Cunning", levels=4, part=Part.BRAIN))
adds_level_to(CUNNING, Sum.TURN_ORDER)

SPEED_BURST = POWERS.add(Power("INV-power-speed-burst", "Speed Burst", levels=4))
adds_level_to(SPEED_BURST, Sum.TURN_ORDER, Sum.SECOND_MOVE_INCHES)

FAST_HEALER = POWERS.add(Power("INV-power-fast-healer", "Fast Healer", levels=3))
needs(FAST_HEALER, "roar")
adds_level_to(FAST_HEALER, Sum.HEALING_DICE)

SLIME_COATING = POWERS.add(Power("INV-power-slime-coating", "Slime Coating", levels=4, part=Part.SLIME))
needs(SLIME_COATING, "brawl")
adds_level_to(SLIME_COATING, Sum.WRIGGLING_DICE)

SUCTION_CUPS = POWERS.add(Power("INV-power-suction-cups", "Suction Cups", levels=3, part=Part.SUCKERS))
needs(SUCTION_CUPS, "brawl")
adds_level_to(SUCTION_CUPS, Sum.GRAB_SCORE)

SUPERB_EYESIGHT = POWERS.add(Power("INV-power-superb-eyesight", "Superb Eyesight", part=Part.EYES))
adds_level_to(SUPERB_EYESIGHT, Sum.RANGE_BANDS_NEARER)


@SUPERB_EYESIGHT.answers(Doubts)
def doubt_eyes(world: World, eyes: Owned, _: Doubts) -> Iterator[str]:
    if not POWERS.ask(world, eyes.owner, Shoots()):
        yield "Superb Eyesight only helps blasts, and it has none."


FAST_LEARNER = POWERS.add(Power("INV-power-fast-learner", "Fast Learner", levels=2))
adds_level_to(FAST_LEARNER, Sum.AWARD)

MONSTER_VISION = POWERS.add(Power("INV-power-monster-vision", "Monster Vision", part=Part.EYES))


@MONSTER_VISION.answers(Piercing)
def see_through(world: World, eyes: Owned, _: Piercing) -> Iterator[Modifier]:
    yield Modifier(MONSTER_VISION.rule, MONSTER_VISION.name, 0)


KILLER_INSTINCT = POWERS.add(
    Power(
        "INV-power-killer-instinct",
        "Killer Instinct",
        types=("brawl", "blast"),
        foes=CLASSES,
        part=Part.HORNS,
    )
)


@KILLER_INSTINCT.answers(AttackDice)
def hunt(world: World, instinct: Owned, question: AttackDice) -> Iterator[Modifier]:
    if question.ability == instinct.type and world.find(question.target, Lineage) == Lineage(
        instinct.against
    ):
        yield Modifier(KILLER_INSTINCT.rule, KILLER_INSTINCT.name, 1)


@KILLER_INSTINCT.answers(Faults)
def spare_own_kind(world: World, instinct: Owned, _: Faults) -> Iterator[str]:
    if world.get(instinct.owner, Lineage).kind == instinct.against:
        yield "Killer Instinct must name a class other than the monster's own."


@KILLER_INSTINCT.answers(Doubts)
def doubt_instinct(world: World, instinct: Owned, _: Doubts) -> Iterator[str]:
    armed = instinct.type == "brawl" or POWERS.ask(world, instinct.owner, Shoots())
    score = getattr(world.get(instinct.owner, Scores), instinct.type)
    if not (armed and score):
        yield f"Killer Instinct helps {instinct.type.upper()} attacks, and it has none."
