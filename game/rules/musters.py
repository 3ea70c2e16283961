"""A force as the builder shows it. As in a blueprint, each edit is worked out beforehand."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from game.rules.blueprints import Dial, Edit, Trait, Weapon
from game.rules.cards import FigureCard, Gauge, Tag
from game.rules.looks import Appearance


class Fittings(NamedTuple):
    """What can be changed in a home-made unit."""

    upgrades: tuple[Dial, ...]
    weapons: tuple[Weapon, ...]
    add_weapon: Edit
    renamed: Callable[[str], Any]  # the whole force, with this unit given the name


class Squad(NamedTuple):
    """One kind of unit. Its dial is its name, its rule and how many there are; it may be at 0."""

    copies: Dial
    points: int  # for each
    appearance: Appearance
    card: FigureCard
    fittings: Callable[[], Fittings] | None = None  # None where units come as they are


class Muster(NamedTuple):
    squads: tuple[Squad, ...]
    points: Gauge  # spent, out of the budget
    limits: tuple[Gauge, ...] = ()
    recruits: tuple[tuple[Tag, Edit], ...] = ()  # ways to start a new design
    traits: tuple[Trait, ...] = ()


def pool_trait(pool: int, usual: Iterable[int], rule: str, edit: Callable[[int], Edit]) -> Trait:
    """The budget that a design is made for."""
    tags = {each: Tag(f"{each} points", rule) for each in sorted({*usual, pool})}
    return Trait("Budget", tags[pool], {tag: edit(each) for each, tag in tags.items()})
