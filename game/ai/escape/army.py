"""The army: its raids and strikes, its orders, and when it holds."""

from collections.abc import Iterator

from game.ai.escape import lifts
from game.ai.escape.fighting import Fighting
from game.ai.escape.formation import Formation, formation_of
from game.ai.escape.race import guns_among
from game.ai.escape.replies import full_fire, is_beset, is_idle
from game.ai.escape.temper import Temper
from game.ai.escape.tempo import is_to_come
from game.ai.escape.wishes import Wishes
from game.ai.escape.worth import attack_worth
from game.ai.rated import Rated
from game.engine.decisions import Choice, Option
from game.engine.world import Entity, World
from game.rules.cast import on_table
from game.rules.escape.armies import BOMBARDMENT, TRANSPORT
from game.rules.escape.components import Blocking
from game.rules.escape.duties import ADVANCE, MOVE
from game.rules.escape.figures import (
    has_trait,
    kind_of,
    note,
    soldiers_of,
)
from game.rules.escape.gunnery import Gun, is_laser_ready
from game.rules.escape.shooting import Spread
from game.rules.escape.staff import awaiting, errand_for
from game.rules.escape.transport import stow
from game.rules.plans import Errand, Plan

_STANDING_STILL = 0.5  # what a laser cannon's move is worth
URGENT = 1000  # added to the worth of what must come before the orders


class General:
    def __init__(self, world: World, force: Entity, temper: Temper, *, widely: bool = False) -> None:
        self._widely, self._start = widely, world
        self._fighting = Fighting(world, force, temper, widely=widely)
        self.world, self.force, self.temper, self.prizes = world.copy(), force, temper, self._fighting.prizes
        self.firepower = 0.0  # the worth of the shots that it has planned
        self._formation: Formation | None = None

    def rate_strike(self, option: Option) -> Iterator[Rated]:
        """Called as soon as it can be, before the spotters move or die."""
        if isinstance(aim := option.aim, Gun):
            for target in (each for each in self.prizes if not aim.objection(self.world, each)):
                worth = self._fighting.shot_worth(self.world, aim, target)
                yield Rated(
                    URGENT + worth if worth > self.temper.least_strike else -1, Choice(option.id, target)
                )
        elif isinstance(aim, Spread):
            yield from self._rate_spread(option.id, aim)

    def _rate_spread(self, name: str, aim: Spread) -> Iterator[Rated]:
        """Only if it clearly beats a shot at one target, since the cannon gives up its move."""
        world, prizes = self.world, self.prizes

        def worth(group: tuple[Entity, ...]) -> float:
            return sum(attack_worth(world, aim.attack(group), it, prizes[it]) for it in group)

        alone = max((worth((it,)) for it in prizes if not aim.each.objection(world, it)), default=0.0)
        for group in aim.candidates(world):
            if all(it in prizes for it in group) and (spread := worth(group)) > alone + _STANDING_STILL:
                yield Rated(URGENT + spread, Choice(name, group))

    def had_better_wait(self) -> bool:
        """Once it has planned: the monster is blocking or hard to hit, and must come to the guns."""
        world = self._start
        coming = [it for it in self._fighting.monsters if is_to_come(world, it) and not is_idle(world, it)]
        guns = [it for it in guns_among(world, soldiers_of(world, self.force)) if on_table(world, it)]
        blocking = any(world.has(it, Blocking) for it in coming)
        if blocking and self._formation:
            return self._formation.gain_by_holding() > 0
        if not coming or any(is_beset(world, gun, it) for gun in guns for it in coming):
            return False
        volley = sum(full_fire(world, gun, coming[0]) for gun in guns if is_laser_ready(world, gun))
        return blocking or self.firepower < self.temper.least_volley * volley

    def plans(self) -> tuple[Plan, ...]:
        """For every unit that has something better to do than wait."""
        if formation := formation_of(self.world, self.force, self.temper):
            self._formation, self._fighting.posts = formation, formation.posts()
        elif self._widely and self.temper.worst_loss:  # a first draft shows who else will be in danger
            self._draft()
            self.world, self.firepower = self._start, 0.0
        return self._draft()

    def _draft(self) -> tuple[Plan, ...]:
        """Guns that need a spotter go last."""
        plans = list(self._boardings())
        units = awaiting(self.world, self.force)
        for unit in sorted(units, key=lambda each: kind_of(self.world, each).weapon == BOMBARDMENT):
            for wish, goal in Wishes(self.world, self.force, self.prizes, self.temper).of(unit):
                trial = self.world.copy()
                errand: Errand | None
                if wish == ADVANCE:
                    order, errand, shot = self._fighting.orders_for(trial, unit)
                    self.firepower += shot
                else:
                    order, errand = wish, errand_for(trial, wish, unit, goal)
                if errand and (errand.way or errand.target or order not in (ADVANCE, MOVE)):
                    self.world = trial
                    plans.append(Plan(order, (errand,)))
                    break
        return tuple(plans)

    def _boardings(self) -> Iterator[Plan]:
        """They come first, as a transport that has moved takes nobody on."""
        units = awaiting(self.world, self.force)
        spare = [
            it for it in units if has_trait(self.world, it, TRANSPORT) and lifts.is_spare(self.world, it)
        ]
        for unit in units if spare else ():
            if (errand := lifts.boarding(self.world, unit, spare, self.prizes)) and errand.target:
                self.world = self.world.copy()
                stow(self.world, unit, errand.target)
                note(self.world, errand.target, pinned=True)
                yield Plan("board", (errand,))
