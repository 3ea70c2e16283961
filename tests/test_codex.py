import re
from pathlib import Path

import pytest

import game
from game.rules.catalogue import GAMES
from game.rules.codex import books, codex
from tools.rule_pages import FOLDER, page

PREFIXES = ("INV", "DAM", "ESC", "RED", "SGL")


@pytest.mark.rule("UX-rules-at-hand")
@pytest.mark.parametrize("prefix", PREFIXES)
def test_every_rule_that_the_code_or_a_test_names_has_an_entry(prefix):
    sources = [*Path(game.__file__).parent.rglob("*.py"), *Path(__file__).parent.rglob("*.py")]
    pattern = re.compile(rf'(?<!startswith\()"({prefix}(?:-[a-z0-9]+)+)"')
    named = {rule for path in sources for rule in pattern.findall(path.read_text("utf-8"))}
    assert len(named) > 50
    assert named - set(codex()) == set()


def test_entries_fit_a_tooltip_and_its_font():
    for rule, entry in codex().items():
        assert 0 < len(entry.title) <= 24, rule
        assert 0 < len(entry.text) <= 200, rule
        assert (entry.title + entry.text + entry.ruling).isascii(), rule


@pytest.mark.parametrize("name", GAMES)
def test_the_rule_pages_are_as_the_codex_would_write_them(name):
    """To mend them: python -m tools.rule_pages"""
    assert (FOLDER / f"{name}.md").read_text("utf-8") == page(name)
    assert all(f"`{rule}`" in page(name) for rule in books()[name])
