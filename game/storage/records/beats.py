"""One beat as it is stored: what was chosen, what was reported and what changed."""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
from msgspec import Raw, Struct, msgpack

from game.engine.decisions import Choice, Seat
from game.engine.referee import Bookmark, Said
from game.engine.requests import Event
from game.engine.world import Entity, World
from game.field.geometry import Point
from game.rules.plans import Plan
from game.storage.records.patches import difference, patched
from game.storage.records.tags import components_of, events_of, tag_of

StoredChoice = tuple[Seat, str, Any]


class StoredBeat(Struct, frozen=True, array_like=True):
    choices: tuple[StoredChoice, ...]
    events: Raw  # a list of (tag, fields)
    change: Raw  # a patch to the world's components
    last_entity: Entity
    dice: int  # their state after it


def store_beat(
    before: World, choices: Iterable[Said], events: Sequence[Event], after: Bookmark
) -> StoredBeat:
    return StoredBeat(
        store_choices(choices),
        Raw(msgpack.encode([(tag_of(type(event)), event) for event in events])),
        Raw(msgpack.encode(difference(_stores(before), _stores(after.world)))),
        after.world.last_entity,
        after.dice,
    )


def store_choices(choices: Iterable[Said]) -> tuple[StoredChoice, ...]:
    return tuple((seat, choice.option, _plain(choice.value)) for seat, choice in choices)


def read_choices(choices: Iterable[StoredChoice]) -> tuple[Said, ...]:
    return tuple((seat, Choice(option, _value(value))) for seat, option, value in choices)


def read_events(game: str, beat: StoredBeat) -> list[Event]:
    kinds, tagged = events_of(game), msgpack.decode(beat.events, type=list[tuple[str, Raw]])
    return [msgpack.decode(fields, type=kinds[tag]) for tag, fields in tagged]


class Reel:
    """Winds through stored beats with no rules at all, and gives the world wherever it is stopped."""

    def __init__(self, game: str) -> None:
        self._kinds = components_of(game)
        self._plain: dict[str, dict[Entity, Any]] = {}
        self._typed: dict[str, dict[Entity, Any]] = {}
        self._last_entity: Entity = 0

    def wind(self, beat: StoredBeat) -> None:
        patch = msgpack.decode(beat.change)
        self._plain, self._last_entity = patched(self._plain, patch), beat.last_entity
        for tag in patch[0]:
            self._typed.pop(tag, None)

    def world(self) -> World:
        world = World(self._last_entity)
        for tag, store in self._plain.items():
            if tag not in self._typed:
                kind = self._kinds[tag]
                self._typed[tag] = {int(each): msgspec.convert(store[each], kind) for each in store}
            for entity, component in self._typed[tag].items():
                world.put(entity, component)
        return world


def _stores(world: World) -> dict[str, Any]:
    return {tag_of(kind): world.all(kind) for kind in world.kinds()}


def _plain(value: Any) -> Any:
    if isinstance(value, Point):
        return {"x": value.x, "y": value.y}
    if isinstance(value, Plan):
        return {"plan": msgspec.to_builtins(value)}
    return [_plain(part) for part in value] if isinstance(value, tuple | list) else value


def _value(plain: Any) -> Any:
    if isinstance(plain, dict):
        return msgspec.convert(plain["plan"], Plan) if "plan" in plain else Point(plain["x"], plain["y"])
    return tuple(map(_value, plain)) if isinstance(plain, list) else plain
