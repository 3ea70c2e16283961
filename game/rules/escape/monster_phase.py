"""A monster's activation: one move, and then one action."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule, nothing
from game.engine.world import Entity, World
from game.rules.escape import components as c
from game.rules.escape import hooks
from game.rules.escape.armies import BLAST
from game.rules.escape.attacks import life_of
from game.rules.escape.combat import Mark
from game.rules.escape.figures import activity, build_of, is_airborne, is_civilian, level_of, note, victim_of
from game.rules.escape.harm import Cause, release, restore
from game.rules.escape.hazards import live_reactor_by
from game.rules.escape.measure import is_floundering
from game.rules.escape.moves import move_offers
from game.rules.escape.shooting import shooting_offers
from game.rules.escape.wrestling import melee_offers
from game.rules.events import Posed, Stance

_BLOCK, _RECOVERY = "ESC-core-block", "ESC-core-recovery"


def action_refusal(world: World, monster: Entity) -> str:
    doing = activity(world, monster)
    reasons = {
        "It has had its action": doing.acted,
        "After breaking free it may move or act, not both": doing.either and doing.moved,
        "It is floundering": is_floundering(world, monster),
    }
    return next((reason for reason, holds in reasons.items() if holds), "")


def monster_offers(world: World, monster: Entity) -> list[Offer]:
    refusal = action_refusal(world, monster)
    attacks = [*melee_offers(world, monster, refusal), *shooting_offers(world, monster, refusal)]
    if activity(world, monster).rage is not None and any(not offer.option.refusal for offer in attacks):
        return [_as_action(world, monster, offer) for offer in attacks]
    actions = [
        *attacks,
        *_defence_offers(world, monster, refusal),
        *hooks.ask(world, monster, hooks.ActionOffers(refusal)),
    ]
    offers = [
        *move_offers(world, monster),
        *(_as_action(world, monster, offer) for offer in actions),
        *hooks.ask(world, monster, hooks.FreeOffers()),
    ]
    if victim_of(world, monster) is not None and not activity(world, monster).acted:
        drop = Option("release", "Let go", "ESC-fall-drop", "Throw", "Free")
        offers.append(Offer(drop, lambda _: release(world, monster, Cause(monster, "Dropped", drop.rule))))
    return [*offers, Offer(Option("end", "End turn", "ESC-core-activation"), partial(_end, world, monster))]


def likeliest(world: World, monster: Entity, offers: list[Offer]) -> str:
    """A move first, since an action ends the activation, unless there is an enemy to hit from here."""
    options = {offer.option.id: offer.option for offer in offers if not offer.option.refusal}
    moves = [name for name in ("walk", "land", "surface", "leap") if name in options]
    for name in ("strike",) if moves else ("strike", BLAST, "hurl"):
        aim = options[name].aim if name in options else None
        if isinstance(aim, Mark) and any(
            not is_civilian(world, it) and not aim.objection(world, it) for it in aim.figures(world)
        ):
            return name
    return next(iter(moves), "end")


def _as_action(world: World, monster: Entity, offer: Offer) -> Offer:
    return Offer(offer.option, partial(_act, world, monster, offer.play))


def _act(world: World, monster: Entity, play: Callable[[Any], Rule[None]], value: Any) -> Rule[None]:
    note(world, monster, acted=True)
    yield from play(value)


def _end(world: World, monster: Entity, _: None) -> Rule[None]:
    note(world, monster, done=True)
    return nothing()


def _defence_offers(world: World, monster: Entity, refusal: str) -> Iterator[Offer]:
    held = "It is held" * world.has(monster, c.Held)
    yield Offer(
        Option("block", "Block", _BLOCK, "Defend", "+3 Toughness", refusal or held),
        partial(_block, world, monster),
    )
    build, fed = build_of(world, monster), live_reactor_by(world, monster, melted_too=True) is not None
    reasons = {
        "It is unhurt": life_of(world, monster) >= build.life,
        "Not after moving": activity(world, monster).moved,
        "It must be on the ground or a roof": is_airborne(world, monster) or level_of(world, monster) < 0,
        "Not while incorporeal": world.has(monster, c.Ghostly),
        "The Anti-Regeneration ray forbids it": world.has(monster, c.Sapped),
    }
    why, amount = (
        refusal or held or next((it for it, holds in reasons.items() if holds), ""),
        build.health * (1 + fed),
    )
    rule = "ESC-meltdown-feeding" if fed else _RECOVERY
    yield Offer(
        Option("recover", "Recover", rule, "Defend", f"+{amount} Life", why),
        lambda _: restore(world, monster, amount, rule),
    )


def _block(world: World, monster: Entity, _: None) -> Rule[None]:
    world.put(monster, c.Blocking())
    yield Posed(monster, Stance.GUARDING, rule=_BLOCK)
