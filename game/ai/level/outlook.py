"""What squares, items and wounds are worth to one character. The unit is a hit point."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game.engine.world import TABLE, Entity, World
from game.field.board import Board, Square
from game.rules.cast import Round, Side, seat_of
from game.rules.level.atlas import BoardAtlas, atlas_of
from game.rules.level.components import (
    FULL_HP,
    Frozen,
    Gravity,
    Item,
    LitBombs,
    Loot,
    Lull,
    Pawn,
    Pile,
    PlayerTurn,
    in_graveyard,
    occupants,
)
from game.rules.level.gadgets import blast_of, bomb_damage
from game.rules.level.options import LevelOptions
from game.rules.level.routes import RoutePlanner
from game.rules.level.steps import Posture
from game.rules.level.surroundings import Bystander, Surroundings

_BODY = 0.7  # a living character, over and above its HP
_HELD: dict[Item | None, float] = {
    None: 0.0,
    Item.BRICK: 0.15,
    Item.SUPER_BOOTS: 0.2,
    Item.FREEZE_GUN: 0.45,
    Item.HELMET: 0.5,
    Item.HAMMER: 0.6,
    Item.BOMB: 0.7,
}
_UNKNOWN_CARD = 0.5
_A_STEP_TO_A_FOE, _A_STEP_TO_AN_ITEM = 0.025, 0.06
_OUT_OF_REACH = 40  # steps
_STRIKING_DISTANCE = 5  # squares
_PATIENCE = 8  # quiet rounds in which all caution wears off


class Acquaintance(NamedTuple):
    figure: Entity
    square: Square
    pawn: Pawn
    side: int  # 1 for a foe, -1 for a friend: the worth of its losing a hit point
    frozen: bool
    waiting: bool  # it moves before the bombs go off


class Knowledge(NamedTuple):
    """All that a character's judgement rests on, apart from where it is."""

    board: Board
    options: LevelOptions
    down: int
    loot: Loot
    bombs: LitBombs
    cards: int
    others: tuple[Acquaintance, ...]
    hp: int
    mourning: bool  # a Charm would bring back one of its own
    caution: float

    @classmethod
    def of(cls, world: World, figure: Entity) -> "Knowledge":
        sides, pawns, turn = world.all(Side), world.all(Pawn), world.find(TABLE, PlayerTurn)
        others = tuple(
            Acquaintance(
                other,
                square,
                pawns[other],
                -1 if sides[other].team == sides[figure].team else 1,
                world.has(other, Frozen),
                turn is not None and other in turn.waiting,
            )
            for square, other in sorted(occupants(world).items())
            if other != figure
        )
        quiet = world.the(Round).number - world.the(Lull).since
        return cls(
            world.the(Board),
            world.the(LevelOptions),
            world.the(Gravity).down,
            world.the(Loot),
            world.the(LitBombs),
            len(world.the(Pile).cards),
            others,
            pawns[figure].hp,
            any(seat_of(world, dead) == sides[figure].seat for dead in in_graveyard(world)),
            max(0.0, 1 - quiet / _PATIENCE),
        )


def loss(hp: int, damage: int = FULL_HP) -> float:
    return damage if damage < hp else hp + _BODY


@lru_cache(maxsize=256)
def _steps_to(atlas: BoardAtlas, goals: frozenset[Square]) -> Mapping[Square, int]:
    return atlas.steps_to(goals)


class _Lookout(NamedTuple):
    """What is the same wherever the character stops."""

    atlas: BoardAtlas
    worth: float
    threats: tuple[Square, ...]
    quarry: tuple[Square, ...]
    hunt: Mapping[Square, int]
    blasted: tuple[Square, ...]


