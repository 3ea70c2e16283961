"""A monster or an army as the [escape] table of a sheet."""

from collections.abc import Mapping
from typing import Any

from game.errors import fold
from game.rules.escape.armies import UNITS, Army
from game.rules.escape.builds import ATTRIBUTES, POOL, POWERS, Build, design_faults
from game.rules.hooks import Bought
from game.rules.typed_tables import TypedTable, entry_table, refuse

_MOST_OF_A_KIND = 200


def read_build(section: Mapping[str, Any]) -> Build | Army:
    """Whether it fits a budget depends on the match, and is left to `judging`."""
    found: list[str] = []
    if "units" in map(fold, map(str, section)):
        army = _read_army(TypedTable(section, ("units", "idol", "pool"), "", found))
        refuse(found)
        return army
    table = TypedTable(section, (*ATTRIBUTES, "powers", "pool", "units"), "", found)
    strength, reflexes, health, mind = map(table.number, ATTRIBUTES)
    powers = tuple(_read_power(typed, number, found) for number, typed in table.numbered("powers"))
    build = Build(strength, reflexes, health, mind, powers, table.number("pool", POOL))
    refuse(found or design_faults(build))
    return build


def _read_power(typed: object, number: int, found: list[str]) -> Bought:
    table = entry_table(typed, ("id", "level", "type", "fiery"), f"power {number}", found)
    power = table.name("id", POWERS, "power")
    types = POWERS[power].types if power else ()
    kinds = tuple(filter(None, types))
    kind = table.name("type", (*kinds, *["plain"] * bool(kinds and "" in types)), "type", "") if power else ""
    if table.flag("fiery") and "fiery" not in types:
        able = next(listing for listing in POWERS.values() if "fiery" in listing.types)
        found.append(f"In power {number}: only a {able.name} can be fiery ({able.rule}).")
    return Bought(
        power, table.number("level", 1), "fiery" if table.flag("fiery") else kind.removeprefix("plain")
    )


def _read_army(table: TypedTable) -> Army:
    army, hqs = Army({}, table.flag("idol"), table.number("pool", POOL)), 0
    for number, typed in table.numbered("units"):
        entry = entry_table(typed, ("id", "count"), f"unit {number}", table.faults)
        kind, count = entry.name("id", UNITS, "unit"), entry.number("count", 1)
        if not 0 <= count <= _MOST_OF_A_KIND:
            table.faults.append(
                f"In unit {number}: the count must be from 0 to {_MOST_OF_A_KIND}, not {count}."
            )
        elif (hqs := hqs + count * (kind == "hq")) > 1:
            table.faults.append("An army has exactly one HQ, which need not be listed (ESC-army-limits).")
        army = army.with_more(kind, count)
    return army


def write_build(build: Build | Army) -> dict[str, Any]:
    pool = {} if build.pool == POOL else {"pool": build.pool}
    if isinstance(build, Army):
        units = [{"id": kind, "count": count} for kind, count in build.units.items()]
        return pool | ({"idol": True} if build.idol else {}) | {"units": units}
    return (
        pool
        | {each: build.score(each) for each in ATTRIBUTES}
        | {"powers": list(map(_write_power, build.powers))}
    )


def _write_power(bought: Bought) -> dict[str, Any]:
    fiery = bought.type == "fiery"
    entry = {
        "id": bought.id,
        "level": bought.level * (len(POWERS[bought.id].levels) > 1),
        "type": bought.type * (not fiery),
        "fiery": fiery,
    }
    return {key: value for key, value in entry.items() if value}
