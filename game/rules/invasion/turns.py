"""One monster's turn: how it starts, and the menu that it returns to until it ends."""

from functools import partial

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule, choose, nothing
from game.engine.world import TABLE, Entity, World
from game.rules.cast import enemies_of, on_table, seat_of
from game.rules.events import Posed, Stance, TurnBegan
from game.rules.invasion.budget import (
    BLAST,
    BRAWL,
    CARDS,
    END,
    GUARD,
    MOVE,
    action_refusal,
    finish_turn,
    spend_action,
)
from game.rules.invasion.checks import NO_DICE
from game.rules.invasion.components import Airborne, Below, Guarding, Held, Lock, Prone, Retreating, Turn
from game.rules.invasion.damage import bleed
from game.rules.invasion.depths import run_out_of_breath, surface, surface_offers
from game.rules.invasion.grabs import grab_offer
from game.rules.invasion.hazards import breathe_fumes, sink_in_tar, soak_in_acid, stand_in_lava
from game.rules.invasion.healing import heal_offer
from game.rules.invasion.hooks import POWERS, Charging, TurnClosing, TurnOffers, TurnOpening, Upkeep
from game.rules.invasion.intimidation import intimidate_offer, recover_nerve
from game.rules.invasion.locks import break_free, keep_or_release
from game.rules.invasion.military import military_strike
from game.rules.invasion.moves import WALKING, move_offer, stand_offer
from game.rules.invasion.options import Options
from game.rules.invasion.points import die_offers, growth_offers, mp_of, refund_dice
from game.rules.invasion.ram import ram_offer
from game.rules.invasion.reactions import forget_questions
from game.rules.invasion.retreat import flee, retreat_offer
from game.rules.invasion.strikes import strike_offers
from game.rules.invasion.wind import wind_blast_offer
from game.rules.targets import Targets

_OPENING = (
    partial(POWERS.announce, moment=TurnOpening()),
    run_out_of_breath,
    partial(POWERS.announce, moment=Upkeep()),
    soak_in_acid,
    bleed,
    stand_in_lava,
    military_strike,
    partial(POWERS.announce, moment=Charging()),
)
_CLOSING = (breathe_fumes, sink_in_tar, partial(POWERS.announce, moment=TurnClosing()))


def start_turn(world: World, figure: Entity) -> Rule[None]:
    world.put(TABLE, Turn(figure))
    world.remove(figure, Guarding, Airborne)
    yield TurnBegan(figure, rule="INV-turn-start")
    for step in _OPENING:
        if on_table(world, figure):
            yield from step(world, figure)


def end_turn(world: World, figure: Entity) -> Rule[None]:
    yield from refund_dice(world, figure)
    for step in _CLOSING:
        if on_table(world, figure):
            yield from step(world, figure)
    recover_nerve(world, figure)
    world.remove(TABLE, Turn)


def take_step(world: World, figure: Entity) -> Rule[None]:
    """One move or action, with everything that it sets off."""
    forget_questions(world)
    if world.has(figure, Held):
        yield from break_free(world, figure)
    elif world.has(figure, Lock):
        yield from keep_or_release(world, figure)
    elif world.has(figure, Retreating):
        yield from _keep_retreating(world, figure)
    else:
        offers = turn_offers(world, figure)
        options = [offer.option for offer in offers if not offer.option.refusal]
        could_buy_in = mp_of(world, figure) and any(it.option.refusal.startswith(NO_DICE) for it in offers)
        if not could_buy_in and all(option.incidental or option.card == END for option in options):
            finish_turn(world)
        else:
            suggested = _suggestion(world, figure, options)
            yield from choose(seat_of(world, figure), figure, "", offers, suggested=suggested, passing="end")


def _keep_retreating(world: World, figure: Entity) -> Rule[None]:
    if world.has(figure, Below):
        yield from surface(world, figure)
    if world.has(figure, Prone) and world.the(Turn).has_move:
        yield from stand_offer(world, figure).play(None)
    elif on_table(world, figure):
        yield from flee(world, figure)


def turn_offers(world: World, figure: Entity) -> list[Offer]:
    options = world.the(Options)
    offers = [
        *([stand_offer(world, figure)] if world.has(figure, Prone) else []),
        move_offer(world, figure, WALKING),
        *strike_offers(world, figure),
        *([wind_blast_offer(world, figure)] if options.wind_blast == "anyone" else []),
        grab_offer(world, figure),
        *surface_offers(world, figure),
        *POWERS.ask(world, figure, TurnOffers()),
        *([ram_offer(world, figure)] if options.ram else []),
        *([intimidate_offer(world, figure)] if options.intimidate else []),
        *die_offers(world, figure, action_refusal(world, below=True)),
        *growth_offers(world, figure),
        retreat_offer(world, figure),
        heal_offer(world, figure),
        _guard_offer(world, figure),
        Offer(Option("end", "End turn", "INV-turn-budget", END), lambda _: _end(world)),
    ]
    if not any(offer.option.card == BLAST for offer in offers):
        unarmed = Option(
            "blast", "Blast", "INV-stat-blast", BLAST, refusal="This monster has no ranged attack"
        )
        offers.append(Offer(unarmed, nothing))
    return sorted(offers, key=lambda offer: CARDS.index(offer.option.card))


def _end(world: World) -> Rule[None]:
    finish_turn(world)
    return nothing()


def _guard_offer(world: World, figure: Entity) -> Offer:
    def guard(_: object) -> Rule[None]:
        world.put(figure, Guarding())
        spend_action(world)
        finish_turn(world)
        yield Posed(figure, Stance.GUARDING, rule="INV-action-guard")

    moved = "" if world.the(Turn).has_move else "Guarding takes the Move as well as the action"
    refusal = action_refusal(world, on_foot=True) or moved
    return Offer(Option("guard", "Guard", "INV-action-guard", GUARD, "All turn", refusal), guard)


def _suggestion(world: World, figure: Entity, options: list[Option]) -> str:
    """What a player most likely wants: to hit what is in reach, else to move, else to fire."""

    def at_an_enemy(card: str) -> list[Option]:
        enemies = enemies_of(world, figure)
        return [
            option
            for option in options
            if option.card == card
            and isinstance(option.aim, Targets)
            and any(not option.aim.objection(world, enemy) for enemy in enemies)
        ]

    moves = [option for option in options if option.card == MOVE]
    free_moves = moves if world.the(Turn).has_move else []
    likely = at_an_enemy(BRAWL) or free_moves or at_an_enemy(BLAST) or moves
    return likely[0].id if likely else "end"
