"""Plays the stock monsters against each other, or against the stock forces, with `normal` on both sides."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations, product

from game.ai.players import NORMAL
from game.ai.ratings import interval
from game.cli.match_arguments import Booking
from game.cli.series import Summary, play_series, summarise
from game.rules.catalogue import MONSTER_GAMES
from game.rules.rulebook import Billing, Role
from game.storage.casting import role_of, suits
from game.storage.lineup import usual_map
from game.storage.monsters import stock_sheets

Pair = tuple[str, str]


def duel(game: str, names: Pair, games: int, seed: int) -> Summary:
    sheets, scenario = tuple(stock_sheets(game)[name] for name in names), MONSTER_GAMES[game].scenarios[0]
    booking = Booking(game, scenario.id, usual_map(scenario), (NORMAL, NORMAL), sheets, (0, 1), {})
    return summarise(list(play_series(booking, seed, games, jobs=1)))


def row(name: str, columns: list[str], results: dict[Pair, Summary]) -> str:
    """A draw counts as half a win."""
    own = {pair[1 - pair.index(name)]: (pair, summary) for pair, summary in results.items() if name in pair}
    wins = {other: it.side_wins[pair.index(name)] + it.draws / 2 for other, (pair, it) in own.items()}
    games = sum(summary.games for _, summary in own.values())
    cells = (f"{wins[it] / own[it][1].games:>6.0%}" if it in own else f"{'-':>6}" for it in columns)
    low, high = interval(sum(wins.values()), games)
    rounds = sum(summary.rounds_mean for _, summary in own.values()) / len(own)
    return f"{name:<17}{''.join(cells)}{sum(wins.values()) / games:>8.0%}  {low:.0%}-{high:.0%}{rounds:>8.1f}"


def stock(game: str, role: Role) -> list[str]:
    book = MONSTER_GAMES[game]
    billing = Billing(book.scenarios[0].id)
    return [
        name
        for name, it in stock_sheets(game).items()
        if role_of(book, it) is role and suits(book, it, billing)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="invasion", choices=MONSTER_GAMES)
    parser.add_argument("--games", type=int, default=40, help="for each pair")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    arguments = parser.parse_args()
    game, games = arguments.game, arguments.games
    monsters, forces = stock(game, Role.MONSTER), stock(game, Role.FORCE)
    pairs = list(product(monsters, forces) if forces else combinations(monsters, 2))
    with ProcessPoolExecutor(arguments.jobs) as pool:
        duels = [pool.submit(duel, game, it, games, arguments.seed + n * games) for n, it in enumerate(pairs)]
        results = {pair: future.result() for pair, future in zip(pairs, duels, strict=True)}
    columns, played = forces or monsters, games * len(results)
    print(f"{'':<17}{''.join(f'{name[:5]:>6}' for name in columns)}   field      95%  rounds")
    print(*(row(name, columns, results) for name in (*monsters, *forces)), sep="\n")
    if forces:
        wins = sum(it.side_wins[0] + it.draws / 2 for it in results.values())
        low, high = interval(wins, played)
        print(f"Monsters win {wins / played:.1%} ({low:.1%} to {high:.1%})")
    timeouts = sum(summary.timeouts for summary in results.values())
    print(f"Stopped by the round limit: {timeouts} of {played} ({timeouts / played:.1%})")
    print(f"Processor time a game: {sum(it.cpu_seconds for it in results.values()) / played:.3f} s")


if __name__ == "__main__":
    main()
