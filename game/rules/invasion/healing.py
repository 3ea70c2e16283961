"""Roaring oneself better."""

from functools import partial

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule, choose, nothing
from game.engine.world import Entity, World
from game.rules.cast import seat_of
from game.rules.counting import counted
from game.rules.events import Healed
from game.rules.invasion.budget import HEAL, action_refusal, spend_action
from game.rules.invasion.checks import Check, chosen_check, roll_check
from game.rules.invasion.components import Blood, Hits, Scores, Tough
from game.rules.invasion.hooks import Sum, bonuses

_RULE = "INV-action-heal"
_LABELS = {"hits": "HITS", "tough": "TOUGH", "blood": "Blood"}


def healing_check(world: World, figure: Entity) -> Check:
    roar = world.get(figure, Scores).roar
    return chosen_check(world, figure, "Heal", _RULE, roar, *bonuses(world, figure, Sum.HEALING_DICE))


def injuries(world: World, figure: Entity) -> dict[str, int]:
    hits, tough = world.get(figure, Hits), world.get(figure, Tough)
    blood = world.get(figure, Blood).tokens
    return {"hits": hits.full - hits.current, "tough": tough.full - tough.current, "blood": blood}


def heal_offer(world: World, figure: Entity) -> Offer:
    check = healing_check(world, figure)
    whole = "" if any(injuries(world, figure).values()) else "There is nothing to heal"
    refusal = action_refusal(world, below=True) or check.refusal("ROAR") or whole
    note = f"{check.dice} {'die' if check.dice == 1 else 'dice'}"
    return Offer(Option("heal", "Heal", _RULE, HEAL, note, refusal), lambda _: _heal(world, check))


def _heal(world: World, check: Check) -> Rule[None]:
    figure = check.figure
    spend_action(world)
    before = _levels(world, figure)
    most = sum(injuries(world, figure).values())
    for left in range((yield from roll_check(world, check, partial(min, most))), 0, -1):
        needs = injuries(world, figure)
        if sum(needs.values()) <= left:
            for injury, amount in needs.items():
                _mend(world, figure, injury, amount)
            break
        offers = [_mending(world, figure, injury, amount) for injury, amount in needs.items()]
        prompt = f"Spend a success. {left} left."
        yield from choose(seat_of(world, figure), figure, prompt, offers)
    for what, level in _levels(world, figure).items():
        if level != before[what]:
            yield Healed(figure, what, before[what], level, rule=_RULE)


def _levels(world: World, figure: Entity) -> dict[str, int]:
    hits, tough = world.get(figure, Hits).current, world.get(figure, Tough).current
    return {"HITS": hits, "TOUGH": tough, "blood": world.get(figure, Blood).tokens}


def _mending(world: World, figure: Entity, injury: str, amount: int) -> Offer:
    note = counted(amount, "token") if injury == "blood" else f"{amount} down"
    option = Option(
        f"mend-{injury}", _LABELS[injury], _RULE, "", note, "" if amount else "Nothing to mend there"
    )
    return Offer(option, partial(_mend_one, world, figure, injury))


def _mend_one(world: World, figure: Entity, injury: str, _: object) -> Rule[None]:
    _mend(world, figure, injury, 1)
    return nothing()


def _mend(world: World, figure: Entity, injury: str, amount: int) -> None:
    if injury == "hits":
        world.change(figure, Hits, current=world.get(figure, Hits).current + amount)
    elif injury == "tough":
        world.change(figure, Tough, current=world.get(figure, Tough).current + amount)
    else:
        world.put(figure, Blood(world.get(figure, Blood).tokens - amount))
