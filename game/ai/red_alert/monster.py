"""The monster: it goes where its powers and blows together are worth most."""

import math
from collections.abc import Iterator
from functools import cached_property

from game.ai.rated import Rated
from game.ai.red_alert.barrage import Barrage
from game.ai.red_alert.replies import Menace
from game.ai.red_alert.temper import Temper
from game.ai.red_alert.worth import attack_worth, peril, prize
from game.engine.decisions import Choice, Option
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield, Lot
from game.field.figures import position
from game.field.geometry import Box, Point
from game.field.wavefront import Wavefront
from game.rules.cast import Unit
from game.rules.red_alert.attacks import blow, objection, shot
from game.rules.red_alert.combat import Quarry
from game.rules.red_alert.profiles import Bunkered, Down, Profile, Turn, foes_of, perks, points_of, type_of
from game.rules.red_alert.room import Going, put
from game.rules.red_alert.scenarios import objectives_left
from game.rules.red_alert.table import centre_of, footprint, gap
from game.rules.red_alert.upgrades import MONSTER

MOVES, POWERS = 2000, 1000  # added to their worths, to put them first
_CONSIDERED = 8
_VANTAGES, _VANTAGE_INCHES = 8, 2.5


class Hunter:
    def __init__(self, world: World, monster: Entity, temper: Temper) -> None:
        self.world, self.monster, self.at = world, monster, position(world, monster)
        self._temper = temper
        self._units = [each for each in foes_of(world, monster) if world.has(each, Unit)]
        bunkers = [bunker.building for bunker in world.all(Bunkered).values()]
        things = {
            each: prize(world, monster, each)
            for each in (*foes_of(world, monster), *objectives_left(world), *bunkers)
        }
        lures = {
            each: worth / (temper.nearness + gap(world, monster, each))
            for each, worth in things.items()
            if worth > 0
        }
        self.targets = sorted(lures, key=lures.__getitem__, reverse=True)[:_CONSIDERED]
        there = centre_of(world, self.targets[0]) if self.targets else self.at
        self.goal = (
            footprint(world, self.targets[0])
            if self.targets and world.has(self.targets[0], Lot)
            else Box(*there, *there)
        )
        self._wave = Wavefront.towards(world.the(Battlefield), 1, self.goal.grown(2.5, 2.5))

    @cached_property
    def _barrage(self) -> Barrage:
        return Barrage(self.world, self.monster, self._temper.unseen)

    def _vantages(self) -> list[Point]:
        """Well apart, since buildings may spoil some."""
        world, found = self.world, list[Point]()
        menace = Menace(world, self.monster, [points_of(world, self.monster)])
        for spot in menace.vantages([menace.exposure(world, each) for each in self._units]):
            if len(found) < _VANTAGES and all(spot.distance(each) > _VANTAGE_INCHES for each in found):
                found.append(spot)
        return found

    def rate(self, options: list[Option], widely: bool) -> Iterator[Rated]:
        """Moves come before powers, and powers before blows, so each is raised above what follows it."""
        world, turn = self.world, self.world.the(Turn)
        staying = self._prospect(world) if options[0].id == "move" and not turn.moved else 0.0
        for option in options:
            aim = option.aim
            if isinstance(aim, Going) and not turn.moved:
                for way in self._ways(aim, widely):
                    after = world.copy()
                    put(after, self.monster, way[-1])
                    gain = (
                        self._prospect(after, attacks=option.id == "move")
                        - peril(world, self.monster, way)
                        - staying
                        + peril(world, self.monster, ())
                        - self._temper.stirring
                    )
                    yield Rated(MOVES + gain if gain > 0 or widely else -1, Choice(option.id, way))
            elif isinstance(aim, Quarry) and option.id not in ("stomp", "slam"):
                for target in (each for each in self.targets if not aim.refusal(world, each)):
                    worth = attack_worth(world, aim.attack, target)
                    if option.id == "trip":
                        worth = 9.0 * (
                            type_of(world, target) == MONSTER
                            and turn.attacks > 2
                            and not world.has(target, Down)
                        )
                    early = option.id.startswith("power") or (option.id == "throw" and not self._can_strike())
                    yield Rated(
                        POWERS * early + worth if worth > self._temper.least_attack else -1,
                        Choice(option.id, target),
                    )
                if option.id == "strike" and self._wave.inches(self.at) > self.goal.distance(self.at) + 8:
                    walls = (each for each in aim.buildings(world) if not aim.objection(world, each))
                    yield from (
                        Rated(0.4 - self.goal.distance(centre_of(world, it)) / 200, Choice(option.id, it))
                        for it in walls
                    )

    def _can_strike(self) -> bool:
        return any(not objection(self.world, blow(self.world, self.monster), each) for each in self.targets)

    def _ways(self, aim: Going, widely: bool) -> list[tuple[Point, ...]]:
        world, at = self.world, self.at
        ends = (
            footprint(world, it).nearest(at) if world.has(it, Lot) else position(world, it)
            for it in self.targets
        )
        near = [end for n, end in enumerate(ends) if not n or end.distance(at) < aim.allowance + 4][:5]
        spots = [
            end.step(end.bearing(at) + turn, 2.1)
            for end in near
            for turn in (0, 1.3, -1.3)[: 3 if end in near[:2] else 1]
        ]
        spots += [at.step(n * math.tau / 6, aim.allowance) for n in range(6 * widely)]
        spots += self._vantages() if widely and self._units else ()
        return list(dict.fromkeys(filter(None, (aim.steered(world, spot, 1) for spot in spots))))

    def _prospect(self, world: World, *, attacks: bool = True) -> float:
        monster, at, profile = self.monster, position(world, self.monster), world.get(self.monster, Profile)
        inches = self._wave.inches(at) + 2.5
        worth = -self._temper.pull * (
            self.goal.distance(at) if inches == math.inf or perks(world, monster).soars else inches
        )
        if self._temper.fire:
            worth -= self._temper.fire * self._barrage.at(world)
        if not attacks:
            return worth
        claws, points = blow(world, monster), points_of(world, monster)
        blows = [
            (attack_worth(world, claws, it), prize(world, monster, it))
            for it in self.targets
            if not objection(world, claws, it)
        ]
        worth += self._temper.blows * sum(
            sorted(
                (each * (1 - each / whole) ** n for each, whole in blows for n in range(profile.attacks)),
                reverse=True,
            )[: profile.attacks]
        )
        for gun in sorted(profile.guns, key=lambda each: -each.price):
            attack = shot(monster, gun)
            legal = [
                each
                for each in self.targets
                if gun.power_cost <= points and not objection(world, attack, each)
            ]
            if (
                best := max(
                    (
                        attack_worth(world, attack, each)
                        for each in legal[: 1 if gun.kind == "pulsegun" else 3]
                    ),
                    default=0,
                )
            ) > 0:
                worth, points = worth + best, points - gun.power_cost
        return worth
