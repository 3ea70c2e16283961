"""Where an army's guns should stand: each in turn finds its best spot against the monster's best reply."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.ai.escape import charts
from game.ai.escape.charts import Floats
from game.ai.escape.gunners import Gunner, gunners_against
from game.ai.escape.race import race_of
from game.ai.escape.replies import is_idle
from game.ai.escape.survey import Chart, Survey
from game.ai.escape.temper import USUAL, Temper
from game.ai.escape.tempo import chance_of_lead, is_to_come
from game.ai.escape.worth import LIFE_POINT, recovery
from game.engine.world import Entity, World
from game.field.geometry import Point
from game.rules.escape.components import Dazed, Life
from game.rules.escape.figures import build_of, foes_of, is_monster, morale_of, side_of

_SWEEPS = 3
_CHOICES = 4  # for each gun, as the way to the best may prove to be barred
_PANIC_INCHES, _TOUCHING_INCHES = 7, 1.2  # between centres
_NO_ROOM = 3
_FALLEN = 0.4  # guns, in one of the monster's Turns


class Post(NamedTuple):
    spot: Point
    level: int


def formation_of(world: World, force: Entity, temper: Temper) -> "Formation | None":
    """If it looks ahead, and is in a race with one monster."""
    foes = [it for it in foes_of(world, force) if is_monster(world, it)]
    if not temper.foresight or len(foes) != 1 or (race := race_of(world, foes[0], USUAL)) is None:
        return None
    mine = {gun: stake for gun, stake in race.stakes.items() if side_of(world, gun) == force}
    gunners = gunners_against(world, foes[0], mine)
    return Formation(world, force, foes[0], gunners, temper) if gunners else None


class Formation:
    def __init__(
        self, world: World, force: Entity, monster: Entity, gunners: Sequence[Gunner], temper: Temper
    ) -> None:
        self._gunners, self._temper = gunners, temper
        self._charts = list(map(Survey(world, force, monster, gunners, temper).chart, gunners))
        self._picks = [0] * len(gunners)
        self._stakes = np.array([it.stake for it in gunners])
        self._panics = np.array([[_of_panic(world, it, victim) for it in gunners] for victim in gunners])
        self._rest = LIFE_POINT * recovery(world, monster)
        self._blocked = 1 - sum(it.braced for it in gunners) / max(0.1, sum(it.damage for it in gunners))
        life = world.get(monster, Life)
        to_daze = build_of(world, monster).life / 3 - life.lost
        self._to_stop = life.left if world.has(monster, Dazed) else min(life.left, to_daze)
        again = 0 if is_to_come(world, monster) else chance_of_lead(world, force, monster)
        self._urgency = temper.foresight * (1 - (1 - temper.respite) * max(again, is_idle(world, monster)))

    def posts(self) -> dict[Entity, list[Post]]:
        """For each gun, the best first."""
        count, settled, found = len(self._gunners), 0, {}
        for number in list(range(count)) * _SWEEPS:
            gunner, ranks = self._gunners[number], np.argsort(-self._worths(number).round(6), kind="stable")
            spots, levels = gunner.posts
            found[gunner.unit] = [Post(Point(*spots[n].tolist()), int(levels[n])) for n in ranks[:_CHOICES]]
            settled = settled + 1 if self._picks[number] == ranks[0] else 1
            self._picks[number] = int(ranks[0])
            if settled == count:
                break
        return found

    def gain_by_holding(self) -> float:
        """Once the posts are found: its volley would miss a Block, but the monster would find it unmoved."""
        unblocked = sum(
            LIFE_POINT * chart.hit[pick] * (it.unblocked * (1 - _FALLEN / len(self._gunners)) - it.damage)
            for it, chart, pick in zip(self._gunners, self._charts, self._picks, strict=True)
        )
        moved, unmoved = (
            self._reply(*self._army(picks, 0))[picks[0]] for picks in (self._picks, [0] * len(self._picks))
        )
        return round(float(self._temper.patience * unblocked + moved - unmoved), 6)

    def _army(self, picks: list[int], number: int) -> tuple[Chart, Floats]:
        """For each post of one gun, with the others at their picks. Also the inches between each two."""
        mover = self._charts[number]

        def together(field: int) -> Floats:
            """By that gun's post, and then by gun."""
            fixed = np.stack([it[field][pick] for it, pick in zip(self._charts, picks, strict=True)])
            rows = np.repeat(fixed[None], len(mover.spots), axis=0)
            rows[:, number] = mover[field]
            return rows

        army = Chart(*map(together, range(len(mover))))
        return army, np.sqrt(((army.spots[:, :, None] - army.spots[:, None]) ** 2).sum(axis=3))

    def _worths(self, number: int) -> Floats:
        """Of each post for one gun, with the others where they have been put."""
        army, apart = self._army(self._picks, number)
        stopped = charts.chance_of_reaching(army.damage.sum(axis=1), army.variance.sum(axis=1), self._to_stop)
        worths: Floats = (
            army.own[:, number]
            + army.spotting.max(axis=1)
            - _NO_ROOM * (apart[:, number] < _TOUCHING_INCHES).sum(axis=1)
            - self._urgency * (1 - stopped) * self._reply(army, apart)
        )
        return worths

    def _reply(self, army: Chart, apart: Floats) -> Floats:
        """What the monster would gain by its best move and action, less the fire that it would then meet."""
        temper, cosine, front = self._temper, charts.cosines(army.east, army.south), army.answer.sum(axis=1)
        # From here the axes are the gun's post, the monster's target, which it would face, and its spot.
        fire = front[:, None] + (charts.is_behind(cosine) * army.from_behind[:, None]).sum(axis=2)
        stakes = self._stakes + temper.panic * ((apart < _PANIC_INCHES) * self._panics).sum(axis=2)
        gains = stakes[:, :, None] * army.loss
        if army.spread_loss.any():
            spread = self._stakes[:, None] * army.spread_loss
            gains = np.maximum(gains, charts.in_pairs(spread, army.inches, cosine))
        spots = (gains - temper.wariness * fire).round(6).argmax(axis=2)[:, :, None]
        gain, met = (np.take_along_axis(it, spots, axis=2)[:, :, 0] for it in (gains, fire))
        # It may block or rest instead, so there is no use in being safer than that.
        gain = np.hstack([gain, temper.idling * np.maximum(self._blocked * front[:, :1], self._rest)])
        met = np.hstack([met, fire[:, :, 0].mean(axis=1, keepdims=True)])
        liking = (gain - temper.wariness * met) / temper.doubt
        odds = np.exp(liking - liking.max(axis=1, keepdims=True))
        worth: Floats = (odds * (gain - temper.riposte * met)).sum(axis=1) / odds.sum(axis=1)
        return worth


def _of_panic(world: World, gunner: Gunner, victim: Gunner) -> float:
    """The shot that it would lose by seeing the victim obliterated."""
    shaken = gunner is not victim and gunner.kind.toughness <= victim.kind.toughness
    return LIFE_POINT * gunner.damage * (1 - morale_of(world, gunner.unit) / 6) * shaken
