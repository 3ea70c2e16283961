"""Loading each stock city, and how time and memory grow with a city's area."""

import statistics
import tempfile
from functools import partial
from pathlib import Path

from game.storage.maps import random_city, stock_maps
from game.tiled.kit import city_kit, write_kit
from game.tiled.loader import load_city
from game.tiled.planning.generator import generate
from tools.benchmarks.measuring import milliseconds, peak_megabytes, report

_REPEATS = 9
_SIZES = ((48, 36), (144, 120))  # the second has ten times the area


def run() -> None:
    for name, path in stock_maps().items():
        report(f"Load {name}", milliseconds([partial(load_city, path)] * _REPEATS), 200)
    report("Generate and load a random city", milliseconds(partial(random_city, n) for n in range(_REPEATS)))
    times, peaks = [], []
    with tempfile.TemporaryDirectory() as folder:
        for width, depth in _SIZES:
            load = partial(
                load_city, write_kit(Path(folder, str(width)), city_kit(generate(width, depth, 1)))
            )
            times.append(milliseconds([load] * _REPEATS))
            peaks.append(peak_megabytes(load))
            report(f"Load {width}x{depth}", times[-1])
            report(f"Load {width}x{depth}, peak megabytes", peaks[-1:])
    report(
        "Ten times the area: times the time", [statistics.median(times[1]) / statistics.median(times[0])], 12
    )
    report("Ten times the area: times the memory", [peaks[1] / peaks[0]], 12)
