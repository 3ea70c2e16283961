"""Puts every scene, in a telling state, into PNG files. It needs no display."""

import argparse
import os
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame

from tools.tours.level import LEVEL_TOURS
from tools.tours.monsters import MONSTER_TOURS
from tools.tours.studio import NeverHappenedError, Studio
from tools.tours.wars import WAR_TOURS

TOURS = {tour.__name__.replace("_", "-"): tour for tour in (*MONSTER_TOURS, *WAR_TOURS, *LEVEL_TOURS)}


def take(folder: Path, tour: str, scale: int = 2) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    for seed in range(1, 21):
        with suppress(NeverHappenedError), ExitStack() as cleanup:
            os.environ["KAIJU_HOME"] = cleanup.enter_context(tempfile.TemporaryDirectory())
            studio, taken = Studio(seed), []
            cleanup.callback(studio.stack.clear)
            for name in TOURS[tour](studio):
                for _ in range(2):  # the lab shows an edit a frame late
                    studio.stack.draw(studio.app.window.canvas)
                taken.append(folder / f"{name}.png")
                pygame.image.save(pygame.transform.scale_by(studio.app.window.canvas, scale), taken[-1])
            return taken
    raise RuntimeError(f"No seed gave the {tour} tour all its pictures")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path("screenshots"))
    parser.add_argument("--only", nargs="+", choices=TOURS, default=list(TOURS))
    parser.add_argument("--scale", type=int, default=2)
    arguments = parser.parse_args()
    for tour in arguments.only:
        print(*take(arguments.folder, tour, arguments.scale), sep="\n")


if __name__ == "__main__":
    main()
