"""All that one monster can do to another at close quarters, by the rules' own odds."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.ai.invasion.physique import A_WALL, USUAL_STURDY, Totals, has_wind, physique_of, totals_of
from game.engine.world import TABLE, Component, Entity, World
from game.rules import odds
from game.rules.hooks import Powers
from game.rules.invasion.attacks import Attack
from game.rules.invasion.components import Hits, Lineage, Prone, Scores, Tough
from game.rules.invasion.damage import felt
from game.rules.invasion.grabs import GrabTargets, resistance
from game.rules.invasion.healing import healing_check
from game.rules.invasion.holds import grab_score
from game.rules.invasion.hooks import Grip, Sum, bonuses
from game.rules.invasion.options import Options
from game.rules.invasion.order import initiative_of
from game.rules.invasion.powers.blast_attack import blast_at, guns_of, set_charges
from game.rules.invasion.strikes import strike_at
from game.rules.invasion.wind import WindTargets

Build = tuple[Component, ...]

FUMING = 0.5  # the share of turns in which a cloud is out and cannot be avoided
_HOPELESS = 0.15  # a grab
_SLIGHT = 0.004  # a chance that is not worth the time to follow


class Grab(NamedTuple):
    throw: Totals  # its chances add up to that of winning
    tied: float
    beaten: float
    scores: Totals  # of the lock, if it wins

    @property
    def won(self) -> float:
        return 1 - self.tied - self.beaten


class Stance(NamedTuple):
    """Against a foe that is upright, or one that is prone."""

    strike: Totals
    shot: Totals | None
    grab: Grab | None


class Fighter(NamedTuple):
    hits: int
    tough: int
    armor: int
    regrowth: int
    actions: int
    initiative: int
    healing: Totals
    upright: Stance
    pouncing: Stance
    shot_from_the_floor: Totals | None
    wriggling: Totals  # what it takes off a lock
    gust: tuple[Totals, Totals] | None  # a Wind Blast, and the wall that its victim may hit
    fumes: Totals | None  # what closing with it may cost


def fighters_in(world: World, one: Entity, other: Entity) -> tuple[Fighter, Fighter]:
    return _fighters(world.the(Options), _build_of(world, one), _build_of(world, other))


def _build_of(world: World, figure: Entity) -> Build:
    hits, tough = world.get(figure, Hits).full, world.get(figure, Tough).full
    lasting = (world.get(figure, kind) for kind in (Scores, Lineage, Powers))
    return Hits(hits, hits), Tough(tough, tough), *lasting


@lru_cache(maxsize=8)
def _fighters(options: Options, one: Build, other: Build) -> tuple[Fighter, Fighter]:
    world = World()
    world.put(TABLE, options)
    first, second = world.spawn(*one), world.spawn(*other)
    for gun in (*guns_of(world, first), *guns_of(world, second)):
        set_charges(world, gun, 1)
    return _fighter(world, first, second), _fighter(world, second, first)


def _fighter(world: World, figure: Entity, foe: Entity) -> Fighter:
    physique, floored, pouncing = physique_of(world, figure), world.copy(), world.copy()
    floored.put(figure, Prone())
    pouncing.put(foe, Prone())
    wriggling = _strike(world, figure, foe, *bonuses(world, figure, Sum.WRIGGLING_DICE))
    return Fighter(
        world.get(figure, Hits).full,
        world.get(figure, Tough).full,
        physique.levels.get("armor", 0),
        physique.levels.get("regeneration", 0),
        physique.actions,
        initiative_of(world, figure),
        _likely(healing_check(world, figure).chances),
        _stance(world, figure, foe),
        _stance(pouncing, figure, foe),
        _shot(floored, figure, foe),
        max(wriggling, _shot(world, figure, foe) or (), key=_mean),
        _gust(world, figure, foe) if has_wind(world, physique) else None,
        _sometimes(FUMING, odds.die(6, level)) if (level := physique.levels.get("toxic-cloud")) else None,
    )


def _stance(world: World, figure: Entity, foe: Entity) -> Stance:
    return Stance(_strike(world, figure, foe), _shot(world, figure, foe), _grab(world, figure, foe))


def _strike(world: World, figure: Entity, foe: Entity, *more: odds.Modifier) -> Totals:
    kinds = (kind for kind in physique_of(world, figure).strikes if kind != "stomp")
    return _felt(world, strike_at(world, figure, foe, next(kinds), *more))


def _shot(world: World, figure: Entity, foe: Entity) -> Totals | None:
    shots = (blast_at(world, gun, foe, point_blank=True) for gun in guns_of(world, figure))
    return max((_felt(world, shot) for shot in shots), key=_mean, default=None)


def _grab(world: World, figure: Entity, foe: Entity) -> Grab | None:
    mine, theirs = GrabTargets(figure).check(world, foe).chances, resistance(world, foe).chances
    rolls = [(a, b, p * q) for a, p in mine.items() for b, q in theirs.items()]
    wins = odds.merged((a, chance) for a, b, chance in rolls if a > b)
    won, tied = sum(wins.values()), sum(chance for a, b, chance in rolls if a == b)
    if won < _HOPELESS or not world.the(Options).grabs:
        return None
    scores = ((grab_score(world, Grip(figure, foe, a, 1)), chance / won) for a, chance in wins.items())
    return Grab(_likely(odds.added(wins, odds.die(6))), tied, 1 - won - tied, tuple(scores))


def _gust(world: World, figure: Entity, foe: Entity) -> tuple[Totals, Totals]:
    attack = WindTargets(figure).attack(world, foe)
    return _felt(world, attack), _sometimes(A_WALL * (1 - attack.check.failure), odds.die(6, USUAL_STURDY))


def _sometimes(share: float, chances: odds.Chances) -> Totals:
    return (0, 1 - share), *((total, share * chance) for total, chance in chances.items())


def _felt(world: World, attack: Attack) -> Totals:
    totals = attack.totals.items()
    return _likely(odds.merged((felt(world, attack.packet(total)), chance) for total, chance in totals))


def _likely(chances: odds.Chances) -> Totals:
    kept = {total: chance for total, chance in chances.items() if chance >= _SLIGHT}
    scale = sum(chances.values()) / sum(kept.values())
    return totals_of({total: chance * scale for total, chance in kept.items()})


def _mean(totals: Iterable[tuple[int, float]]) -> float:
    return odds.mean(dict(totals))
