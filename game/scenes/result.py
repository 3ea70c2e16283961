"""The next morning's front page."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.art.newspaper import PAGE_SIZE, PHOTO_SIZE, draw_spinning, print_page
from game.art.palette import INK
from game.scenes.battle.playback import Playback
from game.scenes.career.awards import AwardsScene
from game.scenes.finale import ARRIVAL_SECONDS, FinaleScene
from game.scenes.headlines import front_page
from game.scenes.keepsakes import save_picture
from game.scenes.match import MatchScene
from game.storage.careers import Payout
from game.tiled.scenery import CityMap
from game.ui.intents import Command
from game.ui.panels import dim
from game.ui.window import CANVAS


class ResultScene(FinaleScene):
    opaque = False

    def __init__(self, battle: MatchScene[CityMap], playback: Playback, payouts: list[Payout]) -> None:
        outcome, camera = playback.referee.match.outcome, playback.stage.camera
        assert outcome is not None
        self.page = front_page(
            playback.lineup, playback.world, playback.log, outcome, playback.photographer.moment
        )
        self._print = print_page(
            self.page, playback.photographer.photo or playback.stage.snapshot(camera.view.center, PHOTO_SIZE)
        )
        self._next: Callable[[], None] | None = None
        self._book, self.payouts = playback.lineup.book, list(payouts)
        leave = partial(self._after_awards, battle.close)
        shortcuts: dict[Command, Callable[[], None]] = {Command.LOG: battle.log, Command.BACK: leave}
        actions: dict[str, Callable[[], None]] = {
            "Log": battle.log,
            "Replay": battle.watch_again,
            "Luck": battle.ledger,
            "Keep it": partial(save_picture, battle.stack, self.page.headline, self._print),
        }
        if playback.lineup.tour_stop is None:
            shortcuts[Command.AGAIN] = rematch = partial(self._after_awards, battle.rematch)
            actions = {"Rematch": rematch, **actions, "Leave": leave}
        else:
            actions = {"Carry on": leave, **actions}
        super().__init__(battle.stack, actions, shortcuts, 100)

    def resume(self) -> None:
        if self._next is not None:
            self._after_awards(self._next)

    def _after_awards(self, action: Callable[[], None]) -> None:
        self._next = action
        if self.payouts:
            self.stack.push(AwardsScene(self.stack, self._book, self.payouts.pop(0)))
        else:
            action()

    def draw(self, canvas: Surface) -> None:
        dim(canvas)
        landed = self._age >= ARRIVAL_SECONDS
        if landed:
            canvas.fill(INK)
        draw_spinning(
            canvas, self._print, (CANVAS.centerx, 6 + PAGE_SIZE[1] // 2), min(1, self._age / ARRIVAL_SECONDS)
        )
        if landed:
            self.form.draw(canvas)
