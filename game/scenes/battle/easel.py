"""Spreads the painting of new poses over frames, so that no one frame pays for many."""

from collections.abc import Iterable

from game.art.figures import MONSTER_WORK, drawing_done
from game.scenes.battle.actors import Actor

_MOST_LAG_SECONDS = 0.1
_UNIT_SECONDS, _RESTING_SECONDS = 0.03, 0.06  # no unit's poses change faster


def repaint(actors: Iterable[Actor], now: float, *, busy: bool) -> None:
    """The stalest first. The rest keep their pictures, as all do in a frame that is busy with the rules."""
    limit = drawing_done() + (0 if busy else MONSTER_WORK)
    for actor in sorted(actors, key=lambda each: each.painted_at):
        lag = now - actor.painted_at
        pause = (_RESTING_SECONDS if actor.is_at_rest else _UNIT_SECONDS) if actor.is_unit else 0
        due = lag > pause and drawing_done() < limit
        if due or actor.picture is None or lag > _MOST_LAG_SECONDS:
            actor.repaint(now)
