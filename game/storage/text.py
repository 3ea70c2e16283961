"""Reads TOML as people's editors really save it."""

import codecs
import stat
import tomllib
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from game.errors import InputError, fold

MOST_BYTES = 1_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What word processors and web pages put in place of plain spaces and quotes.
_PLAIN_SPACES = str.maketrans({"\u00a0": " ", "\u3000": " ", "\u200b": "", "\ufeff": "", "\x1a": ""})
_PLAIN_QUOTES = str.maketrans(dict.fromkeys("\u201c\u201d\u201e", '"'))


def read_limited(path: Path) -> bytes:
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise InputError("It is not a file.")
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"It cannot be read: {getattr(error, 'strerror', None) or error}.") from error
    if len(content) > MOST_BYTES:
        raise InputError("It is over 1 MB, which is the limit.")
    return content


def decode(content: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), None)
    if encoding is None and len(content) > 1 and (content[0] == 0) != (content[1] == 0):
        encoding = "utf-16-le" if content[0] else "utf-16-be"
    for attempt in (encoding,) if encoding else ("utf-8-sig", "cp1252"):
        try:
            return content.decode(attempt).replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeDecodeError:
            continue
    raise InputError("It is not text in any usual encoding. Save it as UTF-8.")


def parse_toml(content: bytes) -> dict[str, Any]:
    text, first_error = decode(content), None
    spaced = text.translate(_PLAIN_SPACES)
    # As written first, so that such letters inside a name are kept whenever they can be.
    for attempt in dict.fromkeys((text, spaced, spaced.translate(_PLAIN_QUOTES))):
        try:
            return tomllib.loads(attempt)
        except (ValueError, RecursionError) as error:
            first_error = first_error or error
    cause = "it is nested too deeply" if isinstance(first_error, RecursionError) else first_error
    raise InputError(f"It is not valid TOML: {cause}.")


def by_known_key(table: object, known: Iterable[str], where: str = "") -> dict[str, Any]:
    """The table with its keys spelt as we spell them."""
    if not isinstance(table, Mapping):
        raise InputError(f"{where}This must be a table, not {table!r:.40}.")
    keys, found = {fold(key): key for key in known}, dict[str, Any]()
    for typed, value in table.items():
        if (key := keys.get(fold(typed))) is None:
            near = get_close_matches(fold(typed)[:60], keys, n=1)
            hint = (
                f"Did you mean {keys[near[0]]!r}?" if near else f"The keys are: {', '.join(keys.values())}."
            )
            raise InputError(f"{where}There is no key called {typed!r:.60}. {hint}")
        if key in found:
            raise InputError(f"{where}The key {key!r} is given twice.")
        found[key] = value
    return found


def one_line(value: object, key: str, longest: int) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise InputError(f"{key} must be text in quotes, not {value!r:.40}.")
    text = " ".join(unicodedata.normalize("NFC", str(value)).split())
    if len(text) > longest:
        raise InputError(f"{key} is {len(text)} letters long, and the limit is {longest}.")
    if any(unicodedata.category(letter) == "Cc" for letter in text):
        raise InputError(f"{key} holds a control character.")
    return text


def whole_number(value: object, key: str) -> int:
    text = str(value).strip().removesuffix(".0")
    if not (text.isdecimal() and len(text) < 10):
        raise InputError(f"{key} must be a whole number, not {value!r:.40}.")
    return int(text)
