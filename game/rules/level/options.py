"""The optional rules."""

from collections.abc import Mapping

from game.engine.world import Component
from game.rules.rulebook import Setting, options_as

SIDES = range(8, 65)  # of a board that the players build
PRESETS = {"Quick": {"characters": "3"}, "Full": {"characters": "10"}}

_ON, _OFF = ("on", "off"), ("off", "on")

SETTINGS = (
    Setting(
        "characters", "Characters", "SGL-setup-characters", ("10", *map(str, range(1, 10))), range(1, 11)
    ),
    Setting("adjacent", "Adjacent squares", "SGL-option-adjacent", ("8", "4")),
    Setting("jump_cut", "Short jumps", "SGL-move-jump-cut", _ON),
    Setting("start_footing", "Stand on starts", "SGL-option-start-footing", _OFF),
    Setting("flip_kills", "Flips kill", "SGL-option-flip-kills", _OFF),
    Setting("refreeze", "Refreezing", "SGL-option-refreeze", _OFF),
    Setting("ladders_block", "Ladders block", "SGL-option-ladders-block", _OFF),
    Setting("attack_own", "Attack friends", "SGL-option-attack-own", _OFF),
    Setting("start_rows", "Start rows", "SGL-option-start-rows", ("inner", "any")),
    Setting(
        "stall_rounds", "Stall rounds", "SGL-victory-stall", ("20", "40", "none", "5", "10"), range(1, 10**6)
    ),
    Setting("width", "Width to build", "SGL-setup-board", ("20", "24", "30", "40", "12", "16"), SIDES),
    Setting("height", "Height to build", "SGL-setup-board", ("20", "24", "30", "12", "16"), SIDES),
)


class LevelOptions(Component, frozen=True):
    characters: int
    adjacent: int
    jump_cut: bool
    start_footing: bool
    flip_kills: bool
    refreeze: bool
    ladders_block: bool
    attack_own: bool
    start_rows: str
    stall_rounds: int | None
    width: int
    height: int


def options_from(chosen: Mapping[str, str]) -> LevelOptions:
    return options_as(LevelOptions, SETTINGS, chosen)
