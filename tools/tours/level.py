"""Tours of Super Game Level's screens."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from game.ai.players import HUMAN, NORMAL, thinkers_for
from game.engine.requests import Event
from game.rules.level import events as ev
from game.rules.level.book import BUILD, LEVEL, READY_MADE
from game.rules.level.components import Item
from game.scenes.level.advice import route_advice
from game.scenes.level.builder import Builder
from game.scenes.level.pilot import Pilot
from game.scenes.level.scene import LevelScene
from game.scenes.level.setup import LevelSetupScene
from game.scenes.stack import Speed
from game.storage.boards import stock_board
from game.storage.lineup import Lineup, Seating, draw_sheets
from game.systems.ai import Situation
from game.ui.intents import Clicked, Command, Pointed
from tools.tours.studio import FRAME, MOST_FRAMES, NeverHappenedError, Studio


class Shoot:
    """One game, with the computer standing in for the human in the first seat."""

    def __init__(
        self, studio: Studio, board: str, seats: int, characters: int, scenario: str = READY_MADE.id
    ) -> None:
        sheets = draw_sheets(LEVEL.id, seats, studio.seed)
        seating = tuple(Seating(NORMAL if n else HUMAN, sheet, n) for n, sheet in enumerate(sheets))
        lineup = Lineup(LEVEL.id, scenario, stock_board(board), seating, {}, studio.seed)
        self.studio, self.stack = studio, studio.stack
        self.scene = LevelScene(self.stack, replace(lineup, options={"characters": str(characters)}))
        self.stack.push(self.scene)

    def until(self, done: Callable[[], object], speed: Speed = Speed.FAST) -> None:
        preferences, playback = self.stack.preferences, self.scene.playback
        preferences.human_speed = preferences.computer_speed = speed
        stand_in = thinkers_for(LEVEL.id, [NORMAL])[0]
        for _ in range(MOST_FRAMES):
            if done():
                preferences.human_speed = preferences.computer_speed = Speed.NORMAL
                return
            if self.stack.top is not self.scene:
                if playback.referee.match.outcome:
                    break
                self.studio.press(Command.CONFIRM)
            elif (asked := playback.question) and (
                choice := stand_in(Situation(playback.world.copy(), asked, 0))
            ):
                playback.decide(choice)
            self.stack.update(FRAME)
        raise NeverHappenedError

    def until_event(self, wanted: Callable[[Event], bool], then: float) -> None:
        log = self.scene.playback.referee.log
        self.until(lambda: log and wanted(log[-1]))
        self.studio.wait(then)

    def point_at_route(self, wanted: Callable[[Pilot], list[tuple[int, int]]]) -> Pilot:
        self.until(lambda: isinstance(helm := self.scene.helm, Pilot) and wanted(helm))
        self.studio.wait(1.5)
        pilot = self.scene.helm
        assert isinstance(pilot, Pilot)
        self.studio.press(Pointed(pilot.stage.on_canvas(wanted(pilot)[0]).center))
        return pilot


def level_set_up(studio: Studio) -> Iterator[str]:
    studio.stack.push(LevelSetupScene(studio.stack))
    studio.use("add")
    studio.use("add")
    studio.use("board", Command.RIGHT)
    yield "level-set-up"
    studio.use("character@0")
    yield "level-characters"
    studio.use("Copy")
    yield "level-editor"


def level_building(studio: Studio) -> Iterator[str]:
    shoot = Shoot(studio, "hopscotch", 2, 3, BUILD.id)
    log = shoot.scene.playback.referee.log
    shoot.until(lambda: len(log) > 20 and shoot.scene.helm)
    studio.wait(0.5)
    builder, last = shoot.scene.helm, log[-1]
    assert isinstance(builder, Builder)
    if not isinstance(last, ev.PiecePlaced):
        raise NeverHappenedError
    studio.press(Pointed(builder.stage.on_canvas(last.squares[0]).center), Command.AGAIN)
    yield "level-building"
    shoot.until(lambda: shoot.scene.helm and not isinstance(shoot.scene.helm, Builder))
    studio.wait(1)
    yield "level-entering"


def level_play(studio: Studio) -> Iterator[str]:
    def to_a_fight(pilot: Pilot) -> list[tuple[int, int]]:
        long = {square: route for square, route in pilot.routes.items() if len(route.strides) > 3}
        return [
            square for square, route in long.items() if route.lands and route_advice(pilot.world, route).fight
        ]

    shoot = Shoot(studio, "hopscotch", 4, 5)
    shoot.until_event(lambda event: isinstance(event, ev.BoxBumped) and event.item is not None, 0.1)
    yield "level-box"
    shoot.point_at_route(to_a_fight)
    yield "level"
    pilot = shoot.point_at_route(lambda pilot: [at for at, route in pilot.routes.items() if route.fatal])
    studio.press(Clicked(pilot.pointer))
    yield "level-warning"
    shoot.until_event(lambda event: isinstance(event, ev.PawnsFought) and event.wounded is not None, 0.68)
    yield "level-fight"
    shoot = Shoot(studio, "king-of-the-hill", 5, 10)
    shoot.until_event(lambda event: isinstance(event, ev.BombLit), 0.25)
    yield "level-bomb"
    shoot.until_event(lambda event: isinstance(event, ev.BombsBurst), 0.2)
    yield "level-blast"
    studio.press(Command.LOG, Command.UP)
    yield "level-log"


def level_gravity(studio: Studio) -> Iterator[str]:
    shoot = Shoot(studio, "long-weekend", 6, 3)
    shoot.until_event(
        lambda event: isinstance(event, ev.ItemGrabbed) and event.item is Item.GRAVITY_SWITCH, 0.6
    )
    yield "level-gravity"
    shoot.until(lambda: isinstance(shoot.scene.helm, Pilot))
    studio.wait(1.5)
    studio.press(Command.PASS)
    yield "level-upside-down"
    shoot.until(lambda: shoot.scene.playback.referee.match.outcome, Speed.INSTANT)
    studio.wait(3)
    yield "level-result"


LEVEL_TOURS = (level_set_up, level_building, level_play, level_gravity)
