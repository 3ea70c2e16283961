"""The first battle: a short game of Invasion, with a coach."""

from collections.abc import Callable

from msgspec.structs import replace

from game.ai.players import EASY, HUMAN
from game.field.battlefield import Lot
from game.rules import events as ev
from game.rules.targets import Targets
from game.scenes.battle.coach import Coach, Lesson
from game.scenes.battle.layout import FIGURE_PANEL
from game.scenes.battle.orders import Orders
from game.scenes.battle.scene import BattleScene
from game.scenes.battle.top_bar import BUTTONS
from game.scenes.menu import QuestionScene
from game.scenes.stack import SceneStack
from game.storage.lineup import Seating, stock_lineup
from game.storage.monsters import find_sheet
from game.ui.intents import PANS, Clicked, Command, Dragged, Scrolled

_SEED = 4  # the rival opens by flattening a building, and leaves the pupil alone
_WELCOME = (
    "You are Lanthorn, from the deep, and Quorum wants your city. It is quicker, so it goes first: watch, "
    "and then the lessons begin. The army takes a shot at each of you as your turn starts."
)


def _can(prefix: str) -> Callable[[Orders], bool]:
    return lambda orders: any(option.id.startswith(prefix) for option in orders.attacks)


def _can_walk(orders: Orders) -> bool:
    return any(option.id == "walk" for option in orders.decision.open_options)


def _can_smash(orders: Orders) -> bool:
    world, aims = orders.world, (option.aim for option in orders.decision.open_options)
    targets = (each for aim in aims if isinstance(aim, Targets) for each in aim.candidates(world))
    return any(world.has(each, Lot) for each in targets)


# Those that cost no turn come early, since the battle may be over in four rounds.
LESSONS = (
    Lesson(
        "Your turn. First look round, with {PAN}, the wheel or a right drag.",
        lambda done: (
            isinstance(done, Scrolled | Dragged | ev.Moved) or (isinstance(done, Command) and done in PANS)
        ),
    ),
    Lesson(
        "Click your portrait, or press {INSPECT}, to read what each of your powers does.",
        lambda done: (
            done is Command.INSPECT or (isinstance(done, Clicked) and FIGURE_PANEL.collidepoint(done.at))
        ),
        about=FIGURE_PANEL,
    ),
    Lesson(
        "A turn is one move and one action. Click the shaded ground, or use {ARROWS} and {CONFIRM}, to walk.",
        lambda done: isinstance(done, ev.Moved),
        _can_walk,
        "walk",
    ),
    Lesson(
        "Until dice are rolled, {UNDO} takes a move back. Try it now.",
        lambda done: done is Command.UNDO,
        about=BUTTONS[Command.UNDO][1],
    ),
    Lesson(
        "Your beam can reach it. Pick the Blast card, read the exact odds on the right, and click your rival "
        "to fire.",
        lambda done: isinstance(done, ev.Attacked) and bool(done.element),
        _can("blast"),
        "blast",
    ),
    Lesson(
        "Every roll is in the log, and each line opens its rule. Press {LOG} to look, and {BACK} to come "
        "back.",
        lambda done: done is Command.LOG,
        about=BUTTONS[Command.LOG][1],
    ),
    Lesson(
        "Press {THREAT} to see where your rival could strike next, and again to hide it.",
        lambda done: done is Command.THREAT,
    ),
    Lesson(
        "Not sure what to do? {HINT} shows what the computer would play in your place.",
        lambda done: done is Command.HINT,
    ),
    Lesson(
        "The city is fair game too. Pick Blast or Brawl, and click a building to flatten it.",
        lambda done: isinstance(done, ev.Battered),
        _can_smash,
    ),
    Lesson(
        "Pick Brawl, and strike your rival. Blows wear down its defence (TOUGH plus ARMOR), and what gets "
        "past costs HITS.",
        lambda done: isinstance(done, ev.Attacked) and not done.element,
        _can("claws"),
        "claws",
    ),
    Lesson(
        "You may move before or after you act. When you have done enough, {PASS} ends the turn.",
        lambda done: done is Command.PASS or isinstance(done, ev.TurnBegan),
        about="end",
    ),
    Lesson(
        "That is all you need. Finish your rival off! Then build a monster in the lab, and give it a career.",
        lambda done: isinstance(done, ev.Attacked | ev.Moved),
    ),
)


def begin_tutorial(stack: SceneStack) -> None:
    cast = (HUMAN, "lanthorn"), (EASY, "quorum")
    seats = tuple(
        Seating(player, find_sheet("invasion", name), team) for team, (player, name) in enumerate(cast)
    )
    battle = BattleScene(stack, replace(stock_lineup((HUMAN, EASY), _SEED), seats=seats))
    battle.coach = Coach(LESSONS)
    stack.push(battle)
    stack.push(QuestionScene(stack, "YOUR SCREEN TEST", _WELCOME, {}))
