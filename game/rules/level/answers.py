"""The ids of the options that this game offers, each with the value that it is aimed at.

Creation also has an option for each kind of piece, called by `KitPiece.id`: (x, y, upright), 0 or 1.
"""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Any, TypeVar

from game.engine.decisions import Aim, Option
from game.engine.requests import Offer, Rule, choose, nothing
from game.engine.world import Entity, World
from game.rules.cast import seat_of

T = TypeVar("T")

PASS = "pass"  # no value: in creation, at an entry, and for a Charm
ENTER = "enter"  # a start square
MAKE_WAY = "make-way"  # a square; the blocker is the decision's actor
ACTIVATE = "activate"  # a character
ATTACK = "attack"  # a character
LAY_BRICK = "lay-brick"  # a square
LIGHT_BOMB = "light-bomb"  # a square
FIRE = "fire"  # (dx, dy) on the screen
REVIVE = "revive"  # a character
END = "end"  # no value


class Pace(StrEnum):
    """The kinds of step, which are option ids too. All but the last two are aimed at a square."""

    WALK = "walk"
    CLIMB = "climb"
    JUMP = "jump"  # the first rise
    RISE = "rise"
    FALL = "fall"
    STAY = "stay"
    PLUNGE = "plunge"  # the only step of a character that finds itself in the pit

    @property
    def rule(self) -> str:
        return _PACE_RULES[self]


_PACE_RULES = {
    Pace.WALK: "SGL-move-walk",
    Pace.CLIMB: "SGL-move-ladder",
    Pace.JUMP: "SGL-move-jump",
    Pace.RISE: "SGL-move-jump",
    Pace.FALL: "SGL-move-fall",
    Pace.STAY: "SGL-turn-steps",
    Pace.PLUNGE: "SGL-edge-pit",
}


class AmongValues(Aim, frozen=True):
    values: tuple[Any, ...]
    otherwise: str

    def refusal(self, world: World, value: Any) -> str:
        return "" if is_plain(value) and value in self.values else self.otherwise

    def candidates(self, world: World) -> Sequence[Any]:
        return self.values


def is_plain(value: object) -> bool:
    """A whole number or a tuple of them. 3.0 and True compare equal to such, and index nothing."""
    return type(value) is int or (type(value) is tuple and all(type(part) is int for part in value))


def pick_one(
    world: World,
    actor: Entity,
    option: Option,
    play: Callable[[T], Rule[None]],
    *,
    declining: str = "",
    reaction: bool = False,
) -> Rule[None]:
    """Ask the actor's owner for one of the option's values, unless there is nothing to choose."""
    assert isinstance(option.aim, AmongValues)
    if not declining and len(option.aim.values) == 1:
        return (yield from play(option.aim.values[0]))
    offers = [Offer(option, play)]
    if declining:
        offers.append(Offer(Option(PASS, declining, option.rule), nothing))
    yield from choose(
        seat_of(world, actor),
        actor,
        option.label,
        offers,
        suggested=option.id,
        passing=PASS if declining else "",
        reaction=reaction,
    )
