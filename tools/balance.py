"""Plays every stock monster against every other, with `normal` on both sides, and prints win rates."""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations

from game.ai.players import NORMAL
from game.cli.match_arguments import Booking
from game.cli.series import Summary, play_series, summarise
from game.rules.catalogue import GAMES
from game.storage.maps import DEFAULT_MAP, find_map
from game.storage.monsters import stock_sheets


def duel(game: str, names: tuple[str, str], games: int, seed: int) -> Summary:
    sheets = tuple(stock_sheets(game)[name] for name in names)
    scenario = GAMES[game].scenarios[0].id
    booking = Booking(game, scenario, find_map(DEFAULT_MAP), (NORMAL, NORMAL), sheets, (0, 1), {})
    return summarise(list(play_series(booking, seed, games, jobs=1)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="invasion", choices=GAMES)
    parser.add_argument("--games", type=int, default=40, help="for each pair")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    names = list(stock_sheets(arguments.game))
    with ProcessPoolExecutor(os.cpu_count()) as pool:
        duels = {
            pair: pool.submit(
                duel, arguments.game, pair, arguments.games, arguments.seed + n * arguments.games
            )
            for n, pair in enumerate(combinations(names, 2))
        }
        results = {pair: future.result() for pair, future in duels.items()}
    print(f"{'':<12}{''.join(f'{name[:5]:>6}' for name in names)}   field  rounds")
    for name in names:
        own = {pair: summary for pair, summary in results.items() if name in pair}
        rates = {
            pair[1 - pair.index(name)]: (summary.wins[pair.index(name)] + summary.draws / 2) / summary.games
            for pair, summary in own.items()
        }
        cells = "".join(f"{rates[other]:>6.0%}" if other in rates else f"{'-':>6}" for other in names)
        rounds = sum(summary.rounds_mean for summary in own.values()) / len(own)
        print(f"{name:<12}{cells}{sum(rates.values()) / len(rates):>8.0%}{rounds:>8.1f}")
    print(f"Stopped by the round limit: {sum(summary.timeouts for summary in results.values())}")


if __name__ == "__main__":
    main()
