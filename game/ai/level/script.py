"""The `normal` player."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from game.ai.level.building import next_placement
from game.ai.level.knowledge import Knowledge
from game.ai.level.outlook import Outlook
from game.ai.level.replies import Wary, wary_move
from game.ai.level.tactics import Tactician
from game.ai.level.temper import USUAL, Temper
from game.engine.decisions import Choice, Decision
from game.engine.dice import Dice
from game.engine.world import TABLE, World
from game.field.board import Square
from game.rules.cast import are_enemies
from game.rules.level.answers import ACTIVATE, END, ENTER, MAKE_WAY, PASS, REVIVE
from game.rules.level.components import Activation, Creation, Item, Pawn, occupants, square_of
from game.rules.level.entries import ways_out
from game.rules.level.steps import Posture
from game.systems.ai import Situation

Sight = Callable[[Knowledge], Outlook]

_A_RASH_ENTRY = -2.5


def play_level_carelessly(percent: int, situation: Situation) -> Choice:
    """So often it stops short, where it has the footing to."""
    done = Choice(END)
    lapses = Dice(situation.seed).below(100) < percent and not situation.decision.refusal(
        situation.world, done
    )
    return done if lapses else play_level(situation)


def play_level(situation: Situation, temper: Temper = USUAL, sight: Sight = Outlook) -> Choice:
    world, decision = situation.world, situation.decision
    if world.has(TABLE, Creation):
        return next_placement(situation)
    option = decision.options[0]
    if option.aim and option.id in (ENTER, *_PICKERS):
        values = list(option.aim.candidates(world))
        if option.id == ENTER:
            value = _start(sight(Knowledge.of(world, decision.actor, temper)), decision, values)
        else:
            value = _PICKERS[option.id](world, decision, values)
        return Choice(PASS) if value is None else Choice(option.id, value)
    tactician = _tactician(Knowledge.of(world, world.the(Activation).figure, temper), sight)
    outlook = tactician.outlook
    return wary_move(outlook, world) if isinstance(outlook, Wary) else tactician.next_move(world)


@lru_cache(maxsize=1)
def _tactician(known: Knowledge, sight: Sight) -> Tactician:
    """While a character only moves itself, the search for its first step holds the rest too."""
    return Tactician(sight(known))


def _start(outlook: Outlook, decision: Decision, starts: list[Any]) -> Square | None:
    around = outlook.around

    def worth(start: Square) -> float:
        if start not in around.crowd:
            return outlook.of_stopping(Posture(around, start))
        standing = Outlook.of_stopping(outlook, Posture(around, start))
        blocker = around.crowd[start].figure
        ways = ways_out(around, start)
        if all(outlook.is_over_the_pit(Posture(around, way)) for way in ways):
            return standing + outlook.of_harm(blocker) - (not ways)
        return standing - 0.05

    best: Square = max(starts, key=worth)
    return None if decision.passing and worth(best) < _A_RASH_ENTRY else best


def _way_out(world: World, decision: Decision, squares: list[Any]) -> Any:
    outlook, held = Outlook(Knowledge.of(world, decision.actor)), world.get(decision.actor, Pawn).held
    around = outlook.around

    def worth(square: Square) -> tuple[bool, float]:
        gain = outlook.of_item(around.loot[square], held) if square in around.loot else 0.0
        return not around.is_pit(square), gain + outlook.of_stopping(Posture(around, square, 0, held))

    return max(squares, key=worth)


def _next_to_move(world: World, decision: Decision, waiting: list[Any]) -> Any:
    """Bombers, so that their friends can still get clear, and then the front rank, which makes room."""
    foes = [square for square, other in occupants(world).items() if are_enemies(world, decision.actor, other)]

    def rank(figure: int) -> tuple[bool, int]:
        x, y = square_of(world, figure)
        nearest = min((abs(x - foe[0]) + abs(y - foe[1]) for foe in foes), default=0)
        return world.get(figure, Pawn).held is not Item.BOMB, nearest

    return min(waiting, key=rank)


def _to_revive(world: World, decision: Decision, dead: list[Any]) -> Any:
    return next((figure for figure in dead if not are_enemies(world, decision.actor, figure)), None)


_PICKERS = {MAKE_WAY: _way_out, ACTIVATE: _next_to_move, REVIVE: _to_revive}
