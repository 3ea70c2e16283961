"""`hard`'s monster in a race: it weighs every spot in reach by the army's reply and its own next blow.

The replies are worked out from the odds for all the spots, and then played out for the best few.
"""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from game.ai.escape import charts
from game.ai.escape.charts import Floats
from game.ai.escape.monster import Rampager
from game.ai.escape.outlook import Outlook, Prospects
from game.ai.escape.race import Race, guns_among
from game.ai.escape.rehearsal import rehearsed
from game.ai.escape.temper import Temper
from game.ai.rated import Rated
from game.engine.decisions import Choice, Option
from game.engine.world import Entity, World
from game.field.figures import Place, position
from game.field.geometry import Point
from game.field.paths import Path
from game.rules.escape.figures import activity, level_of, turn_number
from game.rules.escape.measure import centre_of
from game.rules.escape.powers.travel import Bound
from game.rules.escape.room import Going, Mode

_SHORTLIST = 8  # of spots for each way of moving, to be weighed by the rules themselves
_REHEARSED = 12  # answers
_ALIKE_INCHES = 1.2
_LYING_IN_WAIT, _LEAST_HEADWAY = 3, 2  # Turns, and inches
_RESOLVE = 15.0  # more than any cover is worth
_LEAST_BLOW = 0.1  # of a gun
_SUREST = 0.9  # that a blow destroys its target


