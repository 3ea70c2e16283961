"""Plans a whole activation: every route that the roll allows, with the activity at every point of it."""

from collections.abc import Iterator

from game.ai.level.outlook import Outlook
from game.engine.decisions import Choice
from game.engine.world import World
from game.field.board import Square
from game.rules.level.answers import ATTACK, END, FIRE, LAY_BRICK, LIGHT_BOMB, Pace
from game.rules.level.components import Activation, Item, Pawn, square_of
from game.rules.level.fights import scuffle
from game.rules.level.gadgets import blast_of, bomb_damage, empty_neighbours, line_of_fire
from game.rules.level.steps import Posture, Stride
from game.rules.level.surroundings import STRAIGHT

Plan = tuple[float, Choice | Stride, Posture | None]  # its worth, how it begins, and where it comes to rest
Acted = bool | Square  # whether the activity is spent or, if it went on a bomb, where that lies

_DONE = Choice(END)
_DAWDLING = 0.001  # a step's cost, so that of equal plans the shortest wins
_A_LAST_RESORT = 2.0


def resting(posture: Posture) -> Posture:
    return Posture(posture.around, posture.at, 0, posture.held) if posture.rises else posture


class Tactician:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self._hp, self._loss = outlook, outlook.known.hp, outlook.temper.loss
        self._plans: dict[tuple[Posture, int, Acted], Plan] = {}
        self._stops: dict[Posture, float] = {}
        self._activities: dict[Posture, list[tuple[float, Choice]]] = {}

    def next_move(self, world: World) -> Choice:
        first = self.best_plan(world)[1]
        return first.answer if isinstance(first, Stride) else first

    def best_plan(self, world: World) -> Plan:
        activation = world.the(Activation)
        at, held = square_of(world, activation.figure), world.get(activation.figure, Pawn).held
        return self.plan(
            Posture(self.outlook.around, at, activation.rises, held), activation.steps, activation.acted
        )

    def plan(self, posture: Posture, steps: int, acted: Acted) -> Plan:
        if (best := self._plans.get((posture, steps, acted))) is not None:
            return best
        best = -1e9, _DONE, None
        if not steps or posture.has_footing:
            best = self._of_stopping(posture, acted), _DONE, posture
        if not acted:
            for gain, choice in self._worthwhile_activities(posture):
                later, _, end = (
                    (0.0, _DONE, None)
                    if choice.option == LAY_BRICK
                    else self.plan(posture, steps, choice.value if choice.option == LIGHT_BOMB else True)
                )
                if gain + later > best[0]:
                    best = gain + later, choice, end
        for stride in self.outlook.planner.strides(posture) if steps else ():
            if stride.pace is Pace.STAY:
                continue
            if stride.fatal:
                worth, end = -self._loss(self._hp) - 3, None
            elif stride.grabs and stride.item is None:
                worth, end = self._of_stopping(stride.after, acted), stride.after
            else:
                worth, _, end = self.plan(stride.after, steps - 1, acted)
                worth -= _DAWDLING
            if stride.grabs or stride.victims:
                worth += self._of_incidents(posture, stride)
            if worth > best[0]:
                best = worth, stride, end
        self._plans[posture, steps, acted] = best
        return best

    def _of_stopping(self, posture: Posture, acted: Acted) -> float:
        if (worth := self._stops.get(rest := resting(posture))) is None:
            worth = self._stops[rest] = self.outlook.of_stopping(rest)
        if isinstance(acted, tuple) and posture.at in blast_of(posture.around, acted):
            worth -= self._loss(self._hp, bomb_damage(None))
        return worth

    def _of_incidents(self, before: Posture, stride: Stride) -> float:
        worth = sum(map(self.outlook.of_harm, stride.victims))
        if stride.grabs and stride.pushed:
            return worth - 0.4 * self.outlook.others[stride.pushed].side
        return worth + (self.outlook.of_item(stride.item, before.held) if stride.grabs else 0.0)

    def _worthwhile_activities(self, posture: Posture) -> list[tuple[float, Choice]]:
        if (found := self._activities.get(posture)) is None:
            found = self._activities[posture] = [*self._attacks(posture), *self._item_uses(posture)]
        return found

    def _attacks(self, posture: Posture) -> Iterator[tuple[float, Choice]]:
        around, outlook = posture.around, self.outlook
        for square in filter(around.crowd.__contains__, around.adjacent(posture.at)):
            figure, worn = around.crowd[square]
            if (other := outlook.others[figure]).side > 0:
                odds = scuffle((square[1] - posture.at[1]) * around.down, posture.held, worn, other.frozen)
                win, _, lose = odds.ways
                risk = (
                    0.0
                    if odds.harmless
                    else lose * self._loss(self._hp, 1) * (0.7 + 0.35 * outlook.known.caution)
                )
                if (gain := (win * outlook.of_harm(figure, 1) - outlook.temper.nerves * risk) / 36) > 0:
                    yield gain, Choice(ATTACK, figure)

    def _item_uses(self, posture: Posture) -> Iterator[tuple[float, Choice]]:
        around, at, outlook = posture.around, posture.at, self.outlook
        if posture.held is Item.BOMB:
            for square in empty_neighbours(around, at):
                if (gain := outlook.of_blast(around, square) - outlook.temper.bomb_kept) > 0:
                    yield gain, Choice(LIGHT_BOMB, square)
        elif posture.held is Item.FREEZE_GUN:
            for direction in STRAIGHT:
                _, hit = line_of_fire(around, at, direction)
                if hit and outlook.others[hit].side > 0 and not outlook.others[hit].frozen:
                    yield outlook.temper.freeze, Choice(FIRE, direction)
        elif posture.held is Item.BRICK:
            below = at[0], at[1] + around.down
            if outlook.is_over_the_pit(posture) and around.is_empty(below):
                # The board changes, so the search stops here: this is the worth of the whole plan.
                yield -_A_LAST_RESORT, Choice(LAY_BRICK, below)
