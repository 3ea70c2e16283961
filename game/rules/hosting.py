"""What scenarios ask of a city. Those not listed here can be played in any."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.errors import InputError
from game.field.city import Building, City, Terrain
from game.field.geometry import Box, Point
from game.field.patches import number_patches

# Named here as well as in the map tools, which the rules cannot import.
KEY_KINDS = (
    "bridge", "chemical_plant", "city_hall", "nuclear_plant", "refinery", "research_center",
    "skyscraper", "slim_tower", "space_center", "stadium", "tower", "train_station",
)  # fmt: skip

_WATER = (Terrain.SHALLOW, Terrain.DEEP)
_LAUNCH_SITE = ("space_center", "research_center", "chemical_plant")
_MOST_SITES_TRIED = 12  # of each kind
_RUN_UP_INCHES = 24  # twice the speed of the fastest flyer


class Need(NamedTuple):
    game: str
    title: str
    rule: str
    lacks: Callable[[City], Iterator[str]]


def shortfalls(city: City) -> dict[Need, str]:
    """Each scenario that the city cannot host, with what it would take."""
    lacking = {need: "; ".join(need.lacks(city)) for need in NEEDS}
    return {need: missing for need, missing in lacking.items() if missing}


def check_hosts(city: City, rule: str) -> None:
    """Refuses a city that cannot host the scenario that has this rule."""
    for need in NEEDS:
        if need.rule == rule and (missing := "; ".join(need.lacks(city))):
            raise InputError(f"{city.title} cannot host {need.title}. It needs {missing}.")


def launch_sites(buildings: Collection[Building]) -> list[tuple[Box, ...]]:
    """Each space center with a research center and a chemical plant that are the right distance apart."""
    choices = (
        [it.footprint for it in buildings if it.kind == kind][:_MOST_SITES_TRIED] for kind in _LAUNCH_SITE
    )
    return [
        site
        for site in product(*choices)
        if all(6 <= _gap(one, other) <= 12 for one, other in combinations(site, 2))
    ]


def _nightmare(city: City) -> Iterator[str]:
    if not _blocks(city):
        yield "a building to flatten"


def _rampage(city: City) -> Iterator[str]:
    if len(city.buildings) < 5:
        yield "5 buildings"


def _cradle(city: City) -> Iterator[str]:
    if city.urban:
        yield "the map property 'urban' set to false"
    terrain = _grid(city)
    coasts = terrain[0], terrain[:, 0], terrain[:, -1]
    if not all(np.isin(edge, _WATER).any() and (edge != Terrain.DEEP).any() for edge in coasts):
        yield "sea on the north, east and west edges, with a place to wade in on each"
    land = _land(city)
    if land[city.depth // 2, city.width // 2] not in set(land[-1].tolist()) - {0}:
        yield "a land route from the centre to the south edge"


def _cradle_city(city: City) -> Iterator[str]:
    yield from _urban(city)
    if not _of_kind(city, "research_center"):
        yield "a research_center"


def _doomsday(city: City, run_up: int = _RUN_UP_INCHES) -> Iterator[str]:
    yield from _urban(city)
    pads = {site[0] for site in launch_sites(city.buildings)}
    if not pads:
        yield "a space_center, a research_center and a chemical_plant, each 6 to 12 inches from the others"
    sea = [Point(x + 0.5, y + 0.5) for y, x in np.argwhere(np.isin(_grid(city), _WATER)).tolist()]
    if not sea or (pads and all(pad.distance(spot) < run_up + 1 for pad in pads for spot in sea)):
        yield f"water over {run_up} inches from the space_center"


def _desert(city: City) -> Iterator[str]:
    yield from _rampage(city)
    if any(terrain in _WATER for terrain in city.terrain):
        yield "no water"
    if any(each.landmark or each.kind in ("nuclear_plant", "space_center") for each in city.buildings):
        yield "no nuclear_plant, space_center or landmark"
    kinds = [each.kind for each in city.buildings if 6 <= each.footprint.north <= 12]
    if sum(kind not in KEY_KINDS for kind in kinds) < len({"refinery", "chemical_plant"} - set(kinds)):
        yield "a refinery and a chemical_plant, or ordinary buildings, 6 to 12 inches from the north edge"


def _hold(city: City) -> Iterator[str]:
    centres = [building.footprint.centre for building in _blocks(city)]
    x, y = city.width / 2, city.depth / 2
    halves = zip(*((at.x < x, at.x > x, at.y < y, at.y > y) for at in centres), strict=True)
    if min(map(sum, halves), default=0) < 3:
        yield "3 buildings in each half: north, south, east and west"


def _convoy(city: City) -> Iterator[str]:
    land = _land(city)
    if not (np.intersect1d(land[0], land[-1]).any() or np.intersect1d(land[:, 0], land[:, -1]).any()):
        yield "a land route between opposite edges"


def _urban(city: City) -> Iterator[str]:
    if not city.urban:
        yield "the map property 'urban' set to true"


def _blocks(city: City) -> list[Building]:
    return [building for building in city.buildings if building.kind != "bridge"]


def _of_kind(city: City, kind: str) -> list[Box]:
    return [building.footprint for building in city.buildings if building.kind == kind]


def _gap(one: Box, other: Box) -> float:
    return one.distance(other.nearest(one.centre))


def _grid(city: City) -> NDArray[np.str_]:
    return np.array(city.terrain, str).reshape(city.depth, city.width)


def _land(city: City) -> NDArray[np.int64]:
    """The patches within which a lorry can drive."""
    dry = ~np.isin(_grid(city), _WATER)
    for building in sorted(city.buildings, key=lambda building: building.kind != "bridge"):
        west, north, east, south = map(int, building.footprint)
        dry[north:south, west:east] = building.kind == "bridge"
    return number_patches(dry)


NEEDS = (
    Need("invasion", "Nightmare Awakening", "INV-scenario-nightmare-awakening", _nightmare),
    Need("escape", "Monster Rampage", "ESC-rampage-setup", _rampage),
    Need("escape", "Robbing the Cradle", "ESC-cradle-setup", _cradle),
    Need("escape", "Cradle in the City", "ESC-cradle-city", _cradle_city),
    Need("escape", "Countdown to Doomsday", "ESC-doomsday-setup", _doomsday),
    Need("escape", "Doomsday: Hardened", "ESC-doomsday-hardened", partial(_doomsday, run_up=30)),
    Need("escape", "Desert Standoff", "ESC-desert-setup", _desert),
    Need("red-alert", "Hold the City", "RED-scenario-hold", _hold),
    Need("red-alert", "Convoy", "RED-scenario-convoy", _convoy),
)
