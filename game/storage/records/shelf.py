"""The user's saves: listing them, and writing them without holding up the screen."""

import os
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.errors import InputError
from game.storage.home import create_file, entries_of, user_folder
from game.storage.records.files import SUFFIX, Label, Record, pack, read_label
from game.storage.records.showing import Showing

AUTOSAVES_KEPT = 10


class Shelved(NamedTuple):
    path: Path
    label: Label | None
    fault: str = ""  # why it has no label

    @property
    def automatic(self) -> bool:
        return self.path.parent == user_folder("autosaves")


def saved_games() -> list[Shelved]:
    """The newest first, and last of all those that cannot be read."""
    return _listed(user_folder("saves"), user_folder("autosaves"))


def save_game(showing: Showing[Any], thumbnail: bytes = b"", name: str = "") -> Path:
    label = showing.label(thumbnail)
    return write_record(user_folder("saves"), name or " v ".join(label.names), label, showing.record())


def game_to_continue() -> Path | None:
    newest = next(iter(saved_games()), None)
    return newest.path if newest and newest.label and not newest.label.finished else None


class Autosaver:
    """Packs and writes on a thread of its own, which spends its time in zlib and the disk, not in Python."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "autosave")
        self._waiting: Future[None] | None = None
        self.trouble = ""  # why the last one was not written

    def save(self, showing: Showing[Any], thumbnail: bytes = b"") -> None:
        if self._waiting is not None:
            self._waiting.cancel()  # a disk that cannot keep up gets only the newest
        folder = user_folder("autosaves")
        self._waiting = self._thread.submit(self._write, folder, showing.label(thumbnail), showing.record())

    @property
    def busy(self) -> bool:
        return self._waiting is not None and not self._waiting.done()

    def finish(self) -> None:
        if self._waiting is not None:
            self._waiting.result()

    def _write(self, folder: Path, label: Label, record: Record) -> None:
        try:
            written = write_record(folder, f"{label.saved:%Y-%m-%d %H%M%S %f}", label, record)
        except InputError as error:
            self.trouble = str(error)
            return
        self.trouble = ""
        # Only what this version can read is ever cleared away; the clock may have been put back.
        older = {each.path: each.label for each in _listed(folder) if each.label and each.path != written}
        for path in _surplus({written: label, **older}):
            with suppress(OSError):
                path.unlink()


def _surplus(newest_first: dict[Path, Label]) -> set[Path]:
    """One match's turns must not push out the only way back into another."""
    latest: dict[object, Path] = {}
    for path, label in newest_first.items():
        latest.setdefault((label.game, label.scenario, label.place, label.names), path)
    unfinished = [path for path in latest.values() if not newest_first[path].finished]
    return set(list(newest_first)[AUTOSAVES_KEPT:]) - set(unfinished[:AUTOSAVES_KEPT])


def write_record(folder: Path, name: str, label: Label, record: Record) -> Path:
    return create_file(folder, name, SUFFIX, pack(label, record))


def _listed(*folders: Path) -> list[Shelved]:
    found = []
    for path in (path for folder in folders for path in entries_of(folder) if path.suffix.lower() == SUFFIX):
        try:
            found.append(Shelved(path, read_label(path)))
        except InputError as error:
            if os.path.lexists(path):  # another copy of the game may just have cleared it away
                found.append(Shelved(path, None, str(error).removeprefix(f"{path}: ")))
    return sorted(found, key=lambda each: -each.label.saved.timestamp() if each.label else 0)
