"""Powers of the hide, the blood and the senses."""

from collections.abc import Iterator

from game.engine.decisions import Decision, Option
from game.engine.requests import Roll, Rule
from game.engine.world import World
from game.rules.cast import on_table, seat_of
from game.rules.escape import components as c
from game.rules.escape import hooks
from game.rules.escape.builds import POWERS, Listing
from game.rules.escape.diplomacy import is_linked
from game.rules.escape.figures import reveal, units_called
from game.rules.escape.harm import Cause, bystanders, hurt, suffer
from game.rules.escape.perks import Perk
from game.rules.events import Rolled
from game.rules.hooks import Owned
from game.rules.looks import Part
from game.rules.targets import Pick

POWERS.add(Listing("armor", Part.PLATES, 2, range(1, 3), stand_in=True, gives=Perk.TOUGHNESS))
POWERS.add(
    Listing(
        "natural-weapon",
        Part.WEAPON,
        2,
        range(1, 3),
        stand_in=True,
        gives=Perk.STRIKE_DICE,
        details={"": "claws"},
    )
)
POWERS.add(Listing("speed", Part.STREAKS, 1, range(1, 4), stand_in=True, gives=Perk.MOVE))
_WARDS = {"drowning": Perk.GILLS, "fire": Perk.FIREPROOF}
POWERS.add(
    Listing(
        "immunity", Part.WARD, 1, stand_in=True, types=tuple(_WARDS), gives=_WARDS, label="Immune to {type}"
    )
)
POWERS.add(Listing("all-round-sense", Part.EYES, 3, name="360 Degree Sense", gives=Perk.WATCHFUL))
POWERS.add(Listing("clinging", Part.SUCKERS, 1, gives=Perk.GRIP))

REGENERATION = POWERS.add(
    Listing("regeneration", Part.SPROUTS, 2, range(1, 4), stand_in=True, gives=Perk.REGROWTH)
)


@REGENERATION.answers(hooks.Healing)
def regrow(world: World, owned: Owned, _: hooks.Healing) -> Iterator[tuple[str, int]]:
    if (levels := owned.level - world.get(owned.owner, c.Design).jaded) > 0:
        yield REGENERATION.id, levels


PSYCHIC_LINK = POWERS.add(Listing("psychic-link", Part.BRAIN, 5, gives=Perk.FRIEND))


@PSYCHIC_LINK.on(hooks.Arrived)
def choose_a_friend(world: World, owned: Owned, _: hooks.Arrived) -> Rule[None]:
    monster = owned.owner
    if friends := tuple(
        each for each in units_called(world, "idol", "egg", "crowd") if on_table(world, each)
    ):
        link = Option("link", PSYCHIC_LINK.name, PSYCHIC_LINK.rule, aim=Pick(monster, friends))
        choice = yield Decision(seat_of(world, monster), monster, "Whose mind does it share?", (link,))
        world.change(monster, c.Design, friend=choice.value)


@PSYCHIC_LINK.answers(hooks.Healing)
def take_comfort(world: World, owned: Owned, _: hooks.Healing) -> Iterator[tuple[str, int]]:
    if is_linked(world, owned.owner):
        yield PSYCHIC_LINK.id, 1


def _doubts_of_spikes(level: int) -> Iterator[str]:
    yield "Defensive Adaptation does nothing unless another monster plays."
    if level < 3:
        yield "With under 3 dice, Defensive Adaptation will seldom hurt."


SPIKES = POWERS.add(
    Listing("defensive-adaptation", Part.SPIKES, 2, range(1, 100), usual_level=3, warnings=_doubts_of_spikes)
)


@SPIKES.on(hooks.Touched)
def prickle(world: World, spikes: Owned, touched: hooks.Touched) -> Rule[None]:
    yield from reveal(world, spikes.owner, SPIKES.id)
    yield from hurt(world, touched.by, spikes.level, Cause(spikes.owner, "Spikes", SPIKES.rule))


ACID_BLOOD = POWERS.add(Listing("acid-blood", Part.SLIME, 5, name="Acid for Blood"))


@ACID_BLOOD.on(hooks.Bled)
def spatter(world: World, owned: Owned, bled: hooks.Bled) -> Rule[None]:
    monster, rule = owned.owner, ACID_BLOOD.rule
    for victim in bystanders(world, monster, 3):
        if on_table(world, victim):
            yield from reveal(world, monster, ACID_BLOOD.id)
            faces = yield Roll(1)
            yield Rolled(
                victim, "Acid", faces, int(faces[0] >= 4), need=4, over=True, routine=True, rule=rule
            )
            if faces[0] >= 4:
                yield from suffer(world, victim, bled.lost, Cause(monster, "Acid", rule))
