"""How best to get out of a lock: each way's own harm, against the squeezes and the turns that it saves."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from game.ai.invasion.matchups import Matchup, attack_totals
from game.ai.invasion.physique import Totals
from game.ai.invasion.purse import price_of_mp, should_grow
from game.ai.invasion.race import Race
from game.engine.decisions import Choice, Option
from game.rules.invasion.components import Held, Hits, Lock
from game.rules.invasion.hooks import Sum, bonuses
from game.rules.invasion.locks import DEATH_GRIP
from game.rules.invasion.powers.blast_attack import blast_at, charges, guns_of, scorching
from game.rules.invasion.strikes import STRIKES, strike_at
from game.rules.targets import Foregone

_A_TURN_HELD = 0.1  # at the least, even where the holder wastes more than it does


class _Way(NamedTuple):
    choice: Choice
    slips: Totals
    harm: float


def break_free(race: Race, options: Mapping[str, Option]) -> Choice:
    if "grow" in options and should_grow(race):
        return Choice("grow")
    surest = max((it.aim.odds.chance for it in options.values() if isinstance(it.aim, Foregone)), default=0)
    # A die adds most to a roll that could go either way.
    if "buy-die" in options and 0.7 * surest * (1 - surest) > price_of_mp(race):
        return Choice("buy-die")
    holder = race.world.get(race.figure, Held).holder
    lock, matchup = race.world.get(holder, Lock), Matchup(race, race.figure, holder)
    ways = [*_ways(matchup, options), _Way(Choice("squirm"), ((0, 1.0),), 0.0)]

    defeat = race.of_losses(race.figure, {race.world.get(race.figure, Hits).current: 1.0})

    def in_turn(first: float, later: float) -> float:
        """It can be defeated only once."""
        return min(defeat, first + later * max(0.0, 1 - first / defeat))

    @cache
    def of_staying_held(score: int, kept: int) -> float:
        squeeze = race.of_roll(race.figure, 3, kept) * (lock.rule == DEATH_GRIP)
        turn = max(_A_TURN_HELD, squeeze + matchup.usual_turn - matchup.back.usual_turn)
        return in_turn(turn, min(cost(way, score, kept) for way in ways))

    def cost(way: _Way, score: int, kept: int) -> float:
        left = ((score - max(1, slip), chance) for slip, chance in way.slips)
        later = sum(chance * of_staying_held(each, kept + 1) for each, chance in left if each > 0)
        return in_turn(way.harm, later)

    return min(ways, key=lambda way: cost(way, lock.score, lock.turns_kept)).choice


def _ways(matchup: Matchup, options: Mapping[str, Option]) -> Iterator[_Way]:
    race, world, figure, holder = matchup.race, matchup.world, matchup.attacker, matchup.target
    if kind := next((name for name in options if name in STRIKES), None):  # the best comes first
        strike = strike_at(world, figure, holder, kind, *bonuses(world, figure, Sum.WRIGGLING_DICE))
        yield _Way(Choice(kind, holder), attack_totals(strike), 0.0)
    for gun in guns_of(world, figure):
        if (name := f"blast-{gun.slot}") in options:
            totals = attack_totals(blast_at(world, gun, holder, point_blank=True))
            burns = tuple((scorching(total, charges(world, gun)), chance) for total, chance in totals)
            yield _Way(
                Choice(name, holder), totals, race.temper.backlash * race.of_packet(figure, burns, gun.type)
            )
