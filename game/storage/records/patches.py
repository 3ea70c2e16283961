"""The difference between two values, so that a record stores only what each beat changed.

A patch is `[value]` for a new value, or `[patches, keys]` for a table or list in which only some entries
changed. `keys` is the table's keys in order if those changed, and otherwise None.
"""

from typing import Any

import msgspec

Patch = list[Any]


def difference(old: Any, new: Any) -> Patch:
    if isinstance(new, msgspec.Struct) and type(old) is type(new):
        old, new = msgspec.structs.asdict(old), msgspec.structs.asdict(new)
    if isinstance(old, dict) and isinstance(new, dict):
        changed = {
            key: difference(old[key], value) if key in old else [value]
            for key, value in new.items()
            if key not in old or not _same(old[key], value)
        }
        return [changed, None if list(old) == list(new) else list(new)]
    if isinstance(old, tuple) and isinstance(new, tuple) and len(old) == len(new) > 16:
        return [{place: [value] for place, value in enumerate(new) if old[place] != value}, None]
    return [new]


def patched(old: Any, patch: Patch) -> Any:
    """Changes `old` in place where it can, so that the cost is that of the patch and not of the value."""
    if len(patch) == 1:
        return patch[0]
    changed, keys = patch
    for key, part in changed.items():
        old[key] = patched(old[key] if len(part) > 1 else None, part)
    return old if keys is None else {key: old[key] for key in keys}


def _same(old: Any, new: Any) -> bool:
    """The order of a table's keys is part of the state."""
    return old is new or (old == new and (not isinstance(old, dict) or list(old) == list(new)))
