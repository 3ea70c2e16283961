"""The two ways in which dice are rolled: counting successes, and adding up."""

from msgspec import Struct

from game.engine.requests import Roll, Rule
from game.engine.world import Entity, World
from game.rules import odds
from game.rules.events import Rolled
from game.rules.invasion.hooks import total_of
from game.rules.odds import Chances, Modifier, Pool


class Check(Struct, frozen=True):
    figure: Entity
    label: str
    rule: str
    score: int
    modifiers: tuple[Modifier, ...] = ()

    @property
    def dice(self) -> int:
        return max(0, self.score + total_of(self.modifiers)) if self.score else 0

    @property
    def chances(self) -> Chances:
        return odds.successes(self.dice, min(self.score, 6) / 6)

    @property
    def pool(self) -> Pool:
        return Pool(self.label, self.dice, self.score, self.modifiers)

    def refusal(self, ability: str) -> str:
        """Why a monster may not choose to make this check."""
        if not self.score:
            return f"{ability} is 0"
        penalties = ", ".join(f"{mod.label} {mod.amount}" for mod in self.modifiers if mod.amount < 0)
        return "" if self.dice else f"No dice left to roll: {penalties}"


def roll_check(world: World, check: Check) -> Rule[int]:
    """Returns the successes."""
    faces: tuple[int, ...] = (yield Roll(check.dice)) if check.dice else ()
    successes = sum(face <= check.score for face in faces)
    yield Rolled(
        check.figure, check.label, faces, successes, check.score, rule=check.rule, modifiers=check.modifiers
    )
    return successes


def roll_amount(
    figure: Entity, purpose: str, rule: str, sides: int, *modifiers: Modifier, routine: bool = False
) -> Rule[int]:
    """Returns one die plus the modifiers."""
    faces: tuple[int, ...] = yield Roll(1, sides)
    total = faces[0] + total_of(modifiers)
    yield Rolled(figure, purpose, faces, total, None, sides, routine, rule=rule, modifiers=modifiers)
    return total
