"""The optional rules."""

from collections.abc import Mapping

from game.engine.world import Component
from game.rules.rulebook import Setting, options_as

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
    Setting("ram", "Ramming", "INV-option-ram", _OFF),
    Setting("intimidate", "Intimidation", "INV-option-intimidate", _OFF),
    Setting("intimidate_limit", "Fear wears off", "INV-option-intimidate-limit", _ON),
    Setting("battle_scars", "Battle scars", "INV-option-battle-scars", _OFF),
    Setting("small_scale", "Small scale", "INV-option-small-scale", _OFF),
    Setting("start_mp", "Starting MP", "INV-stat-mp", ("0", "2", "5", "10", "14"), range(15)),
    Setting("reroll", "Rerolls", "INV-mp-reroll", ("checks", "any")),
    Setting("reactions", "Ask to react", "INV-option-reactions", ("once", "always")),
    Setting("mp_overflow", "Spare MP", "INV-kaiju-gain", ("keep", "reset")),
    Setting("power_points", "Power points", "INV-build-power-points", ("rolled", "fixed")),
    Setting("terrain_cost", "Terrain cost", "INV-move-terrain", ("multiplier", "per_stomp")),
    Setting("flight", "Flight", "INV-move-fly", ("lands", "lingers")),
    Setting("dive_wait", "Wait to dive", "INV-move-surface", _ON),
    Setting("wind_blast", "Wind Blast", "INV-attack-wind-blast", ("fliers", "anyone")),
    Setting("head_penalty", "Idle heads", "INV-power-extra-head-penalty", ("strict", "lenient")),
    Setting("cloud_hits", "Clouds hit on", "INV-power-toxic-cloud", ("entry", "release")),
    Setting("teleport_cost", "Teleport cost", "INV-power-teleport", ("move", "move_and_action")),
    Setting("gauntlet_rest", "Gauntlet rest", "INV-scenario-monster-gauntlet", ("full", "carry")),
    Setting(
        "par", "Nightmare par", "INV-scenario-nightmare-awakening", ("10", "15", "20", "5"), range(1, 1000)
    ),
)


class Options(Component, frozen=True):
    round_limit: int | None
    grabs: bool
    bleeding: bool
    coverage: bool
    lock_slip: bool
    blast_damage: str
    ram: bool
    intimidate: bool
    intimidate_limit: bool
    battle_scars: bool
    small_scale: bool
    start_mp: int
    reroll: str
    reactions: str
    mp_overflow: str
    power_points: str
    terrain_cost: str
    flight: str
    dive_wait: bool
    wind_blast: str
    head_penalty: str
    cloud_hits: str
    teleport_cost: str
    gauntlet_rest: str
    par: int


def options_from(chosen: Mapping[str, str]) -> Options:
    return options_as(Options, SETTINGS, chosen)
