"""A quick, good way towards a far goal, for when there are dozens of figures to move."""

from game.field.geometry import Box, Point
from game.field.paths import Path, Pathfinder
from game.field.wavefront import Wavefront


def steer(finder: Pathfinder, goal: Point, allowance: float, within: float = 0.5) -> Path:
    """As much as the allowance pays for of a way to `within` inches of the goal."""
    clearance, start = finder.clearance, finder.start
    goal = clearance.onto_table(goal)
    if clearance.is_clear(start, goal):
        return finder.costs.cut((start, goal), allowance)
    wave = Wavefront.towards(clearance.field, clearance.radius, Box.around(goal, goal, within))
    if wave.inches(start) == float("inf"):
        wave = Wavefront.towards(clearance.field, clearance.radius, Box.around(goal, goal, within + 3))
    trail = wave.trail(start, allowance / finder.costs.cheapest_rate + 1)
    if not trail:
        return finder.towards(goal, allowance)
    path, ahead = [start], [*trail, *[goal] * (trail[-1].distance(goal) <= within + 1.5)]
    while seen := next(
        (n for n in range(len(ahead), 0, -1) if clearance.is_clear(path[-1], ahead[n - 1])), 0
    ):
        if ahead[seen - 1] != path[-1]:
            path.append(ahead[seen - 1])
        ahead = ahead[seen:]
    # The wave knows nothing of figures, so one of them may be in the way.
    return (
        finder.towards(ahead[-1], allowance) if len(ahead) > 2 else finder.costs.cut(tuple(path), allowance)
    )
