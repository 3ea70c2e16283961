"""The names under which components and events are stored. A record can name nothing else."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TypeVar

from game.engine.requests import Event
from game.engine.world import Component
from game.rules.catalogue import GAMES

Kind = TypeVar("Kind", Component, Event)

_MAKERS = ("game.engine.", "game.field.", "game.systems.", "game.rules.")


@cache
def tag_of(kind: type) -> str:
    """A class that is renamed keeps its old tag by declaring `stored_as: ClassVar[str]`."""
    return vars(kind).get("stored_as") or re.sub(r"(?<=.)([A-Z])", r"-\1", kind.__name__).lower()


@cache
def components_of(game: str) -> dict[str, type[Component]]:
    return _by_tag(Component, game)


@cache
def events_of(game: str) -> dict[str, type[Event]]:
    return _by_tag(Event, game)


def _by_tag(base: type[Kind], game: str) -> dict[str, type[Kind]]:
    """Those that all games share, and this game's own."""
    rivals = tuple(f"{_package(other)}." for other in GAMES if other != game)
    kinds: dict[str, type[Kind]] = {}
    for kind in _descendants(base):
        ours = kind.__module__.startswith(_MAKERS) and not kind.__module__.startswith(rivals)
        if ours and kinds.setdefault(tag_of(kind), kind) is not kind:
            raise TypeError(f"{kind} and {kinds[tag_of(kind)]} would be stored under one tag")
    return kinds


def _package(game: str) -> str:
    return f"game.rules.{game.replace('-', '_')}"


def _descendants(base: type[Kind]) -> Iterator[type[Kind]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _descendants(kind)
