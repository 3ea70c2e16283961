"""Plans the active character's steps ahead, for the screen and the computer player."""

from typing import NamedTuple

from msgspec import Struct

from game.engine.decisions import Choice
from game.engine.world import Entity, World
from game.field.board import Square
from game.field.figures import Place
from game.rules.cast import are_enemies
from game.rules.level.answers import Pace
from game.rules.level.components import Activation, Pawn, square_of
from game.rules.level.steps import Posture, Stride, active_posture, legal_strides
from game.rules.level.surroundings import Surroundings

_BEST_ROLL = 6


class PlannedRoute(Struct, frozen=True):
    strides: tuple[Stride, ...]  # each says what it pushes, bumps, grabs and kills
    steps_left: int
    doomed: bool  # alive at its end, but no rolls can keep it out of the pit unless something changes

    @property
    def answers(self) -> tuple[Choice, ...]:
        """A Charm on the way puts its own decision between two of them."""
        return tuple(stride.answer for stride in self.strides)

    @property
    def squares(self) -> tuple[Square, ...]:
        return tuple(stride.after.at for stride in self.strides)

    @property
    def fatal(self) -> bool:
        return self.strides[-1].fatal

    @property
    def lands(self) -> bool:
        """It ends with footing, so the activation may end there."""
        return not self.fatal and self.strides[-1].after.has_footing


class RoutePlanner:
    """Remembers what it has worked out, so one should serve a whole search."""

    def __init__(self) -> None:
        self._strides: dict[Posture, list[Stride]] = {}
        self._lost: set[tuple[Posture, int]] = set()

    def strides(self, posture: Posture) -> list[Stride]:
        if (known := self._strides.get(posture)) is None:
            known = self._strides[posture] = legal_strides(posture)
        return known

    def is_doomed(self, posture: Posture, steps_left: int) -> bool:
        """Whether no steps, in this activation or later ones, lead to footing."""
        first = _capped(posture, steps_left)
        seen, stack = {first}, [first]
        while stack:
            posture, steps_left = stack.pop()
            if posture.has_footing:
                return False
            for stride in self.strides(posture):
                if stride.fatal:
                    continue
                node = _capped(stride.after, steps_left - 1)
                if node not in seen and node not in self._lost:
                    seen.add(node)
                    stack.append(node)
        self._lost |= seen
        return True

    def route(self, strides: tuple[Stride, ...], steps: int) -> PlannedRoute:
        """The route that these strides make, for a character that had so many steps."""
        last, left = strides[-1], steps - len(strides)
        return PlannedRoute(strides, left, not last.fatal and self.is_doomed(last.after, left))


def _capped(posture: Posture, steps_left: int) -> tuple[Posture, int]:
    """Steps matter only to a jump, which ends with the activation."""
    if posture.rises and steps_left > 0:
        return posture, steps_left
    return Posture(posture.around, posture.at, 0, posture.held), 0


def next_steps(world: World) -> list[PlannedRoute]:
    """Each step that the active character can take now, as a route of one."""
    planner, steps = RoutePlanner(), world.the(Activation).steps
    strides = planner.strides(active_posture(world)) if steps else []
    return [planner.route((stride,), steps) for stride in strides]


class _Fuss(NamedTuple):
    """What a player would rather avoid on the way, worst first."""

    friends_lost: int = 0
    steps: int = 0
    disturbances: int = 0
    leaps: int = 0


def plan_routes(world: World) -> dict[Square, PlannedRoute]:
    """For each square that the active character can reach, the safest route there, and then the shortest."""
    activation, planner = world.the(Activation), RoutePlanner()
    friends = {figure for figure in world.all(Place) if not are_enemies(world, activation.figure, figure)}
    best: dict[Square, tuple[tuple[int, ...], PlannedRoute]] = {}
    paths: dict[Posture, tuple[_Fuss, tuple[Stride, ...]]] = {active_posture(world): (_Fuss(), ())}
    for _ in range(activation.steps):
        shorter, paths = paths, {}
        for posture, (so_far, path) in shorter.items():
            for stride in planner.strides(posture):
                fuss, after = _with(so_far, stride, friends), stride.after
                if not stride.is_last_known and (after not in paths or fuss < paths[after][0]):
                    paths[after] = fuss, (*path, stride)
                # A click under a box means a bump, and in the air it leaves as much of the jump as it can.
                rank = (*fuss[:2], -stride.draws, *fuss[2:], -after.rises)
                if after.at not in best or (stride.fatal, False, *rank) < best[after.at][0]:
                    route = planner.route((*path, stride), activation.steps)
                    standing = (route.fatal, route.doomed, *rank)
                    if after.at not in best or standing < best[after.at][0]:
                        best[after.at] = standing, route
    return {square: route for square, (_, route) in best.items()}


def _with(fuss: _Fuss, stride: Stride, friends: set[Entity]) -> _Fuss:
    return _Fuss(
        fuss.friends_lost + len(friends.intersection(stride.victims)),
        fuss.steps + 1,
        fuss.disturbances + stride.grabs + (stride.pushed is not None),
        fuss.leaps + (stride.pace not in (Pace.WALK, Pace.CLIMB)),
    )


def threatened_by(world: World, figure: Entity) -> set[Square]:
    """The squares that it could attack in its next activation, with the best roll."""
    around, planner = Surroundings.of(world, figure), RoutePlanner()
    reached = edge = {Posture(around, square_of(world, figure), 0, world.get(figure, Pawn).held)}
    for _ in range(_BEST_ROLL):
        edge = {each.after for it in edge for each in planner.strides(it) if not each.is_last_known} - reached
        reached = reached | edge
    return {near for it in reached for near in around.adjacent(it.at) if near in around.board.passable}
