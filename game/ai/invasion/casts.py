"""A roll that has been seen and has had no effect yet, and the other ways in which it could have fallen."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.ai.invasion.race import Life, shortening
from game.engine.requests import Event
from game.rules import odds
from game.rules.events import Rolled, TurnBegan
from game.rules.invasion.damage import harm
from game.rules.invasion.military import VOLLEYS

_ARMY, _PUSH, _ENHANCED = "INV-military-strike", "INV-grab-push", "INV-power-enhanced-brawl"
_SLIDE, _WRECKING = "Inches", "Wrecking"  # rolls that share a rule with another, and so go by their purpose
# What a hit usually adds to the roll.
_AT_THE_FOE = {
    "INV-brawl-strike": 0,
    "INV-blast-fire": 1,
    "INV-attack-burrowing-blast": 3,
    "INV-grab-death-grip": 0,
    "INV-grab-thunder-slam": 0,
    _ENHANCED: 0,
}
_AT_ITSELF = (_ARMY, _PUSH, "INV-collision-building", "INV-grab-spinning-launch", "INV-power-toxic-cloud")
_KINDS = (
    *(*_AT_THE_FOE, *_AT_ITSELF, _SLIDE, "INV-turn-order", "INV-action-heal", "INV-attack-wind-blast"),
    *("INV-knock-down", "INV-grab-attempt", "INV-grab-low-orbit-plunge"),
)


class Cast(NamedTuple):
    kind: str = ""  # none as a turn begins
    result: int = 0
    before: int = 0  # the result of the turn's last roll
    second: bool = False  # of a pair, such as a grab and the resistance to it

    @property
    def totals(self) -> tuple[int, int]:
        """Of the packets that the roller and its foe will probably take."""
        if self.kind in _AT_ITSELF:
            return self.result, self.before * (self.kind == _PUSH and self.second)
        if self.kind in _AT_THE_FOE and self.result:
            return 0, self.result + _AT_THE_FOE[self.kind] + self.before * (self.kind == _ENHANCED)
        return 0, 0


class Casts:
    """Follows a duel's events."""

    def __init__(self) -> None:
        self.last = Cast()

    def after(self, event: Event) -> dict[Cast, float]:
        """All that it could have been, with their chances. Few events are anything to the critic."""
        if isinstance(event, TurnBegan):
            self.last = Cast()
            return {self.last: 1.0}
        if not isinstance(event, Rolled):
            return {}
        kind, last = event.purpose if event.purpose in (_SLIDE, _WRECKING) else event.rule, self.last
        if kind not in _KINDS:
            return {}
        self.last = Cast(kind, event.result, last.result, kind == last.kind and not last.second)
        return {self.last._replace(result=result): chance for result, chance in _chances_of(event).items()}


def _chances_of(roll: Rolled) -> odds.Chances:
    if roll.rule == _ARMY:
        return VOLLEYS
    if roll.need is not None:
        return odds.successes(len(roll.faces), roll.need / 6)
    return odds.die(roll.sides, roll.result - roll.faces[0])


@lru_cache(maxsize=8192)
def reading_of_cast(cast: Cast, own: Life, foe: Life) -> tuple[float, ...]:
    kinds, margin = [cast.kind == each for each in _KINDS], (cast.result - cast.before) * cast.second
    return (
        *kinds,
        *(kind * cast.result / 4 for kind in kinds),
        *(not cast.kind, cast.result > 0, cast.before / 4, cast.second, margin / 4, margin > 0, margin < 0),
        *(sign for life, total in zip((own, foe), cast.totals, strict=True) for sign in _wound(life, total)),
    )


def _wound(life: Life, total: int) -> tuple[float, ...]:
    lost, worn = harm(total, life.against)
    left = max(0.0, life.blows - shortening(life, lost, worn))
    return (
        lost / 4,
        worn / 2,
        lost >= life.hits,
        math.sqrt(life.blows) - math.sqrt(left),
        1 - left / life.blows,
    )
