"""A build as the [invasion] table of a monster's sheet."""

from collections.abc import Mapping
from typing import Any

from game.errors import InputError
from game.rules.hooks import Bought
from game.rules.invasion.builds import NO_BLAST, Build, faults
from game.rules.invasion.careers import ABILITIES, LEVEL, Advance, Career
from game.rules.invasion.hooks import CLASSES, POWERS
from game.rules.typed_tables import TypedTable

_COUNTS = ("mp", "lifetime-mp", "kaiju-points", "battles", "wins")
_MOST_ENTRIES = 1000  # far more than any career earns
_MOST_FAULTS_TOLD = 10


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
        tuple(_read_power(typed, number, found) for number, typed in _listed(table, "powers")),
        table.name("class", CLASSES, "class", "rogue-anomaly"),
        _read_career(table.table("career", (*_COUNTS, "advances", "scars"))),
    )
    if found := found or faults(build):
        found = list(dict.fromkeys(found))
        untold = len(found) - _MOST_FAULTS_TOLD
        raise InputError(" ".join(found[:_MOST_FAULTS_TOLD] + [f"({untold} more not shown.)"] * (untold > 0)))
    return build


def _listed(table: TypedTable, key: str) -> list[tuple[int, Any]]:
    """The entries, numbered from 1."""
    if len(entries := table.items(key)) > _MOST_ENTRIES:
        raise InputError(f"There are {len(entries)} {key}, and a sheet may list at most {_MOST_ENTRIES}.")
    return list(enumerate(entries, 1))


def _entry(typed: object, keys: tuple[str, ...], place: str, found: list[str]) -> TypedTable:
    """A bare name will do for a table that has only an id."""
    return TypedTable({"id": typed} if isinstance(typed, str) else typed, keys, place, found)


def _read_choices(table: TypedTable, name: str) -> tuple[str, str]:
    if (power := POWERS.get(name)) is None:
        return "", ""
    kind = table.name("type", power.types, f"type of {power.name}", "")
    return kind, table.name("class", power.foes, f"class for {power.name}", "")


def _read_power(typed: object, number: int, found: list[str]) -> Bought:
    table = _entry(typed, ("id", "level", "type", "class"), f"power {number}", found)
    name = table.name("id", POWERS, "power")
    return Bought(name, table.number("level", 1), *_read_choices(table, name))


def _read_advance(typed: object, number: int, found: list[str]) -> Advance:
    table = _entry(typed, ("id", "type", "class", "power"), f"advance {number}", found)
    name = table.name("id", ("hits", "tough", *ABILITIES, LEVEL, *POWERS), "advance")
    return Advance(name, *_read_choices(table, name), table.number("power") if name == LEVEL else 0)


def _read_career(table: TypedTable) -> Career:
    mp, lifetime_mp, kaiju_points, battles, wins = (table.number(key, 0) for key in _COUNTS)
    listed = _listed(table, "advances")
    advances = tuple(_read_advance(typed, number, table.faults) for number, typed in listed)
    scars = tuple(table.pick(typed, (*ABILITIES, "tough"), "scar") for _, typed in _listed(table, "scars"))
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
