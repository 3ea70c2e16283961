"""Spending Power Points, healing, and bracing for a blow."""

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule, choose, nothing
from game.engine.world import Entity, World
from game.rules.cast import name_of, seat_of
from game.rules.counting import counted
from game.rules.destroy import hooks
from game.rules.destroy.blows import Blow, Incoming
from game.rules.destroy.components import Vitals, build_of, health_of, points_of
from game.rules.events import Healed, Spent


def pay(world: World, figure: Entity, points: int, rule: str) -> Rule[None]:
    if points:
        before = points_of(world, figure)
        world.change(figure, Vitals, points=before - points)
        yield Spent(figure, "PP", before, before - points, rule=rule)


def heal(world: World, figure: Entity, amount: int, rule: str, *, capped: bool = True) -> Rule[None]:
    before = health_of(world, figure)
    after = min(before + amount, max(before, build_of(world, figure).health)) if capped else before + amount
    if after > before:
        world.change(figure, Vitals, health=after)
        yield Healed(figure, "HP", before, after, rule=rule)


def brace(world: World, figure: Entity, blow: Blow, spare_inches: float | None = None) -> Rule[None]:
    """Let it answer a blow that is about to fall. `spare_inches` is of the range of an aimed one."""
    offers = hooks.ask(world, figure, hooks.BraceOffers(blow, spare_inches))
    if offers and health_of(world, figure):
        source = (
            blow.label
            if blow.attacker in (None, figure)
            else f"{name_of(world, blow.attacker or 0)}'s {blow.label}"
        )
        world.put(figure, Incoming(blow))
        offers.append(Offer(Option("take-it", "Take it", offers[-1].option.rule), nothing))
        prompt = f"{source} is coming, with {counted(blow.dice, 'die')}"
        yield from choose(seat_of(world, figure), figure, prompt, offers, passing="take-it", reaction=True)
        world.remove(figure, Incoming)
