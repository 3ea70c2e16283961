import codecs
import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.art.monsters import HEADS, HIDES, PLANS
from game.engine.dice import Dice
from game.errors import InputError
from game.rules.catalogue import MONSTER_GAMES
from game.rules.invasion.book import INVASION
from game.rules.looks import HEAD_NAMES, HIDE_NAMES, PLAN_NAMES, Look
from game.rules.rulebook import USUAL, Sheet
from game.storage.home import user_folder
from game.storage.monsters import delete_monster, find_sheet, own_monsters, save_monster
from game.storage.settings import read_preferences
from game.storage.sheets import Filed, read_sheet
from game.ui.keys import read_keys

CLEAN = """name = "Gravök"

[invasion]
class = "lost-world"
stomp = 2
blast = 3
brawl = 3
roar = 1
power-roll = 4
powers = [
  { id = "blast-attack", level = 3, type = "nuclear" },
  { id = "enhanced-brawl", type = "bite" },
  { id = "armor" },
]
"""


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "typed.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_sheet(path)

    return read


def keep(name, text=CLEAN):
    path = user_folder("monsters") / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


TYPINGS = {
    "byte-order mark": codecs.BOM_UTF8 + CLEAN.encode(),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16, big end first, no mark": CLEAN.encode("utf-16-be"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "letter case": CLEAN.replace("[invasion]", "[Invasion]").replace("stomp", "STOMP").replace("nuc", "Nuc"),
    "separators": CLEAN.replace("power-roll", "power_roll").replace("blast-attack", "Blast Attack"),
    "number in quotes": CLEAN.replace("brawl = 3", 'brawl = " 3"'),
    "decomposed accent": CLEAN.replace("ö", "o\u0308"),
    "curly quotes": CLEAN.replace('"armor"', "\u201carmor\u201d"),
    "no-break spaces": CLEAN.replace(" = ", "\u00a0= "),
    "full-width letters": CLEAN.replace("bite", "\uff42\uff49\uff54\uff45"),
    "version given": "version = 1\n" + CLEAN,
}


@pytest.mark.parametrize("typed", TYPINGS.values(), ids=TYPINGS)
def test_a_sheet_as_people_type_it_reads_like_a_clean_one(read, typed):
    sheet = read(typed).sheet
    assert sheet == read(CLEAN).sheet
    assert (sheet.name, sheet.builds["invasion"].hits) == ("Gravök", 20)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        (CLEAN.replace("stomp", "stmop"), ["[invasion]", "stmop", "Did you mean 'stomp'"]),
        (CLEAN.replace("armor", "armour"), ["power 3", "Did you mean 'armor'"]),
        (CLEAN.replace("roar = 1", "roar = 4"), ["add up to 12"]),
        (CLEAN.replace("roar = 1", "roar = true"), ["roar", "whole number"]),
        (CLEAN.replace("name", "nome"), ["Did you mean 'name'"]),
        (CLEAN.replace("stomp = 2", "stomp = "), ["not valid TOML", "line 5"]),
        (CLEAN + '[look]\nskin = "green"', ["[look] skin", "not a colour"]),
        (CLEAN + '[look]\nplan = "sorian"', ["Did you mean 'saurian'"]),
        ("version = 2\nwings = 1\n" + CLEAN, ["version 2", "newer"]),
        ('name = "Bare"', ["no section"]),
        ("", ["no name"]),
        ("x = " + "[" * 100_000, ["nested too deeply"]),
        (CLEAN + "#" * 1_000_000, ["over 1 MB"]),
    ],
    ids=lambda value: value[-1] if isinstance(value, list) else "",
)
def test_a_bad_sheet_is_refused_with_file_key_and_cause(read, typed, words):
    with pytest.raises(InputError) as refusal:
        read(typed)
    for word in ("typed.toml", *words):
        assert word in str(refusal.value)


def test_a_bad_sheet_stays_untouched_and_does_not_hide_the_others():
    keep("good.toml")
    broken = keep("broken.toml", "name = ")
    good, bad = own_monsters()
    assert [filed.sheet.name for filed in good] == ["Gravök"]
    assert [each.path for each in bad] == [broken]
    assert broken.read_text() == "name = "
    assert find_sheet("invasion", "GRAVÖK") == find_sheet("invasion", "good")
    with pytest.raises(InputError, match="not valid TOML"):
        find_sheet("invasion", "broken")


@pytest.mark.parametrize("seed", range(25))
def test_any_build_comes_back_as_it_was_saved(seed):
    build = INVASION.rewarded(INVASION.seasoned(INVASION.random_build(Dice(seed), USUAL), seed), 1).build
    filed = Filed(Sheet("Ünï", Look(head="owl"), {"invasion": build}, "A tale."), tours={"invasion": seed})
    saved = save_monster(filed)
    assert read_sheet(saved.path) == saved


def test_a_name_is_only_text(read):
    names = ["../x", "CON", "a/b\\c", "\"' = [x] #", "ゴジ", "Twin", "Twin", "twin", ".", "x" * 40]
    paths = [save_monster(Filed(replace(read(CLEAN).sheet, name=name))).path for name in names]
    assert sorted(paths) == sorted(user_folder("monsters").iterdir())
    assert [read_sheet(path).sheet.name for path in paths] == names
    assert "con" not in [path.stem.lower() for path in paths]


def test_saving_keeps_other_games_sections_and_the_typed_original():
    typed = f"# mine\n{CLEAN}\n[escape]\nstrength = 3\nreflexes = 3\nhealth = 3\nmind = 2\n"
    opened = read_sheet(keep("typed.toml", typed))
    saved = save_monster(replace(opened, sheet=replace(opened.sheet, name="Renamed")), opened)
    assert read_sheet(opened.path).sheet.builds["escape"].mind == 2
    save_monster(replace(saved, sheet=opened.sheet), saved)
    old = list((user_folder("monsters") / "old").iterdir())
    assert [path.read_text(encoding="utf-8") for path in old] == [typed]


def test_a_deleted_sheet_can_be_brought_back():
    delete_monster(keep("doomed.toml"))
    assert own_monsters() == ([], [])
    assert read_sheet(user_folder("monsters") / "old" / "doomed.toml").sheet.name == "Gravök"


def test_sheets_accept_exactly_the_looks_that_can_be_drawn():
    assert (tuple(PLANS), tuple(HEADS), tuple(HIDES)) == (PLAN_NAMES, HEAD_NAMES, HIDE_NAMES)


def test_the_manuals_examples_are_legal():
    manual = (Path(__file__).parents[2] / "docs" / "files.md").read_text("utf-8")
    monster, force, settings = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    for text, games in ((monster, 4), (force, 2)):
        builds = read_sheet(keep("example.toml", text)).sheet.builds
        assert [MONSTER_GAMES[game].faults(build) for game, build in builds.items()] == [[]] * games
    assert read_preferences(settings.encode(), read_keys).keys == {"log": "b"}
