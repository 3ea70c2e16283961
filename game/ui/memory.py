"""Keeps the window's process from hoarding memory."""

import ctypes
import gc
import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # glibc's names
_MIB = 2**20


def settle_in() -> None:
    """Call it once the modules are loaded."""
    gc.freeze()  # or each full collection would spend two frames going through them
    # Left alone, glibc raises both thresholds to the size of a tune, and then keeps about 40 MiB idle.
    _ask_glibc("mallopt", _M_MMAP_THRESHOLD, _MIB)
    _ask_glibc("mallopt", _M_TRIM_THRESHOLD, 4 * _MIB)


def give_back() -> None:
    """Scenes are full of cycles, and glibc holds on to the holes that their pictures leave."""
    if gc.get_freeze_count():  # or a collection would go through every module too
        gc.collect()
        _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError, OSError):  # some other C library
            getattr(ctypes.CDLL(None), function)(*arguments)