class Stalker(Rampager):
    def __init__(self, world: World, monster: Entity, temper: Temper, race: Race) -> None:
        temper = replace(temper, race_pull=temper.prowl * temper.race_pull)
        super().__init__(world, monster, temper, race)
        if not self.defence.is_wary:
            temper = replace(temper, dread=temper.dread * temper.heedless, bracing=0)
        stakes = {it: self.prizes[it] for it in guns_among(world, self.prizes)}
        self._outlook = Outlook(world, monster, stakes, self.defence.of_resting(), temper)
        self._rehearsing, self._by_itself = False, dict[Choice, Rated]()
        self._ahead = self.at.step(world.get(monster, Place).facing, 1)
        self._here = self._outlook.at(np.array([self.at]), max(0, level_of(world, monster)))
        self._idling = self._worth(self._here, self._ahead)
        # Leaving cover always looks worse than one more Turn in it. So, once the guns have had time to come,
        # it prefers whatever gets on: a real blow, a rest that mends it, or a move towards either.
        self._resolve = _RESOLVE * (turn_number(world) > _LYING_IN_WAIT)
        self._least_blow = _LEAST_BLOW * min(stakes.values())

    def rate(self, options: list[Option], widely: bool) -> Iterator[Rated]:
        found = sorted(super().rate(options, widely), key=lambda each: -each.worth)
        aims = {option.id: option.aim for option in options}
        best = [
            it
            for it in found
            if it.choice in self._by_itself or isinstance(aims[it.choice.option], Going | Bound)
        ]
        best = [it for it in best[:_REHEARSED] if it.worth > 0]
        if len(best) < 2:
            yield from found
            return
        self._rehearsing, staying, again = True, self._standing(self.world) + self.temper.stirring, []
        for worth, choice in best:
            aim = aims[choice.option]
            if isinstance(aim, Going | Bound):
                played = self._after(aim, choice.value) - staying
            else:
                played = self._in_full(self._by_itself[choice]).worth
            again.append(worth + self.temper.rehearsal * (played - worth))
        # They trade places among themselves, and keep their lead over the rest.
        order = sorted(range(len(best)), key=lambda place: -again[place])
        worths = {
            best[place].choice: it.worth + 1e-9 * -rank
            for rank, (place, it) in enumerate(zip(order, best, strict=True))
        }
        yield from (Rated(worths.get(choice, worth), choice) for worth, choice in found)

    def _prospects(self, world: World, facing: Point) -> Prospects:
        if world is self.world and not self._rehearsing:
            return self._here
        known = rehearsed(world, self.monster, facing, self._outlook.gunners) if self._rehearsing else ()
        spot, level = position(world, self.monster), max(0, level_of(world, self.monster))
        return self._outlook.at(np.array([spot]), level, known)

    def _worth(
        self, prospects: Prospects, facing: Point, fallen: Floats | float = 0.0, *, blocking: bool = False
    ) -> float:
        return round(
            float(self._outlook.worth(prospects, np.array([facing]), fallen, blocking=blocking)[0]), 6
        )

    def _fallen(self, blow: float, target: Entity) -> Floats:
        return np.array(
            [[min(_SUREST, blow / it.stake) * (it.unit == target)] for it in self._outlook.gunners]
        )

    def _in_full(self, action: Rated) -> Rated:
        (worth, choice), world = action, self.world
        target = choice.value[-1] if isinstance(choice.value, tuple) else choice.value
        if choice.option in ("block", "recover"):
            prospects, blocking = self._prospects(world, self._ahead), choice.option == "block"
            gets_on = activity(world, self.monster).moved if blocking else prospects.mends[0]
            worth = (0.02 if blocking else worth) + self._worth(prospects, self._ahead, blocking=blocking)
        elif isinstance(target, int) and worth > 0:
            facing, gets_on = centre_of(world, target), worth >= self._least_blow
            worth += self._worth(self._prospects(world, facing), facing, self._fallen(worth, target))
        else:
            return Rated(worth + self._resolve * (worth > self.temper.least_deed), choice)
        self._by_itself[choice] = action
        return Rated(worth - self._idling + self._resolve * bool(gets_on), choice)

    def _outcome(self, after: World, blow: float, target: Entity) -> float:
        spot = position(after, self.monster)
        onward = self.at.blend(spot, 2)
        facing = centre_of(after, target) if target else onward
        prospects = self._prospects(after, facing)
        nearer = self.goal.distance(self.at) - self.goal.distance(spot) >= _LEAST_HEADWAY
        gets_on = nearer or (prospects.mends[0] and not self._here.mends[0])
        best = self._worth(prospects, onward, blocking=True) + self._resolve * bool(gets_on)
        if target:
            worth = blow + self._worth(prospects, facing, self._fallen(blow, target))
            best = max(best, worth + self._resolve * bool(gets_on or blow >= self._least_blow))
        return best - self._idling

    def _of_digging(self, above: World) -> float:
        facing = self.goal.centre
        below = super()._of_digging(above) + self._worth(self._prospects(above, facing), facing)
        return below - self._idling + self._resolve

    def _ways(self, aim: Going | Bound, widely: bool) -> list[Path]:
        ways, world = super()._ways(aim, False), self.world
        if aim.mode is Mode.DIG if isinstance(aim, Going) else aim.way == "flying":
            return ways
        for spot in self._best_spots(aim):
            route = aim.route(world, spot)
            if route and (isinstance(aim, Going) or not aim.landing(world, route.way[-1])[1]):
                ways.append(route.way)
        return list(dict.fromkeys(ways))

    def _best_spots(self, aim: Going | Bound) -> list[Point]:
        outlook, level = self._outlook, aim.mode.level if isinstance(aim, Going) else 0
        ends = charts.ends_of(self.world, aim)
        beside = (np.abs(charts.inches_between(outlook.starts, ends) - charts.BASES - 0.75) < 0.25).any(
            axis=0
        )
        spots = np.concatenate([charts.thinned(ends, aim.allowance), ends[beside][::2]])
        prospects, blows = outlook.at(spots, level), outlook.blows(spots, level).round(6)
        targets, stakes = blows.argmax(axis=0), np.array([[it.stake] for it in outlook.gunners])
        fallen = np.minimum(_SUREST, blows / stakes) * (np.arange(len(blows))[:, None] == targets)
        worths = np.maximum(
            blows.max(axis=0) + outlook.worth(prospects, outlook.starts[targets], fallen),
            outlook.worth(prospects, 2 * spots - ends[0], blocking=True),
        )
        worths -= self._pull * charts.inches_between(np.array([self.goal.centre]), spots)[0]
        kept: list[Point] = []
        for spot in (Point(*spots[n].tolist()) for n in np.argsort(-worths.round(6), kind="stable")):
            if len(kept) < _SHORTLIST and all(spot.distance(each) > _ALIKE_INCHES for each in kept):
                kept.append(spot)
        return kept
