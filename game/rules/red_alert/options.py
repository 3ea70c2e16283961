"""The optional rules."""

from collections.abc import Mapping

from game.engine.world import Component
from game.rules.rulebook import BUDGET, Setting, options_as

SETTINGS = (
    Setting(BUDGET, "Points", "RED-force-points", ("200", "100", "300", "400"), range(1, 100_001)),
    Setting("fair_play", "Fair Play", "RED-force-fair", ("on", "off")),
    Setting("round_limit", "Round limit", "RED-core-time-limit", ("10", "6", "15", "20"), range(1, 1000)),
    Setting("objects", "Objects", "RED-core-object", ("4", "0", "8"), range(21)),
    Setting("retarget", "New targets", "RED-combat-fire", ("auto", "ask")),
)


class Options(Component, frozen=True):
    points: int
    fair_play: bool
    round_limit: int
    objects: int
    retarget: str


def options_from(chosen: Mapping[str, str]) -> Options:
    return options_as(Options, SETTINGS, chosen)
