"""Frames at 1280 x 720 while computers think, memory over many battles, and how both grow."""

import math
import os
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any
from unittest import mock

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame
from msgspec.structs import replace

from game.ai.players import HARD, HUMAN, NORMAL
from game.ai.study import Study
from game.rules.cast import Force, Round
from game.rules.catalogue import MONSTER_GAMES
from game.rules.red_alert.designs import Build, Design
from game.rules.red_alert.weapons import Gun
from game.scenes.app import App
from game.scenes.battle.scene import BattleScene
from game.scenes.stack import Speed
from game.scenes.tips import tips
from game.storage.lineup import Lineup, stock_lineup
from game.storage.maps import find_map
from game.tiled.kit import city_kit, write_kit
from game.tiled.planning.generator import generate
from game.ui.memory import settle_in
from tools.benchmarks.measuring import percentile, report
from tools.benchmarks.yardstick import scaled

_FRAME = 1 / 60
_SECONDS = 40
_BATTLES = 40  # the picture caches take about 16 to fill


def run() -> None:
    with tempfile.TemporaryDirectory() as home, mock.patch.dict("os.environ", KAIJU_HOME=home):
        app = App()
        app.find_devices()
        pygame.display.set_mode((1280, 720))
        app.stack.study = study = Study()
        app.stack.preferences.seen.update(tips())
        settle_in()  # as the game does
        measure_memory(app)
        busiest = stock_lineup((HARD,) * 3, 1, "escape", "desert-standoff")
        frames = watch(app, busiest, _SECONDS)
        report("A frame of Desert Standoff, while hard thinks", frames, scaled(50))
        report("The same: the 99th percentile", [percentile(frames, 0.99)], scaled(8))
        report("A computer army's turn, in seconds", army_turns(app), 10)
        report("Waiting for a human: per cent of a core", [idling(app)], 15)
        scale(app, "units", [legion(count) for count in (20, 200)])
        scale(app, "area", [in_a_city(Path(home), *size) for size in ((48, 36), (144, 120))])
        app.stack.clear()
        app.stack.sound.close()
        study.close()


def watch(app: App, lineup: Lineup[Any], seconds: float) -> list[float]:
    """The main thread's time for each frame, played in real time."""
    app.stack.push(battle := BattleScene(app.stack, lineup))
    clock, frames = pygame.Clock(), list[float]()
    app.frame(0)
    while app.stack.top is battle and len(frames) < seconds / _FRAME:
        began = time.thread_time()
        app.frame(_FRAME)
        frames.append(1000 * (time.thread_time() - began))
        clock.tick(1 / _FRAME)
    battle.close()
    return frames


def army_turns(app: App) -> list[float]:
    """As a player would sit through them, at the normal speed."""
    turns, clock = list[float](), pygame.Clock()
    for game in ("escape", "red-alert"):
        app.stack.push(battle := BattleScene(app.stack, stock_lineup((NORMAL,) * 2, 3, game)))
        playback, since = battle.playback, (None, 0, time.perf_counter())
        while app.stack.top is battle and (number := playback.world.the(Round).number) <= 3:
            app.frame(min(0.1, clock.tick(1 / _FRAME) / 1000))
            if (playback.acting, number) != since[:2]:
                turns += [time.perf_counter() - since[2]] * playback.world.has(since[0] or 0, Force)
                since = playback.acting, number, time.perf_counter()  # type: ignore[assignment]
        battle.close()
    return turns


def idling(app: App) -> float:
    app.stack.push(battle := BattleScene(app.stack, stock_lineup((HUMAN, HUMAN), 1)))
    clock, shares = pygame.Clock(), []
    for _ in range(2):  # the first lets it come to rest
        began, spent = time.perf_counter(), time.process_time()
        while time.perf_counter() - began < 5:
            app.paced_frame(clock.tick(1 / _FRAME) / 1000)
        shares.append(100 * (time.process_time() - spent) / 5)
    battle.close()
    return shares[-1]


def measure_memory(app: App) -> None:
    if not (status := Path("/proc/self/statm")).exists():
        print("Memory is measured on Linux only")
        return
    study, app.stack.study, sizes = app.stack.study, None, []
    app.stack.preferences.computer_speed = Speed.INSTANT
    for seed, game in zip(range(_BATTLES), list(MONSTER_GAMES) * _BATTLES, strict=False):
        app.stack.push(battle := BattleScene(app.stack, stock_lineup((NORMAL,) * 2, seed, game)))
        pages = 0
        while app.stack.top is battle:
            app.frame(0.1)
            pages = max(pages, int(status.read_text().split()[1]))
        battle.close()
        sizes.append(pages * os.sysconf("SC_PAGE_SIZE") / 2**20)
    app.stack.study, app.stack.preferences.computer_speed = study, Speed.NORMAL
    report(f"Peak memory in each of {_BATTLES} battles, MiB", sizes, 200)
    print("  every fourth:", *(f"{size:.0f}" for size in sizes[3::4]))


def legion(count: int) -> Lineup[Any]:
    lineup = stock_lineup((NORMAL,) * 2, 1, "red-alert", options={"fair_play": "off", "points": "2000"})
    usual = stock_lineup((NORMAL,) * 2, 1, "red-alert").seats
    build = Build(units=(Design("Trooper", "infantry", count, guns=(Gun("blastgun", 1, 12),)),), pool=2000)
    return replace(
        lineup,
        seats=(usual[0], replace(usual[1], sheet=replace(usual[1].sheet, builds={"red-alert": build}))),
    )


def in_a_city(folder: Path, width: int, depth: int) -> Lineup[Any]:
    city = find_map(str(write_kit(folder / str(width), city_kit(generate(width, depth, 1)))))
    return replace(stock_lineup((NORMAL,) * 2, 1, "escape"), map=city)


def scale(app: App, what: str, lineups: list[Lineup[Any]]) -> None:
    small, large = (watch(app, lineup, 10) for lineup in lineups)
    report(f"A frame with ten times the {what}", large, 16.7)
    report(f"Ten times the {what}: times the frame", [statistics.median(large) / statistics.median(small)], 2)
    rounds = []
    for lineup in lineups:
        referee, _ = lineup.start()
        began = time.process_time()
        while referee.match.outcome is None and referee.match.world.the(Round).number <= 4:
            referee.advance(math.inf)
        rounds.append((time.process_time() - began) / min(4, referee.match.world.the(Round).number))
    report(f"Ten times the {what}: times the round", [rounds[1] / rounds[0]], 12)
