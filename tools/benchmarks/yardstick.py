"""How fast this machine is, by python-chess."""

import random
import time
from functools import cache

import chess

_USUAL = 31_000  # of the machine that the targets are for
_TRIALS = 5


@cache
def chess_plies_a_second() -> float:
    rate = max(_trial() for _ in range(_TRIALS))  # one slow moment must not loosen every target
    print(f"python-chess plays {rate:,.0f} random plies a second; targets are scaled by it")
    return rate


def scaled(target: float) -> float:
    return float(f"{target * _USUAL / chess_plies_a_second():.3g}")


def _trial() -> float:
    chance, plies, began = random.Random(0), 0, time.process_time()
    for _ in range(150):
        board = chess.Board()
        while not board.is_game_over() and board.ply() < 200:
            board.push(chance.choice(list(board.legal_moves)))
        plies += board.ply()
    return plies / (time.process_time() - began)
