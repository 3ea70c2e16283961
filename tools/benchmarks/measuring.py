"""Stopwatches, and the rows of the table."""

import math
import statistics
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterable

# Processor time ignores other programs, but Windows counts it only in steps of 16 ms.
_clock = time.perf_counter if sys.platform == "win32" else time.process_time

HEADING = f"{'Milliseconds, unless stated':<50} {'median':>9} {'p95':>9} {'worst':>9} {'target':>7}"


def milliseconds(jobs: Iterable[Callable[[], object]]) -> list[float]:
    times = []
    for job in jobs:
        began = _clock()
        job()
        times.append((_clock() - began) * 1000)
    return times


def peak_megabytes(job: Callable[[], object]) -> float:
    tracemalloc.start()
    try:
        job()
        return tracemalloc.get_traced_memory()[1] / 2**20
    finally:
        tracemalloc.stop()


def percentile(samples: list[float], share: float) -> float:
    return sorted(samples)[math.ceil(share * len(samples)) - 1]


def report(label: str, samples: list[float], target: float | None = None) -> None:
    figures = statistics.median(samples), percentile(samples, 0.95), max(samples)
    print(f"{label:<50}", *(f"{figure:9.3f}" for figure in figures), f"{target or '':>7}")
