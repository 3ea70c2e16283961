"""Hands a finished match's memory back to the system."""

import ctypes
import gc
import sys
from contextlib import suppress


def give_back() -> None:
    """Scenes are full of cycles, and glibc holds on to the holes that their pictures leave."""
    if not gc.get_freeze_count():  # a collection would go through every module too
        return
    gc.collect()
    if sys.platform == "linux":
        with suppress(AttributeError, OSError):  # some other C library
            ctypes.CDLL(None).malloc_trim(0)
