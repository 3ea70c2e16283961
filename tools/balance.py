"""Plays every stock monster against every other, with `normal` on both sides, and prints win rates."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations

from game.ai.players import NORMAL
from game.ai.ratings import interval
from game.cli.match_arguments import Booking
from game.cli.series import Summary, play_series, summarise
from game.rules.catalogue import MONSTER_GAMES
from game.storage.maps import DEFAULT_MAP, find_map
from game.storage.monsters import stock_sheets

Pair = tuple[str, str]


def duel(game: str, names: Pair, games: int, seed: int) -> Summary:
    sheets = tuple(stock_sheets(game)[name] for name in names)
    scenario = MONSTER_GAMES[game].scenarios[0].id
    booking = Booking(game, scenario, find_map(DEFAULT_MAP), (NORMAL, NORMAL), sheets, (0, 1), {})
    return summarise(list(play_series(booking, seed, games, jobs=1)))


def row(name: str, names: list[str], results: dict[Pair, Summary]) -> str:
    """A draw counts as half a win."""
    own = {pair[1 - pair.index(name)]: (pair, summary) for pair, summary in results.items() if name in pair}
    wins = {other: it.wins[pair.index(name)] + it.draws / 2 for other, (pair, it) in own.items()}
    games = sum(summary.games for _, summary in own.values())
    cells = (f"{wins[other] / own[other][1].games:>6.0%}" if other in own else f"{'-':>6}" for other in names)
    low, high = interval(sum(wins.values()), games)
    rounds = sum(summary.rounds_mean for _, summary in own.values()) / len(own)
    return f"{name:<12}{''.join(cells)}{sum(wins.values()) / games:>8.0%}  {low:.0%}-{high:.0%}{rounds:>8.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="invasion", choices=MONSTER_GAMES)
    parser.add_argument("--games", type=int, default=40, help="for each pair")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    arguments = parser.parse_args()
    game, games, names = arguments.game, arguments.games, list(stock_sheets(arguments.game))
    with ProcessPoolExecutor(arguments.jobs) as pool:
        duels = {
            pair: pool.submit(duel, game, pair, games, arguments.seed + number * games)
            for number, pair in enumerate(combinations(names, 2))
        }
        results = {pair: future.result() for pair, future in duels.items()}
    print(f"{'':<12}{''.join(f'{name[:5]:>6}' for name in names)}   field      95%  rounds")
    print(*(row(name, names, results) for name in names), sep="\n")
    played, timeouts = games * len(results), sum(summary.timeouts for summary in results.values())
    print(f"Stopped by the round limit: {timeouts} of {played} ({timeouts / played:.1%})")
    print(f"Processor time a duel: {sum(it.cpu_seconds for it in results.values()) / played:.3f} s")


if __name__ == "__main__":
    main()
