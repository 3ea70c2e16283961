import contextlib
import gzip
import json
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import msgpack

from game.errors import InputError
from game.storage.records.files import pack
from game.storage.records.replay import load_replay
from game.storage.records.showing import load_showing
from tests.records.matches import played_to, showing_of


@pytest.fixture(scope="module", params=["invasion", "level"])
def good(request):
    showing = played_to(showing_of(request.param), 6)
    return pack(showing.label(), showing.record())


def relabelled(content, **fields):
    label, _, body = gzip.decompress(content).partition(b"\n")
    return gzip.compress(json.dumps({**json.loads(label), **fields}).encode() + b"\n" + body, 1)


DAMAGE = {
    "cut off": lambda good: good[: len(good) // 2],
    "cut off before": lambda good: good[:-3],
    "garbled": lambda good: good[:-6] + bytes([good[-6] ^ 1]) + good[-5:],
    "not a Kaiju Matinee record": lambda good: b"\x89PNG",
    "is not a Kaiju": lambda good: b"",
    "not a Kaiju": lambda good: gzip.compress(b'{"format": "other", "version": 1}\n'),
    "version 2, from a newer": lambda good: relabelled(good, version=2, round="a new kind of round"),
    "needs a newer": lambda good: relabelled(good, game="tiddlywinks"),
    "over 64 MB": lambda good: good + gzip.compress(bytes(1_000_000), 1) * 2000,
}


@pytest.mark.rule("UX-save-compat")
@pytest.mark.parametrize("cause", DAMAGE)
def test_a_bad_record_gets_a_plain_message_and_stays_untouched(good, cause, tmp_path):
    path = tmp_path / "bad.kaiju"
    path.write_bytes(content := DAMAGE[cause](good))
    with pytest.raises(InputError, match=f"bad.kaiju: .*{cause}"):
        load_showing(path)
    assert path.read_bytes() == content


def test_what_is_no_file_is_refused(tmp_path):
    paths = [tmp_path, tmp_path / "missing"]
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        paths.append(tmp_path / "pipe")
    for path in paths:
        with pytest.raises(InputError, match=r"not a file|cannot be read"):
            load_replay(path)


def test_a_record_names_no_file_and_no_class(good):
    content = gzip.decompress(good)
    assert [word for word in (b"game.", b".png", b".tmx", b".toml") if word in content] == []


JUNK = st.sampled_from([None, -1, 10**12, 0.5, "", "os.system", [], [[]], {}, {"x": 1}, b"\0", True])


@given(data=st.data())
def test_a_damaged_record_yields_a_match_or_our_error(good, tmp_path_factory, data):
    label, _, body = gzip.decompress(good).partition(b"\n")
    record = parent = msgpack.decode(body)
    while True:
        key = data.draw(st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent))))
        if not (parent[key] and isinstance(parent[key], dict | list) and data.draw(st.integers(0, 7))):
            break
        parent = parent[key]
    if data.draw(st.booleans()):
        del parent[key]
    else:
        parent[key] = data.draw(JUNK)
    path = tmp_path_factory.getbasetemp() / "damaged.kaiju"
    path.write_bytes(gzip.compress(label + b"\n" + msgpack.encode(record), 1))
    with contextlib.suppress(InputError):
        match = load_showing(path).referee.match
        assert match.request or match.outcome
    with contextlib.suppress(InputError):
        replay = load_replay(path)
        replay.verify()
        assert replay.at_end
