"""A fight is data before it is rolled: the dice, the odds panel and the computer player read the same."""

from functools import cache, cached_property
from itertools import product

from msgspec import Struct

from game.engine.requests import Roll, Rule
from game.engine.world import TABLE, Entity, World
from game.field.board import Square
from game.rules.cast import are_enemies
from game.rules.level.answers import AmongValues
from game.rules.level.components import Frozen, Gravity, Item, Lull, Pawn, square_of
from game.rules.level.events import PawnsFought
from game.rules.level.harm import bury_the_slain, wound
from game.rules.level.surroundings import Surroundings
from game.rules.odds import Forecast, Modifier, Result, Tone, merged

COMBAT = "SGL-combat-roll"

_HIGHER = Modifier("SGL-combat-height", "Higher ground", 1)
_HAMMER = Modifier(Item.HAMMER.rule, "Hammer", 1)
_HELMET = Modifier(Item.HELMET.rule, "Helmet", 1)


class Scuffle(Struct, frozen=True, dict=True):
    attack: tuple[Modifier, ...]
    defence: tuple[Modifier, ...]
    harmless: bool = False  # the defender is frozen, and wounds nobody

    @property
    def bonuses(self) -> tuple[int, int]:
        return sum(each.amount for each in self.attack), sum(each.amount for each in self.defence)

    @cached_property
    def ways(self) -> tuple[int, int, int]:
        """In 36ths, the chances that the attacker wins, ties and loses."""
        attack, defence = self.bonuses
        leads = [mine + attack - theirs - defence for mine, theirs in product(range(1, 7), repeat=2)]
        return sum(lead > 0 for lead in leads), leads.count(0), sum(lead < 0 for lead in leads)


@cache
def scuffle(rows_above: int, wielded: Item | None, worn: Item | None, frozen: bool) -> Scuffle:
    """Given how far the attacker is above the defender, and what each holds."""
    attack = (_HIGHER,) * (rows_above > 0) + (_HAMMER,) * (wielded is Item.HAMMER)
    defence = (_HIGHER,) * (rows_above < 0) + (_HELMET,) * (worn is Item.HELMET)
    return Scuffle(attack, defence, frozen)


def scuffle_between(world: World, attacker: Entity, defender: Entity) -> Scuffle:
    rows_above = (square_of(world, defender)[1] - square_of(world, attacker)[1]) * world.the(Gravity).down
    wielded, worn = world.get(attacker, Pawn).held, world.get(defender, Pawn).held
    return scuffle(rows_above, wielded, worn, world.has(defender, Frozen))


def opponents(world: World, attacker: Entity, around: Surroundings, at: Square) -> list[Entity]:
    near = (around.crowd[square].figure for square in around.adjacent(at) if square in around.crowd)
    return [other for other in near if around.options.attack_own or are_enemies(world, attacker, other)]


class AmongOpponents(AmongValues, frozen=True):
    attacker: Entity

    def forecast(self, world: World, value: Entity) -> Forecast:
        odds = scuffle_between(world, self.attacker, value)
        win, tie, lose = (ways / 36 for ways in odds.ways)
        risk, nothing = (0.0, tie + lose) if odds.harmless else (lose, tie)
        results = (
            Result("You are hurt", risk, Tone.BAD),
            Result("No wound", nothing, Tone.FAIR),
            Result("They are hurt", win, Tone.GOOD),
        )
        sides = (("you", odds.attack), ("them", odds.defence))
        facts = [f"{each.label} +{each.amount} for {who}" for who, bonuses in sides for each in bonuses]
        return Forecast(
            "to hurt",
            tuple(result for result in results if result.chance),
            facts=(*facts, *["Frozen: they wound nobody"] * odds.harmless),
            losses=merged(((0, 1 - win), (1, win))),
            risk=merged(((0, 1 - risk), (1, risk))),
        )


def fight(world: World, attacker: Entity, defender: Entity) -> Rule[None]:
    odds, lull = scuffle_between(world, attacker, defender), world.the(Lull)
    faces = yield Roll(2)
    attack, defence = (face + bonus for face, bonus in zip(faces, odds.bonuses, strict=True))
    loser = defender if attack > defence else attacker if attack < defence and not odds.harmless else None
    modifiers = odds.attack + odds.defence
    yield PawnsFought(attacker, defender, faces, (attack, defence), loser, rule=COMBAT, modifiers=modifiers)
    if loser is not None:
        yield from wound(world, loser, 1, COMBAT)
        yield from bury_the_slain(world, [loser])
    if not are_enemies(world, attacker, defender):
        world.put(TABLE, lull)  # or friends could spar to put off the stall
