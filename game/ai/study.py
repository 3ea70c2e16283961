"""Slow thinking, done in a process of its own so that the window keeps drawing."""

import logging
import multiprocessing
import pickle
import signal
import time
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from game.engine.decisions import Choice
from game.engine.world import TABLE
from game.field.battlefield import Battlefield
from game.systems.ai import Situation, Slow

PATIENCE_SECONDS = 10.0  # several times what any thinker's budget comes to
_MOST_MISHAPS = 3  # after which it does without


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    field = None
    with suppress(EOFError, OSError):  # the game has closed
        pipe.send(None)
        while True:
            thinker, situation = pipe.recv()
            # The city keeps its caches for as long as nothing falls.
            for world in (situation.past.world, situation.world) if situation.past else (situation.world,):
                if (sent := world.find(TABLE, Battlefield)) is not None:
                    field = field if sent == field else sent
                    world.put(TABLE, field)
            pipe.send(thinker(situation))


class Study:
    """Call it each frame until it answers. If the worker stalls or dies, the thinker's fallback does."""

    def __init__(self, patience: float = PATIENCE_SECONDS) -> None:
        self._patience, self._mishaps = patience, 0
        self._worker: BaseProcess | None = None
        self._asked: Situation | None = None
        self._busy_since: float | None = None

    def __call__(self, thinker: Slow, situation: Situation) -> Choice | None:
        if self._mishaps >= _MOST_MISHAPS:
            return thinker.fallback(situation)
        try:
            return self._poll(thinker, situation)
        except (EOFError, OSError, pickle.PickleError) as error:
            logging.getLogger(__name__).warning("Thinking failed, so the script answers: %r", error)
            self._mishaps += 1
            self.close()
            return thinker.fallback(situation)

    def open(self) -> None:
        """Start the worker ahead of need. It is otherwise started by the first question."""
        with suppress(OSError):
            self._hire()

    def close(self) -> None:
        if self._worker is not None:
            self._pipe.close()
            self._worker.kill()
            self._worker.join()
        self._worker = self._asked = self._busy_since = None

    def _poll(self, thinker: Slow, situation: Situation) -> Choice | None:
        if self._worker is None:
            self._hire()
        if self._busy_since is not None:
            if not self._pipe.poll():
                if time.monotonic() - self._busy_since > self._patience:
                    raise TimeoutError
                return None
            answer: Choice | None = self._pipe.recv()
            self._busy_since = None
            if self._asked is situation:  # and not one that an undo has overtaken
                return answer
        self._pipe.send((thinker, situation))
        self._asked, self._busy_since = situation, time.monotonic()
        return None

    def _hire(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        worker = context.Process(target=_work, args=(theirs,), daemon=True)
        with theirs:
            worker.start()
        self._worker, self._busy_since = worker, time.monotonic()
