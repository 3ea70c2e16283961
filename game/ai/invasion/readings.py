"""A duel as the numbers that its critic reads, from the side of the monster whose turn or roll it is.

Each is scaled to about 0 to 1. After any change here, train the critic again with tools/train.py.
"""

import math
from collections.abc import Iterable

from game.ai.critic import Reading
from game.ai.invasion.casts import Cast, reading_of_cast
from game.ai.invasion.footing import Stride
from game.ai.invasion.matchups import Matchup, attack_totals
from game.ai.invasion.race import Race
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Battlefield, Lot
from game.field.clearance import Clearance
from game.field.figures import Body, Buried, gap_inches, position, range_inches
from game.field.geometry import Box
from game.field.wavefront import Wavefront
from game.rules.cast import Round, Tally
from game.rules.invasion import components as c
from game.rules.invasion.damage import defence, sturdy
from game.rules.invasion.order import initiative_of
from game.rules.invasion.powers.blast_attack import charges, guns_of
from game.rules.invasion.powers.chameleon_skin import Blended
from game.rules.invasion.powers.extra_head import Quarrel
from game.rules.invasion.powers.toxic_cloud import Cloud
from game.rules.invasion.ranges import blocker
from game.rules.invasion.scale import scale

_POWERS = (
    *("blast-attack", "enhanced-brawl", "flying", "tunneling", "extra-head", "toxic-cloud", "leaping"),
    *("regeneration", "fast-healer", "monster-vision", "speed-burst", "leech", "defense-ability"),
    *("chameleon-skin", "slime-coating", "superb-eyesight", "teleport", "suction-cups"),
)
_STATES = (c.Prone, c.Guarding, c.Winded, c.Lock, Buried, Blended, Cloud, Quarrel, c.Retreating)
_THROW_INCHES, _FAR_INCHES = 6, 24


def reading_of(world: World, figure: Entity, casts: Iterable[Cast]) -> Reading:
    race = Race(world, figure)
    lives = race.lives[figure], race.lives[race.enemies[0]]
    return Reading(_duel(race), [reading_of_cast(cast, *lives) for cast in casts])


def _duel(race: Race) -> list[float]:
    world, figure = race.world, race.figure
    now, turn = world.the(Round), world.find(TABLE, c.Turn)
    foe, playing = race.enemies[0], turn is not None and turn.figure == figure
    matchup, gap = Matchup(race, figure, foe), min(_FAR_INCHES, gap_inches(world, figure, foe))
    walk, lead = gap + _detour(world, figure, foe), initiative_of(world, figure) - initiative_of(world, foe)
    waiting, left = now.order[now.begun :], now.limit - now.number if now.limit else math.inf
    wounds = world.get(figure, Tally).damage - world.get(foe, Tally).damage
    return [
        *(sign for it in (matchup, matchup.back) for sign in (*_body(it), *_footing(it, gap, walk))),
        *(gap / 12, walk / 12, gap <= scale(world).reach_inches),
        *(range_inches(world, figure, foe) < band + 0.5 for band in scale(world).bands),
        *(lead / 4, _clipped(lead / 2), figure in waiting, foe in waiting, playing),
        *((turn.has_move, turn.actions / 2) if turn else (0, 0)),
        *(race.patience, race.keenness > 1, _clipped(wounds / 3) * max(0.0, 1 - left / 12)),
    ]


def _body(matchup: Matchup) -> tuple[float, ...]:
    world, figure, race, physique = matchup.world, matchup.attacker, matchup.race, matchup.physique
    scores, hits, tough = world.get(figure, c.Scores), world.get(figure, c.Hits), world.get(figure, c.Tough)
    against, blows = defence(world, figure), race.lives[figure].blows / matchup.back.physique.actions
    lock, below = world.find(figure, c.Lock), world.find(figure, c.Below)
    strike = sum(total * chance for total, chance in attack_totals(matchup.strike_attack))
    return (
        *(each / 4 for each in (scores.stomp, scores.blast or 0, scores.brawl, scores.roar, strike)),
        *(physique.levels.get(power, 0) / 2 for power in _POWERS),
        *(physique.gunner, matchup.contest.won, matchup.contest.tied),
        *(hits.current / 16, math.sqrt(max(0, hits.current)) / 4, (hits.full - hits.current) / 16),
        *(against / 8, min(against, 4) / 4, (tough.full - tough.current) / 4, math.sqrt(blows) / 3),
        *(world.get(figure, c.Blood).tokens / 2, min(4, world.get(figure, c.Purse).mp) / 4),
        max((charges(world, gun) for gun in guns_of(world, figure)), default=0) / 2,
        *(world.has(figure, state) for state in _STATES),
        *((lock.score / 6, lock.turns_kept / 2) if lock else (0, 0)),
        below.turns / 2 if below else 0,
    )


def _footing(matchup: Matchup, gap: float, walk: float) -> tuple[float, ...]:
    world, figure, stride = matchup.world, matchup.attacker, Stride(matchup.race, matchup.attacker)
    at, reach = position(world, figure), scale(world).reach_inches
    spare = reach + max(stride.on_foot(at) - walk, stride.hop_inches - gap)
    under = stride.digs and gap < stride.dig_inches(buried=world.has(figure, Buried))
    return (
        *(spare >= 0, _clipped(spare / 2), _clipped(spare / 8), stride.on_foot(at) / 8, stride.rooted),
        *(stride.digs, under, bool(matchup.guns) and blocker(world, figure, matchup.target) is None),
        *_wall(matchup),
    )


def _wall(matchup: Matchup) -> tuple[float, ...]:
    """That the target would be thrown against."""
    world, (stop, wall) = matchup.world, matchup.slide(_THROW_INCHES)
    if wall is None or not world.has(wall, Lot):
        return (0,) * 5
    room = stop.distance(position(world, matchup.target))
    return sturdy(world, wall) / 3, room < 1, room < 2, room < 3, room < 4


def _detour(world: World, figure: Entity, foe: Entity) -> float:
    """Roughly how much longer than a straight line the walk between them is."""
    here, there, radius = position(world, figure), position(world, foe), world.get(figure, Body).radius
    contact = Clearance.of(world, figure).contact(here, there)
    if contact is None or contact.obstacle == foe or here.distance(there) > _FAR_INCHES:
        return 0.0
    inches = Wavefront.towards(world.the(Battlefield), radius, Box(*there, *there)).inches(here)
    return min(_FAR_INCHES / 2, max(0.0, inches + 1 - here.distance(there)))


def _clipped(value: float) -> float:
    return max(-1.0, min(1.0, value))
