"""Every record under fixtures/ must open whole in every later version. Add to them; never replace one."""

import json
from pathlib import Path

import msgspec
import pytest

from game.rules.catalogue import GAMES
from game.storage.records.files import read_label
from game.storage.records.replay import load_replay
from game.storage.records.showing import load_showing
from game.storage.records.tags import components_of, events_of
from tests.records.matches import finished, written

FIXTURES = Path(__file__).parent / "fixtures"
RECORDS = sorted(FIXTURES.glob("*.kaiju"))
NAMES = FIXTURES / "stored-names.json"


def stored_kinds():
    """Everything that a record can hold, by game and tag, with the structs inside it by their paths."""
    found = {}

    def visit(name, shape):
        if isinstance(shape, msgspec.inspect.StructType | msgspec.inspect.NamedTupleType):
            found[name] = {field.name: field.required for field in shape.fields}
            for field in shape.fields:
                visit(f"{name}.{field.name}", field.type)
        elif isinstance(shape, msgspec.inspect.EnumType):
            found[name] = {str(member.value): False for member in shape.cls}
        for inner in ("item_type", "value_type", "type"):
            if hasattr(shape, inner):
                visit(name, getattr(shape, inner))
        for inner in (*getattr(shape, "types", ()), *getattr(shape, "item_types", ())):
            visit(name, inner)

    for game, rules in GAMES.items():
        for group, kinds in (("component", components_of(game)), ("event", events_of(game))):
            for tag, kind in kinds.items():
                visit(f"{game} {group} {tag}", msgspec.inspect.type_info(kind))
        visit(f"{game} build", msgspec.inspect.type_info(rules.build_type))
    return found


def test_there_is_a_record_of_every_game():
    assert {read_label(path).game for path in RECORDS} == set(GAMES)


@pytest.mark.rule("UX-save-compat")
@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_an_old_record_opens_replays_and_plays_on(path, tmp_path):
    showing, replay = load_showing(path), load_replay(path)
    assert (showing.label().names, showing.label().round) == (read_label(path).names, read_label(path).round)
    replay.verify()
    assert replay.bookmark.world == showing.referee.bookmark.world
    again = load_showing(written(finished(showing), tmp_path / "again"))
    assert again.referee.match.world == showing.referee.match.world


def test_no_stored_name_has_gone_and_no_new_field_is_required():
    """To add names, run this file: python -m tests.records.test_old_records"""
    released, now = json.loads(NAMES.read_text()), stored_kinds()
    for name, fields in released.items():
        assert set(fields.split()) <= set(now.get(name, ["missing"])), name
        assert {field for field, required in now[name].items() if required} <= set(fields.split()), name
    assert set(now) == set(released)


if __name__ == "__main__":
    names = {name: " ".join(fields) for name, fields in sorted(stored_kinds().items())}
    NAMES.write_text(json.dumps(names, indent=0) + "\n")
