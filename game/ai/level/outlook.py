"""What squares, items and wounds are worth to one character. The unit is a hit point."""

from collections.abc import Mapping
from functools import lru_cache

from game.ai.level.knowledge import Knowledge
from game.engine.world import Entity
from game.field.board import Square
from game.rules.level.atlas import BoardAtlas, atlas_of
from game.rules.level.components import FULL_HP, Item
from game.rules.level.gadgets import blast_of, bomb_damage
from game.rules.level.routes import RoutePlanner
from game.rules.level.steps import Posture
from game.rules.level.surroundings import Bystander, Surroundings

_OUT_OF_REACH = 40  # steps
_STRIKING_DISTANCE = 5  # squares


@lru_cache(maxsize=256)
def _steps_to(atlas: BoardAtlas, goals: frozenset[Square]) -> Mapping[Square, int]:
    """By way of squares that are clear of the pit."""
    return atlas.steps_to(filter(atlas.landings.__contains__, goals))


class LieOfTheLand:
    """Under one gravity. Foes are hunted where they stand now, so one survey serves every push."""

    def __init__(self, known: Knowledge, around: Surroundings, down: int) -> None:
        self._known = known
        self._dangers: dict[tuple[Square, Square], float] = {}
        self._races: dict[Square, tuple[Mapping[Square, int], float]] = {}
        self.atlas = atlas = atlas_of(known.board, known.options, down)
        foes = [other for other in known.others if other.side > 0 and other.square in atlas.landings]
        self._threats = [foe.square for foe in foes if not foe.frozen]
        self._quarry = [foe.square for foe in foes] or known.board.starts
        self._hunt = _steps_to(
            atlas, frozenset(near for foe in self._quarry for near in around.adjacent(foe))
        )
        full = ((x, y + down) for x, y in known.board.boxes if known.cards and around.is_empty((x, y - down)))
        self.steps_to_a_box = _steps_to(atlas, frozenset(full))

    def steps_to_a_foe(self, at: Square) -> int:
        if (steps := self._hunt.get(at)) is None:
            steps = _OUT_OF_REACH + min((apart(at, foe) for foe in self._quarry), default=0)
        return steps

    def of_standing(self, at: Square, threats: list[Square]) -> float:
        worst = 0.0
        for foe in threats:
            if (danger := self._dangers.get((at, foe))) is None:
                danger = self._dangers[at, foe] = self._danger(at, foe)
            worst = danger if danger > worst else worst
        caution, temper = self._known.caution, self._known.temper
        hanging = temper.hanging * (at not in self.atlas.perches)
        return -temper.step_to_foe * self.steps_to_a_foe(at) - hanging - caution * worst

    def race_for(self, item: Square) -> tuple[Mapping[Square, int], float]:
        """The steps to it, and roughly the chance that it is still there after the foes have moved."""
        if item not in self._races:
            steps = _steps_to(self.atlas, frozenset([item]))
            head_start = min((steps.get(foe, _OUT_OF_REACH) for foe in self._threats), default=_OUT_OF_REACH)
            self._races[item] = steps, self._known.temper.race * min(1.0, (head_start - 1) / 7)
        return self._races[item]

    def _danger(self, at: Square, foe: Square) -> float:
        """Of a blow from above or a shove into the pit."""
        if (squares := apart(at, foe)) > _STRIKING_DISTANCE:
            return 0.0
        (x, y), around = at, self.atlas.around
        harm, way = (0.12 if (y - foe[1]) * around.down >= 0 else 0.06), 1 if x >= foe[0] else -1
        for shoves, square in ((1, (x + way, y)), (1, (x + way, y + around.down)), (2, (x + 2 * way, y))):
            if square in around.board.passable and square not in self.atlas.landings:
                harm += 0.6 * self._known.temper.loss(self._known.hp) / shoves
                break
        return harm * (1 - squares / (_STRIKING_DISTANCE + 1))


