"""Super Game Level, as the screens and commands see it."""

from game.engine.world import TABLE, World
from game.errors import InputError
from game.field.board import Board
from game.rules.cast import Identity, Round, Side
from game.rules.level.components import Creation, Gravity, Kit, LitBombs, Loot, Lull, Pawn, Pile
from game.rules.level.creation import kit_for
from game.rules.level.options import SETTINGS, options_from
from game.rules.level.pickups import FULL_PILE
from game.rules.level.survey import board_faults
from game.rules.level.turns import MOST_ROUNDS, beat, concede, rounds_to_stall
from game.rules.looks import Appearance
from game.rules.rulebook import Game, Scenario, Terms
from game.systems.intents import BOARD_PHYSICS

READY_MADE = Scenario("ready-made", "Ready-made Board", "SGL-setup-ready-board", range(2, 7))
BUILD = Scenario("build", "Build the Board", "SGL-create-place", range(2, 7))  # ignores the terms' board

_STALL_NOTICE = 5  # rounds


def deploy(terms: Terms[Board]) -> World:
    world, options = World(), options_from(terms.options)
    board, kit = terms.ground, Kit()
    if terms.scenario == BUILD.id:
        board = Board.blank("Our Board", options.width, options.height)
        kit = kit_for(board.width * board.height, len(terms.entrants))
        world.put(TABLE, Creation())
    elif faults := board_faults(board, any_rows=options.start_rows == "any"):
        raise InputError("\n".join(f"{board.title}: {fault}." for fault in faults))
    rounds = Round(limit=None if options.stall_rounds is None else MOST_ROUNDS)
    for component in (board, options, rounds, Gravity(), Pile(FULL_PILE), Loot(), LitBombs(), Lull()):
        world.put(TABLE, component)
    for seat, entrant in enumerate(terms.entrants):
        side, name, appearance = Side(seat, entrant.team), entrant.sheet.name, Appearance(entrant.sheet.look)
        world.spawn(side, Identity(name, appearance), kit)
        for number in range(1, options.characters + 1):
            world.spawn(side, Identity(f"{name} {number}", appearance), Pawn(number))
    return world


def goal(world: World) -> str:
    if world.has(TABLE, Creation):
        return "Build the board"
    left = rounds_to_stall(world)
    if left is None or left >= _STALL_NOTICE:
        return "Be the last with a character alive"
    return f"Most HP wins in {left + 1} rounds" if left else "Most HP wins after this round"


LEVEL: Game[Board] = Game(
    id="level",
    title="Super Game Level",
    blurb="A turn-based platformer on a board that you build. After Super Game Level by George Dalphin.",
    scenarios=(READY_MADE, BUILD),
    settings=SETTINGS,
    deploy=deploy,
    beat=beat,
    concede=concede,
    goal=goal,
    systems=BOARD_PHYSICS,
)
