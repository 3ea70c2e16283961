"""Builds the wheel, installs it, and plays every game with it from another folder."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from game.rules.catalogue import GAMES

ROOT = Path(__file__).resolve().parent.parent
_MOST_BYTES = 15_000_000
_SHOW_EVERY_GAME = """
import sys, game
from game.rules.catalogue import GAMES
from game.cli.match_arguments import Booking
from game.scenes.app import App
from game.scenes.launch import scene_for
from game.storage.supplies import supplies_for
assert game.__file__.startswith(sys.argv[1]), game.__file__
app = App("instant")
for name, rules in GAMES.items():
    supplies = supplies_for(name)
    ground = supplies.find_map(supplies.default_map)
    booking = Booking(name, rules.scenarios[0].id, ground, ("human", "hard"), (), (0, 1), {})
    app.stack.push(scene_for(app.stack, booking.lineup(1)))
    for _ in range(10):
        app.frame(0.1)
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, pip = Path(name), (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
        (wheel,), site = folder.glob("*.whl"), folder / "site"
        if (size := wheel.stat().st_size) > _MOST_BYTES:
            sys.exit(f"The wheel is {size:,} bytes, and may be {_MOST_BYTES:,}.")
        subprocess.run([*pip, "install", "--no-deps", "--target", site, wheel], check=True)
        environment = {**os.environ, "PYTHONPATH": str(site), "KAIJU_HOME": name, "SDL_VIDEODRIVER": "dummy"}
        kaiju = (sys.executable, str(site / "bin" / "kaiju"))
        sims = ((*kaiju, "sim", "--game", game, "--games", "1") for game in GAMES)
        for command in ((*kaiju, "--version"), *sims, (sys.executable, "-c", _SHOW_EVERY_GAME, str(site))):
            subprocess.run(command, cwd=folder, env=environment, check=True, stdout=subprocess.DEVNULL)
        print(f"{wheel.name}, {size / 1e6:.1f} MB, plays all {len(GAMES)} games.")


if __name__ == "__main__":
    main()
