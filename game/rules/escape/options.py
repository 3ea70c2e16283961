"""The optional rules."""

from collections.abc import Mapping

from game.engine.world import Component
from game.rules.rulebook import BUDGET, Setting, options_as

_ON, _OFF = ("on", "off"), ("off", "on")

SETTINGS = (
    Setting(BUDGET, "Points", "ESC-core-pool", ("30", "45"), range(4, 201)),
    Setting("turn_limit", "Turn limit", "ESC-core-turn-limit", ("30", "10", "15", "20"), range(1, 1000)),
    Setting("reinforcements", "Reinforcements", "ESC-reinforce-roll", ("scenario", "on", "off")),
    Setting("civilians", "Civilians", "ESC-setup-civilians", _ON),
    Setting("fifties", "1950s armies", "ESC-army-fifties", _OFF),
    Setting("key_buildings", "Key buildings", "ESC-rampage-setup", ("map", "players")),
    Setting("fire_cap", "Most fires", "ESC-fire-spread", ("40", "20", "0"), range(1000)),
    Setting("volatile_refineries", "Volatile refineries", "ESC-building-refinery", _ON),
    Setting("bridges_block_sight", "Bridges block sight", "ESC-sight-units", _OFF),
    Setting("allied_monsters", "Allied monsters", "ESC-rampage-setup", _OFF),
    Setting("mate_loss_limit", "Losses with a mate", "ESC-cradle-mate", ("20", "30")),
)


class Options(Component, frozen=True):
    points: int
    turn_limit: int
    reinforcements: bool | str
    civilians: bool
    fifties: bool
    key_buildings: str
    fire_cap: int
    volatile_refineries: bool
    bridges_block_sight: bool
    allied_monsters: bool
    mate_loss_limit: int


def options_from(chosen: Mapping[str, str]) -> Options:
    return options_as(Options, SETTINGS, chosen)
