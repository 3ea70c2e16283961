"""Fills the land between streets."""

from typing import NamedTuple

from game.tiled.kinds import KINDS
from game.tiled.planning.plan import Plan, Plot, Stamp, shrunk

TREES = ("tree", "tree", "tree", "tree-autumn", "tree-blossom")
WOODS = ("tree", "pine", "pine", "tree-autumn")

Choices = tuple[tuple[str, int, int], ...]  # kinds, each with its least and greatest height


class District(NamedTuple):
    """The north row of a block is the taller one, so that the south row does not hide it."""

    north: Choices
    south: Choices
    widths: tuple[int, ...]
    surface: str
    clutter: tuple[str, ...]
    gaps: float = 0  # the chance of a free square beside each building


_SHOPS = (("shop", 1, 2), ("shop", 1, 2), ("apartments", 2, 3), ("shop", 2, 2))
_HOUSES = (("house", 1, 1),)
DOWNTOWN = District(
    (("office", 5, 7), ("skyscraper", 7, 9), ("office", 4, 5), ("skyscraper", 6, 7), ("apartments", 4, 5)),
    (("shop", 2, 2), ("office", 2, 3), ("shop", 1, 2), ("apartments", 3, 3)),
    (2, 3, 3), "pavement", ("tree", "crowd"),
)  # fmt: skip
MIDTOWN = District(
    (("apartments", 3, 4), ("apartments", 2, 3), ("office", 3, 4), ("apartments", 2, 4), ("shop", 3, 3)),
    _SHOPS, (2, 2, 3), "pavement", ("tree", "tree-blossom", "crowd"), 0.1,
)  # fmt: skip
SUBURB = District(_HOUSES, _HOUSES, (2, 2, 2, 3), "grass", TREES, 0.8)
INDUSTRY = District(
    (("factory", 2, 2), ("warehouse", 1, 2), ("factory", 1, 2)),
    (("warehouse", 1, 1),),
    (3, 3, 4), "yard", ("container-red", "container-teal", "container-stack"), 0.6,
)  # fmt: skip


def fill_block(plan: Plan, block: Plot, district: District) -> None:
    x, y, width, depth = block
    plan.paint(district.surface, block)
    if depth < 4:
        fill_row(plan, block, district, district.south)
    else:
        north = 3 if depth >= 5 and district.north != district.south else 2
        south = north if depth >= 7 else 2
        fill_row(plan, Plot(x, y, width, north), district, district.north)
        if depth - north - south >= 3:
            fill_row(plan, Plot(x, y + (depth - 1) // 2, width, 2), district, district.south)
        fill_row(plan, Plot(x, y + depth - south, width, south), district, district.south)
    plan.scatter(district.clutter, plan.mask(block), 0.4)


def fill_row(plan: Plan, row: Plot, district: District, choices: Choices) -> None:
    x, end = row.x, row.x + row.width
    while end - x >= 2:
        width = min(plan.chance.choice(district.widths), end - x)
        if end - x - width == 1 and not district.gaps:
            width += 1 if width == 2 else -1
        kind, least, most = plan.chance.choice(choices)
        plan.build(kind, Plot(x, row.y, width, row.depth), plan.chance.randint(least, most))
        x += width + (plan.chance.random() < district.gaps)


def fits(kind: str, block: Plot) -> bool:
    return KINDS[kind].width <= block.width and KINDS[kind].depth <= block.depth


def fill_around(plan: Plan, block: Plot, district: District, kind: str, landmark: str = "") -> None:
    """One large building with a forecourt, and ordinary ones beside it if there is room."""
    width, depth, _ = KINDS[kind]
    own = block
    if block.width >= width + 3:
        own = block._replace(width=width + 1)
        rest = block._replace(width=block.width - own.width)
        if plan.chance.random() < 0.5:
            rest = rest._replace(x=own.x + own.width)
        else:
            own = own._replace(x=rest.x + rest.width)
        fill_block(plan, rest, district)
    is_works = district is INDUSTRY
    plan.paint("yard" if is_works else "plaza", own)
    plan.build(kind, Plot(own.x + (own.width - width) // 2, own.y, width, depth), landmark=landmark)
    clutter = district.clutter if is_works else ("crowd", "lamp", "tree", "parasol-red", "parasol-teal")
    if own.depth - depth >= 4:
        front = Plot(own.x, own.y + own.depth - 2, own.width, 2)
        fill_row(plan, front, district, district.south)
    plan.scatter(clutter, plan.mask(own), 0.25)


def fill_park(plan: Plan, block: Plot) -> None:
    x, y, width, depth = block
    lawn, middle = plan.mask(block), Plot(x + 2, y + (depth - 2) // 2, width - 4, 2 + depth % 2)
    plan.paint("grass", block)
    if width >= 6 and depth >= 4:
        if depth >= 6 and width >= 8 and plan.chance.random() < 0.5:
            middle = Plot(x + 2, y + 1, width - 4, depth - 3)
            plan.paint("shore", middle)
            plan.markings[middle.x + 1, middle.y + 1] = Stamp("lilies")
        else:
            plan.paint("path", middle._replace(x=x, width=width))
            plan.paint("plaza", middle)
            plan.place("fountain", x + width / 2, y + depth / 2 + 0.7)
            plan.place("crowd", x + 1, y + depth / 2 + 0.4)
        lawn &= ~plan.ground["path"] & ~plan.mask(middle)
    plan.scatter(TREES, lawn & ~shrunk(plan.mask(block)), 0.5)
    for square in plan.free_squares(lawn, 0.25):
        plan.markings[square] = Stamp("flowers")
