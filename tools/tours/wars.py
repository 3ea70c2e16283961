"""Tours of Destroy, Escape and Red Alert."""

from collections.abc import Iterator

from game.rules import events as ev
from game.rules.cast import Round
from game.scenes.battle.commanding import Commanding
from game.scenes.battle.scene import BattleScene
from game.ui.intents import Command, Pointed
from tools.tours.studio import Studio


def _play_to_orders(studio: Studio, scene: BattleScene, number: int) -> None:
    def commanding() -> bool:
        ordering = scene.helm is not None and isinstance(scene.helm.orders.aiming, Commanding)
        return ordering and scene.playback.world.the(Round).number >= number

    studio.play_until(scene, commanding)
    studio.press(Command.NEXT_UNIT)
    studio.wait(2)


def destroy(studio: Studio) -> Iterator[str]:
    scene = studio.fight("marrowgore", "carillon", "haaragh", game="destroy")
    studio.pick(scene, "charge")
    yield "destroy-charge"
    scene = studio.fight("haaragh", "carillon", "quorum", "trifle", game="destroy")
    yield from studio.sights(scene, {"destroy-chits": lambda event: isinstance(event, ev.OrderDrawn)})
    studio.play_until(scene, lambda: scene.helm and scene.helm.orders.decision.reaction)
    studio.wait(1.5)
    yield "destroy-interrupt"


def escape(studio: Studio) -> Iterator[str]:
    scene = studio.fight("fumarilla", "long-guns", game="escape", scenario="monster-rampage", human=1)
    yield from studio.sights(scene, {"escape-reveal": lambda event: isinstance(event, ev.Revealed)})
    _play_to_orders(studio, scene, 3)
    yield "escape-orders"
    yield from studio.sights(scene, {"escape-shell": lambda event: isinstance(event, ev.Launched)})
    studio.press(Command.MAP)
    yield "escape-table"


def red_alert(studio: Studio) -> Iterator[str]:
    scene = studio.fight("terminus", "science-patrol", game="red-alert", scenario="hold-the-city", human=1)
    _play_to_orders(studio, scene, 2)
    studio.press(Command.CONFIRM)
    studio.wait(1)
    yield "red-alert-plans"


def war_room(studio: Studio) -> Iterator[str]:
    for widget in ("MONSTER LAB", "red-alert", "Forces", "tile-2"):
        studio.use(widget)
    studio.use("squad-0", Pointed((-1, -1)))
    studio.watch_sparring()
    yield "war-room"


WAR_TOURS = (destroy, escape, red_alert, war_room)
