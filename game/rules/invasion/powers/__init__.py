"""Every power, each whole in one place."""

from game.rules.invasion.powers import blast_attack, body, flying, knacks

__all__ = ["blast_attack", "body", "flying", "knacks"]
