"""The four edges of the table."""

from game.engine.world import World
from game.field.battlefield import Battlefield
from game.field.geometry import Box, Point

EDGES = ("north", "east", "south", "west")


def opposite(edge: str) -> str:
    return EDGES[EDGES.index(edge) - 2]


def edge_gaps(world: World, spot: Point, radius: float) -> dict[str, float]:
    field = world.the(Battlefield)
    inches = (spot.y, field.width - spot.x, field.depth - spot.y, spot.x)
    return {edge: each - radius for edge, each in zip(EDGES, inches, strict=True)}


def edges_touched(world: World, spot: Point, radius: float) -> list[str]:
    return [edge for edge, inches in edge_gaps(world, spot, radius).items() if inches < 0.05]


def along_edge(world: World, edge: str, radius: float) -> list[Point]:
    """Spots that touch it, half an inch apart, from its middle outwards."""
    field = world.the(Battlefield)
    box = Box(0, 0, field.width, field.depth).grown(-radius, -radius)
    if edge in ("north", "south"):
        spots = [Point(n / 2, getattr(box, edge)) for n in range(int(2 * box.west), int(2 * box.east) + 1)]
    else:
        spots = [Point(getattr(box, edge), n / 2) for n in range(int(2 * box.north), int(2 * box.south) + 1)]
    return sorted(spots, key=box.centre.distance)
