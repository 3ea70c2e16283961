"""Everything that the core of Destroy asks of powers, and tells them."""

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from game.engine.decisions import Option
from game.engine.requests import Offer
from game.engine.world import Entity, World
from game.rules.destroy.components import Monster
from game.rules.destroy.purchases import POWERS
from game.rules.hooks import Moment, Powers, Question
from game.rules.odds import Modifier

if TYPE_CHECKING:
    from game.rules.destroy.blows import Blow


class Limit(Enum):
    """The rules that a power can lift."""

    FLANKS = auto()  # it has sides and a back
    BACK = auto()  # it cannot return a strike from behind
    FALLS = auto()  # they hurt


class Pace(Enum):
    CLIMB = auto()  # movement for each inch
    WATER = auto()  # the same
    CHARGE = auto()  # inches for each of movement


class Flourish(NamedTuple):
    """Another way to strike a close blow."""

    option: Option
    points: int
    blow: "Blow"


class Reach(NamedTuple):
    inches: float  # from the edge of the base
    all_round: bool = False  # and through walls


class Lifts(Question[str], frozen=True):
    """The answer is the rule that lifts it."""

    limit: Limit


class Paces(Question[tuple[float, str]], frozen=True):
    """A rate in place of the usual one, and its rule."""

    pace: Pace


class CloseBonuses(Question[Modifier], frozen=True):
    """Added to each die of the owner's close blows."""


class Dampers(Question[Modifier], frozen=True):
    """Added to each die of a blow on the owner, unless that is of its weakness."""


class Absorbs(Question[str], frozen=True):
    """Types of blow that heal the owner."""


class FurtherStrikes(Question[str], frozen=True):
    """The rule of each blow that follows the first of an assault."""


class Flourishes(Question[Flourish], frozen=True):
    blow: "Blow"
    target: Entity


class Deterrents(Question[tuple[Option, str]], frozen=True):
    """A way to pass up a free strike at the owner, and a warning for the odds panel."""


class Reaches(Question[Reach], frozen=True):
    """How far the attacks that a power offers can strike now, on dry land."""


class MoveOffers(Question[Offer], frozen=True):
    pass


class AttackOffers(Question[Offer], frozen=True):
    """Made in the owner's round and in its windows."""


class CareOffers(Question[Offer], frozen=True):
    """What the owner can do for itself, without ending its round or its window."""

    in_window: bool = False


class BraceOffers(Question[Offer], frozen=True):
    blow: "Blow"
    spare_inches: float | None  # of the attacker's range, if it is aimed from afar


class Concealment(Question[int], frozen=True):
    """Inches added to the range to the owner."""


class RoundOpening(Moment, frozen=True):
    pass


class Struck(Moment, frozen=True):
    """A close blow has wounded the owner."""

    by: Entity


def _powers_of(world: World, figure: Entity) -> Powers | None:
    monster = world.find(figure, Monster)
    return monster.build.hooked if monster else None


POWERS.held_by = _powers_of
ask, announce = POWERS.ask, POWERS.announce


def lifted(world: World, figure: Entity, limit: Limit) -> str:
    """The rule that lifts it, if any."""
    return next(iter(ask(world, figure, Lifts(limit))), "")


def rate_of(world: World, figure: Entity, pace: Pace, usual: float, rule: str = "") -> tuple[float, str]:
    return next(iter(ask(world, figure, Paces(pace))), (usual, rule))
