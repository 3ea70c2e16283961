"""`hard`'s monster in a race: it weighs every spot in reach by the army's reply and its own next blow."""

import numpy as np
from msgspec.structs import replace

from game.ai.escape import charts
from game.ai.escape.monster import Rampager
from game.ai.escape.outlook import Outlook, Prospects
from game.ai.escape.race import guns_among
from game.ai.escape.temper import Temper
from game.ai.rated import Rated
from game.engine.world import Entity, World
from game.field.figures import Place, position
from game.field.geometry import Point
from game.field.paths import Path
from game.rules.escape.figures import level_of, turn_number
from game.rules.escape.measure import centre_of
from game.rules.escape.powers.travel import Bound
from game.rules.escape.room import Going, Mode

_SHORTLIST = 5  # of spots for each way of moving, to be weighed by the rules themselves
_ALIKE_INCHES = 1.2


class Stalker(Rampager):
    def __init__(self, world: World, monster: Entity, temper: Temper) -> None:
        super().__init__(world, monster, temper := replace(temper, pull=temper.prowl * temper.pull))
        if not self.defence.is_wary:
            temper = replace(temper, dread=temper.dread * temper.heedless, bracing=0)
        stakes = {it: self.prizes[it] for it in guns_among(world, self.prizes)}
        self._outlook = Outlook(
            world, monster, stakes, temper.convalescence * self.defence.of_resting(), temper
        )
        self._here = self._prospects(world)
        self._ahead = self.at.step(world.get(monster, Place).facing, 1)
        self._idling = self._worth(self._here, self._ahead)

    def _prospects(self, world: World) -> Prospects:
        return self._outlook.at(
            np.array([position(world, self.monster)]), max(0, level_of(world, self.monster))
        )

    def _worth(self, prospects: Prospects, facing: Point, *, blocking: bool = False) -> float:
        return round(float(self._outlook.worth(prospects, np.array([facing]), blocking=blocking)[0]), 6)

    def _in_full(self, action: Rated) -> Rated:
        worth, name, target = action.worth, action.choice.option, action.choice.value
        if name == "block":
            return Rated(
                0.02 + self._worth(self._here, self._ahead, blocking=True) - self._idling, action.choice
            )
        if isinstance(target, tuple) and target and isinstance(target[-1], int):
            target = target[-1]
        if isinstance(target, int) and worth > 0:
            return Rated(
                worth + self._worth(self._here, centre_of(self.world, target)) - self._idling, action.choice
            )
        return action

    def _outcome(self, after: World, blow: float, target: Entity) -> float:
        prospects, onward = self._prospects(after), self.at.blend(position(after, self.monster), 2)
        best = self._worth(prospects, onward, blocking=True)
        if target:
            best = max(best, blow + self._worth(prospects, centre_of(after, target)))
        return best - self._idling

    def _of_digging(self, above: World) -> float:
        worth = self._worth(self._prospects(above), self.goal.centre) - self._idling
        return super()._of_digging(above) + worth

    def _ways(self, aim: Going | Bound, widely: bool) -> list[Path]:
        ways, world = super()._ways(aim, False), self.world
        if (isinstance(aim, Going) and aim.mode is Mode.DIG) or (
            isinstance(aim, Bound) and aim.way == "flying"
        ):
            return ways
        for spot in self._best_spots(aim):
            route = aim.route(world, spot)
            if route and (isinstance(aim, Going) or not aim.landing(world, route.way[-1])[1]):
                ways.append(route.way)
        return ways

    def _best_spots(self, aim: Going | Bound) -> list[Point]:
        outlook, temper, level = self._outlook, self.temper, aim.mode.level if isinstance(aim, Going) else 0
        ends = charts.ends_of(self.world, aim)
        guns = np.concatenate([it.start for it in outlook.gunners])
        beside = (np.abs(charts.inches_between(guns, ends) - charts.BASES - 0.75) < 0.25).any(axis=0)
        spots = np.concatenate([charts.thinned(ends, aim.allowance), ends[beside][::2]])
        prospects, blows = outlook.at(spots, level), outlook.blows(spots, level)
        worths = np.maximum(
            blows.max(axis=0) + outlook.worth(prospects, guns[blows.round(6).argmax(axis=0)]),
            outlook.worth(prospects, 2 * spots - ends[0], blocking=True),
        )
        pull = temper.pull * (1 + temper.hunger * turn_number(self.world))
        worths -= pull * charts.inches_between(np.array([self.goal.centre]), spots)[0]
        kept: list[Point] = []
        for spot in (Point(*spots[n].tolist()) for n in np.argsort(-worths.round(6), kind="stable")):
            if len(kept) < _SHORTLIST and all(spot.distance(each) > _ALIKE_INCHES for each in kept):
                kept.append(spot)
        return kept
