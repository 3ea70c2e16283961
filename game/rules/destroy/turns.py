"""One monster's round."""

from functools import partial

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule, choose
from game.engine.world import TABLE, Entity, World
from game.rules.cast import on_table, seat_of
from game.rules.destroy import components as c
from game.rules.destroy import hooks
from game.rules.destroy.blows import Blow
from game.rules.destroy.charges import charge_offers
from game.rules.destroy.climbs import climb_offers
from game.rules.destroy.components import Go, health_of
from game.rules.destroy.fear import flee_offer
from game.rules.destroy.harm import clear_up, suffer
from game.rules.destroy.moves import turn_offer, walk_offers
from game.rules.destroy.targeting import Foes
from game.rules.destroy.windows import attack_offers, open_window
from game.rules.events import TurnBegan

ROUND = "DAM-turn-round"


def start_go(world: World, figure: Entity) -> Rule[None]:
    yield TurnBegan(figure, rule=ROUND)
    world.put(figure, c.Wards())
    yield from hooks.announce(world, figure, hooks.RoundOpening())
    if (pool := world.find(figure, c.Festering)) and health_of(world, figure):
        world.remove(figure, c.Festering)
        if pool.dice > 2:
            world.put(figure, c.Festering(pool.dice - 2, pool.type, pool.owner))
            label = f"Lingering {pool.type or 'venom'}"
            yield from suffer(
                world, Blow(pool.owner, pool.dice - 2, label, "DAM-power-continuous", pool.type), figure
            )
    yield from clear_up(world)
    fear = world.find(figure, c.Afraid)
    if fear is not None:
        world.change(figure, c.Afraid, rounds=fear.rounds - 1)
    world.put(TABLE, Go(figure, world.get(figure, c.Vitals).movement, fleeing=fear is not None))


def go_offers(world: World, figure: Entity) -> list[Offer]:
    go = world.the(Go)
    end = Offer(Option("end", "End", ROUND), partial(end_go, world))
    return [
        *walk_offers(world, figure),
        *charge_offers(world, figure),
        *attack_offers(world, figure),
        *climb_offers(world, figure),
        *hooks.ask(world, figure, hooks.MoveOffers()),
        *hooks.ask(world, figure, hooks.CareOffers()),
        turn_offer(world, figure),
        flee_offer(world, figure) if go.fleeing and not go.fled else end,
    ]


def take_step(world: World) -> Rule[None]:
    figure = world.the(Go).figure
    if not on_table(world, figure):
        yield from end_go(world)
        return
    offers = go_offers(world, figure)
    passing = offers[-1].option.id
    suggested = _likeliest(world, [offer.option for offer in offers if not offer.option.refusal]) or passing
    yield from choose(seat_of(world, figure), figure, "", offers, suggested=suggested, passing=passing)


def end_go(world: World, _: None = None) -> Rule[None]:
    figure = world.the(Go).figure
    yield from open_window(world, closing=True)
    if (fear := world.find(figure, c.Afraid)) and not fear.rounds:
        world.remove(figure, c.Afraid)
    world.remove(TABLE, Go)


def _likeliest(world: World, options: list[Option]) -> str:
    """An attack on a monster, or else a walk."""
    armed, tried = world.get(world.the(Go).figure, c.Allowance).attack, set()
    for option in options if armed else ():
        if isinstance(aim := option.aim, Foes) and option.label not in tried:
            tried.add(option.label)
            foes = (each for each in aim.figures(world) if world.has(each, c.Monster))
            if any(not aim.objection(world, foe) for foe in foes):
                return option.id
    return next((option.id for option in options if option.id == "walk"), "")
