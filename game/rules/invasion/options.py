"""The optional rules."""

from collections.abc import Mapping

import msgspec

from game.engine.world import Component
from game.rules.rulebook import Setting

_ON, _OFF = ("on", "off"), ("off", "on")

SETTINGS = (
    Setting(
        "round_limit",
        "Round limit",
        "INV-scenario-round-limit",
        ("30", "50", "none", "5", "10", "15", "20"),
        range(1, 1_000_000),
    ),
    Setting("grabs", "Grabs", "INV-grab-attempt", _ON),
    Setting("bleeding", "Bleeding", "INV-damage-bleeding", _ON),
    Setting("coverage", "Cover", "INV-option-coverage", _OFF),
    Setting("lock_slip", "Locks slip", "INV-lock-break-minimum", _ON),
    Setting(
        "blast_damage",
        "Blast damage",
        "INV-blast-damage",
        ("charges_plus_successes", "charges", "level_plus_successes"),
    ),
)


class Options(Component, frozen=True):
    round_limit: int | None
    grabs: bool
    bleeding: bool
    coverage: bool
    lock_slip: bool
    blast_damage: str


def options_from(chosen: Mapping[str, str]) -> Options:
    meanings = {"on": True, "off": False, "none": None}
    words = {setting.name: chosen.get(setting.name, setting.values[0]) for setting in SETTINGS}
    return msgspec.convert(
        {name: meanings.get(word, word) for name, word in words.items()}, Options, strict=False
    )
