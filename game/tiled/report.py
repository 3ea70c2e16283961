"""Collects what is wrong with a map, so that its designer hears all of it at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.errors import InputError

RESAVE = "save it again from Tiled or restore a backup"
_LONGEST_QUOTE = 120


def quote(text: str) -> str:
    """The designer's own words, on one line and of a readable length."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


class Report:
    """Faults and warnings, each one sentence that starts with the map's file name."""

    def __init__(self, path: Path) -> None:
        self._path = path
        # Dictionaries keep the order and drop repeats.
        self._faults: dict[str, None] = {}
        self._warnings: dict[str, None] = {}

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(self._warnings)

    def fault(self, sentence: str) -> None:
        self._faults[f"{self._path}: {sentence}."] = None

    def warn(self, sentence: str) -> None:
        self._warnings[f"{self._path}: {sentence}."] = None

    def refuse_if_faulty(self) -> None:
        if self._faults:
            raise InputError("\n".join(self._faults)) from None

    @contextmanager
    def checking(self, subject: str) -> Iterator[None]:
        """Note a flaw in the subject and carry on after the block."""
        try:
            yield
        except FlawError as flaw:
            self.fault(f"{subject} {flaw}")

    @contextmanager
    def requiring(self, subject: str) -> Iterator[None]:
        """Refuse the map at a flaw in the subject, since nothing more can be read without it."""
        try:
            yield
        except FlawError as flaw:
            self.fault(f"{subject} {flaw}")
            self.refuse_if_faulty()


class FlawError(Exception):
    """A sentence without its subject, such as "has no height; add one". `Report` completes it."""
