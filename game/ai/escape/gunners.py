"""One gun against one monster: where the gun could go, and what each could do to the other."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.ai.escape.captives import grab_worth
from game.ai.escape.charts import (
    HOPELESS,
    Flags,
    Floats,
    Spots,
    bands,
    ends_of,
    hits,
    mean_bands,
    range_over,
    thinned,
)
from game.ai.escape.worth import loss_worth
from game.engine.world import Entity, World
from game.field.figures import position
from game.rules.escape import components as c
from game.rules.escape import hooks
from game.rules.escape.armies import BLAST, BOMBARDMENT
from game.rules.escape.attacks import (
    BLOCK_TOUGHNESS,
    Attack,
    chance_of,
    evade_of,
    losses_from,
    net_chances,
    toughness_of,
)
from game.rules.escape.figures import build_of, flies, kind_of, level_of, perk, power
from game.rules.escape.gunnery import LEAST_SHELLING_INCHES, unit_gun
from game.rules.escape.perks import Perk
from game.rules.escape.room import Mode, going
from game.rules.escape.shooting import hurl_attack
from game.rules.escape.wrestling import melee
from game.rules.odds import mean

_MOST_GUNNERS = 8
_TWO_STRIKES = 1.25  # times one


class Posts(NamedTuple):
    spots: Spots
    levels: Floats


class Blow(NamedTuple):
    """One of the monster's attacks on the gun."""

    need: int  # on 3d, before range
    share: float  # of the gun that a hit destroys
    reach: float

    def at(self, inches: Floats, *, exactly: bool = True) -> Floats:
        far = bands(inches) if exactly else mean_bands(inches)
        return self.share * hits(self.need + far) * (inches <= self.reach)


class Gunner:
    def __init__(self, world: World, unit: Entity, monster: Entity, stake: float) -> None:
        self.world, self.unit, self.stake, self.kind = world, unit, stake, kind_of(world, unit)
        self.gun, self.shells = unit_gun(world, unit).attack, self.kind.weapon == BOMBARDMENT
        self.is_laser, self.level = self.gun.name == BLAST, level_of(world, unit)
        self.dug_in = Posts(np.array([position(world, unit)]), np.array([self.level], float))
        self.flanks = not (self.shells or perk(world, monster, Perk.WATCHFUL))
        self.speed = 0 if self.shells else self.kind.flying or self.kind.move
        self.need = evade_of(world, self.gun, monster) - self.gun.skill
        self.usual_hit = chance_of(self.need + 1 + bool(self.kind.flying))
        net = net_chances(self.gun.dice, toughness_of(world, monster))
        self.damage, self.squared = mean(net), sum(loss**2 * chance for loss, chance in net.items())
        hide = build_of(world, monster).toughness
        self.unblocked, self.braced = (
            mean(net_chances(self.gun.dice, hide + more)) for more in (0, BLOCK_TOUGHNESS)
        )
        strike = self._blow(melee(world, monster, "strike"))
        twice = _TWO_STRIKES if power(world, monster, "extra-attack") else 1
        grabbed = grab_worth(world, melee(world, monster, "grab"), unit, 1)
        self.struck = max(grabbed, twice * strike.share * chance_of(strike.need))
        self.hurl = self._blow(hurl_attack(world, monster))
        beam = next(iter(hooks.ask(world, monster, hooks.Shots())), None)
        self.blast, self.spread = (
            self._blow(beam._replace(dice=beam.dice - less)) if beam else Blow(HOPELESS, 0, 0)
            for less in (0, 1)
        )

    def _blow(self, attack: Attack) -> Blow:
        need = (
            evade_of(self.world, attack, self.unit) - attack.skill - sum(it.amount for it in attack.penalties)
        )
        share = loss_worth(self.world, self.unit, 1, losses_from(self.world, attack, self.unit, 1))
        return Blow(need, share, attack.reach)

    @cached_property
    def posts(self) -> Posts:
        """Where it could end a move, and the level of each. The first is where it is."""
        spots, levels = [self.dug_in.spots], [self.dug_in.levels]
        for mode in (Mode.LOW, Mode.HIGH) if flies(self.world, self.unit) else (Mode.WALK,):
            if (aim := going(self.world, self.unit, mode)).allowance:
                spots.append(thinned(ends_of(self.world, aim), aim.allowance))
                levels.append(np.full(len(spots[-1]), float(mode.level)))
        return Posts(np.concatenate(spots), np.concatenate(levels))

    def needs(self, inches: Floats, seen: Flags) -> Floats:
        """To hit with direct fire."""
        far = bands(inches) * (not self.is_laser)
        return np.where(seen & (inches <= self.gun.reach), self.need + far, HOPELESS)

    def shell_needs(self, inches: Floats, spotter_bands: Floats) -> Floats:
        return np.where(inches < LEAST_SHELLING_INCHES, HOPELESS, self.need + spotter_bands)

    def peril(self, gap: Floats, levels: Floats, stride: float, *, blast: bool) -> Floats:
        """The share of it that the monster would destroy, after a stride straight at it."""
        inches = range_over(gap - stride, levels)
        ranged = np.maximum(self.hurl.at(inches, exactly=False), blast * self.blast.at(inches, exactly=False))
        share: Floats = np.maximum(
            ranged, self.struck * np.clip((stride + 1.8 - gap) / 1.3, 0, 1) * (levels == 0)
        )
        return share


def gunners_against(
    world: World, monster: Entity, stakes: Mapping[Entity, float], most: int = _MOST_GUNNERS
) -> list[Gunner]:
    """Those that matter most, of the guns that are in the open and free to fight."""
    tied = (c.Inside, c.Held, c.Bond, c.Riding)
    free = [
        it for it in stakes if kind_of(world, it).dice > 1 and not any(world.has(it, each) for each in tied)
    ]
    chosen = sorted(free, key=stakes.__getitem__, reverse=True)[:most]
    return [Gunner(world, it, monster, stakes[it]) for it in chosen]
