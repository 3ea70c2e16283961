"""The pile, the boxes that deal from it, and what happens when an item is grabbed."""

from game.engine.decisions import Option
from game.engine.requests import Roll, Rule
from game.engine.world import TABLE, Entity, World
from game.field.board import Square
from game.field.figures import Place
from game.rules.cast import seat_of
from game.rules.level.answers import REVIVE, AmongValues, pick_one
from game.rules.level.components import (
    FULL_HP,
    Gravity,
    Item,
    Loot,
    Pawn,
    Pile,
    PlayerTurn,
    in_graveyard,
    square_of,
)
from game.rules.level.events import BoxBumped, GravityFlipped, HpChanged, ItemGrabbed, PawnRevived
from game.rules.level.harm import take_pit_test
from game.rules.level.options import LevelOptions

_COMMON = {Item.BRICK: 6, Item.BOMB: 6, Item.HEART: 4}
FULL_PILE = tuple(item for item in sorted(Item) for _ in range(_COMMON.get(item, 2)))


def return_to_pile(world: World, *items: Item) -> None:
    world.change(TABLE, Pile, cards=tuple(sorted((*world.the(Pile).cards, *items))))


def bump(world: World, figure: Entity, box: Square, *, draws: bool) -> Rule[None]:
    if not draws:
        yield BoxBumped(figure, box, None, rule="SGL-box-blocked")
        return
    cards = list(world.the(Pile).cards)
    (face,) = yield Roll(1, len(cards))
    item, top = cards.pop(face - 1), (box[0], box[1] - world.the(Gravity).down)
    world.change(TABLE, Pile, cards=tuple(cards))
    world.put(TABLE, Loot((*world.the(Loot).lying, (top, item))))
    yield BoxBumped(figure, box, item, rule="SGL-box-bump")


def grab(world: World, figure: Entity) -> Rule[None]:
    """Take whatever lies in the character's square."""
    square, loot = square_of(world, figure), dict(world.the(Loot).lying)
    if (item := loot.pop(square, None)) is None:
        return
    world.put(TABLE, Loot(tuple(loot.items())))
    if item.instant:
        return_to_pile(world, item)
        yield ItemGrabbed(figure, item, square, rule="SGL-item-instant")
        yield from _INSTANTS[item](world, figure)
        return
    if previous := world.get(figure, Pawn).held:
        return_to_pile(world, previous)
    world.change(figure, Pawn, held=item)
    yield ItemGrabbed(figure, item, square, previous, rule="SGL-item-grab")


def _heal(world: World, figure: Entity) -> Rule[None]:
    if (before := world.get(figure, Pawn).hp) < FULL_HP:
        world.change(figure, Pawn, hp=before + 1)
        yield HpChanged(figure, before, before + 1, rule=Item.HEART.rule)


def _flip_gravity(world: World, figure: Entity) -> Rule[None]:
    down = -world.the(Gravity).down
    world.put(TABLE, Gravity(down))
    yield GravityFlipped(down, rule=Item.GRAVITY_SWITCH.rule)
    if world.the(LevelOptions).flip_kills:
        for each in sorted(world.all(Place)):
            yield from take_pit_test(world, each, "SGL-option-flip-kills")


def _offer_revival(world: World, figure: Entity) -> Rule[None]:
    def revive(dead: Entity) -> Rule[None]:
        world.change(dead, Pawn, hp=FULL_HP)
        yield PawnRevived(dead, figure, rule=Item.CHARM.rule)

    seat, graveyard = seat_of(world, figure), in_graveyard(world)
    if eligible := [dead for dead in graveyard if seat_of(world, dead) == seat] or graveyard:
        aim = AmongValues(tuple(eligible), "Pick one of your own dead, or anyone's if you have none")
        option = Option(REVIVE, "Bring a character back", Item.CHARM.rule, aim=aim)
        out_of_turn = seat != seat_of(world, world.the(PlayerTurn).player)
        yield from pick_one(world, figure, option, revive, declining="Let them rest", reaction=out_of_turn)


_INSTANTS = {Item.HEART: _heal, Item.GRAVITY_SWITCH: _flip_gravity, Item.CHARM: _offer_revival}
