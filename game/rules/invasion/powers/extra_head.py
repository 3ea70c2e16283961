"""Extra Head: more actions, as long as the heads are kept busy."""

from collections.abc import Iterator

from game.engine.requests import Rule
from game.engine.world import TABLE, Component, World
from game.rules.cards import Tag
from game.rules.events import Noted
from game.rules.hooks import Owned, Power
from game.rules.invasion.components import Retreating, Turn
from game.rules.invasion.hooks import POWERS, Bonuses, Statuses, Sum, TurnClosing, TurnOpening
from game.rules.invasion.options import Options
from game.rules.looks import Part
from game.rules.odds import Modifier

_PENALTY = "INV-power-extra-head-penalty"

EXTRA_HEAD = POWERS.add(Power("INV-power-extra-head", "Extra Head", levels=4, part=Part.HEADS))


class Quarrel(Component, frozen=True):
    """Its next turn is for moving only."""


@EXTRA_HEAD.answers(Bonuses)
def think_faster(world: World, heads: Owned, question: Bonuses) -> Iterator[Modifier]:
    if question.to is Sum.TURN_ORDER:
        yield Modifier(EXTRA_HEAD.rule, EXTRA_HEAD.name, 2 * heads.level)


@EXTRA_HEAD.on(TurnOpening)
def grant_actions(world: World, heads: Owned, _: TurnOpening) -> Rule[None]:
    if world.has(heads.owner, Quarrel):
        world.remove(heads.owner, Quarrel)
        world.change(TABLE, Turn, only_moving="Its heads are quarrelling, so it can only move")
        yield Noted(heads.owner, "is busy with its quarrelling heads", rule=_PENALTY)
    else:
        world.change(TABLE, Turn, actions=world.the(Turn).actions + heads.level // 2)


@EXTRA_HEAD.on(TurnClosing)
def fall_out_if_idle(world: World, heads: Owned, _: TurnClosing) -> Rule[None]:
    turn = world.the(Turn)
    if world.the(Options).head_penalty == "strict":
        idle = not turn.attacked or turn.actions > 0
    else:
        idle = not turn.attacked and turn.actions_taken > 1
    excused = turn.only_moving or turn.wrestled or world.has(heads.owner, Retreating)
    if heads.level >= 2 and idle and not excused:
        world.put(heads.owner, Quarrel())
        yield Noted(heads.owner, "has idle heads, and they fall out", rule=_PENALTY)


@EXTRA_HEAD.answers(Statuses)
def show_heads(world: World, heads: Owned, _: Statuses) -> Iterator[Tag]:
    turn = world.find(TABLE, Turn)
    turn = turn if turn and turn.figure == heads.owner else None
    if world.has(heads.owner, Quarrel) or (turn and turn.only_moving):
        yield Tag("Quarrel", _PENALTY)
    elif turn and heads.level >= 2:
        yield Tag(f"Actions {turn.actions}", EXTRA_HEAD.rule)
