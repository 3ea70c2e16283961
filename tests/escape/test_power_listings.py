"""A power is written in one place."""

import ast
from pathlib import Path

import pytest

from game.rules import escape
from game.rules.escape.builds import POWERS, Listing, key_of
from game.rules.escape.components import Design
from game.rules.escape.perks import Perk, Way
from game.rules.escape.room import speed_of
from game.rules.hooks import Bought
from game.rules.looks import Part
from tests.escape.table import HIT, Table, build, d, fig

RULES = Path(escape.__file__).parent
ALLOWED = {
    "__init__.py": {"powers"},  # loads them
    "armies.py": {"blast", "entangle"},  # kinds of attack that the laser and the Capture Device have too
    "cards.py": {"ESC-power-cocoon", "ESC-power-incorporeal", "ESC-power-food-source"},  # help for a status
}


def powers_named_in(source):
    names = {key_of(Bought(power, 1, kind)) for power, it in POWERS.items() for kind in ("", *it.types)}
    found = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and isinstance(text := node.value, str):
            found |= {text} if text in names or "ESC-power-" in text else set()
        elif isinstance(node, ast.ImportFrom):
            found |= {"powers"} & {*node.module.split("."), *(each.name for each in node.names)}
    return found


def test_the_rules_name_no_power():
    paths = (it.relative_to(RULES) for it in RULES.rglob("*.py") if it.parent.name != "powers")
    named = {it.as_posix(): powers_named_in((RULES / it).read_text(encoding="utf-8")) for it in paths}
    assert {path: names for path, names in named.items() if names} == ALLOWED


@pytest.mark.parametrize(
    "source",
    [
        'power(world, it, "swimming")',
        'reveal(world, it, "immunity-fire")',
        'Moved(rule="ESC-power-clinging")',
        "from game.rules.escape.powers.travel import FLYING",
    ],
)
def test_a_named_power_is_noticed(source):
    assert powers_named_in(source)


def test_a_new_listing_alone_adds_to_a_score_and_is_revealed_by_it(monkeypatch):
    monkeypatch.setitem(POWERS, "shell", Listing("shell", Part.PLATES, 1, range(1, 4), gives=Perk.TOUGHNESS))
    assert build("4/4/6/2 armor:1 shell:2").toughness == build("4/4/6/2").toughness + 3
    table = Table(fig("4/4/6/2", 2), fig("4/4/6/2 shell:2", 4.5))
    assert table.step("strike", table.b, HIT + d(4, 8)).get(table.b, Design).shown == ("shell",)


def test_two_powers_that_give_one_way_do_not_add_up():
    table = Table(fig("4/4/6/2 leaping:3 teleport:4", 2), fig("4/4/6/2", 20))
    assert speed_of(table.world, table.a, Way.BOUND) == 9
