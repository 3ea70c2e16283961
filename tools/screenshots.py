"""Puts every scene, in a telling state, into PNG files. It needs no display."""

import argparse
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame
from msgspec.structs import replace

from game.ai.players import HUMAN, NORMAL, thinkers_for
from game.engine.requests import Event
from game.rules import events as ev
from game.rules.catalogue import MONSTER_GAMES
from game.scenes.app import App
from game.scenes.battle.scene import BattleScene
from game.scenes.career.ending import EndingScene
from game.scenes.lab.builder import BuilderScene
from game.scenes.stack import Speed
from game.storage.lineup import Lineup, Seating, stock_lineup
from game.storage.monsters import find_sheet
from game.systems.ai import Situation
from game.tiled.scenery import CityMap
from game.ui.form import Form
from game.ui.intents import Command, Intent, Numbered, Pointed

_FRAME = 1 / 30
_MOST_FRAMES = 40_000


class NeverHappenedError(Exception):
    """These dice never led to the state that was to be pictured."""


class Studio:
    """Drives the game by intents, with the computer standing in for the human."""

    def __init__(self, seed: int) -> None:
        self.app, self.seed = App(), seed
        self.stack = self.app.stack

    def press(self, *intents: Intent) -> None:
        for intent in intents:
            self.stack.handle(intent)
            self.stack.update(0)

    def use(self, widget: str, intent: Intent = Command.CONFIRM) -> None:
        form = getattr(self.stack.top, "form", None)
        assert isinstance(form, Form)
        form.focus = widget
        assert form.focused.id == widget
        self.press(intent)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / _FRAME)):
            self.stack.update(_FRAME)

    def fight(self, *monsters: str) -> BattleScene:
        seats = tuple(
            Seating(NORMAL if seat else HUMAN, find_sheet("invasion", name), seat)
            for seat, name in enumerate(monsters)
        )
        return self.open(replace(stock_lineup((HUMAN, NORMAL), self.seed), seats=seats))

    def open(self, lineup: Lineup[CityMap]) -> BattleScene:
        while len(self.stack.scenes) > 1:
            self.stack.top.close()
        battle = BattleScene(self.stack, lineup)
        self.stack.push(battle)
        return battle

    def play_until(self, battle: BattleScene, done: Callable[[], object], speed: Speed = Speed.FAST) -> None:
        preferences, playback = self.stack.preferences, battle.playback
        preferences.human_speed = preferences.computer_speed = speed
        stand_in = thinkers_for(playback.lineup.game, [NORMAL])[0]
        for _ in range(_MOST_FRAMES):
            if done():
                preferences.human_speed = preferences.computer_speed = Speed.NORMAL
                return
            if self.stack.top is not battle:
                break
            if (question := playback.question) and (
                choice := stand_in(Situation(playback.world.copy(), question, 0))
            ):
                playback.decide(choice)
            self.stack.update(_FRAME)
        raise NeverHappenedError

    def play_to(self, battle: BattleScene, wanted: Callable[[Event], bool]) -> None:
        log = battle.playback.referee.log
        self.play_until(battle, lambda: log and wanted(log[-1]))

    def play_to_option(self, battle: BattleScene, option: str) -> None:
        self.play_until(
            battle,
            lambda: battle.helm and option in [each.id for each in battle.helm.orders.decision.open_options],
        )
        self.wait(1.6)


def front_of_house(studio: Studio) -> Iterator[str]:
    studio.wait(7)
    yield "title"
    studio.use("SET UP A BATTLE")
    studio.use("add")
    yield "set-up"
    studio.use("rules")
    yield "optional-rules"


def battle(studio: Studio) -> Iterator[str]:
    scene = studio.fight("lanthorn", "carillon", "squallix")
    studio.play_to_option(scene, "walk")
    studio.press(*[Command.DOWN] * 3)
    yield "battle-move"
    studio.press(Numbered(2))
    studio.wait(0.5)
    yield "battle-odds"
    studio.press(Numbered(4))
    yield "battle-refusal"
    studio.play_to(scene, lambda event: isinstance(event, ev.Battered) and event.fell)
    studio.wait(0.5)
    yield "battle-collapse"
    studio.play_to(scene, lambda event: isinstance(event, ev.Attacked) and bool(event.element) and event.hit)
    studio.wait(0.55)
    yield "battle"
    for name, key in (
        ("log", Command.LOG),
        ("table", Command.MAP),
        ("dossier", Command.INSPECT),
        ("pause", Command.BACK),
    ):
        studio.press(key)
        yield name
        studio.press(Command.BACK)
    studio.play_until(scene, lambda: studio.stack.top is not scene)
    studio.wait(1)
    yield "result"


