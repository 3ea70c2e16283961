import pytest

from game.errors import InputError
from game.rules.looks import Look
from game.rules.rulebook import Sheet
from game.storage.characters import (
    Character,
    character_of,
    delete_character,
    read_character,
    save_character,
    stock_characters,
    user_characters,
)

ROWS = ("t" + "." * 13,) * 14
BLOB = Character("Zoé", ROWS)
TYPED = 'name = "Zoé"\nrows = [\n' + "".join(f'  "{row}",\n' for row in ROWS) + "]\n"


def test_the_ready_made_characters_all_differ_in_outline():
    shapes = {tuple(ink == "." for ink in "".join(each.rows)) for each in stock_characters().values()}
    assert len(shapes) == len(stock_characters()) >= 6


@pytest.mark.parametrize("name", ["Zoé", '../"x" = 1', "CON", "怪獣"])
def test_a_saved_character_comes_back_whole_and_stays_in_its_folder(home, name):
    path = save_character(Character(name, ROWS))
    assert path.parent == home / "characters"
    assert read_character(path) == Character(name, ROWS)
    assert "version = 1" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "content",
    [
        TYPED.encode("utf-8-sig"),
        TYPED.encode("utf-16"),
        TYPED.replace("\n", "\r\n").encode("cp1252"),
        ("Version = 1\n" + TYPED.replace("name", "NAME")).encode(),
        TYPED.replace("...", "\u2026").encode(),
        ('name = "Zoé"\nrows = """\n' + "\n".join(ROWS) + '"""').encode(),
    ],
    ids=["bom", "utf-16", "windows", "capitals", "ellipses", "one string"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, content):
    (tmp_path / "z.toml").write_bytes(content)
    assert read_character(tmp_path / "z.toml") == BLOB


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("version = 2\nlayers = 3", "newer"),
        (TYPED.replace("rows", "row"), "Did you mean 'rows'"),
        (TYPED.replace("Zoé", ""), "no name"),
        (TYPED.replace("Zoé", "x" * 13), "limit is 12"),
        (TYPED.replace('"t.', '"t', 1), "Row 1 has 13 pixels"),
        (TYPED.replace('"t..', '"tZt', 1), "unknown ink 'Z'"),
        (TYPED.replace('"t', '".'), "Nothing is drawn"),
        ('name = "x"\nrows = [1]', "list of 14 lines"),
        ('name = "x"\nrows = ["t"]', "1 rows, not 14"),
        ("name = ", "not valid TOML"),
    ],
)
def test_a_bad_file_is_listed_with_its_cause_beside_the_good_ones(home, text, cause):
    save_character(BLOB)
    (home / "characters" / "bad.toml").write_text(text, encoding="utf-8")
    bad, good = user_characters()
    assert bad.fault.startswith("bad.toml: ")
    assert cause in bad.fault
    assert good.character == BLOB


def test_nothing_is_written_over_or_deleted_for_good(home):
    first, second = save_character(BLOB), save_character(BLOB)
    first.write_text("# mine\n" + TYPED, encoding="utf-8")
    save_character(Character("New", ROWS), first, BLOB)
    delete_character(second)
    assert [file.character.name for file in user_characters()] == ["New"]
    old = sorted((home / "characters" / "old").iterdir())
    assert [read_character(path) for path in old] == [BLOB, BLOB]
    assert any("# mine" in path.read_text(encoding="utf-8") for path in old)


def test_a_blank_drawing_is_not_written(home):
    with pytest.raises(InputError, match="Nothing is drawn"):
        save_character(Character("Air"))
    assert not home.exists()


def test_a_seat_shows_its_own_drawing_or_else_a_ready_made_one():
    assert character_of(BLOB.sheet, 0) == BLOB
    assert character_of(Sheet("Zoé", Look(), {"level": list(ROWS)}), 0) == BLOB
    assert character_of(Sheet("sir TIN", Look(), {"level": ["bad"]}), 0) == stock_characters()["sir-tin"]
    assert len({character_of(Sheet("Nobody", Look(), {}), seat) for seat in range(6)}) == 6
