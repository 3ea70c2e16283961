"""How soon the title and the lab's first figures appear."""

import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from unittest import mock

os.environ["SDL_VIDEODRIVER"] = "dummy"

from game.rules.catalogue import MONSTER_GAMES
from game.scenes.app import App
from game.scenes.lab.builder import BuilderScene
from game.storage.monsters import stock_sheets
from game.storage.sheets import Filed
from game.ui.intents import Command
from game.ui.memory import settle_in
from tools.benchmarks.measuring import milliseconds, report
from tools.benchmarks.yardstick import scaled

_FRAME = 1 / 60
_FIRST_FRAME = "from game.scenes.app import App; import game.cli.main; App().frame(0)"


def run() -> None:
    with tempfile.TemporaryDirectory() as home, mock.patch.dict("os.environ", KAIJU_HOME=home):
        report("Start to the title's first frame, wall clock", [_start_up() for _ in range(5)], scaled(1000))
        app = App()
        settle_in()  # as the game does
        frame = partial(app.frame, _FRAME)
        waits, frames = list[float](), list[float]()
        for sheet in list(stock_sheets("invasion").values())[:4]:
            began = time.perf_counter()
            app.stack.push(lab := BuilderScene(app.stack, MONSTER_GAMES["invasion"], Filed(sheet)))
            while not (lab.sparring.total.bouts or lab.sparring.broken):
                frames += milliseconds([frame])
                time.sleep(_FRAME)
            waits.append(1000 * (time.perf_counter() - began))
            for key in (Command.LEFT, Command.RIGHT) * 2:
                frames += milliseconds([partial(_press, app, key), *[frame] * 60])
            lab.close()
        report("The lab's first win rate, wall clock", waits, 3000)
        report("A frame of the lab, while editing and sparring", frames, 16.7)
        app.stack.clear()


def _press(app: App, key: Command) -> None:
    app.stack.handle(key)
    app.frame(_FRAME)


def _start_up() -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", _FIRST_FRAME], check=True)
    return 1000 * (time.perf_counter() - began)
