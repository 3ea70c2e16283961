"""Matches in which the test is the human, and a seeded random player makes its choices."""

import math

from game.ai.random_player import play_randomly
from game.cli.match_arguments import Booking
from game.rules.catalogue import GAMES
from game.storage.records.files import pack
from game.storage.records.showing import Showing
from game.storage.supplies import supplies_for
from game.systems.ai import Situation

SHORT = {
    "invasion": {"round_limit": "6", "start_mp": "10"},
    "destroy": {"turn_limit": "5"},
    "escape": {"turn_limit": "8", "points": "20"},
    "red-alert": {"round_limit": "10", "points": "300"},
    "level": {"characters": "2", "stall_rounds": "3"},
}


def showing_of(game, seed=1, players=None, scenario=0, short=True):
    # The second seat is the force's, in the games that have one.
    armed = game in ("escape", "red-alert")
    players = players or (("human", "human", "random") if armed else ("human", "random", "human"))
    supplies, teams = supplies_for(game), tuple(range(len(players)))
    stock, scenario = supplies.find_map(supplies.default_map), GAMES[game].scenarios[scenario].id
    return Showing(
        Booking(game, scenario, stock, players, (), teams, SHORT[game] if short else {}).lineup(seed)
    )


def questions(showing):
    """Stops at each question to a human, and answers it on being asked for the next."""
    while showing.referee.match.outcome is None:
        showing.referee.advance(math.inf)
        if question := showing.question:
            yield question
            answer(showing)


def answer(showing):
    referee = showing.referee
    referee.decide(play_randomly(Situation(referee.match.world.copy(), showing.question, referee.decisions)))


def played_to(showing, count):
    next(question for number, question in enumerate(questions(showing)) if number == count)
    return showing


def finished(showing):
    for _ in questions(showing):
        pass
    return showing


def written(showing, path):
    path.write_bytes(pack(showing.label(), showing.record()))
    return path


def state(showing):
    referee = showing.referee
    world = referee.match.world
    orders = {kind: list(world.all(kind)) for kind in world.kinds()}
    return (
        world.copy(),
        orders,
        referee.match.request,
        referee.dice.state,
        referee.decisions,
        list(referee.log),
    )
