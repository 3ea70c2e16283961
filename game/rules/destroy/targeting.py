"""What all of a monster's attacks have in common: the one a turn, the front arc and turning to face."""

from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.field.figures import Place, aim_point, position
from game.field.geometry import Point
from game.rules.cast import enemies_of
from game.rules.destroy.components import Allowance, Monster, own_go
from game.rules.destroy.table import Arc, arc_towards, hider
from game.rules.targets import Targets


def may_turn(world: World, figure: Entity) -> bool:
    go = own_go(world, figure)
    return go is not None and not go.charged and not go.fled


def arc_objection(world: World, figure: Entity, spot: Point) -> str:
    ahead = may_turn(world, figure) or arc_towards(world, figure, spot) is Arc.FRONT
    return "" if ahead else "That is not in its front arc"


def attack_refusal(world: World, figure: Entity) -> str:
    return "" if world.get(figure, Allowance).attack else "It has used this turn's attack"


def begin_attack(world: World, figure: Entity, spot: Point) -> None:
    world.change(figure, Allowance, attack=False)
    turn_towards(world, figure, spot)


def turn_towards(world: World, figure: Entity, spot: Point) -> None:
    if may_turn(world, figure) and spot != position(world, figure):
        world.change(figure, Place, facing=position(world, figure).bearing(spot))


class Foes(Targets, frozen=True):
    def figures(self, world: World) -> list[Entity]:
        nearest = self.nearest_first(world, enemies_of(world, self.actor))
        return sorted(nearest, key=lambda figure: not world.has(figure, Monster))

    def blocker(self, world: World, target: Entity) -> Entity | None:
        return hider(world, self.actor, target)

    def spot_of(self, world: World, target: Entity) -> Point:
        origin = position(world, self.actor)
        spot = aim_point(world, origin, target)
        return world.get(target, Lot).building.footprint.centre if spot == origin else spot
