"""What must hold in any game, on any board, under any options."""

from collections import Counter

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as some
from msgspec.structs import replace

from game.ai.level.script import play_level
from game.ai.random_player import play_randomly
from game.engine.decisions import Choice
from game.engine.dice import Dice
from game.engine.match import Match, Outcome
from game.engine.referee import Referee
from game.engine.world import TABLE
from game.field.board import Board
from game.field.figures import Place
from game.rules.codex import codex
from game.rules.level.answers import PASS
from game.rules.level.book import BUILD, LEVEL, READY_MADE
from game.rules.level.components import Activation, Item, LitBombs, Loot, Pawn, Pile, occupants
from game.rules.level.motion import take_step
from game.rules.level.options import SETTINGS
from game.rules.level.pickups import FULL_PILE
from game.rules.level.routes import plan_routes
from game.rules.level.steps import active_posture, legal_strides
from game.rules.level.surroundings import Surroundings
from game.systems.ai import AiSystem
from tests.level.table import terms

SMALL = {"characters": 3, "stall_rounds": 4, "width": 8, "height": 8}
seeds = some.integers(0, 2**32)


def random_game(seed, scenario=READY_MADE.id, thinkers=(play_randomly, play_level)):
    """Crowded with boxes and strewn with items, so that everything happens often."""
    dice = Dice(seed)
    width, height = 3 + dice.below(6), 4 + dice.below(5)
    rows = [[dice.pick("..........##?H") for _ in range(width)] for _ in range(height - 1)]
    rows.append([dice.pick("###H.") for _ in range(width)])
    for _ in range(3):
        rows[1 + dice.below(height - 2)][dice.below(width)] = "S"
    options = {setting.name: dice.pick(setting.values) for setting in SETTINGS} | SMALL
    board, seats = Board("Random", tuple(map("".join, rows))), range(2 + dice.below(3))
    world = LEVEL.deploy(terms(scenario, board, seats, **options))
    if scenario == READY_MADE.id:
        cards = dice.shuffled(FULL_PILE)
        lying = tuple(zip(dice.shuffled(sorted(board.air))[:10], cards, strict=False))
        world.put(TABLE, Loot(lying))
        world.put(TABLE, Pile(tuple(sorted(cards[len(lying) :]))))
    computers = AiSystem({seat: dice.pick(thinkers) for seat in seats}, seed)
    return Match(world, LEVEL.beat, LEVEL.systems), dice, computers


def check_world(world):
    board, places, loot = world.the(Board), occupants(world), dict(world.the(Loot).lying)
    assert len(places) == len(world.all(Place))
    assert len(loot) == len(world.the(Loot).lying)
    assert places.keys() | loot.keys() <= board.passable
    assert not places.keys() & loot.keys()
    assert all(1 <= world.get(figure, Pawn).hp <= 3 for figure in places.values())
    held = [pawn.held for figure, pawn in world.all(Pawn).items() if pawn.held and world.has(figure, Place)]
    spent = [Item.BOMB] * len(world.the(LitBombs).squares) + [Item.BRICK] * world.the(Pile).bricks_laid
    assert Counter([*world.the(Pile).cards, *loot.values(), *held, *spent]) == Counter(FULL_PILE)


@settings(max_examples=25)
@given(seeds, some.sampled_from([READY_MADE.id] * 4 + [BUILD.id]))
def test_one_character_a_square_cards_are_conserved_and_every_game_ends(seed, scenario):
    match, dice, computers = random_game(seed, scenario)

    def poll(match, decision, number):
        world = match.world
        if decision.options[0].id not in (
            "revive",
            "make-way",
        ):  # those fall in the middle of a step or entry
            check_world(world)
        assert {option.rule for option in decision.options} <= codex().keys()
        assert number < 50_000
        return computers.poll(match, decision, number)

    referee = Referee(match, dice, poll)
    outcome = referee.play_out()
    check_world(referee.match.world)
    assert {outcome.rule, *(rule for event in referee.log for rule in event.rules)} <= codex().keys()


def played(world, figure, route):
    """The world after the route's steps, with any Charm declined."""
    world = world.copy()

    def steps(world):
        for answer in route.answers:
            (stride,) = (each for each in legal_strides(active_posture(world)) if each.answer == answer)
            yield from take_step(world, figure, stride)
        world.put(TABLE, Outcome((), "done"))

    Referee(Match(world, steps, LEVEL.systems), Dice(0), lambda *_: Choice(PASS)).play_out()
    return world


@settings(max_examples=10)
@given(seeds)
def test_a_planned_route_leaves_the_world_as_it_foretold(seed):
    match, dice, computers = random_game(seed)

    def poll(match, decision, number):
        world = match.world
        activation = world.find(TABLE, Activation)
        if activation and activation.steps == activation.rolled and number < 120:
            for route in dice.shuffled(list(plan_routes(world).values()))[:4]:
                after, last = played(world, activation.figure, route), route.strides[-1]
                check_world(after)
                if last.grabs and last.item is None:
                    continue
                real, foretold = Surroundings.of(after, activation.figure), last.after.around
                assert (real.down, real.crowd, real.cards) == (foretold.down, foretold.crowd, foretold.cards)
                assert after.has(activation.figure, Place) != route.fatal
                if not route.fatal:
                    assert real.loot.keys() == foretold.loot.keys()
                    assert replace(active_posture(after), around=foretold) == last.after
        return computers.poll(match, decision, number)

    Referee(match, dice, poll).play_out()


@settings(max_examples=3)
@given(seeds)
def test_the_frame_rate_changes_nothing_and_the_state_is_plain_data(seed):
    match, dice, computers = random_game(seed)
    at_once = Referee(match, dice, computers.poll)
    at_once.play_out()
    match, dice, computers = random_game(seed)
    by_frames = Referee(match, dice, computers.poll)
    while by_frames.match.outcome is None:
        by_frames.advance(1 / 15)
    world = by_frames.match.world
    assert (world, by_frames.log) == (at_once.match.world, at_once.log)
    for each in (*by_frames.log, *(part for kind in world.kinds() for part in world.all(kind).values())):
        assert msgspec.json.decode(msgspec.json.encode(each), type=type(each)) == each
