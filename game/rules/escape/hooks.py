"""Everything that the core of Escape asks of powers, and tells them."""

from game.engine.requests import Offer
from game.engine.world import Entity, World
from game.rules.escape.attacks import Attack
from game.rules.escape.builds import POWERS
from game.rules.escape.components import Design
from game.rules.hooks import Moment, Powers, Question


class MoveOffers(Question[Offer], frozen=True):
    barred: str  # why it cannot move at all
    laden: str  # the same, or why it cannot leave the ground


class MeleeOffers(Question[Offer], frozen=True):
    refusal: str  # why it cannot act


class RangedOffers(Question[Offer], frozen=True):
    refusal: str


class Shots(Question[Attack], frozen=True):
    """Its ranged attacks that do damage, whether or not they are ready."""


class ActionOffers(Question[Offer], frozen=True):
    """Actions that are not attacks."""

    refusal: str


class FreeOffers(Question[Offer], frozen=True):
    """What costs neither its move nor its action."""


class Healing(Question[tuple[str, int]], frozen=True):
    """A power, and the Life that it restores in upkeep."""


class EntryLevels(Question[tuple[str, int]], frozen=True):
    """A label, and a level besides the ground at which it may come on."""


class Arrived(Moment, frozen=True):
    """The owner has come onto the table."""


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


def _powers_of(world: World, figure: Entity) -> Powers | None:
    """In a seat's view, a secret power is not among them."""
    design = world.find(figure, Design)
    return design.build.hooked if design else None


POWERS.held_by = _powers_of
ask, announce = POWERS.ask, POWERS.announce
