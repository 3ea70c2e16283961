"""Plans a whole city from a seed: water, a street grid, districts, parks and key buildings."""

from itertools import pairwise
from random import Random

from game.errors import InputError
from game.field.geometry import Point
from game.tiled.limits import MAX_BUILDINGS, MAX_SIDE
from game.tiled.planning import waters
from game.tiled.planning.blocks import (
    DOWNTOWN,
    INDUSTRY,
    MIDTOWN,
    SUBURB,
    TREES,
    District,
    fill_around,
    fill_block,
    fill_park,
    fits,
)
from game.tiled.planning.plan import Plan, Plot, shrunk
from game.tiled.planning.streets import STREET, dress_streets, place_spawns

USUAL_SIZE = (48, 36)
STARTER_SIZE = (31, 25)
MIN_SIDE = 16

Span = tuple[int, int]  # a first square, and how many

_RIVER, _COAST = 9, 7  # squares across, with the banks
_BLOCK_WIDTH, _BLOCK_DEPTH = 8, 6.2
_MOST_TO_A_BLOCK = 40  # buildings
_BLOCKS_TO_A_SET = 60  # a larger city has each key building more than once
_KEY_BUILDINGS = (
    (MIDTOWN, "city_hall", "City Hall"),
    (INDUSTRY, "power_station", ""),
    (MIDTOWN, "train_station", ""),
    (SUBURB, "stadium", ""),
    (DOWNTOWN, "slim_tower", "Radio Tower"),
    (INDUSTRY, "refinery", ""),
    (SUBURB, "research_center", ""),
    (MIDTOWN, "cinema", ""),
    (INDUSTRY, "nuclear_plant", ""),
    (SUBURB, "church", ""),
    (DOWNTOWN, "train_station", ""),
    (INDUSTRY, "chemical_plant", ""),
    (DOWNTOWN, "hotel", ""),
    (MIDTOWN, "tower", "Clock Tower"),
)
_NAME_STARTS = (
    "Alder",
    "Bram",
    "Cinder",
    "Dun",
    "Elm",
    "Fen",
    "Gull",
    "Hazel",
    "Iron",
    "Kes",
    "Lark",
    "Marl",
)
_RIVER_ENDS, _COAST_ENDS = ("ford", "bridge", "brook", "wick"), ("port", "haven", "mouth", " Bay")


def generate(width: int, depth: int, seed: int) -> Plan:
    plan = _paved(width, depth, seed)
    blocks, endings = _lay_streets(plan)
    _fill(plan, _zoned(plan, blocks))
    dress_streets(plan)
    place_spawns(plan)
    plan.properties["title"] = plan.chance.choice(_NAME_STARTS) + plan.chance.choice(endings)
    plan.properties["description"] = f"A city grown from the seed {seed}."
    return plan


def crossroads(width: int, depth: int) -> Plan:
    """The least that is worth playing, with room left for the designer."""
    plan = _paved(width, depth, "crossroads")
    x, y = (width - STREET) // 2, (depth - STREET) // 2
    plan.paint("road", Plot(x, 0, STREET, depth))
    plan.paint("road", Plot(0, y, width, STREET))
    east, south = x + STREET, y + STREET
    fill_block(plan, Plot(x - 6, y - 5, 6, 5), MIDTOWN)
    fill_around(plan, Plot(east, y - 5, 6, 5), MIDTOWN, "city_hall")
    fill_park(plan, Plot(x - 6, south, 6, 5))
    fill_block(plan, Plot(east, south, 6, 5), SUBURB)
    plan.ground["meadow"] |= ~plan.mask(Plot(x - 7, y - 6, 17, 15))
    plan.scatter(TREES, shrunk(plan.ground["meadow"] & ~plan.ground["road"]), 0.04)
    dress_streets(plan, traffic=0.15)
    place_spawns(plan)
    return plan


def _paved(width: int, depth: int, seed: object) -> Plan:
    if not (MIN_SIDE <= width <= MAX_SIDE and MIN_SIDE <= depth <= MAX_SIDE):
        raise InputError(f"A new city's size is from {MIN_SIDE} to {MAX_SIDE} a side, not {width}x{depth}.")
    plan = Plan(width, depth, seed)
    plan.ground["pavement"][:] = True
    return plan


