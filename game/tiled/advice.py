"""Warns of what is legal in a city but unwise."""

from collections.abc import Sequence
from difflib import get_close_matches

import numpy as np

from game.engine.world import World
from game.field.battlefield import Battlefield, lay_out
from game.field.city import Building, City, Terrain
from game.field.grid import NODES_PER_INCH, nodes_within, streets
from game.field.patches import number_patches
from game.tiled.attributes import keyword
from game.tiled.kinds import KINDS
from game.tiled.objects import MapObject
from game.tiled.report import Report, quote

CLASSES = ("building", "spawn")

_BASE_RADIUS = 1
_NUDGE_INCHES = 1.5  # as far as a spawn in a corner is from where a base fits
_PERILS = {Terrain.DEEP: "deep water", Terrain.LAVA: "lava", Terrain.TAR: "tar", Terrain.ACID: "acid"}


def warn_of_near_misses(decorations: Sequence[MapObject], report: Report) -> None:
    """A class that is misspelt, or typed into the name, would make a building vanish unnoticed."""
    words = {thing.kind or keyword(thing.name) for thing in decorations}
    meant = {word: get_close_matches(word[:40], CLASSES, n=1, cutoff=0.8) for word in words}
    for thing in decorations:
        guess = meant[thing.kind or keyword(thing.name)]
        if not thing.kind and "height" in thing.properties:
            guess = ["building"]
        if guess:
            report.warn(
                f"{thing.label} is only decoration; if it is a {guess[0]}, set its class to {guess[0]!r}",
                thing.box,
            )


def warn_of_buildings(city: City, buildings: Sequence[tuple[MapObject, Building]], report: Report) -> None:
    unknown = {building.kind for building in city.buildings} - {"", *KINDS}
    meant = {kind: get_close_matches(kind[:40], KINDS, n=1, cutoff=0.7) for kind in unknown}
    owners = np.full((city.depth, city.width), -1, np.int16)
    for number, (thing, building) in enumerate(buildings):
        subject = f"the building, {thing.label},"
        if building.kind in unknown:
            cure = next((f"change it to {kind!r}" for kind in meant[building.kind]), "choose a listed kind")
            report.warn(
                f"{subject} has the unknown kind {quote(building.kind)}, so it is an ordinary building; "
                f"{cure} if you meant more",
                building.footprint,
            )
        west, north, east, south = map(int, building.footprint)
        if building.kind != "bridge":
            if (other := int(owners[north:south, west:east].max())) >= 0:
                report.warn(
                    f"{subject} overlaps {buildings[other][0].label}; move them apart or delete one",
                    building.footprint,
                )
            owners[north:south, west:east] = number


def warn_of_spawns(city: City, spawns: Sequence[MapObject], report: Report) -> None:
    world = World()
    lay_out(world, city, roads=frozenset({"bridge"}))
    field = world.the(Battlefield)
    room = streets(field, _BASE_RADIUS)
    patches = number_patches(room)
    open_city = np.bincount(patches[room], minlength=1).argmax()
    for thing in spawns:
        subject, spot = f"the spawn, {thing.label},", thing.box.centre
        nearby = nodes_within(room, spot, _NUDGE_INCHES)[:1]
        if not any(patches[int(y * NODES_PER_INCH), int(x * NODES_PER_INCH)] == open_city for x, y in nearby):
            report.warn(f"{subject} is walled in; leave a way out that is 2 squares wide", thing.box)
        if peril := _PERILS.get(field.terrain_at(spot)):
            report.warn(f"{subject} is in {peril}; move it to dry land", thing.box)
