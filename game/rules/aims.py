"""Aims that are answered with a spot, with several figures or with a new build."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

import msgspec

from game.engine.decisions import Aim
from game.engine.world import Entity, World
from game.field.figures import Place, position
from game.field.geometry import Point
from game.field.regions import is_way
from game.rules.blueprints import Blueprint
from game.rules.marks import Ghost, Mark
from game.rules.targets import Targets

_COMPASS = [turn * math.tau / 8 for turn in range(8)]


class Spot(Aim, frozen=True):
    """A point: where to shell, which way to spray, where to set a figure down."""

    actor: Entity
    perches: ClassVar[bool] = False  # whether it may be on a roof

    def objection(self, world: World, spot: Point) -> str:
        raise NotImplementedError

    def snap(self, world: World, pointed: Point) -> Point:
        """What somebody who points there means: a legal spot near it, if there is one."""
        return pointed

    def suggestion(self, world: World) -> Point | None:
        """Where the pointer starts."""
        return next(iter(self.candidates(world)), None)

    def refusal(self, world: World, value: Any) -> str:
        return self.objection(world, value) if is_way((value,)) else "Pick a spot"


class Facing(Spot, frozen=True):
    """A point for the actor to turn towards."""

    def objection(self, world: World, spot: Point) -> str:
        return "Point away from its middle" if spot == position(world, self.actor) else ""

    def candidates(self, world: World) -> Sequence[Point]:
        here = position(world, self.actor)
        others = [place.at for place in world.all(Place).values() if place.at != here]
        return [*sorted(others, key=here.distance), *(here.step(bearing, 3) for bearing in _COMPASS)]

    def marks(self, world: World, value: Point | None) -> Iterable[Mark]:
        if value is not None:
            place = world.get(self.actor, Place)
            yield Ghost(self.actor, place.at, place.at.bearing(value), place.altitude)


class Several(Aim, frozen=True):
    """A tuple of different targets, each of which `each` allows."""

    each: Targets
    most: int

    def objection(self, world: World, targets: tuple[Entity, ...]) -> str:
        """Why they cannot be taken together."""
        return ""

    def refusal(self, world: World, value: Any) -> str:
        if not isinstance(value, tuple) or not value or not all(type(each) is int for each in value):
            return "Pick a target"
        if len(value) > self.most or len(set(value)) < len(value):
            return f"Pick no more than {self.most} different targets"
        refusals = (self.each.refusal(world, target) for target in value)
        return next(filter(None, refusals), "") or self.objection(world, value)

    def candidates(self, world: World) -> Sequence[tuple[Entity, ...]]:
        """Each target alone, and with as many of the others as will go with it."""
        targets, found = self.each.candidates(world), []
        for first in targets:
            group: tuple[Entity, ...] = (first,)
            found.append(group)
            for other in targets:
                if len(group) < self.most and not self.refusal(world, (*group, other)):
                    group = (*group, other)
            found.append(group)
        return [group for group in dict.fromkeys(found) if not self.refusal(world, group)]


class Rebuild(Aim, frozen=True):
    """A new build for a monster in mid-match. The value is the build as JSON."""

    build: Any  # the one that it has

    def faults(self, build: Any) -> list[str]:
        raise NotImplementedError

    def blueprint(self, build: Any) -> Blueprint:
        raise NotImplementedError

    def value_of(self, build: Any) -> str:
        return msgspec.json.encode(build).decode()

    def build_of(self, value: str) -> Any:
        return msgspec.json.decode(value, type=type(self.build))

    def refusal(self, world: World, value: Any) -> str:
        try:
            return next(iter(self.faults(self.build_of(value))), "")
        except (TypeError, msgspec.DecodeError):
            return "That is not a build"

    def candidates(self, world: World) -> Sequence[str]:
        return [self.value_of(self.build)]
