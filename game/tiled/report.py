"""Collects what is wrong with a map, so that its designer hears all of it at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from game.errors import InputError
from game.field.geometry import Box

RESAVE = "save it again from Tiled or restore a backup"
_LONGEST_QUOTE = 120


def quote(text: str) -> str:
    """The designer's own words, on one line and of a readable length."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


class Remark(NamedTuple):
    sentence: str  # without the file's name or a full stop
    is_fault: bool
    place: Box | None = None  # in squares


class Report:
    """Faults and warnings, each one sentence that starts with the map's file name."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._remarks: dict[str, Remark] = {}  # a dictionary keeps the order and drops repeats
        self.files = {path}  # all that the map names, found or not

    @property
    def remarks(self) -> list[Remark]:
        """Faults first."""
        return sorted(self._remarks.values(), key=lambda remark: not remark.is_fault)

    @property
    def faults(self) -> tuple[str, ...]:
        return tuple(self._line(remark) for remark in self._remarks.values() if remark.is_fault)

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(self._line(remark) for remark in self._remarks.values() if not remark.is_fault)

    def fault(self, sentence: str, place: Box | None = None) -> None:
        self._remarks[sentence] = Remark(sentence, True, place)

    def warn(self, sentence: str, place: Box | None = None) -> None:
        self._remarks[sentence] = Remark(sentence, False, place)

    def refuse_if_faulty(self) -> None:
        if faults := self.faults:
            raise InputError("\n".join(faults)) from None

    @contextmanager
    def checking(self, subject: str, place: Box | None = None) -> Iterator[None]:
        """Note a flaw in the subject and carry on after the block."""
        try:
            yield
        except FlawError as flaw:
            self.fault(f"{subject} {flaw}", place)

    @contextmanager
    def requiring(self, subject: str) -> Iterator[None]:
        """Refuse the map at a flaw in the subject, since nothing more can be read without it."""
        try:
            yield
        except FlawError as flaw:
            self.fault(f"{subject} {flaw}")
            self.refuse_if_faulty()

    def _line(self, remark: Remark) -> str:
        return f"{self._path}: {remark.sentence}."


class FlawError(Exception):
    """A sentence without its subject, such as "has no height; add one". `Report` completes it."""
