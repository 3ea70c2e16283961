"""The optional rules."""

from collections.abc import Mapping

from game.engine.world import Component
from game.rules.rulebook import Preset, Setting, options_as

_ON, _OFF = ("on", "off"), ("off", "on")

SETTINGS = (
    Setting("turn_limit", "Turn limit", "DAM-victory-limit", ("30", "none", "10", "20"), range(1, 1_000_000)),
    Setting("army", "The army", "DAM-army-units", _OFF),
    Setting("campaign", "Campaign", "DAM-variant-experience", _OFF),
    Setting("reactions", "Ask to interrupt", "DAM-turn-windows", ("once", "always")),
    Setting("area_cost", "Area cost", "DAM-power-area-effect", ("sample", "strict")),
    Setting("charge_sight", "Charge on sight", "DAM-assault-sight", _ON),
    Setting("return_strike", "Return strikes", "DAM-assault-front", ("always", "charge-only")),
    Setting("walk_up", "Walk up", "DAM-assault-start", _ON),
    Setting("submerge_in", "Submerge in", "DAM-move-submerge", ("any", "deep")),
    Setting("absorb_cap", "Absorption cap", "DAM-power-absorption", _ON),
    Setting("scare_cap", "Scare cap", "DAM-power-scare", ("3", "none")),
    Setting("pierce_floor", "Piercing floor", "DAM-power-armor-piercing", ("one", "half")),
    Setting("min_attribute", "Lowest score", "DAM-build-attribute-cost", ("1", "3")),
)
PRESETS = (Preset("balanced", "Balanced", "DAM-options", {"pierce_floor": "half", "min_attribute": "3"}),)


class Options(Component, frozen=True):
    turn_limit: int | None
    army: bool
    campaign: bool
    reactions: str
    area_cost: str
    charge_sight: bool
    return_strike: str
    walk_up: bool
    submerge_in: str
    absorb_cap: bool
    scare_cap: int | None
    pierce_floor: str
    min_attribute: int


def options_from(chosen: Mapping[str, str]) -> Options:
    return options_as(Options, SETTINGS, chosen)
