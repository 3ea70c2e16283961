"""Where one monster of a duel can get to, and what it can do from each spot to a foe on each of its own.

A table has a row for each of its spots and a column for each of the foe's, and holds its gain in blows.
"""

import numpy as np

from game.ai.invasion.arena import Arena, Flags, Floats, Indices
from game.ai.invasion.fighter import FUMING
from game.ai.invasion.footing import Standoff, Stride, of_close_quarters
from game.ai.invasion.matchups import Matchup
from game.field.figures import position
from game.field.geometry import SLACK
from game.rules import odds
from game.rules.invasion.components import Scores
from game.rules.invasion.healing import healing_check, injuries
from game.rules.invasion.moves import INCHES_PER_STOMP, walking_rates
from game.rules.invasion.order import initiative_of
from game.rules.invasion.scale import scale

_MOST_WORTH, _TAKEN = 40, -100
_GRAINS = 128  # to a blow: whole numbers are quicker to compare
_MOST_RESPITE = 0.8  # of a blow, so that it always matters whether it can strike
_STRAIGHT = 0.8  # the share of a second move that is not lost to corners
_UNDETERRED = 0.3  # the least share of a blow that a cloud leaves


class Runner:
    def __init__(self, arena: Arena, matchup: Matchup, slack: float) -> None:
        """`slack` is added to each of its distances, since a real monster is not tied to the spots."""
        self._arena, self._matchup, self._slack = arena, matchup, slack * arena.radius
        world, figure = matchup.world, matchup.attacker
        stride, self._stomp = Stride(matchup.race, figure), world.get(figure, Scores).stomp
        self.rooted, self.initiative = stride.rooted, initiative_of(world, figure)
        moves = arena.walks(walking_rates(world, figure)) <= INCHES_PER_STOMP * self._stomp + self._slack
        moves |= arena.inches <= stride.usual_hop_inches + self._slack
        start = arena.inches_from(position(world, figure)).argmin()
        # Every spot within one move, and every other one within two.
        self.spots: Indices = (moves[start] | moves[moves[start]].any(axis=0) & arena.sparse).nonzero()[0]
        self.start, self.in_reach = int(self.spots.searchsorted(start)), moves[start, self.spots]
        self._onward = _listed(moves[np.ix_(self.spots, self.spots)] & arena.sparse[self.spots])

    def face(self, foe: "Runner", standoff: Standoff, weight: float) -> None:
        matchup, inches = self._matchup, self._arena.inches[np.ix_(self.spots, foe.spots)]
        close = self._of_closing()
        short = inches - matchup.touching - scale(matchup.world).reach_inches - self._slack
        acts = np.float32(close) * (short <= 0)
        if (actions := matchup.physique.actions) > 1:  # it can spare one for a second move
            acts = np.maximum(acts, np.float32(close - close / actions) * (short <= _STRAIGHT * self._stomp))
        if matchup.guns:
            acts = np.maximum(acts, self._shots(foe, standoff, inches))
        respite = np.float32(min(_MOST_RESPITE * close, self._of_healing()))
        self.acts: Floats = np.float32(weight) * np.maximum(acts, respite)
        self._taken = inches < matchup.touching - SLACK

    def _of_closing(self) -> float:
        matchup, close = self._matchup, of_close_quarters(self._matchup)
        if level := matchup.back.physique.levels.get("toxic-cloud"):
            return max(_UNDETERRED * close, close - FUMING * matchup.race.of_roll(matchup.attacker, 6, level))
        return close

    def _shots(self, foe: "Runner", standoff: Standoff, inches: Floats) -> Floats:
        measures = scale(self._matchup.world)
        ranges = (*measures.bands, measures.bands[-1] + 1)
        by_band = np.array([standoff.shot(self._matchup, each) for each in ranges], np.float32)
        shots: Floats = by_band[np.searchsorted(measures.bands, np.rint(inches - self._slack))]
        if "monster-vision" not in self._matchup.physique.levels:
            shots *= ~self._arena.hidden(measures.body.height, self.spots, foe.spots)
        return shots

    def _of_healing(self) -> float:
        """By then it will probably have one more wound."""
        race, world, figure = self._matchup.race, self._matchup.world, self._matchup.attacker
        mended = min(
            odds.mean(healing_check(world, figure).chances), sum(injuries(world, figure).values()) + 1
        )
        return race.temper.respite * mended * race.of_losses(figure, odds.CERTAINLY_NONE, wear=1)

    def plays(self, after: Floats) -> Floats:
        """It acts and then moves, or moves and then acts."""
        ends = np.hstack([after, after + self.acts]).clip(-_MOST_WORTH, _MOST_WORTH)
        grains = (np.where(np.tile(self._taken, 2), _TAKEN, ends) * _GRAINS).astype(np.int16)
        best = grains[self._onward].max(axis=0)
        best[self.start] = grains[self.in_reach].max(axis=0)
        fled, struck = np.hsplit(best / np.float32(_GRAINS), 2)
        before: Floats = np.where(self._taken, after, np.maximum(fled + self.acts, struck))
        return before


def _listed(moves: Flags) -> Indices:
    """A column for each spot, of itself and the spots that it leads to, filled out with repeats."""
    moves = moves | np.eye(len(moves), dtype=np.bool_)
    order = (~moves).argsort(axis=1, kind="stable")[:, : moves.sum(axis=1).max()]
    return np.where(np.take_along_axis(moves, order, 1), order, order[:, :1]).T
