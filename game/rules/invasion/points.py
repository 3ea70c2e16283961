"""Spending Monster Points and Kaiju Points in battle."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.decisions import Choice, Decision, Option
from game.engine.requests import Offer, Rule
from game.engine.world import Component, Entity, World
from game.rules.cast import seat_of
from game.rules.events import Healed, Spent
from game.rules.invasion.budget import POWER
from game.rules.invasion.careers import HITS_PER_POINT, MOST_HITS
from game.rules.invasion.components import Hits, Purse, Stake
from game.rules.invasion.reactions import is_willing, may_ask

EXTRA_DIE = "INV-mp-extra-die"


class Bid(Component, frozen=True):
    """What a figure that is being asked to spend would get, for whoever answers on its behalf."""

    price: int
    chance: float = 0.0  # of turning a failure into a success
    hits: float = 0.0  # saved or dealt, on average
    needed: bool = False  # it could turn a result, or would save HITS


def mp_of(world: World, figure: Entity) -> int:
    return world.get(figure, Purse).mp


def spend(world: World, figure: Entity, mp: int, rule: str) -> Rule[None]:
    before = mp_of(world, figure)
    world.change(figure, Purse, mp=before - mp)
    yield Spent(figure, "MP", before, before - mp, rule=rule)


def offer_to_spend(world: World, figure: Entity, prompt: str, option: Option, bid: Bid) -> Rule[bool]:
    """A reaction, put only to a monster that can afford it. Returns whether it paid."""
    if mp_of(world, figure) < bid.price:
        return False
    if may_ask(world, figure):
        priced = replace(option, note=f"{bid.price} MP")
        paid = (yield from ask_to_spend(world, figure, prompt, (priced,), bid)) == option.id
    else:
        paid = bid.needed and is_willing(world, figure)
    if paid:
        yield from spend(world, figure, bid.price, option.rule)
    return paid


def ask_to_spend(world: World, figure: Entity, prompt: str, ways: Sequence[Option], bid: Bid) -> Rule[str]:
    """The bid is for the first way. Returns the option that was picked, which is not yet paid for."""
    options = (*ways, Option("pass", "Pass", ways[0].rule))
    world.put(figure, bid)
    choice: Choice = yield Decision(
        seat_of(world, figure), figure, prompt, options, "pass", "pass", reaction=True
    )
    world.remove(figure, Bid)
    return choice.option


def staked(world: World, figure: Entity) -> int:
    stake = world.find(figure, Stake)
    return stake.dice if stake else 0


def die_offers(world: World, figure: Entity, refusal: str = "") -> list[Offer]:
    """Buying a die for whichever check the monster chooses next."""

    def buy(_: object) -> Rule[None]:
        world.put(figure, Stake(staked(world, figure) + 1))
        yield from spend(world, figure, 1, EXTRA_DIE)

    if not mp_of(world, figure):
        return []
    return [Offer(Option("buy-die", "Extra die", EXTRA_DIE, POWER, "1 MP", refusal, incidental=True), buy)]


def refund_dice(world: World, figure: Entity) -> Rule[None]:
    if dice := staked(world, figure):
        world.remove(figure, Stake)
        yield from spend(world, figure, -dice, EXTRA_DIE)


def growth_offers(world: World, figure: Entity) -> list[Offer]:
    rule, purse, hits = "INV-kaiju-heal", world.get(figure, Purse), world.get(figure, Hits)

    def grow(_: object) -> Rule[None]:
        full = min(MOST_HITS, hits.full + HITS_PER_POINT)
        world.change(figure, Purse, kaiju_points=purse.kaiju_points - 1, growths=purse.growths + 1)
        world.put(figure, Hits(full, full))
        yield Spent(figure, "Kaiju Points", purse.kaiju_points, purse.kaiju_points - 1, rule=rule)
        yield Healed(figure, "HITS", hits.current, full, rule=rule)

    if not purse.kaiju_points:
        return []
    refusal = f"HITS cannot grow past {MOST_HITS}" if hits.full >= MOST_HITS else ""
    return [Offer(Option("grow", "Second wind", rule, POWER, "1 KP", refusal, incidental=True), grow)]