class Outlook:
    def __init__(self, known: Knowledge) -> None:
        self.known, self.temper, self.planner = known, known.temper, RoutePlanner()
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
        self._lands: dict[int, LieOfTheLand] = {}
        self._plights: dict[Surroundings, tuple[float, list[Square]]] = {}

    def is_over_the_pit(self, posture: Posture) -> bool:
        return posture.at not in self.land(posture.around.down).atlas.landings

    def of_item(self, item: Item | None, held: Item | None) -> float:
        """The gain in grabbing it."""
        match item:
            case None:
                return max(0.0, self.temper.card - 0.8 * self.temper.of_holding(held))
            case Item.HEART:
                return float(self.known.hp < FULL_HP)
            case Item.CHARM:
                return self.temper.loss(FULL_HP) * self.known.mourning
            case Item.GRAVITY_SWITCH:  # what it does is judged where the route ends
                return 0.0
        return self.temper.of_holding(item) - self.temper.of_holding(held)

    def of_harm(self, figure: Entity, damage: int = FULL_HP) -> float:
        other = self.others[figure]
        return other.side * self.temper.loss(other.pawn.hp, damage)

    def of_blast(self, around: Surroundings, bomb: Square) -> float:
        """To everyone else. A friend who has yet to move will probably get away."""
        caught = (around.crowd[square] for square in blast_of(around, bomb) if square in around.crowd)
        return sum(
            self.of_harm(figure, bomb_damage(held)) * (0.4 if self.others[figure].waiting else 1)
            for figure, held in caught
        )

    def of_stopping(self, posture: Posture) -> float:
        worth, land = self.of_perils(posture), self.land(posture.around.down)
        if posture.at not in land.atlas.landings:
            return worth
        return worth + land.of_standing(posture.at, self.threats(posture.around)) + self._lure(land, posture)

    def of_perils(self, posture: Posture) -> float:
        """Of everybody's being in a blast or over the pit, with this character at rest there."""
        at, around, hp = posture.at, posture.around, self.known.hp
        worth, _ = self._of_the_others(around)
        if self.is_over_the_pit(posture):  # a head to stand on is better than nothing, but may walk off
            return worth - (self.temper.loss(hp) + 1) * (0.98 if self.planner.is_doomed(posture, 0) else 0.7)
        if around.bombs and (blasts := sum(at in blast_of(around, bomb) for bomb in around.bombs)):
            worth -= self.temper.loss(hp, bomb_damage(posture.held) * blasts)
        return worth

    def threats(self, around: Surroundings) -> list[Square]:
        return self._of_the_others(around)[1]

    def _lure(self, land: LieOfTheLand, posture: Posture) -> float:
        """Of the best item or box within reach. Boxes lose their charm as a stall draws near."""
        lure, at, temper = 0.0, posture.at, self.temper
        if at in land.steps_to_a_box:
            box = temper.box * self.known.caution * (temper.spare_box if posture.held else 1)
            lure = max(0.0, box - temper.step_to_box * land.steps_to_a_box[at])
        for square, item in posture.around.loot.items():
            if (gain := self.of_item(item, posture.held)) > lure:
                steps, chance = land.race_for(square)
                if at in steps:
                    lure = max(lure, gain * chance - temper.step_to_item * steps[at])
        return lure

    def _of_the_others(self, around: Surroundings) -> tuple[float, list[Square]]:
        """The worth of their being in a blast or over the pit, and where the foes are that can strike."""
        if around not in self._plights:
            landings = self.land(around.down).atlas.landings
            worth = sum(self.of_blast(around, bomb) for bomb in around.bombs)
            threats = []
            for square, (figure, _) in around.crowd.items():
                if square not in landings:
                    worth += 0.85 * self.of_harm(figure)
                elif self.others[figure].side > 0 and not self.others[figure].frozen:
                    threats.append(square)
            self._plights[around] = worth, threats
        return self._plights[around]

    def land(self, down: int) -> LieOfTheLand:
        if down not in self._lands:
            self._lands[down] = LieOfTheLand(self.known, self.around, down)
        return self._lands[down]


def apart(one: Square, other: Square) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))
