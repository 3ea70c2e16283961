"""Scores a fork of a duel by the searched chances where it ends, less the luck of each roll on the way."""

from game.ai.destroy.attacks import blows_in_destroy
from game.ai.destroy.duel import Duellist
from game.ai.destroy.foresight import Standing, standing_of
from game.ai.judges import Judge, Scales
from game.ai.rated import Rated
from game.engine.decisions import Decision
from game.engine.match import Match
from game.engine.requests import Event
from game.engine.world import Entity, World
from game.field.figures import gap_inches
from game.rules.cast import on_table
from game.rules.destroy.blows import Incoming, clash_of
from game.rules.destroy.charges import Onset, pace_of
from game.rules.destroy.components import Afraid, Vitals
from game.rules.destroy.dice import damage_of
from game.rules.events import Damaged
from game.systems.ai import Situation

_LINED_UP, _SCREENED, _A_GO, _FARTHEST = 0.5, 0.8, 0.6, 2.5


def judge_destroy(scales: Scales, situation: Situation) -> Judge:
    standing = standing_of(situation.world, situation.decision.actor)
    return ByDuel(situation, standing.side, standing.foe) if standing else scales.judge(situation)


class ByDuel(Judge):
    def __init__(self, situation: Situation, side: Duellist, foe: Entity) -> None:
        super().__init__(situation)
        self._side, self._foe = side, foe

    def is_blow(self, world: World, decision: Decision, answer: Rated) -> bool:
        return bool(blows_in_destroy(world, decision, answer))

    def event(self, world: World, event: Event) -> float:
        if not isinstance(event, Damaged) or event.figure not in (self.actor, self._foe):
            return 0.0
        if event.figure == self.actor:
            return -luck_of(world, event, self._side, self._foe)
        return luck_of(world, event, self._side.foe, self.actor)

    def chance(self, match: Match) -> float:
        """The tables know only contact or none, so their difference is scaled by how far off contact is."""
        world = match.world
        standing = Standing(world, self._side, self.actor, self._foe)
        apart, touching = map(standing.chance, self._side.tables[standing.armed, standing.foe_armed])
        if standing.touching or not (on_table(world, self.actor) and on_table(world, self._foe)):
            return standing.chance(standing.now)
        hunter, prey = (self.actor, self._foe) if touching > apart else (self._foe, self.actor)
        return touching + (apart - touching) * _remoteness(world, hunter, prey)


def _remoteness(world: World, hunter: Entity, prey: Entity) -> float:
    """1 for the usual chance of a charge."""
    movement = world.get(hunter, Vitals).movement * (not world.has(hunter, Afraid))
    if not Onset(hunter, movement * pace_of(world, hunter)).objection(world, prey):
        return _LINED_UP
    goes = gap_inches(world, hunter, prey) / max(1, movement * pace_of(world, hunter))
    return min(_FARTHEST, _SCREENED + goes * _A_GO)


def luck_of(world: World, wound: Damaged, side: Duellist, foe: Entity) -> float:
    """How much better its victim's chances are than they were expected to be after that blow."""
    blow, unhurt = world.get(wound.figure, Incoming).blow, world.copy()
    if blow.against in ("movement", "power"):
        return 0.0
    unhurt.change(wound.figure, Vitals, health=wound.before)
    standing = Standing(unhurt, side, wound.figure, foe)

    def after(damage: int) -> float:
        poison = blow.dice // 2 * (blow.lingers and damage > 0)
        drained = min(damage, wound.before) * (blow.against == "health")
        return standing.chance(standing.now, poison, 0, -damage, drained)

    chances = clash_of(unhurt, blow, wound.figure).chances
    slight = {damage: chance for damage, chance in chances.items() if damage < wound.before}
    expected = sum(chance * after(damage) for damage, chance in slight.items())
    expected += (1 - sum(slight.values())) * after(wound.before)
    return after(damage_of(wound.total, wound.defence)) - expected
