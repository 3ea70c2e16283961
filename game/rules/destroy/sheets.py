"""A build as the [destroy] table of a monster's sheet."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import asdict

from game.rules.destroy.builds import ATTRIBUTES, Build, faults
from game.rules.destroy.purchases import MODIFIERS, POWERS, TYPES, Purchase
from game.rules.typed_tables import TypedTable, entry_table, refuse


def read_build(section: Mapping[str, Any]) -> Build:
    found: list[str] = []
    table = TypedTable(section, (*ATTRIBUTES, "weakness", "powers", "wins"), "", found)
    strength, armor, power, movement, health = (table.number(attribute, 5) for attribute in ATTRIBUTES)
    weakness = table.name("weakness", TYPES, "weakness", "")
    powers = tuple(_read_power(typed, number, found) for number, typed in table.numbered("powers"))
    build = Build(strength, armor, power, movement, health, weakness, powers, table.number("wins", 0))
    refuse(found or faults(build))
    return build


def _read_power(typed: object, number: int, found: list[str]) -> Purchase:
    table = entry_table(
        typed, ("id", "type", "area", "modifier", "level", *MODIFIERS), f"power {number}", found
    )
    power = table.name("id", POWERS, "power")
    kind = table.name("type", TYPES if not power or POWERS[power].types else (), "type", "")
    modifiers = {table.name("modifier", MODIFIERS, "modifier", ""), *filter(table.flag, MODIFIERS)} - {""}
    if len(modifiers) > 1:
        found.append(f"In power {number}: a Blast can have only one modifier (DAM-build-powers).")
    if table.number("level", 1) != 1:
        found.append(f"In power {number}: powers have no levels in this game (DAM-build-powers).")
    return Purchase(power, kind, table.number("area", 0), min(modifiers, default=""))


def write_build(build: Build) -> dict[str, Any]:
    powers = [{key: value for key, value in asdict(each).items() if value} for each in build.powers]
    return {key: value for key, value in asdict(build).items() if value} | {"powers": powers}
