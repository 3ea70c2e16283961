"""Answers who sees whom, when asked, and forgets its answers when anything moves or falls."""

from collections.abc import Callable

from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.figures import Place, aim_point, position
from game.field.geometry import SLACK, Point, enters_box

Eye = tuple[Point, float]  # with its height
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


def first_across(field: Battlefield, eye: Eye, mark: Eye, ignored: Entity | None = None) -> Entity | None:
    """The first building that the line between them crosses at or below its roof."""
    (start, high), (end, low) = eye, mark
    for entity, building in field.along(start, end, 0):
        if building.height < min(high, low) or entity == ignored:
            continue
        box = building.footprint.grown(-SLACK, -SLACK)
        if (enters := enters_box(start, end, box)) is not None:
            share = enters if high <= low else 1 - (enters_box(end, start, box) or 0)
            if high + (low - high) * share <= building.height + SLACK:
                return entity
    return None