def _lay_streets(plan: Plan) -> tuple[list[Plot], tuple[str, ...]]:
    """Returns the blocks, and the endings that suit the city's name."""
    chance, sides = plan.chance, (plan.width, plan.depth)
    axis = chance.choices((0, 1), [side**3 for side in sides])[0]  # the water takes a strip out of this side
    pitch, side = (_BLOCK_WIDTH, _BLOCK_DEPTH)[axis], sides[axis]
    others = _spans(chance, 0, sides[1 - axis], (_BLOCK_DEPTH, _BLOCK_WIDTH)[axis])

    def plot(span: Span, other: Span) -> Plot:
        across, down = (other, span) if axis else (span, other)
        return Plot(across[0], down[0], across[1], down[1])

    whole, is_river = (0, sides[1 - axis]), side >= 32 and chance.random() < 0.55
    if is_river:
        start = (side - _RIVER) // 2 + chance.randint(-(side // 10), side // 10)
        strip = start, _RIVER
        spans = [
            *_spans(chance, 0, start - STREET, pitch),
            *_spans(chance, start + _RIVER + STREET, side, pitch),
        ]
    else:
        strip = (side - _COAST, _COAST) if side >= 24 else (side + STREET, 0)
        spans = _spans(chance, 0, strip[0] - STREET, pitch)
    blocks = _merged(plan, [plot(span, other) for span in spans for other in others])
    road = plan.ground["road"]
    road[:] = True
    for land in (*blocks, plot(strip, whole)):
        road[land.squares] = False
    if is_river:
        streets = [plot(strip, (first + count, STREET)) for first, count in others[:-1]]
        waters.river(plan, plot(strip, whole), streets[:: 1 if len(streets) < 3 else 2])
    elif strip[1]:
        waters.coast(plan, plot(strip, whole))
    return blocks, _RIVER_ENDS if is_river else _COAST_ENDS if strip[1] else ("ton", "field")


def _spans(chance: Random, start: int, end: int, size: float) -> list[Span]:
    """Blocks of about this size from start to end, with a street between each two."""
    length = end - start + STREET
    count = max(1, round(length / (size + STREET)))
    cuts = [start + round(length * n / count) for n in range(count + 1)]
    for n in range(1, count):
        moved = cuts[n] + chance.randint(-1, 1)
        if min(moved - cuts[n - 1], cuts[n + 1] - moved) >= 5 + STREET:
            cuts[n] = moved
    return [(first, last - first - STREET) for first, last in pairwise(cuts)]


def _merged(plan: Plan, blocks: list[Plot]) -> list[Plot]:
    """A few side streets are built over, so that the grid has corners to hide behind."""
    merged: list[Plot] = []
    for block in sorted(blocks, key=lambda block: (block.y, block.x)):
        last = merged[-1] if merged else block
        both = last._replace(width=last.width + STREET + block.width)
        are_neighbours = last.box.east + STREET == block.x and last.width < 10
        # A block as wide as the map would cut the city in two.
        if len(blocks) > 6 and are_neighbours and both.width < plan.width and plan.chance.random() < 0.16:
            merged[-1] = both
        else:
            merged.append(block)
    return merged


def _zoned(plan: Plan, blocks: list[Plot]) -> dict[Plot, District]:
    """Downtown lies to the north, where its towers hide the least. The works are in a far corner."""
    heart = Point(plan.width * plan.chance.uniform(0.3, 0.7), plan.depth * 0.1)
    works = Point(plan.width * plan.chance.randrange(2), plan.depth)
    by_works = sorted(blocks, key=lambda block: block.box.centre.distance(works))
    zones = dict.fromkeys(by_works[: max(1, len(blocks) // 5)], INDUSTRY)
    rest = sorted(by_works[len(zones) :], key=lambda block: block.box.centre.distance(heart))
    for rank, block in enumerate(rest):
        zones[block] = DOWNTOWN if rank < 0.2 * len(rest) else MIDTOWN if rank < 0.66 * len(rest) else SUBURB
    return zones


def _fill(plan: Plan, zones: dict[Plot, District]) -> None:
    free = list(zones)
    plan.chance.shuffle(free)
    if len(free) > 4:
        centre = Point(plan.width / 2, plan.depth / 2)
        green = min(free, key=lambda block: block.box.centre.distance(centre) + block.width / 2)
        free.remove(green)
        fill_park(plan, green)
    wanted = list(_KEY_BUILDINGS[:1]) + plan.chance.sample(_KEY_BUILDINGS[1:], len(_KEY_BUILDINGS) - 1)
    wanted += [(district, kind, "") for district, kind, _ in _KEY_BUILDINGS[1:]] * (
        len(free) // _BLOCKS_TO_A_SET
    )
    ordinary = len(free) // 3
    for district, kind, landmark in wanted:
        block = next((block for block in free if zones[block] is district and fits(kind, block)), None)
        if block and len(free) > ordinary:
            free.remove(block)
            fill_around(plan, block, district, kind, landmark)
    for number, block in enumerate(free, 1):
        if number % 9 == 0 or len(plan.buildings) > MAX_BUILDINGS - _MOST_TO_A_BLOCK:
            fill_park(plan, block)
        else:
            fill_block(plan, block, zones[block])
