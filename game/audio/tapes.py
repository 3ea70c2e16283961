"""A tune takes seconds to make and about 12 MB to hold, so each is made once and kept in a nameless file."""

import tempfile
from contextlib import ExitStack, suppress
from typing import IO

from game.audio.cues import Music
from game.audio.orchestra import perform
from game.audio.scores import SCORES


class Tapes:
    def __init__(self) -> None:
        self._files, self._open = dict[Music, IO[bytes]](), ExitStack()

    def samples_of(self, music: Music) -> bytes | memoryview:
        """With no room on the disk, it is made afresh each time."""
        if file := self._files.get(music):
            with suppress(OSError):
                file.seek(0)
                return file.read()
        samples = perform(SCORES[music]).data
        with suppress(OSError):
            file = self._open.enter_context(tempfile.TemporaryFile(buffering=0))  # noqa: SIM115
            if file.write(samples) == samples.nbytes:
                self._files[music] = file
        return samples

    def close(self) -> None:
        self._open.close()
        self._files.clear()
