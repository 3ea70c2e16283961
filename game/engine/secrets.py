"""The one place where secrets are removed. Screens and computer players get nothing else."""

from typing import Self

from game.engine.decisions import Seat
from game.engine.requests import Event
from game.engine.world import Component, Entity, World


class Secret(Component, frozen=True):
    known_to: frozenset[Seat]

    def masked(self) -> Self | None:
        """What the other seats see in its place."""
        return None


def view(world: World, seat: Seat | None) -> World:
    """A copy of the world as this seat knows it. An onlooker has no seat."""
    seen = world.copy()
    for kind in world.kinds():
        if issubclass(kind, Secret):
            for entity, secret in world.all(kind).items():
                if seat in secret.known_to:
                    continue
                if (mask := secret.masked()) is None:
                    seen.remove(entity, kind)
                else:
                    seen.put(entity, mask)
    return seen


def secrets_in(world: World) -> dict[tuple[type, Entity], frozenset[Seat]]:
    """Who knows each one."""
    return {
        (kind, entity): secret.known_to
        for kind in world.kinds()
        if issubclass(kind, Secret)
        for entity, secret in world.all(kind).items()
    }


def may_see(event: Event, seat: Seat | None) -> bool:
    return event.known_to is None or seat in event.known_to
