"""Entities and their components. Components never change, so a copy is a few dict copies."""

import hashlib
from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, TypeVar

import msgspec

Entity = int
TABLE: Entity = 0  # carries the components that belong to the whole match


class Component(msgspec.Struct, frozen=True):
    """One fact about an entity."""


C = TypeVar("C", bound=Component)
T = TypeVar("T")

_NOBODY: Mapping[Entity, Any] = MappingProxyType({})


class World:
    def __init__(self, last_entity: Entity = TABLE) -> None:
        self._stores: dict[type[Component], dict[Entity, Any]] = {}
        self.last_entity = last_entity
        self._caches: dict[Callable[[], Any], Any] = {}

    def spawn(self, *components: Component) -> Entity:
        self.last_entity += 1
        for component in components:
            self.put(self.last_entity, component)
        return self.last_entity

    def put(self, entity: Entity, component: Component) -> None:
        self._stores.setdefault(type(component), {})[entity] = component

    def change(self, entity: Entity, kind: type[C], **fields: object) -> C:
        changed: C = msgspec.structs.replace(self._stores[kind][entity], **fields)
        self._stores[kind][entity] = changed
        return changed

    def remove(self, entity: Entity, *kinds: type[Component]) -> None:
        for kind in kinds:
            self._stores.get(kind, {}).pop(entity, None)

    def get(self, entity: Entity, kind: type[C]) -> C:
        component: C = self._stores[kind][entity]
        return component

    def find(self, entity: Entity, kind: type[C]) -> C | None:
        return self._stores.get(kind, _NOBODY).get(entity)

    def has(self, entity: Entity, kind: type[Component]) -> bool:
        return entity in self._stores.get(kind, _NOBODY)

    def the(self, kind: type[C]) -> C:
        """The table's component of this kind."""
        return self.get(TABLE, kind)

    def all(self, kind: type[C]) -> Mapping[Entity, C]:
        """Everyone with this component, in the order in which they got it."""
        return self._stores.get(kind, _NOBODY)

    def kinds(self) -> list[type[Component]]:
        return [kind for kind, store in self._stores.items() if store]

    def cache(self, make: Callable[[], T]) -> T:
        """This world's own cache of some kind. Caches are not state: never copied, compared or saved."""
        if make not in self._caches:
            self._caches[make] = make()
        found: T = self._caches[make]
        return found

    def copy(self) -> "World":
        twin = World(self.last_entity)
        twin._stores = {kind: store.copy() for kind, store in self._stores.items() if store}
        return twin

    def digest(self) -> str:
        stores = sorted((kind.__name__, sorted(self._stores[kind].items())) for kind in self.kinds())
        return hashlib.sha256(msgspec.json.encode(stores)).hexdigest()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, World):
            return NotImplemented
        return all(self.all(kind) == other.all(kind) for kind in (*self._stores, *other._stores))
