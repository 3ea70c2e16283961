"""The items that are used as an activity: Brick, Bomb and Freeze Gun."""

from collections import Counter

from game.engine.requests import Rule
from game.engine.world import TABLE, Entity, World
from game.field.board import Board, Landscape, Square
from game.rules.level.components import Frozen, Item, LitBombs, Pawn, Pile, square_of
from game.rules.level.events import BombLit, BombsBurst, BrickLaid, GunFired, PawnFrozen
from game.rules.level.harm import bury_the_slain, wound
from game.rules.level.pickups import return_to_pile
from game.rules.level.surroundings import Surroundings
from game.rules.odds import Modifier


def empty_neighbours(around: Surroundings, at: Square) -> list[Square]:
    return [square for square in around.adjacent(at) if around.is_empty(square)]


def lay_brick(world: World, figure: Entity, square: Square) -> Rule[None]:
    world.change(figure, Pawn, held=None)
    world.change(TABLE, Pile, bricks_laid=world.the(Pile).bricks_laid + 1)
    world.put(TABLE, world.the(Board).painted([square], Landscape.BRICK))
    yield BrickLaid(figure, square, rule=Item.BRICK.rule)


def light_bomb(world: World, figure: Entity, square: Square) -> Rule[None]:
    world.change(figure, Pawn, held=None)
    world.put(TABLE, LitBombs((*world.the(LitBombs).squares, square)))
    yield BombLit(figure, square, rule=Item.BOMB.rule)


def blast_of(around: Surroundings, bomb: Square) -> list[Square]:
    return [bomb, *around.adjacent(bomb)]


def bomb_damage(held: Item | None) -> int:
    return 1 if held is Item.HELMET else 2


def set_off_bombs(world: World) -> Rule[None]:
    if not (bombs := world.the(LitBombs).squares):
        return
    around = Surroundings.of(world)
    blasts = Counter(square for bomb in bombs for square in blast_of(around, bomb))
    yield BombsBurst(bombs, tuple(filter(around.board.at, blasts)), rule="SGL-item-bomb-lit")
    world.put(TABLE, LitBombs())
    caught = [(around.crowd[square], count) for square, count in blasts.items() if square in around.crowd]
    for (figure, held), count in caught:
        helmet = (Modifier(Item.HELMET.rule, "Helmet", -count),) * (held is Item.HELMET)
        yield from wound(world, figure, count * bomb_damage(held), Item.BOMB.rule, helmet)
    yield from bury_the_slain(world, [each.figure for each, _ in caught])
    return_to_pile(world, *[Item.BOMB] * len(bombs))


def line_of_fire(
    around: Surroundings, at: Square, direction: tuple[int, int]
) -> tuple[tuple[Square, ...], Entity | None]:
    """The squares that a shot crosses, and whom it meets in the last of them."""
    path: list[Square] = []
    while not around.obstructs(at := (at[0] + direction[0], at[1] + direction[1])):
        path.append(at)
        if at in around.crowd:
            return tuple(path), around.crowd[at].figure
    return tuple(path), None


def fire_gun(world: World, figure: Entity, direction: tuple[int, int]) -> Rule[None]:
    around = Surroundings.of(world)
    path, hit = line_of_fire(around, square_of(world, figure), direction)
    yield GunFired(figure, direction, path, hit, rule=Item.FREEZE_GUN.rule)
    if hit is not None and (around.options.refreeze or not world.has(hit, Frozen)):
        world.put(hit, Frozen())
        yield PawnFrozen(hit, rule="SGL-item-frozen")
