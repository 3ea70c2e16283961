"""A monster, a force or both as the [red-alert] table of a sheet."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from game.errors import fold
from game.rules.red_alert.designs import BUDGET, SCORES, TYPES, Beast, Build, Design
from game.rules.red_alert.judging import design_faults
from game.rules.red_alert.upgrades import KNACKS, UPGRADES
from game.rules.red_alert.weapons import CLASSES, PARTS, TECHS, Gun
from game.rules.typed_tables import TypedTable, entry_table, refuse

LONGEST_NAME = 24
_SCORE_KEYS = {score.replace("_", "-"): score for score in SCORES}
_GUN_KEYS = ("id", *PARTS, "area", "tech")
_ALIASES = {fold(knack.name): name for name, knack in KNACKS.items()}


def read_build(section: Mapping[str, Any]) -> Build:
    """With units and no scores or powers, it is a force."""
    found: list[str] = []
    table, keys = (
        TypedTable(section, (*_SCORE_KEYS, "powers", "units", "pool"), "", found),
        set(map(fold, map(str, section))),
    )
    units = tuple(_read_unit(typed, number, found) for number, typed in table.numbered("units"))
    build = Build(
        None if keys - {"pool"} == {"units"} else _read_beast(table), units, table.number("pool", BUDGET)
    )
    refuse(found or design_faults(build))
    return build


def _read_beast(table: TypedTable) -> Beast:
    guns, knacks = [], []
    for number, typed in table.numbered("powers"):
        entry = entry_table(typed, _GUN_KEYS, f"power {number}", table.faults)
        if (name := entry.name("id", {**CLASSES, **KNACKS, **_ALIASES}, "power")) in CLASSES:
            guns.append(_read_gun(entry, name))
        else:
            knacks.append(_ALIASES.get(name, name))
    scores = {score: table.number(key, min(SCORES[score])) for key, score in _SCORE_KEYS.items()}
    return replace(Beast(guns=tuple(guns), knacks=tuple(knacks)), **scores)


def _read_gun(entry: TypedTable, kind: str) -> Gun:
    reach = entry.number("area", 0) or entry.number("range")
    tech = entry.name("tech", TECHS, "technology", "")
    return Gun(kind, entry.number("damage"), reach, entry.number("radius", 0), entry.number("width", 0), tech)


def _read_unit(typed: object, number: int, found: list[str]) -> Design:
    table = TypedTable(typed, ("name", "type", "count", "upgrades", "weapons"), f"unit {number}", found)
    kind = table.name("type", TYPES, "type")
    name = table.text("name", LONGEST_NAME) or f"{kind.capitalize()} {number}"
    table.place = f"unit {number} ({name})"
    entries = (
        entry_table(each, _GUN_KEYS, f"{table.place}, weapon {n}", found)
        for n, each in table.numbered("weapons")
    )
    guns = tuple(_read_gun(entry, entry.name("id", CLASSES, "class of weapon")) for entry in entries)
    upgrades = tuple(table.pick(each, UPGRADES, "upgrade") for _, each in table.numbered("upgrades"))
    return Design(name, kind, table.number("count", 1), upgrades, guns)


def write_build(build: Build) -> dict[str, Any]:
    table: dict[str, Any] = {} if build.pool == BUDGET else {"pool": build.pool}
    if beast := build.monster:
        table |= {key: getattr(beast, score) for key, score in _SCORE_KEYS.items()}
        table["powers"] = [*map(_write_gun, beast.guns), *({"id": knack} for knack in beast.knacks)]
    if build.units or not beast:
        table["units"] = [
            {
                "name": it.name,
                "type": it.type,
                "count": it.count,
                "upgrades": list(it.upgrades),
                "weapons": list(map(_write_gun, it.guns)),
            }
            for it in build.units
        ]
    return table


def _write_gun(gun: Gun) -> dict[str, Any]:
    return {
        "id": gun.kind,
        **{part: getattr(gun, part) for part in CLASSES[gun.kind]},
        **({"tech": gun.tech} if gun.tech else {}),
    }
