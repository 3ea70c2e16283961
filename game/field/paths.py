"""Finds the way round buildings. Movement is continuous: the grid only suggests a path to pull taut."""

import heapq
import math
from itertools import pairwise

from game.field.clearance import Clearance
from game.field.costs import Costs, Rates
from game.field.geometry import SLACK, Box, Point

_STEP = 0.5  # inches between nodes. Footprints are whole inches, so a base that fits a street has nodes in it
_DIAGONAL = _STEP * math.sqrt(2)
_GRID_ERROR = 1.09  # the most by which steps in eight directions overstate a straight line
_HORIZON = 90  # inches of allowance past which no search goes, whatever the size of the map

Path = tuple[Point, ...]


def length_of(path: Path) -> float:
    return sum(start.distance(end) for start, end in pairwise(path))


class Pathfinder:
    """Every way that one base can walk from one spot. It searches only as far as it has been asked."""

    def __init__(self, clearance: Clearance, rates: Rates, start: Point) -> None:
        self.clearance, self.start = clearance, start
        self.costs = Costs(clearance.field, rates)
        self._rates = rates
        self._columns = int(clearance.field.width / _STEP) + 1
        self._open: bytearray | None = None
        self._frontier: list[tuple[float, int, int]] = []
        self._reached: dict[int, tuple[float, int]] = {}  # each node's cost, and the node before it

    def route(self, goal: Point) -> Path:
        """A cheap path to the goal, or to as near it as the base can get."""
        goal = self.clearance.onto_table(goal)
        goal = self.clearance.nearest_free_spot(goal) or self.start
        direct = self._clear(self.start, goal)
        if direct and self.costs.of_line(self.start, goal) <= self.start.distance(goal) + SLACK:
            return self.start, goal
        doors = self._nodes_beside(goal)
        self._search(_HORIZON, until=frozenset(doors))
        if door := [node for node in doors if node in self._reached]:
            return self._taut([*self._trail(door[0]), goal])
        if direct or not self._reached:
            return (self.start, goal) if direct else (self.start,)
        return self._taut(self._trail(min(self._reached, key=lambda node: self._point(node).distance(goal))))

    def reach(self, allowance: float) -> list[Point]:
        """The grid's spots that the allowance gets the base to."""
        generous = allowance * _GRID_ERROR + _STEP
        self._search(generous)
        return [
            self._point(node)
            for node, (cost, _) in list(self._reached.items())
            if cost <= allowance or (cost <= generous and self._affordable(node, allowance))
        ]

    def _affordable(self, node: int, allowance: float) -> bool:
        spot = self._point(node)
        if self.start.distance(spot) > allowance + SLACK:
            return False
        return self.costs.of_path(self.route(spot)) <= allowance + SLACK

    def _clear(self, start: Point, end: Point) -> bool:
        return self.clearance.contact(start, end) is None

    def _point(self, node: int) -> Point:
        row, column = divmod(node, self._columns)
        return Point(column * _STEP, row * _STEP)

    def _trail(self, node: int) -> list[Point]:
        points = []
        while node >= 0:
            points.append(self._point(node))
            node = self._reached[node][1]
        return [self.start, *reversed(points)]

    def _taut(self, points: list[Point]) -> Path:
        """Skip each corner that a straight line can skip at no more cost."""
        path, spent = [points[0]], self.costs.of_line(points[0], points[1])
        for corner, following in pairwise(points[1:]):
            leg = self.costs.of_line(corner, following)
            shortcut = self.costs.of_line(path[-1], following)
            if shortcut <= spent + leg + SLACK and self._clear(path[-1], following):
                spent = shortcut
            else:
                path.append(corner)
                spent = leg
        return (*path, points[-1])

    def _nodes_beside(self, spot: Point) -> list[int]:
        """The open nodes close by that are a clear straight line from the spot, nearest first."""
        grid = self._grid()
        column, row = round(spot.x / _STEP), round(spot.y / _STEP)
        for span in (range(-1, 2), range(-3, 4)):
            around = [(row + down) * self._columns + column + across for down in span for across in span]
            nodes = [node for node in around if 0 <= node < len(grid) and grid[node]]
            if nodes := [node for node in nodes if self._clear(spot, self._point(node))]:
                break
        return sorted(nodes, key=lambda node: spot.distance(self._point(node)))

    def _search(self, budget: float, until: frozenset[int] = frozenset()) -> None:
        """Carry Dijkstra's search on, up to a cost or until one of some nodes is reached."""
        grid, rates, reached, frontier = self._grid(), self._cell_rates(), self._reached, self._frontier
        if not reached and not frontier:
            for node in self._nodes_beside(self.start):
                heapq.heappush(frontier, (self.costs.of_line(self.start, self._point(node)), node, -1))
        done, row = not until.isdisjoint(reached), self._columns
        while frontier and frontier[0][0] <= budget and not done:
            cost, node, before = heapq.heappop(frontier)
            if node in reached:
                continue
            reached[node], done = (cost, before), node in until
            # A step is paid at the rate of the cell south-east of its most north-westerly node.
            for step, cell in ((1, 0), (-1, -1), (row, 0), (-row, -row)):
                if grid[node + step] and node + step not in reached:
                    heapq.heappush(frontier, (cost + _STEP * rates[node + cell], node + step, node))
            for across, down, cell in ((1, row, 0), (-1, row, -1), (1, -row, -row), (-1, -row, -row - 1)):
                corner = node + across + down
                if grid[corner] and grid[node + across] and grid[node + down] and corner not in reached:
                    heapq.heappush(frontier, (cost + _DIAGONAL * rates[node + cell], corner, node))

    def _cell_rates(self) -> list[float]:
        field = self.clearance.field
        if self._rates not in field.derived:
            rates, across = dict(self._rates), round(1 / _STEP)
            cells: list[float] = []
            for row in range(field.depth):
                squares = field.terrain[row * field.width : (row + 1) * field.width]
                cells += [
                    *(rates.get(terrain, 1.0) for terrain in squares for _ in range(across)),
                    1.0,
                ] * across
            field.derived[self._rates] = cells
        found: list[float] = field.derived[self._rates]
        return found

    def _grid(self) -> bytearray:
        """For each node, whether the base fits on it."""
        if self._open is None:
            field, radius, others = self.clearance
            if radius not in field.derived:
                field.derived[radius] = self._streets()
            self._open = bytearray(field.derived[radius])
            for _, centre, other_radius in others:
                # Grown so that the line between two open nodes cannot cut the circle.
                self._close(
                    self._open, Box.around(centre, centre), math.hypot(radius + other_radius, _DIAGONAL / 2)
                )
        return self._open

    def _streets(self) -> bytearray:
        field, radius, _ = self.clearance
        grid = bytearray([1]) * (self._columns * (int(field.depth / _STEP) + 1))
        corners = [Point(0, 0), Point(field.width, 0), Point(field.width, field.depth), Point(0, field.depth)]
        edges = [Box.around(corners[side - 1], corners[side]) for side in range(4)]
        for box in (*edges, *(building.footprint for building in field.standing.values())):
            self._close(grid, box, radius - SLACK)
        return grid

    def _close(self, grid: bytearray, box: Box, margin: float) -> None:
        """Close every node that is within the margin of the box."""
        last_row = min(math.floor((box.south + margin) / _STEP), len(grid) // self._columns - 1)
        for row in range(max(0, math.ceil((box.north - margin) / _STEP)), last_row + 1):
            beyond = max(box.north - row * _STEP, 0, row * _STEP - box.south)
            spread = math.sqrt(max(0.0, margin * margin - beyond * beyond))
            first = max(0, math.ceil((box.west - spread) / _STEP))
            last = min(self._columns - 1, math.floor((box.east + spread) / _STEP))
            if first <= last:
                grid[row * self._columns + first : row * self._columns + last + 1] = bytes(last - first + 1)
