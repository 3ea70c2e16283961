"""The user's data folder, and writing to it so that nothing is ever half written or written over."""

import itertools
import os
import re
import tempfile
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from game.errors import InputError

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
_LONGEST_STEM = 40
_ABANDONED_SECONDS = 24 * 60 * 60


def user_folder(kind: str) -> Path:
    """Where one kind of file is kept. It is made only when something is written there."""
    home = os.environ.get("KAIJU_HOME")
    return (Path(home).expanduser() if home else platformdirs.user_data_path("kaiju-matinee", False)) / kind


def entries_of(folder: Path) -> list[Path]:
    """In order, without hidden ones."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:  # it is missing, a file, or not ours to read
        return []


def numbered(name: str) -> Iterator[str]:
    """The name, and then those to try if it is taken."""
    yield name
    yield from (f"{name}-{number}" for number in itertools.count(2))


def file_stem(name: str) -> str:
    """A name is only text: this is the part of it that is safe in a file name on every system."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall(r"[a-z0-9]+", letters))[:_LONGEST_STEM].strip("-") or "unnamed"
    return f"{stem}-file" if _RESERVED_ON_WINDOWS.fullmatch(stem) else stem


def replace_file(path: Path, content: bytes) -> None:
    """Whatever happens, the file afterwards holds all of the old content or all of the new."""
    target = Path(os.path.realpath(path))  # a link stays a link
    with _staged(target.parent, content, path) as staged:
        staged.replace(target)


def create_file(folder: Path, name: str, suffix: str, content: bytes) -> Path:
    """Write a new file called after the name, numbered if that is taken."""
    stem = file_stem(name)
    with _staged(folder, content, folder / f"{stem}{suffix}") as staged:
        paths = (folder / f"{each}{suffix}" for each in numbered(stem))
        return next(path for path in paths if _claim(staged, path))


def remove_file(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path} could not be deleted: {error.strerror}.") from error


def _claim(staged: Path, path: Path) -> bool:
    """Give the staged file this name unless it is taken, even by another copy of the game just now."""
    try:
        try:
            path.hardlink_to(staged)
        except FileExistsError:
            raise
        except OSError:  # this file system has no hard links
            path.touch(exist_ok=False)
            staged.replace(path)
    except FileExistsError:
        return False
    return True


@contextmanager
def _staged(folder: Path, content: bytes, named: Path) -> Iterator[Path]:
    """The content, safely on the disk under a temporary name."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(".part", ".", folder)
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            yield Path(name)
            _tidy(folder)
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{named} could not be written: {error.strerror or error}.") from error


def _tidy(folder: Path) -> None:
    """Clear away what a killed program left half written, and put the new name safely on the disk."""
    with suppress(OSError):
        for path in folder.glob(".*.part"):
            if time.time() - path.stat().st_mtime > _ABANDONED_SECONDS:
                path.unlink()
    with suppress(OSError):  # Windows cannot open a folder, and does not need to
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
