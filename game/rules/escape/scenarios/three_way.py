"""A monster, the regular army and the Science Corps, all against all."""

from game.engine.world import Entity, World
from game.field.geometry import Point
from game.rules.cast import seat_of
from game.rules.escape.armies import SCIENCE_CORPS
from game.rules.escape.figures import is_civilian
from game.rules.escape.options import Options
from game.rules.escape.scripts import Script
from game.rules.rulebook import Role, Scenario

_SCIENTISTS = 2  # their seat


class ThreeWay(Script):
    scenario = Scenario(
        "three-way",
        "Three-way Fight",
        "ESC-scenario-three-way",
        range(3, 4),
        3,
        (Role.MONSTER, Role.FORCE),
        "river",
        "The generals and the scientists each want the monster for themselves. The last side on the map "
        "wins.",
    )
    setup_rule = scenario.rule
    most_armies = 2

    def for_sale(self, options: Options, seat: int | None) -> tuple[str, ...]:
        every = super().for_sale(options, seat)
        return tuple(
            kind for kind in every if seat is None or (kind in SCIENCE_CORPS) == (seat == _SCIENTISTS)
        )

    def anchor(self, world: World, unit: Entity) -> tuple[Point, float]:
        centre, spread = super().anchor(world, unit)
        if is_civilian(world, unit):
            return centre, spread
        return Point(centre.x * (1.6 if seat_of(world, unit) == _SCIENTISTS else 0.4), centre.y), spread / 2
