"""Everything that the core of Escape asks of powers, and tells them."""

from game.engine.requests import Offer, Rule, nothing
from game.engine.world import Entity, World
from game.rules.escape.builds import POWERS
from game.rules.escape.components import Design
from game.rules.hooks import A, Moment, Question


class MoveOffers(Question[Offer], frozen=True):
    barred: str  # why it cannot move at all
    laden: str  # the same, or why it cannot leave the ground


class MeleeOffers(Question[Offer], frozen=True):
    refusal: str  # why it cannot act


class RangedOffers(Question[Offer], frozen=True):
    refusal: str


class ActionOffers(Question[Offer], frozen=True):
    """Actions that are not attacks."""

    refusal: str


class FreeOffers(Question[Offer], frozen=True):
    """What costs neither its move nor its action."""


class Healing(Question[tuple[str, int]], frozen=True):
    """A power, and the Life that it restores in upkeep."""


class Stirring(Moment, frozen=True):
    """Before the owner's upkeep, of which there is none if its activation is then done."""


class Upkeep(Moment, frozen=True):
    """The step that comes before any damage."""


class Bled(Moment, frozen=True):
    """An attack has cost the owner this much Life."""

    lost: int


class Touched(Moment, frozen=True):
    """A close attack has hit the owner."""

    by: Entity


class Wounded(Moment, frozen=True):
    """The owner's Strike has done damage."""

    target: Entity


def ask(world: World, figure: Entity, question: Question[A]) -> list[A]:
    """In a seat's view, a secret power has no answer."""
    design = world.find(figure, Design)
    return POWERS.ask(world, figure, question, design.build.hooked) if design else []


def announce(world: World, figure: Entity, moment: Moment) -> Rule[None]:
    design = world.find(figure, Design)
    return POWERS.announce(world, figure, moment, design.build.hooked) if design else nothing()
