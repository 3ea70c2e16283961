"""The next morning's front page."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.art.newspaper import PAGE_SIZE, PHOTO_SIZE, draw_spinning, print_page
from game.art.palette import INK
from game.audio.cues import Music
from game.scenes.battle.playback import Playback
from game.scenes.career.awards import AwardsScene
from game.scenes.headlines import front_page
from game.scenes.keepsakes import save_picture
from game.scenes.match import MatchScene
from game.scenes.stack import Scene
from game.storage.careers import Payout
from game.tiled.scenery import CityMap
from game.ui.form import Form
from game.ui.intents import Command, Intent, Pointed
from game.ui.panels import dim
from game.ui.widgets import button_row
from game.ui.window import CANVAS

_SPIN_SECONDS = 0.8


class ResultScene(Scene):
    music = Music.RESULT
    opaque = False

    def __init__(self, battle: MatchScene[CityMap], playback: Playback, payouts: list[Payout]) -> None:
        super().__init__(battle.stack)
        outcome, camera = playback.referee.match.outcome, playback.stage.camera
        assert outcome is not None
        self.page = front_page(
            playback.lineup, playback.world, playback.log, outcome, playback.photographer.moment
        )
        self._print = print_page(
            self.page, playback.photographer.photo or playback.stage.snapshot(camera.view.center, PHOTO_SIZE)
        )
        self._age = 0.0
        self._next: Callable[[], None] | None = None
        self._book, self.payouts = playback.lineup.book, list(payouts)
        leave = partial(self._after_awards, battle.close)
        self._shortcuts: dict[Command, Callable[[], None]] = {Command.LOG: battle.log, Command.BACK: leave}
        actions: dict[str, Callable[[], None]] = {
            "Log": battle.log,
            "Replay": battle.watch_again,
            "Luck": battle.ledger,
            "Keep it": partial(save_picture, self.stack, self.page.headline, self._print),
        }
        if playback.lineup.tour_stop is None:
            self._shortcuts[Command.AGAIN] = rematch = partial(self._after_awards, battle.rematch)
            actions = {"Rematch": rematch, **actions, "Leave": leave}
        else:
            actions = {"Carry on": leave, **actions}
        buttons = button_row(actions, self._shortcuts, 100)
        self.form = Form(lambda: buttons)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Command) and intent in self._shortcuts:
            self._shortcuts[intent]()
        # The presses that were skipping the end of the battle must not start another.
        elif isinstance(intent, Pointed) or (self._age >= _SPIN_SECONDS and intent is not Command.PASS):
            self.form.handle(intent)

    def resume(self) -> None:
        if self._next is not None:
            self._after_awards(self._next)

    def _after_awards(self, action: Callable[[], None]) -> None:
        self._next = action
        if self.payouts:
            self.stack.push(AwardsScene(self.stack, self._book, self.payouts.pop(0)))
        else:
            action()

    def update(self, dt: float) -> None:
        self._age += dt

    def draw(self, canvas: Surface) -> None:
        dim(canvas)
        landed = self._age >= _SPIN_SECONDS
        if landed:
            canvas.fill(INK, (0, 304, CANVAS.width, 56))
            canvas.fill(INK, (0, 0, CANVAS.width, 24))
        draw_spinning(
            canvas, self._print, (CANVAS.centerx, 6 + PAGE_SIZE[1] // 2), min(1, self._age / _SPIN_SECONDS)
        )
        if landed:
            self.form.draw(canvas)
