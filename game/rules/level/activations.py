"""One character's part of a turn: its roll, its steps and its activity."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from game.engine.decisions import Option
from game.engine.requests import Offer, Roll, Rule, choose
from game.engine.world import TABLE, Entity, World
from game.rules.cast import name_of, seat_of
from game.rules.level.answers import ATTACK, END, FIRE, LAY_BRICK, LIGHT_BOMB, AmongValues, Pace
from game.rules.level.components import Activation, Frozen, Item
from game.rules.level.events import PawnActivated, PawnThawed
from game.rules.level.fights import COMBAT, AmongOpponents, fight, opponents
from game.rules.level.gadgets import empty_neighbours, fire_gun, lay_brick, light_bomb
from game.rules.level.motion import take_step
from game.rules.level.steps import Posture, Stride, active_posture, legal_strides
from game.rules.level.surroundings import STRAIGHT

_PLACED = {
    Item.BRICK: (LAY_BRICK, "Lay the Brick", lay_brick),
    Item.BOMB: (LIGHT_BOMB, "Light the Bomb", light_bomb),
}


def activate(world: World, figure: Entity) -> Rule[None]:
    if world.has(figure, Frozen):
        world.remove(figure, Frozen)
        yield PawnThawed(figure, rule="SGL-item-frozen")
    (steps,) = yield Roll(1)
    world.put(TABLE, Activation(figure, steps, steps))
    yield PawnActivated(figure, steps, rule="SGL-turn-activation")


def continue_activation(world: World) -> Rule[None]:
    """One step, the activity, or the end."""

    def end(_: None) -> Rule[None]:
        world.remove(TABLE, Activation)
        yield from ()

    activation, posture = world.the(Activation), active_posture(world)
    figure, steps = activation.figure, activation.steps
    airborne = "You are in the air: land, or use up your steps" if steps and not posture.has_footing else ""
    offers = [
        *(_step_offers(world, figure, legal_strides(posture)) if steps else ()),
        *_activity_offers(world, figure, posture),
        Offer(Option(END, "Done", "SGL-turn-steps", refusal=airborne), end),
    ]
    prompt = f"{name_of(world, figure)}: {steps or 'no'} step{'s' * (steps != 1)} left"
    yield from choose(seat_of(world, figure), figure, prompt, offers, passing=END)


def _step_offers(world: World, figure: Entity, strides: Sequence[Stride]) -> Iterator[Offer]:
    by_pace: dict[Pace, dict[Any, Stride]] = {}
    for stride in strides:
        by_pace.setdefault(stride.pace, {})[stride.answer.value] = stride

    def step(pace: Pace, target: Any) -> Rule[None]:
        return take_step(world, figure, by_pace[pace][target])

    for pace, targets in by_pace.items():
        aim = None if None in targets else AmongValues(tuple(targets), f"You cannot {pace} to that square")
        yield Offer(Option(pace.value, pace.title(), pace.rule, aim=aim), partial(step, pace))


def _activity_offers(world: World, figure: Entity, posture: Posture) -> Iterator[Offer]:
    spent = "You have already attacked or used an item this move" if world.the(Activation).acted else ""

    def offer(
        id: str, label: str, rule: str, aim: AmongValues, lack: str, play: Callable[..., Rule[None]]
    ) -> Offer:
        def act(value: Any) -> Rule[None]:
            world.change(TABLE, Activation, acted=True)
            return play(world, figure, value)

        return Offer(Option(id, label, rule, refusal=spent or ("" if aim.values else lack), aim=aim), act)

    around, at, held = posture.around, posture.at, posture.held
    near = AmongOpponents(tuple(opponents(world, figure, around, at)), "Pick an adjacent enemy", figure)
    yield offer(ATTACK, "Attack", COMBAT, near, "No enemy is adjacent", fight)
    if held is Item.FREEZE_GUN:
        ways = AmongValues(STRAIGHT, "Fire up, down, left or right")
        yield offer(FIRE, "Fire the Freeze Gun", held.rule, ways, "", fire_gun)
    elif held in _PLACED:
        id, label, play = _PLACED[held]
        spots = AmongValues(tuple(empty_neighbours(around, at)), "Pick an empty adjacent square")
        yield offer(id, label, held.rule, spots, "No adjacent square is empty", play)
