"""Tours of the title, the monster games and the screens round them."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.requests import Event
from game.rules import events as ev
from game.rules.catalogue import MONSTER_GAMES
from game.scenes.battle.scene import BattleScene
from game.scenes.career.ending import EndingScene
from game.scenes.stack import Speed
from game.storage.monsters import find_sheet
from game.ui.intents import Command, Numbered, Pointed
from tools.tours.studio import Studio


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
        "battle-teleport": lambda event: isinstance(event, ev.Moved) and event.gait is ev.Gait.TELEPORT,
        "battle-flight": lambda event: isinstance(event, ev.Moved) and event.gait is ev.Gait.FLY,
        "battle-hazard": lambda event: isinstance(event, ev.Scorched),
    }
    yield from studio.sights(scene, sights)


def lab(studio: Studio) -> Iterator[str]:
    studio.use("MONSTER LAB")
    studio.use("tile-7", Pointed((-1, -1)))
    yield "roster"
    studio.press(Command.CONFIRM)
    studio.use("plan")
    studio.watch_sparring()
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


MONSTER_TOURS = (front_of_house, battle, wrestling, powers, lab, career, saves, maps)
