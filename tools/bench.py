"""Prints timings, each beside its target where it has one: python -m tools.bench [SECTION ...]

To add a section, put a module with a `run()` in tools/benchmarks/.
"""

import argparse
import compileall
import importlib
import multiprocessing
import pkgutil
import sys
from pathlib import Path


def main() -> None:
    root = Path(__file__).resolve().parent.parent
    sys.path.insert(0, str(root))  # so that it also runs as a script
    compileall.compile_dir(root / "game", quiet=1)  # as an install does, even where Python is told not to
    from tools import benchmarks
    from tools.benchmarks.measuring import HEADING

    names = (entry.name for entry in pkgutil.iter_modules(benchmarks.__path__))
    modules = {name: importlib.import_module(f"{benchmarks.__name__}.{name}") for name in names}
    sections = {name: module for name, module in modules.items() if hasattr(module, "run")}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "sections", nargs="*", metavar="SECTION", help=f"{', '.join(sections)} (default: all)"
    )
    chosen = parser.parse_args().sections or list(sections)
    if unknown := [name for name in chosen if name not in sections]:
        parser.error(f"there is no section {unknown[0]!r}; choose from {', '.join(sections)}")
    print(HEADING)
    for name in chosen:
        print(f"\n{name}: {sections[name].__doc__}", flush=True)
        # A process each, so that no section's memory or warm caches count in the next.
        section = multiprocessing.get_context("spawn").Process(target=sections[name].run)
        section.start()
        section.join()
        if section.exitcode:
            sys.exit(section.exitcode)


if __name__ == "__main__":
    main()
