"""The two ways in which dice are rolled, counting successes and adding up, and what MP can do to them."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from game.engine.decisions import Option
from game.engine.requests import Roll, Rule
from game.engine.world import TABLE, Entity, World
from game.rules import odds
from game.rules.events import Rolled
from game.rules.invasion.components import Cowed, Stake, Turn
from game.rules.invasion.hooks import POWERS, Caveats, total_of
from game.rules.invasion.options import Options
from game.rules.invasion.points import EXTRA_DIE, Bid, ask_to_spend, mp_of, offer_to_spend, spend, staked
from game.rules.invasion.reactions import REACTIONS, has_one_question, leave_it_to_need, may_ask
from game.rules.odds import Chances, Modifier, Pool

REROLL_MP = 3
_REROLL = Option("reroll", "Reroll", "INV-mp-reroll")
_IF_NEEDED = Option("if-needed", "If needed", REACTIONS, note="Pay later")
_MOST_DICE_AT_ONCE = 4
NO_DICE = "No dice left to roll"

# What comes of some number of successes: something false if nothing does. A reroll is offered
# only if it could change that.
Upshot = Callable[[int], object]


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
        return odds.successes(self.dice, self.score / 6)

    @property
    def failure(self) -> float:
        return self.chances.get(0, 0.0)

    @property
    def pool(self) -> Pool:
        return Pool(self.label, self.dice, self.score, self.modifiers)

    def with_bought(self, dice: int) -> "Check":
        bought = Modifier(EXTRA_DIE, "Bought with MP", dice)
        return replace(self, modifiers=(*self.modifiers, bought)) if dice else self

    def refusal(self, ability: str) -> str:
        """Why a monster may not choose to make this check."""
        if not self.score:
            return f"{ability} is 0"
        if self.dice:
            return ""
        penalties = ", ".join(f"{mod.label} {mod.amount}" for mod in self.modifiers if mod.amount < 0)
        return f"{NO_DICE}: {penalties}"


def fright(world: World, figure: Entity) -> int:
    """Intimidation tells only on its victim's own turn."""
    cowed, turn = world.find(figure, Cowed), world.find(TABLE, Turn)
    return cowed.dice if cowed and turn and turn.figure == figure else 0


def chosen_check(
    world: World, figure: Entity, label: str, rule: str, score: int, *modifiers: Modifier
) -> Check:
    """A check that the monster makes of its own will, with the dice that it bought beforehand."""
    if dice := fright(world, figure):
        modifiers = (*modifiers, Modifier("INV-option-intimidate", "Intimidated", -dice))
    return Check(figure, label, rule, score, modifiers).with_bought(staked(world, figure))


def buy_dice(world: World, check: Check, gain: Callable[[Check, Check], float] | None = None) -> Rule[Check]:
    """Before a forced check. `gain` is the chance that a larger pool succeeds where a smaller one fails."""
    figure, bought = check.figure, 0
    while check.score and mp_of(world, figure) and may_ask(world, figure):
        now, more = check.with_bought(bought), check.with_bought(bought + 1)
        bid = Bid(1, gain(now, more) if gain else now.failure - more.failure)
        amounts = _amounts_on_sale(world, figure)
        ways = [*amounts.values(), *[_IF_NEEDED] * _has_later_use_for_mp(world, figure)]
        prompt = f"{check.label}: you have {now.dice} to roll. Buy more dice?"
        picked = yield from ask_to_spend(world, figure, prompt, ways, bid)
        if picked == _IF_NEEDED.id:
            leave_it_to_need(world, figure)
        if not (dice := next((count for count, way in amounts.items() if way.id == picked), 0)):
            break
        yield from spend(world, figure, dice, EXTRA_DIE)
        bought += dice
    return check.with_bought(bought)


