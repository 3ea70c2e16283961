"""Answers who sees whom, when asked, and forgets its answers when anything moves or falls."""

from collections.abc import Callable

from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.figures import Place, aim_point, position
from game.field.geometry import SLACK, enters_box

# A rulebook's own test: given a viewer and a target, what is in the way.
SightTest = Callable[[World, Entity, Entity], Entity | None]


class _Answers:
    def __init__(self) -> None:
        self.field: Battlefield | None = None
        self.places: dict[Entity, Place] = {}
        self.known: dict[tuple[SightTest, Entity, Entity], Entity | None] = {}

    def drop_if_stale(self, world: World) -> None:
        field, places = world.the(Battlefield), world.all(Place)
        if field is not self.field or places != self.places:
            self.field, self.places, self.known = field, dict(places), {}


def obstruction(world: World, viewer: Entity, target: Entity, test: SightTest) -> Entity | None:
    answers, question = world.cache(_Answers), (test, viewer, target)
    answers.drop_if_stale(world)  # a rule may have moved somebody since the last frame
    if question not in answers.known:
        answers.known[question] = test(world, viewer, target)
    return answers.known[question]


def step_sight(world: World, dt: float) -> bool:
    world.cache(_Answers).drop_if_stale(world)
    return False


def tallest_between(world: World, viewer: Entity, target: Entity) -> Entity | None:
    """The tallest other building through whose inside the line of range passes."""
    field, eye = world.the(Battlefield), position(world, viewer)
    mark = aim_point(world, eye, target)
    crossed = [
        entity
        for entity, building in field.along(eye, mark, 0)
        if entity != target and enters_box(eye, mark, building.footprint.grown(-SLACK, -SLACK)) is not None
    ]
    return max(sorted(crossed), key=lambda entity: field.standing[entity].height, default=None)
