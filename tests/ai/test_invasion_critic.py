"""The network that judges a duel for `hard`, and the tool that trains it."""

import math
import statistics
from types import SimpleNamespace

import numpy as np
import pytest

from game.ai.critic import Critic, Reading
from game.ai.invasion.casts import Cast, Casts
from game.ai.invasion.levels import SEARCH
from game.ai.invasion.readings import reading_of
from game.ai.invasion.verdict import ByCritic, critic
from game.ai.judges import ByBlows
from game.engine.decisions import Decision
from game.engine.world import TABLE
from game.field.figures import Place
from game.rules.events import Rolled, TurnBegan
from game.rules.invasion.components import Hits, Tough, Turn
from game.rules.invasion.damage import take_off_table
from game.systems.ai import Situation
from tests.invasion.table import Table, monster
from tools.learning import Network
from tools.practice import practice
from tools.train import Games, Lessons, played, trained

pytestmark = pytest.mark.rule("UX-ai-worthy")


def brawl(count=2):
    return Table(*(monster("2/N/4/2", x=10 + 3 * n) for n in range(count)))


def judge_at(table):
    return SEARCH.judge(Situation(table.world, Decision(0, table.a, "", ()), 0))


def chance_of(table):
    return critic().chances(reading_of(table.world, table.a, [Cast()]))[0]


def bite(figure, successes):
    faces = (1,) * successes + (6,) * (6 - successes)
    return Rolled(figure, "Bite", faces, successes, 4, rule="INV-brawl-strike")


def test_only_a_duel_is_judged_by_the_critic():
    assert [type(judge_at(brawl(count))) for count in (2, 3)] == [ByCritic, ByBlows]


@pytest.mark.parametrize(("kind", "left"), [(Hits, 6), (Tough, 1)])
def test_harm_to_either_side_tells(kind, left):
    even, mine, theirs = brawl(), brawl(), brawl()
    mine.world.change(mine.a, kind, current=left)
    theirs.world.change(theirs.b, kind, current=left)
    assert chance_of(mine) + 0.1 < chance_of(even) < chance_of(theirs) - 0.1


def test_it_foretells_games_that_it_has_not_seen():
    errors = []
    for seed in range(12):
        referee, opinions = practice("invasion", seed, one_in=10**6).start()[0], []
        while event := referee.advance(math.inf):
            if isinstance(event, TurnBegan):
                (chance,) = critic().chances(reading_of(referee.match.world, event.figure, [Cast()]))
                opinions.append((event.figure, chance))
        (winner,) = referee.match.world.all(Place)
        errors.append(statistics.fmean((chance - (it == winner)) ** 2 for it, chance in opinions))
    assert statistics.fmean(errors) < 0.2  # a coin's is 0.25


@pytest.mark.parametrize(("roller", "sign"), [("a", -1), ("b", 1)])
def test_luck_is_taken_off_and_averages_nothing(roller, sign):
    table = brawl()
    figure = getattr(table, roller)
    table.world.put(TABLE, Turn(figure))
    taken = [judge_at(table).event(table.world, bite(figure, n)) for n in range(7)]
    chances = [math.comb(6, n) * (2 / 3) ** n * (1 / 3) ** (6 - n) for n in range(7)]
    assert sign * taken[6] > 0.02 > -0.02 > sign * taken[0]
    assert np.dot(taken, chances) == pytest.approx(0)


def test_the_chances_of_each_cast_are_those_of_the_dice():
    misses, kinds = [], set()
    for seed in range(6):
        referee, casts = practice("invasion", seed, one_in=2).start()[0], Casts()
        while event := referee.advance(math.inf):
            if len(chances := casts.after(event)) > 1:
                results, odds = np.array([it.result for it in chances]), np.array([*chances.values()])
                assert odds.sum() == pytest.approx(1)
                assert chances[casts.last] > 0
                spread = math.sqrt(odds @ (results - odds @ results) ** 2)
                misses.append((casts.last.result - odds @ results) / spread)
                kinds.add(casts.last.kind)
    assert len(kinds) > 6
    assert abs(np.mean(misses)) < 0.15
    assert np.std(misses) == pytest.approx(1, abs=0.15)


def test_a_bout_that_is_over_counts_as_won_though_the_match_goes_on():
    table = brawl()
    judge = judge_at(table)
    take_off_table(table.world, table.b)
    match = SimpleNamespace(world=table.world, request=TurnBegan(table.a, rule=""), outcome=None)
    assert judge.ending(match) == 1


def test_whole_numbers_give_the_answers_of_the_network_and_survive_a_file(tmp_path):
    rng = np.random.default_rng(1)
    network, inputs = Network((3, 16, 1), rng), rng.integers(0, 2, (64, 3)).astype(np.float32)
    for _ in range(400):
        network.learn(inputs, (inputs[:, 0] != inputs[:, 2]).astype(np.float32), 0.02)
    layers = [np.vstack(layer) for layer in zip(network.weights, network.biases, strict=True)]
    Critic.rounded(layers).save(tmp_path / "critic.npz")
    found = Critic.load(tmp_path / "critic.npz").chances(Reading([1, 0], [(0,), (1,)]))
    assert found == pytest.approx([1, 0], abs=0.05)
    assert found == pytest.approx(network.chances(np.float32([[1, 0, 0], [1, 0, 1]])), abs=0.002)


def test_a_point_does_not_learn_the_luck_of_the_roll_after_it():
    """The first seat's turn, and then the second seat's roll, which wins it the game one time in four."""
    games = Games(
        *map(np.array, ([[0.0], [1.0]], [0, 1], [1, 2], [0, 1], [[0.5], [0.0], [1.0]])),
        *map(np.array, ([1, 0.75, 0.25], [2], [0.0])),
    )
    lessons = Lessons(games)
    knowing = SimpleNamespace(chances=lambda inputs: inputs[:, 1] + lessons.middle[1])
    assert lessons.targets(knowing, 1.0) == pytest.approx([0.75, 1])
    assert lessons.targets(None, 1.0) == pytest.approx([0, 1])


def test_training_learns_who_won_the_games_that_it_is_shown():
    games = Games.joined([played(seed) for seed in range(2)])
    taught, first = trained(games, passes=60), np.cumsum(games.ways) - games.ways
    for end, result in zip(np.cumsum(games.lengths) - 1, games.results, strict=True):
        reading = Reading(games.shared[end], [games.tails[first[end] + games.fell[end]]])
        assert taught.chances(reading) == pytest.approx([abs(games.seats[end] - result)], abs=0.3)
