"""Finds and reads Tiled's files. Maps, tilesets and templates, XML or JSON, all become element trees."""

import codecs
import json
import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.tiled.json_format import tree_from_json
from game.tiled.limits import MAX_BYTES, MAX_MEGABYTES
from game.tiled.report import RESAVE, FlawError, Report, quote

_TILED_ROOTS = ("map", "tileset", "template")


def read_tree(path: Path, root_tag: str) -> Element:
    text = _decode(read_start(path, MAX_BYTES + 1)).lstrip("\ufeff \t\r\n").rstrip("\0\x1a")
    if not text:
        raise FlawError(f"is empty; {RESAVE}")
    if text.startswith("<"):
        root = _parse_xml(text)
    elif text.startswith("{"):
        root = _parse_json(text)
    else:
        root = Element("unknown")
    if root.tag == root_tag:
        return root
    if root.tag in _TILED_ROOTS:
        raise FlawError(f"is a {root.tag}, not a {root_tag}; choose the {root_tag}'s own file")
    raise FlawError(f"is not a Tiled {root_tag}; choose one that Tiled saved as XML or JSON")


def read_start(path: Path, byte_count: int) -> bytes:
    try:
        if path.is_dir():
            raise FlawError("is a folder; choose a file in it")
        if not path.is_file():
            raise FlawError("does not exist; check its name and folder")
        with path.open("rb") as file:
            return file.read(min(byte_count, path.stat().st_size))  # it allocates all that is asked for
    except OSError as error:
        raise FlawError(f"cannot be read ({error.strerror}); check its name and permissions") from None


def find_file(source: str, named_in: Path, report: Report) -> Path:
    """The file that a map, tileset or template names, whichever system wrote the name."""
    relative = source.replace("\\", "/")
    path = Path(os.path.normpath(named_in.absolute().parent / relative))
    report.files.add(path)
    with suppress(OSError, ValueError):
        if path.is_file():
            return path
        # A map that is opened through a link names its files from where it really is.
        found = _respell(Path(os.path.normpath(named_in.resolve().parent / relative)))
        if found.is_file():
            report.files.add(found)
            return found
    raise FlawError(f"is missing; put it at {quote(str(path))} or locate it again in Tiled")


def _respell(path: Path) -> Path:
    """Windows and macOS ignore letter case in paths, and macOS also how accents are composed."""
    found = Path(path.anchor)
    for part in path.parts[1:]:
        if (found / part).exists():
            found /= part
        else:
            alike = (entry for entry in sorted(found.iterdir()) if _plain(entry.name) == _plain(part))
            found = next(alike, found / part)
    return found


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _decode(content: bytes) -> str:
    if len(content) > MAX_BYTES:
        raise FlawError(f"is too large (the limit is {MAX_MEGABYTES} MB); remove layers or compress them")
    encodings = ["utf-8"]
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or content[1:2] == b"\0":
        encodings = ["utf-16"]
    elif content[:1] == b"\0":
        encodings = ["utf-16-be"]
    elif declared := re.match(rb"""\s*<\?xml[^>]{0,80}encoding=["']([\w-]{1,20})""", content):
        encodings.append(declared[1].decode())
    for encoding in encodings:
        try:
            return content.decode(encoding).encode().decode()  # the round trip rejects lone surrogates
        except (ValueError, LookupError):
            continue
    # A Windows editor saves in its own code page and leaves the declaration as it was.
    return content.decode("cp1252", errors="replace")


def _parse_xml(text: str) -> Element:
    builder = TreeBuilder()
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.StartDoctypeDeclHandler = _refuse_declarations
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        raise FlawError(f"is damaged or cut off at line {error.lineno} ({cause}); {RESAVE}") from None
    return builder.close()


def _refuse_declarations(_name: str, _system: str | None, _public: str | None, has_subset: int) -> None:
    """Old versions of Tiled write a bare DOCTYPE. Only one with a body can declare entities."""
    if has_subset:
        raise FlawError("declares XML entities, which Tiled never writes; remove its DOCTYPE")


def _parse_json(text: str) -> Element:
    try:
        return tree_from_json(json.loads(text))
    except json.JSONDecodeError as error:
        raise FlawError(f"is damaged or cut off at line {error.lineno} ({error.msg}); {RESAVE}") from None
    except RecursionError:
        raise FlawError(f"is nested too deeply; {RESAVE}") from None
    except ValueError:
        raise FlawError(f"is damaged (it holds a number or a letter that cannot be read); {RESAVE}") from None
