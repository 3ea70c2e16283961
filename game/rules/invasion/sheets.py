"""A build as the [invasion] table of a monster's sheet."""

from collections.abc import Mapping
from typing import Any

from game.rules.hooks import Bought
from game.rules.invasion.builds import NO_BLAST, Build, faults
from game.rules.invasion.careers import ABILITIES, LEVEL, Advance, Career
from game.rules.invasion.hooks import CLASSES, POWERS
from game.rules.typed_tables import TypedTable, entry_table, refuse

_COUNTS = ("mp", "lifetime-mp", "kaiju-points", "battles", "wins")


def read_build(section: Mapping[str, Any]) -> Build:
    """Refuses it with the faults in how it is typed or, if there are none, the rules that it breaks."""
    found: list[str] = []
    table = TypedTable(section, ("class", *ABILITIES, "power-roll", "powers", "career"), "", found)
    build = Build(
        table.number("stomp"),
        NO_BLAST if table.says("blast", "n/a", "na", "n-a", "none") else table.number("blast"),
        table.number("brawl"),
        table.number("roar"),
        table.number("power-roll"),
        tuple(_read_power(typed, number, found) for number, typed in table.numbered("powers")),
        table.name("class", CLASSES, "class", "rogue-anomaly"),
        _read_career(table.table("career", (*_COUNTS, "advances", "scars"))),
    )
    refuse(found or faults(build))
    return build


def _read_choices(table: TypedTable, name: str) -> tuple[str, str]:
    if (power := POWERS.get(name)) is None:
        return "", ""
    kind = table.name("type", power.types, f"type of {power.name}", "")
    return kind, table.name("class", power.foes, f"class for {power.name}", "")


def _read_power(typed: object, number: int, found: list[str]) -> Bought:
    table = entry_table(typed, ("id", "level", "type", "class"), f"power {number}", found)
    name = table.name("id", POWERS, "power")
    return Bought(name, table.number("level", 1), *_read_choices(table, name))


def _read_advance(typed: object, number: int, found: list[str]) -> Advance:
    table = entry_table(typed, ("id", "type", "class", "power"), f"advance {number}", found)
    name = table.name("id", ("hits", "tough", *ABILITIES, LEVEL, *POWERS), "advance")
    return Advance(name, *_read_choices(table, name), table.number("power") if name == LEVEL else 0)


def _read_career(table: TypedTable) -> Career:
    mp, lifetime_mp, kaiju_points, battles, wins = (table.number(key, 0) for key in _COUNTS)
    listed = table.numbered("advances")
    advances = tuple(_read_advance(typed, number, table.faults) for number, typed in listed)
    scars = tuple(table.pick(typed, (*ABILITIES, "tough"), "scar") for _, typed in table.numbered("scars"))
    return Career(mp, lifetime_mp, kaiju_points, battles, wins, advances, scars)


def write_build(build: Build) -> dict[str, Any]:
    table: dict[str, Any] = {"class": build.kind, **{name: getattr(build, name) for name in ABILITIES}}
    table["power-roll"] = build.power_roll
    table["powers"] = [
        _given({"id": it.id, "level": it.level if it.level > 1 else 0, "type": it.type, "class": it.against})
        for it in build.powers
    ]
    if (career := build.career) != Career():
        table["career"] = {key: getattr(career, key.replace("-", "_")) for key in _COUNTS}
        table["career"]["advances"] = [
            _given({"id": it.id, "type": it.type, "class": it.against, "power": it.power})
            for it in career.advances
        ]
        table["career"]["scars"] = list(career.scars)
    return table


def _given(entry: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entry.items() if value}