def _amounts_on_sale(world: World, figure: Entity) -> dict[int, Option]:
    """One die at a time, unless there will be no second question."""
    most = min(mp_of(world, figure), _MOST_DICE_AT_ONCE) if has_one_question(world, figure) else 1
    several = {n: Option(f"buy-{n}-dice", f"{n} dice", EXTRA_DIE, note=f"{n} MP") for n in range(2, most + 1)}
    return {1: Option("buy-die", "Extra die", EXTRA_DIE, note="1 MP"), **several}


def _has_later_use_for_mp(world: World, figure: Entity) -> bool:
    """Which it would not be asked about."""
    return has_one_question(world, figure) and (
        mp_of(world, figure) >= REROLL_MP or bool(POWERS.ask(world, figure, Caveats()))
    )


def roll_pool(world: World, check: Check) -> Rule[int]:
    """Returns the successes, before any reroll."""
    faces: tuple[int, ...] = (yield Roll(check.dice)) if check.dice else ()
    successes = sum(face <= check.score for face in faces)
    yield Rolled(
        check.figure, check.label, faces, successes, check.score, rule=check.rule, modifiers=check.modifiers
    )
    return successes


def reroll_failures(world: World, check: Check, successes: int, upshot: Upshot) -> Rule[int]:
    """Returns the successes, once the monster has rerolled all that it wants to."""
    figure = check.figure
    for failed in range(check.dice - successes, 0, -1):
        most = min(failed, mp_of(world, figure) // REROLL_MP)
        if not most or upshot(successes + most) == upshot(successes):
            break
        decisive = bool(upshot(successes + 1)) != bool(upshot(successes))
        prompt = f"{check.label}: {successes} of {check.dice} succeeded. Reroll a failed die?"
        bid = Bid(REROLL_MP, decisive * check.score / 6, needed=decisive)
        if not (yield from offer_to_spend(world, figure, prompt, _REROLL, bid)):
            break
        faces: tuple[int, ...] = yield Roll(1)
        successes += faces[0] <= check.score
        yield Rolled(figure, f"{check.label} reroll", faces, successes, check.score, rule=_REROLL.rule)
    return successes


def roll_check(world: World, check: Check, upshot: Upshot = int) -> Rule[int]:
    """A check that the monster chose to make. Returns the successes."""
    world.remove(check.figure, Stake)
    successes = yield from roll_pool(world, check)
    return (yield from reroll_failures(world, check, successes, upshot))


def passes(world: World, check: Check) -> Rule[bool]:
    """A check that is forced on the monster, and only passed or failed."""
    check = yield from buy_dice(world, check)
    successes = yield from roll_pool(world, check)
    return bool((yield from reroll_failures(world, check, successes, bool)))


def roll_amount(
    world: World,
    figure: Entity,
    purpose: str,
    rule: str,
    sides: int,
    *modifiers: Modifier,
    routine: bool = False,
    hurts: bool = False,
) -> Rule[int]:
    """Returns one die plus the modifiers. If it `hurts`, the monster that rolls it wants it low."""
    faces: tuple[int, ...] = yield Roll(1, sides)
    bonus = total_of(modifiers)
    yield Rolled(
        figure, purpose, faces, faces[0] + bonus, None, sides, routine, rule=rule, modifiers=modifiers
    )
    if faces[0] != (1 if hurts else sides):
        above_average = faces[0] - (sides + 1) / 2
        gain = 0.0 if routine else above_average if hurts else -above_average
        if (yield from pays_to_reroll(world, figure, f"{purpose}: {faces[0]}. Roll it again?", gain)):
            faces = yield Roll(1, sides)
            yield Rolled(figure, f"{purpose} reroll", faces, faces[0] + bonus, None, sides, rule=_REROLL.rule)
    return faces[0] + bonus


def pays_to_reroll(world: World, figure: Entity, prompt: str, hits: float) -> Rule[bool]:
    """For a die that is not part of a check."""
    if world.the(Options).reroll != "any":
        return False
    return (yield from offer_to_spend(world, figure, prompt, _REROLL, Bid(REROLL_MP, hits=hits)))
