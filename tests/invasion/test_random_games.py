"""Whole games of random builds, options, towns and players.

Set KAIJU_SOAK to play that many of each scenario.
"""

import os
from collections import Counter

import pytest
from msgspec.structs import replace

from game.ai.random_player import play_randomly
from game.engine.dice import Dice
from game.engine.match import Match
from game.engine.referee import Referee
from game.field.city import Building, City, Terrain
from game.field.clearance import Clearance
from game.field.figures import Buried, Place
from game.field.geometry import Box
from game.rules.cast import Side
from game.rules.codex import codex
from game.rules.invasion.book import INVASION
from game.rules.invasion.careers import Career
from game.rules.invasion.components import Below, Blood, Held, Hits, Lock, Protection, Purse, Tough, Turn
from game.rules.invasion.options import Options
from game.rules.rulebook import USUAL, Entrant, Terms
from game.systems.ai import AiSystem
from game.systems.intents import PHYSICS
from tests.field.towns import gaps
from tests.invasion.table import rule, sheet_of

GAMES = int(os.environ.get("KAIJU_SOAK", "6"))
MOST_DECISIONS = 20_000
SIDE = 16  # inches: tight, so that random monsters meet
HAZARDS = (Terrain.DEEP, Terrain.DEEP, Terrain.LAVA, Terrain.TAR, Terrain.ACID, Terrain.RUBBLE)


def random_town(dice):
    terrain = [Terrain.ROAD] * SIDE**2
    for ground in HAZARDS:
        x, y = dice.below(SIDE - 3), dice.below(SIDE - 3)
        for row in range(y, y + 4):
            terrain[row * SIDE + x : row * SIDE + x + 4] = [ground] * 4
    lots = dice.shuffled([(x, y) for x in range(0, SIDE, 4) for y in range(0, SIDE, 4)])[:5]
    buildings = (
        Building(Box(x, y, x + 1 + dice.below(3), y + 1 + dice.below(3)), 1 + dice.below(12)) for x, y in lots
    )
    return City("Anytown", SIDE, SIDE, tuple(terrain), tuple(buildings))


def random_terms(scenario, dice):
    entrants = []
    for seat in range(dice.pick(scenario.seats)):
        career = Career(mp=dice.below(15), kaiju_points=dice.below(2))
        design = replace(INVASION.random_build(dice, USUAL), career=career)
        entrants.append(Entrant(sheet_of(design), seat if seat < 2 else dice.below(seat + 1)))
    options = {setting.name: dice.pick(setting.values) for setting in INVASION.settings}
    return Terms(scenario.id, random_town(dice), tuple(entrants), options, career=bool(dice.below(2)))


def assert_sound(world):
    for figure, place in world.all(Place).items():
        room = gaps(Clearance.of(world, figure), place.at)
        assert (room[None] if world.has(figure, Buried) else min(room.values())) > -1e-4
        assert place.altitude == 0
        assert world.get(figure, Hits).current > 0
    for figure in world.all(Side):
        hits, tough, purse = (world.get(figure, kind) for kind in (Hits, Tough, Purse))
        assert hits.current <= hits.full <= 40
        assert all(0 <= it.current <= it.full for it in (tough, *world.get(figure, Protection).layers))
        assert min(purse.mp, purse.kaiju_points, world.get(figure, Blood).tokens) >= 0
    locks = {lock.victim: holder for holder, lock in world.all(Lock).items() if lock.score > 0}
    assert locks == {victim: held.holder for victim, held in world.all(Held).items()}
    assert {*locks, *locks.values(), *world.all(Below)} <= set(world.all(Place))
    assert all(turn.actions >= 0 for turn in world.all(Turn).values())


def play(terms, seed):
    """Checks the world before every beat, and each decision as it is put."""
    players, reactions = AiSystem(dict.fromkeys(range(len(terms.entrants)), play_randomly), seed), Counter()

    def beat(world):
        assert_sound(world)
        reactions.clear()
        return INVASION.beat(world)

    def poll(match, decision, number):
        world = match.world
        assert number < MOST_DECISIONS
        assert {option.rule for option in decision.options} <= set(codex())
        out_of_turn = any(turn.figure != decision.actor for turn in world.all(Turn).values())
        assert decision.reaction or not out_of_turn
        if decision.reaction:
            ways = [option.id for option in decision.open_options]
            assert decision.passing in ways
            assert len(ways) > 1
            reactions[decision.actor] += out_of_turn
            assert reactions[decision.actor] <= 1 or world.the(Options).reactions == "always"
        return players.poll(match, decision, number)

    referee = Referee(Match(INVASION.deploy(terms), beat, PHYSICS), Dice(seed), poll)
    referee.play_out()
    return referee


@rule("UX-reaction-calm", "INV-move-blocking", "INV-scenario-round-limit", "INV-stat-mp")
@pytest.mark.parametrize("seed", range(GAMES))
@pytest.mark.parametrize("scenario", INVASION.scenarios, ids=lambda scenario: scenario.id)
def test_a_random_game_stays_sound_to_its_end(scenario, seed):
    terms = random_terms(scenario, Dice(seed * 10 + scenario.seats[0]))
    referee = play(terms, seed)
    world = referee.match.world
    named = {name for event in referee.log for name in event.rules} | {referee.match.outcome.rule}
    for figure, entrant in zip(sorted(world.all(Side)), terms.entrants, strict=True):
        grown, awards = INVASION.aftermath(entrant.sheet.builds["invasion"], world, figure)
        assert INVASION.read_build(INVASION.write_build(grown)) == grown
        named |= {award.rule for award in awards}
    assert named <= set(codex())