class Outlook:
    def __init__(self, known: Knowledge) -> None:
        self.known, self.planner = known, RoutePlanner()
        self.others = {other.figure: other for other in known.others}
        crowd = {other.square: Bystander(other.figure, other.pawn.held) for other in known.others}
        self.around = Surroundings(
            known.board,
            known.options,
            known.down,
            crowd,
            dict(known.loot.lying),
            known.bombs.squares,
            known.cards,
        )
        self._lookouts: dict[Surroundings, _Lookout] = {}

    def is_over_the_pit(self, posture: Posture) -> bool:
        return posture.at not in self._lookout(posture.around).atlas.landings

    def of_item(self, item: Item | None, held: Item | None) -> float:
        """The gain in grabbing it."""
        match item:
            case None:
                return max(0.0, _UNKNOWN_CARD - _HELD[held] / 2)
            case Item.HEART:
                return float(self.known.hp < FULL_HP)
            case Item.CHARM:
                return loss(FULL_HP) * self.known.mourning
            case Item.GRAVITY_SWITCH:  # what it does is judged where the route ends
                return 0.0
        return _HELD[item] - _HELD[held]

    def of_harm(self, figure: Entity, damage: int = FULL_HP) -> float:
        other = self.others[figure]
        return other.side * loss(other.pawn.hp, damage)

    def of_blast(self, around: Surroundings, bomb: Square) -> float:
        """To everyone else. A friend who has yet to move will probably get away."""
        caught = (around.crowd[square] for square in blast_of(around, bomb) if square in around.crowd)
        return sum(
            self.of_harm(figure, bomb_damage(held)) * (0.4 if self.others[figure].waiting else 1)
            for figure, held in caught
        )

    def of_stopping(self, posture: Posture) -> float:
        at, around, hp = posture.at, posture.around, self.known.hp
        atlas, worth, threats, quarry, hunt, blasted = self._lookout(around)
        if at not in atlas.landings:  # a head to stand on is better than nothing, but may walk off
            return worth - (loss(hp) + 1) * (0.98 if self.planner.is_doomed(posture, 0) else 0.7)
        if at in blasted:
            worth -= loss(hp, bomb_damage(posture.held) * blasted.count(at))
        if (steps := hunt.get(at)) is None:
            steps = _OUT_OF_REACH + min((_apart(at, foe) for foe in quarry), default=0)
        worth -= _A_STEP_TO_A_FOE * steps + 0.02 * (at not in atlas.perches)
        lure = 0.0
        for square, item in around.loot.items():
            if (gain := 0.8 * self.of_item(item, posture.held)) > lure:
                steps = _steps_to(atlas, frozenset([square] if square in atlas.landings else [])).get(at, 99)
                lure = max(lure, gain - _A_STEP_TO_AN_ITEM * steps)
        return worth + lure - self.known.caution * self._danger(atlas, at, threats)

    def _danger(self, atlas: BoardAtlas, at: Square, threats: tuple[Square, ...]) -> float:
        """Of a blow from above or a shove into the pit."""
        (x, y), board, down, worst = at, atlas.around.board, atlas.around.down, 0.0
        for foe in threats:
            if (apart := _apart(at, foe)) > _STRIKING_DISTANCE:
                continue
            harm, way = (0.12 if (y - foe[1]) * down >= 0 else 0.06), 1 if x >= foe[0] else -1
            for shoves, (dx, dy) in ((1, (way, 0)), (1, (way, down)), (2, (2 * way, 0))):
                if (x + dx, y + dy) in board.passable and (x + dx, y + dy) not in atlas.landings:
                    harm += 0.5 * loss(self.known.hp) / shoves
                    break
            worst = max(worst, harm * (_STRIKING_DISTANCE + 1 - apart) / (_STRIKING_DISTANCE + 1))
        return worst

    def _lookout(self, around: Surroundings) -> _Lookout:
        if (lookout := self._lookouts.get(around)) is None:
            lookout = self._lookouts[around] = self._look(around)
        return lookout

    def _look(self, around: Surroundings) -> _Lookout:
        atlas = atlas_of(around.board, around.options, around.down)
        worth = sum(self.of_blast(around, bomb) for bomb in around.bombs)
        threats = []
        for square, (figure, _) in around.crowd.items():
            if square not in atlas.landings:
                worth += 0.85 * self.of_harm(figure)
            elif self.others[figure].side > 0 and not self.others[figure].frozen:
                threats.append(square)
        # Foes are hunted where they stood at first, so that one search serves all the ways to push them.
        foes = (other.square for other in self.known.others if other.side > 0)
        quarry = tuple(foe for foe in foes if foe in atlas.landings) or around.board.starts
        goals = frozenset(near for foe in quarry for near in around.adjacent(foe) if near in atlas.landings)
        blasted = tuple(square for bomb in around.bombs for square in blast_of(around, bomb))
        return _Lookout(atlas, worth, tuple(threats), quarry, _steps_to(atlas, goals), blasted)


def _apart(one: Square, other: Square) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))
