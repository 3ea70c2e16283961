"""Files that people may also type: finding them, and replacing or deleting one without losing it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game.errors import InputError, fold
from game.storage.home import create_file, entries_of, remove_file, replace_file, user_folder
from game.storage.text import read_limited, whole_number


def typed_files(kind: str) -> list[Path]:
    return [path for path in entries_of(user_folder(kind)) if path.suffix.lower() == ".toml"]


def check_version(typed: Mapping[str, Any], newest: int) -> None:
    """Do this before anything else, since a later format may have keys that mean nothing here."""
    version = whole_number(next((typed[key] for key in typed if fold(key) == "version"), 1), "version")
    if version > newest:
        raise InputError(
            f"It is in format version {version}, from a newer Kaiju Matinee. This one reads {newest}."
        )


def rewrite(kind: str, path: Path, content: bytes, as_opened: bytes | None) -> None:
    """`as_opened` is what we would have written for it when it was read."""
    if path.exists() and _content(path) not in (content, as_opened):
        _keep_old(kind, path)  # somebody typed it, comments and all, or changed it meanwhile
    replace_file(path, content)


def retire(kind: str, path: Path) -> None:
    """It goes to the folder called old, from which it can be brought back."""
    _keep_old(kind, path)
    remove_file(path)


def _keep_old(kind: str, path: Path) -> None:
    create_file(user_folder(kind) / "old", path.stem, ".toml", _content(path))


def _content(path: Path) -> bytes:
    try:
        return read_limited(path)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
