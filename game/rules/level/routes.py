"""Plans the active character's steps ahead, for the screen and the computer player."""

from msgspec import Struct

from game.engine.decisions import Choice
from game.engine.world import World
from game.field.board import Square
from game.rules.cast import are_enemies
from game.rules.level.answers import Pace
from game.rules.level.components import Activation
from game.rules.level.steps import Posture, Stride, active_posture, legal_strides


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

    def spread(self, posture: Posture, steps: int) -> list[list[Posture]]:
        """Every posture that can be reached alive after no step, one step, and so on."""
        layers = [[posture]]
        for _ in range(steps):
            onward = (stride for each in layers[-1] for stride in self.strides(each))
            layers.append(list({stride.after: None for stride in onward if not stride.is_last_known}))
        return layers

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


def plan_routes(world: World) -> dict[Square, PlannedRoute]:
    """For each square that the active character can reach, the safest route there, and then the shortest."""
    activation, planner, start = world.the(Activation), RoutePlanner(), active_posture(world)

    def cost(strides: tuple[Stride, ...]) -> tuple[int, ...]:
        victims = (victim for stride in strides for victim in stride.victims)
        return (
            sum(not are_enemies(world, activation.figure, victim) for victim in victims),
            len(strides),
            -strides[-1].draws,  # a click under a box means a bump
            sum(stride.grabs + (stride.pushed is not None) for stride in strides),
            sum(stride.pace not in (Pace.WALK, Pace.CLIMB) for stride in strides),
            -strides[-1].after.rises,
        )

    def rank(route: PlannedRoute) -> tuple[int, ...]:
        return (route.fatal, route.doomed, *cost(route.strides))

    best: dict[Square, PlannedRoute] = {}
    paths: dict[Posture, tuple[Stride, ...]] = {start: ()}
    for layer in planner.spread(start, activation.steps)[:-1]:
        longer = sorted(
            ((*paths[each], stride) for each in layer for stride in planner.strides(each)), key=cost
        )
        paths = {}
        for strides in longer:
            last = strides[-1]
            if not last.is_last_known and paths.setdefault(last.after, strides) is not strides:
                continue
            route = planner.route(strides, activation.steps)
            if last.after.at not in best or rank(route) < rank(best[last.after.at]):
                best[last.after.at] = route
    return best
