"""Builds boards: storeys a jump apart, each platform within reach of another, and starts placed last."""

import math
from collections.abc import Iterator

from game.engine.decisions import Choice
from game.engine.dice import Dice
from game.engine.world import World
from game.field.board import Board, Landscape, Square
from game.rules.level.answers import PASS
from game.rules.level.atlas import atlas_of
from game.rules.level.components import Kit, KitPiece
from game.rules.level.creation import START, BuildingSite, Placement
from game.rules.level.options import LevelOptions
from game.rules.level.steps import RISES
from game.systems.ai import Situation

_STOREY = RISES
_WIDEST_GAP = 3
_SPOTS_TRIED = 90
_USELESS = -math.inf


def next_placement(situation: Situation) -> Choice:
    world, decision, seed, _ = situation
    dice, site, kit = Dice(seed), BuildingSite(world), world.get(decision.actor, Kit).pieces
    for piece in sorted(dict.fromkeys(kit), key=_order):
        if piece == START:
            return Choice(piece.id, _start_spot(world, site, dice))
        fitting = (
            spot
            for spot in _spots(site.board, piece, dice)
            if not site.objection(piece, piece.squares(*spot))
        )
        scored = [(_score(site.board, piece, spot) + dice.below(100) / 100, spot) for spot in fitting]
        if scored and max(scored)[0] > _USELESS:
            return Choice(piece.id, max(scored)[1])
    return Choice(PASS)


def _order(piece: KitPiece) -> int:
    """The frame comes first, then what hangs on it."""
    if piece.kind is Landscape.BRICK:
        return {4: 0, 3: 1, 2: 3}.get(piece.length, 5)
    return {Landscape.LADDER: 2, Landscape.BOX: 4}.get(piece.kind, 6)


def _spots(board: Board, piece: KitPiece, dice: Dice) -> Iterator[Placement]:
    """Some on the floor and the roof, and most near what is already there."""
    supports = sorted(board.supports)
    for _ in range(_SPOTS_TRIED):
        if not supports or not dice.below(5):
            yield dice.below(board.width), dice.pick((0, board.height - 1)), 0
        elif piece.kind is Landscape.LADDER:
            x, y = dice.pick(supports)
            yield x, y - piece.length, 1
        else:
            x, y = dice.pick(supports)
            across = dice.below(piece.length + 2 * _WIDEST_GAP + 2) - piece.length - _WIDEST_GAP
            yield x + across, y - dice.pick((0, _STOREY, _STOREY)), 0


def _score(board: Board, piece: KitPiece, spot: Placement) -> float:
    squares = piece.squares(*spot)
    if piece.kind is Landscape.LADDER:
        return _ladder_score(board, squares) if spot[2] else _USELESS
    (left, y), (right, _) = squares[0], squares[-1]
    crowding = (board.at((x, y + dy)) for x, _ in squares for dy in (-1, 1))
    if any(kind not in (None, Landscape.AIR) for kind in crowding):
        return _USELESS
    if piece.kind is Landscape.BOX:
        return _box_score(board, squares[0])
    return _platform_score(board, left, right, y)


def _platform_score(board: Board, left: int, right: int, y: int) -> float:
    floor, row = board.height - 1, board.rows[y]
    if y and ((floor - y) % _STOREY or y < _STOREY):
        return _USELESS
    before, after = row[:left], row[right + 1 :]
    run = right - left + 1 + _leading(before[::-1], "#?H") + _leading(after, "#?H")
    gaps = [_leading(side, ".") for side in (before[::-1], after) if side.strip(".")]
    beside = any(gap <= _WIDEST_GAP for gap in gaps)
    if y == floor:
        reachable = beside or not gaps
    else:  # a jump must start clear of the platform's underside
        take_offs = (left - 3, left - 2, left - 1, right + 1, right + 2, right + 3)
        reachable = not y or beside or any((x, y + _STOREY) in board.supports for x in take_offs)
    if not reachable:
        return _USELESS
    share = 1 - row.count(Landscape.AIR) / board.width
    wanted = 0.75 if y == floor else 0.4 if not y else 0.3 + 0.2 * y / floor
    middle = abs((left + right) / 2 - (board.width - 1) / 2) / board.width
    return 8 * (wanted - share) - 0.6 * max(0, run - 5) - 1.5 * (run == 1) - 0.7 * gaps.count(1) - middle


def _leading(letters: str, kinds: str) -> int:
    return len(letters) - len(letters.lstrip(kinds))


def _ladder_score(board: Board, squares: tuple[Square, ...]) -> float:
    x, top = squares[0]
    if board.at((x, squares[-1][1] + 1)) is not Landscape.BRICK or (x, top - 1) not in board.passable:
        return _USELESS
    served = {y for y in range(top - 1, top + len(squares)) for dx in (-1, 1) if board.at((x + dx, y)) == "#"}
    return len(served) + _spacing((x, top), board.ladders) / 3


def _box_score(board: Board, box: Square) -> float:
    x, y = box
    bumpers = sum((x + dx, y + _STOREY) in board.supports for dx in (-1, 0, 1))
    if not bumpers or y < 2:
        return _USELESS
    has_a_step = any(board.at((x + dx, y)) == "#" for dx in (-1, 1))
    return bumpers / 2 + has_a_step + _spacing(box, board.boxes) / 3


def _spacing(square: Square, others: frozenset[Square], most: int = 8) -> int:
    return min([most, *(abs(square[0] - x) + abs(square[1] - y) for x, y in others)])


def _start_spot(world: World, site: BuildingSite, dice: Dice) -> Placement:
    """On a brick, safe under both gravities, joined to the rest of the board, and far from other starts."""
    board, options = site.board, world.the(LevelOptions)
    upright, flipped = (atlas_of(board, options, down) for down in (1, -1))
    samples = [dice.pick(sorted(upright.perches)) for _ in range(5 if upright.perches else 0)]
    hubs = [upright.reach(perch) & upright.steps_to([perch]).keys() for perch in samples]
    mainland, others = max(hubs, key=len, default=set()), frozenset(board.starts)

    def merit(spot: Placement) -> tuple[bool, bool, bool, bool, int]:
        x, y, _ = spot
        bricks = sum(board.at((x + dx, y + 1)) is Landscape.BRICK for dx in (-1, 1))
        return (
            (x, y) in upright.landings,
            (x, y) in mainland,
            (x, y) in flipped.landings,
            board.at((x, y + 1)) is Landscape.BRICK,
            _spacing((x, y), others, board.width * 2 // 3) + 2 * bricks + dice.below(3),
        )

    return max(site.placements(START), key=merit)