def wrestling(studio: Studio) -> Iterator[str]:
    scene = studio.fight("morchella", "squallix", "carillon", "lanthorn", "morchella", "carillon")
    studio.play_to_option(scene, "grab")
    studio.press(Numbered(4))
    yield "battle-grab"
    studio.play_to_option(scene, "spinning-launch")
    studio.press(Numbered(2))
    yield "battle-hold"


def powers(studio: Studio) -> Iterator[str]:
    scene = studio.fight("sinistra", "fumarilla", "terminus", "marrowgore", "oubliette", "squallix")
    studio.play_to_option(scene, "teleport")
    yield "battle-modes"
    sights: dict[str, Callable[[Event], bool]] = {
        "teleport": lambda event: isinstance(event, ev.Moved) and event.gait is ev.Gait.TELEPORT,
        "flight": lambda event: isinstance(event, ev.Moved) and event.gait is ev.Gait.FLY,
        "hazard": lambda event: isinstance(event, ev.Scorched),
    }
    while sights:
        studio.play_to(scene, lambda event: any(wanted(event) for wanted in sights.values()))
        name = next(name for name, wanted in sights.items() if wanted(scene.playback.referee.log[-1]))
        del sights[name]
        studio.wait(0.4)
        yield f"battle-{name}"


def lab(studio: Studio) -> Iterator[str]:
    studio.use("MONSTER LAB")
    studio.use("tile-7", Pointed((-1, -1)))
    yield "roster"
    studio.press(Command.CONFIRM)
    builder = studio.stack.top
    assert isinstance(builder, BuilderScene)
    studio.use("plan")
    while builder.sparring.total.bouts < 48 and not builder.sparring.broken:
        studio.wait(_FRAME)
        time.sleep(_FRAME)
    studio.use("INV-power-armor", Pointed((-1, -1)))
    yield "lab"
    studio.use("INV-power-blast-attack")
    yield "lab-kinds"
    studio.press(Command.BACK)
    studio.use("name")
    yield "naming"


def career(studio: Studio) -> Iterator[str]:
    studio.use("CAREER")
    studio.use("tile-3")
    for stop in range(2):
        studio.use("fight")
        scene = studio.stack.top
        assert isinstance(scene, BattleScene)
        studio.play_until(scene, lambda: studio.stack.top is not scene, Speed.INSTANT)  # noqa: B023
        studio.press(Command.BACK)
        studio.wait(3)
        if stop:
            yield "awards"
        studio.press(Command.BACK)
    yield "tour"
    studio.use("lab")
    yield "lab-career"
    studio.stack.push(EndingScene(studio.stack, MONSTER_GAMES["invasion"], find_sheet("invasion", "quorum")))
    studio.wait(8.4)
    yield "ending"


def saves(studio: Studio) -> Iterator[str]:
    scene = studio.fight("testcard", "trifle", "quorum")
    for turn in range(7):
        studio.play_until(scene, partial(_has_had_turns, scene, turn + 2))
        studio.wait(1)
        studio.stack.draw(studio.app.window.canvas)
    scene.ledger()
    yield "luck"
    scene.close()
    yield "title-continue"
    studio.use("SAVES")
    yield "saves"
    studio.use("save-0")
    studio.use("Watch the replay")
    for _ in range(5):
        studio.use("later")
    studio.wait(2)
    yield "replay"


def _has_had_turns(scene: BattleScene, count: int) -> bool:
    return sum(isinstance(event, ev.TurnBegan) for event in scene.playback.log) >= count


def maps(studio: Studio) -> Iterator[str]:
    studio.use("MAPS")
    studio.wait(2)
    yield "maps"


TOURS = {
    tour.__name__.replace("_", "-"): tour
    for tour in (front_of_house, battle, wrestling, powers, lab, career, saves, maps)
}


def take(folder: Path, tour: str, scale: int = 2) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    for seed in range(1, 21):
        with suppress(NeverHappenedError), ExitStack() as cleanup:
            os.environ["KAIJU_HOME"] = cleanup.enter_context(tempfile.TemporaryDirectory())
            studio, taken = Studio(seed), []
            cleanup.callback(studio.stack.clear)
            for name in TOURS[tour](studio):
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
