import re
from pathlib import Path

import game
from game.rules.codex import codex

ENTRIES = {rule: entry for rule, entry in codex().items() if rule.startswith("INV-")}


def test_every_rule_that_the_code_or_a_test_names_has_an_entry():
    sources = [*Path(game.__file__).parent.rglob("*.py"), *Path(__file__).parent.glob("*.py")]
    named = {rule for path in sources for rule in re.findall(r'"(INV(?:-[a-z]+)+)"', path.read_text("utf-8"))}
    assert len(named) > 50
    assert named - set(ENTRIES) == set()


def test_entries_fit_a_tooltip_and_its_font():
    for rule, entry in ENTRIES.items():
        assert 0 < len(entry.title) <= 24, rule
        assert 0 < len(entry.text) <= 200, rule
        assert (entry.title + entry.text + entry.ruling).isascii(), rule
