"""A record's file: gzip round a line of JSON that lists show, and then the match in MessagePack."""

import gzip
import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct

from game.engine.decisions import Seat
from game.engine.world import Entity
from game.errors import InputError
from game.rules.catalogue import GAMES
from game.storage.records.beats import StoredBeat, StoredChoice
from game.systems.ai import StandingOrder

SUFFIX = ".kaiju"
VERSION = 1
THUMBNAIL_SIZE = (160, 70)
MOST_BYTES = 64_000_000  # unpacked

_FORMAT = "kaiju-matinee-record"
_LONGEST_LABEL = 200_000

Text = Annotated[str, Meta(max_length=2000)]


class _Stamp(Struct):
    """All that every version's first line is sure to have."""

    format: str
    version: int


class Label(Struct, frozen=True, kw_only=True):
    format: str = _FORMAT
    version: int = VERSION
    release: Text
    saved: Annotated[datetime, Meta(tz=True)]
    game: Text
    scenario: Text
    place: Text
    names: tuple[Text, ...]
    round: int
    finished: bool
    thumbnail: bytes = b""  # RGB


class Habit(Struct, frozen=True):
    """A side question that has been answered for good. It is known by the rules that it offers."""

    seat: Seat
    actor: Entity
    rules: tuple[str, ...]
    option: str
    reminder: Text


class Record(Struct, frozen=True):
    lineup: Raw  # a StoredLineup
    opening: StoredBeat  # from an empty world to the first one
    beats: tuple[StoredBeat, ...]
    choices: tuple[StoredChoice, ...]  # of the beat that is under way
    at_decision: bool
    standing_orders: dict[Entity, StandingOrder] = {}
    habits: tuple[Habit, ...] = ()


def pack(label: Label, record: Record) -> bytes:
    content = msgspec.json.encode(label) + b"\n" + msgspec.msgpack.encode(record)
    if len(content) > MOST_BYTES:
        raise InputError("This match is too large to save: the limit is 64 MB.")
    return gzip.compress(content, 6, mtime=0)


def read_label(path: Path) -> Label:
    with _unpacking(path) as file:
        return _label(file)


def read_record(path: Path) -> Record:
    with _unpacking(path) as file:
        _label(file)
        content = file.read(MOST_BYTES + 1 - file.tell())
        if file.tell() > MOST_BYTES:
            raise InputError("It unpacks to over 64 MB, which is the limit.")
        return msgspec.msgpack.decode(content, type=Record)


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """A damaged record can hold anything, so whatever it makes go wrong is its fault."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    except Exception as error:
        raise InputError(f"{path}: It is damaged ({type(error).__name__}: {error!s:.100}).") from error


@contextmanager
def _unpacking(path: Path) -> Iterator[gzip.GzipFile]:
    with blaming(path):
        try:
            if not stat.S_ISREG(path.stat().st_mode):
                raise InputError("It is not a file.")
            with path.open("rb") as packed:
                if packed.read(2) != b"\x1f\x8b":
                    raise InputError("It is not a Kaiju Matinee record.")
                packed.seek(0)
                yield gzip.GzipFile(fileobj=packed)
        except EOFError as error:
            raise InputError("It has been cut off before its end.") from error
        except (gzip.BadGzipFile, zlib.error) as error:
            raise InputError("It is garbled.") from error
        except OSError as error:
            raise InputError(f"It cannot be read: {error.strerror}.") from error


def _label(file: gzip.GzipFile) -> Label:
    line = file.readline(_LONGEST_LABEL)
    try:
        stamp = msgspec.json.decode(line, type=_Stamp)
    except msgspec.DecodeError:
        stamp = None
    if stamp is None or stamp.format != _FORMAT:
        raise InputError("It is not a Kaiju Matinee record.")
    if stamp.version > VERSION:
        raise InputError(
            f"It is in format version {stamp.version}, from a newer Kaiju Matinee. This one reads {VERSION}."
        )
    label = msgspec.json.decode(line, type=Label)
    if label.game not in GAMES:
        raise InputError(f"It is a game of {label.game!r:.40}, which needs a newer Kaiju Matinee.")
    return label
