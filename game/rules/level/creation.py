"""The creation phase, in which the players build the board from their kits."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import Any

from game.engine.decisions import Aim, Option
from game.engine.requests import Offer, Rule, choose
from game.engine.world import TABLE, Entity, World
from game.field.board import Board, Landscape, Square
from game.rules.level.answers import PASS, is_plain
from game.rules.level.components import Creation, Kit, KitPiece, players
from game.rules.level.events import BoardFinished, BuilderPassed, PiecePlaced
from game.rules.level.options import LevelOptions

START = KitPiece(Landscape.START)
Placement = tuple[int, int, int]  # the top or left end, and 1 if upright

_KIT = {
    KitPiece(Landscape.BRICK, 1): 4,
    KitPiece(Landscape.BRICK, 2): 4,
    KitPiece(Landscape.BRICK, 3): 3,
    KitPiece(Landscape.BRICK, 4): 2,
    KitPiece(Landscape.LADDER, 3): 2,
    KitPiece(Landscape.LADDER, 5): 1,
    KitPiece(Landscape.BOX): 3,
}
_SQUARES_FOR_A_KIT = 200
_PASS_RULE = "SGL-create-pass"


def kit_for(squares: int, seats: int) -> Kit:
    share = _SQUARES_FOR_A_KIT * seats
    scaled = {piece: max(1, (2 * count * squares + share) // (2 * share)) for piece, count in _KIT.items()}
    return Kit((*(piece for piece, count in scaled.items() for _ in range(count)), START))


class BuildingSite:
    """The board as it stands, and the room that must be left for starts."""

    def __init__(self, world: World) -> None:
        self.board = board = world.the(Board)
        margin = int(world.the(LevelOptions).start_rows == "inner")
        self.start_rows = range(margin, board.height - margin)
        unplaced = sum(START in kit.pieces for kit in world.all(Kit).values())
        self.spare = sum(board.rows[y].count(Landscape.AIR) for y in self.start_rows) - unplaced

    def objection(self, piece: KitPiece, squares: Sequence[Square]) -> str:
        if not self.board.air.issuperset(squares):
            if all(map(self.board.at, squares)):
                return "Something is already there"
            return "It would stick out of the board"
        if piece.kind is Landscape.START:
            return "" if squares[0][1] in self.start_rows else "A start cannot be in the top or bottom row"
        if len(squares) > self.spare and sum(y in self.start_rows for _, y in squares) > self.spare:
            return "That would leave no room for the starts"
        return ""

    def placements(self, piece: KitPiece) -> Iterator[Placement]:
        spots = product(range(self.board.width), range(self.board.height), range(min(2, piece.length)))
        return (spot for spot in spots if not self.objection(piece, piece.squares(*spot)))


class PieceFitting(Aim, frozen=True):
    piece: KitPiece
    count: int  # how many the player has left

    def refusal(self, world: World, value: Any) -> str:
        if not (is_plain(value) and type(value) is tuple and len(value) == 3 and value[2] in (0, 1)):
            return "Pick a square, and 0 for lying or 1 for upright"
        return BuildingSite(world).objection(self.piece, self.piece.squares(*value))

    def candidates(self, world: World) -> list[Placement]:
        return list(BuildingSite(world).placements(self.piece))


def take_creation_turn(world: World) -> Rule[None]:
    creation, builders = world.the(Creation), players(world)
    if creation.passes == len(builders) or not any(kit.pieces for kit in world.all(Kit).values()):
        for player in builders:
            world.put(player, Kit())
        world.remove(TABLE, Creation)
        yield BoardFinished(rule="SGL-create-end")
        return
    player, site = builders[creation.seat], BuildingSite(world)
    pieces = world.get(player, Kit).pieces
    offers = [_offer(world, player, site, piece, pieces.count(piece)) for piece in dict.fromkeys(pieces)]
    passing = Option(PASS, "Pass", _PASS_RULE, refusal="Place your start first" * (START in pieces))
    offers.append(Offer(passing, partial(_pass, world, player)))
    yield from choose(creation.seat, player, "Place a piece", offers, passing=PASS)
    world.change(TABLE, Creation, seat=(creation.seat + 1) % len(builders))


def _offer(world: World, player: Entity, site: BuildingSite, piece: KitPiece, count: int) -> Offer:
    def place(placement: Placement) -> Rule[None]:
        squares, left = piece.squares(*placement), list(world.get(player, Kit).pieces)
        left.remove(piece)
        world.put(player, Kit(tuple(left)))
        world.put(TABLE, world.the(Board).painted(squares, piece.kind))
        world.change(TABLE, Creation, passes=0)
        yield PiecePlaced(player, piece.kind, squares, rule=rule)

    rule = "SGL-create-start" if piece == START else "SGL-create-place"
    refusal = "" if next(site.placements(piece), None) else "It fits nowhere"
    aim = PieceFitting(piece, count)
    return Offer(Option(piece.id, piece.label, rule, note=f"x{count}", refusal=refusal, aim=aim), place)


def _pass(world: World, player: Entity, _: None) -> Rule[None]:
    world.change(TABLE, Creation, passes=world.the(Creation).passes + 1)
    yield BuilderPassed(player, rule=_PASS_RULE)
