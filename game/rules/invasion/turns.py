"""One monster's turn: how it starts, and the menu that it returns to until it ends."""

from game.engine.decisions import Option
from game.engine.requests import Offer, Roll, Rule, choose, nothing
from game.engine.world import TABLE, Entity, World
from game.rules.cast import enemies_of, on_table, seat_of
from game.rules.events import Bombarded, Posed, Rolled, Stance, TurnBegan
from game.rules.invasion.budget import BLAST, BRAWL, CARDS, END, GUARD, MOVE, action_refusal, finish_turn
from game.rules.invasion.components import Guarding, Held, Lock, Prone, Turn
from game.rules.invasion.damage import bleed, deal
from game.rules.invasion.grabs import grab_offer
from game.rules.invasion.healing import heal_offer
from game.rules.invasion.hooks import POWERS, Charging, Packet, TurnOffers
from game.rules.invasion.locks import break_free, keep_or_release
from game.rules.invasion.moves import WALKING, move_offer, stand_offer
from game.rules.invasion.strikes import strike_offers
from game.rules.targets import Targets


def start_turn(world: World, figure: Entity) -> Rule[None]:
    world.put(TABLE, Turn(figure))
    world.remove(figure, Guarding)
    yield TurnBegan(figure, rule="INV-turn-start")
    for step in (bleed, _military_strike, _charge):
        if on_table(world, figure):
            yield from step(world, figure)


def _military_strike(world: World, figure: Entity) -> Rule[None]:
    rule = "INV-military-strike"
    faces: tuple[int, ...] = yield Roll(2)
    total = faces[0] if faces[0] == faces[1] else 0
    yield Rolled(figure, "The army", faces, total, routine=True, rule=rule)
    yield Bombarded(figure, total > 0, rule=rule)
    if total:
        yield from deal(world, Packet(figure, total, rule))


def _charge(world: World, figure: Entity) -> Rule[None]:
    return POWERS.announce(world, figure, Charging())


def take_step(world: World, figure: Entity) -> Rule[None]:
    """One move or action, with everything that it sets off."""
    if world.has(figure, Held):
        yield from break_free(world, figure)
    elif world.has(figure, Lock):
        yield from keep_or_release(world, figure)
    else:
        offers = turn_offers(world, figure)
        suggested = _suggestion(world, figure, [offer.option for offer in offers if not offer.option.refusal])
        yield from choose(seat_of(world, figure), figure, "", offers, suggested=suggested, passing="end")


def turn_offers(world: World, figure: Entity) -> list[Offer]:
    offers = [
        *([stand_offer(world, figure)] if world.has(figure, Prone) else []),
        move_offer(world, figure, WALKING),
        *strike_offers(world, figure),
        grab_offer(world, figure),
        heal_offer(world, figure),
        _guard_offer(world, figure),
        Offer(Option("end", "End turn", "INV-turn-budget", END), lambda _: _end(world)),
        *POWERS.ask(world, figure, TurnOffers()),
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
