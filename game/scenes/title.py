"""The marquee, with a battle playing behind it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from game.ai.players import HUMAN, NORMAL
from game.art.lettering import measure, write
from game.art.marquee import BOARD, draw_marquee
from game.art.palette import CREAM, INK, Colour
from game.audio.sound import Sound
from game.rules.catalogue import MONSTER_GAMES
from game.scenes.battle.playback import Playback
from game.scenes.battle.scene import BattleScene
from game.scenes.career.tour import choose_a_star
from game.scenes.codex.scene import CodexScene
from game.scenes.lab.roster import RosterScene
from game.scenes.level.setup import LevelSetupScene
from game.scenes.maps.browser import MapBrowserScene
from game.scenes.saves.shelf import ShelfScene, open_record
from game.scenes.settings.scene import SettingsScene
from game.scenes.setup import SetupScene
from game.scenes.stack import Preferences, Scene, SceneStack
from game.scenes.tutorial import begin_tutorial
from game.storage.lineup import fresh_seed, stock_lineup
from game.storage.records.files import SUFFIX
from game.storage.records.shelf import game_to_continue
from game.storage.records.showing import Showing
from game.ui.form import Form
from game.ui.intents import Command, Dropped, Intent
from game.ui.widgets import Button

_SCREEN = Rect(0, 84, 640, 236)
_LIT: Colour = (196, 40, 52)
_INTERVAL_SECONDS = 2.5


@dataclass
class _Letters(Button):
    def draw(self, canvas: Surface, focused: bool) -> None:
        if focused:
            canvas.fill(_LIT, self.box.inflate(-4, -2))
        write(
            canvas,
            self.label,
            (self.box.centerx + 1, self.box.centery - 5),
            CREAM if focused else INK,
            align="centre",
        )


class TitleScene(Scene):
    def __init__(self, stack: SceneStack) -> None:
        super().__init__(stack)
        self._feature: Playback | None = None  # started on first showing: `kaiju play` may never need it
        self._setup: SetupScene | None = None  # kept, so that it remembers the last line-up
        self._seconds = self._over_for = 0.0
        self._unfinished = game_to_continue()
        self.form = Form(self._buttons)

    def handle(self, intent: Intent) -> None:
        if intent is Command.BACK:
            self.form.focus = "QUIT"
        elif isinstance(intent, Dropped) and intent.path.suffix.lower() == SUFFIX:
            open_record(self.stack, intent.path)
        elif isinstance(intent, Dropped):
            self.stack.push(MapBrowserScene(self.stack, None, intent.path))
        else:
            self.form.handle(intent)

    def resume(self) -> None:
        self._unfinished = game_to_continue()
        self.form.refresh()

    def update(self, dt: float) -> None:
        self._seconds += dt
        feature = self._showing()
        feature.update(dt)
        self._over_for = self._over_for + dt if feature.referee.match.outcome else 0.0
        if self._over_for > _INTERVAL_SECONDS:
            self._feature = None

    def draw(self, canvas: Surface) -> None:
        stage = self._showing().stage
        stage.draw(canvas, stage.camera.origin)
        draw_marquee(canvas, self._seconds)
        self.form.draw(canvas)

    def _showing(self) -> Playback:
        if self._feature is None:
            self._feature = Playback(
                Showing(stock_lineup((NORMAL,) * 3, fresh_seed())), Preferences(), _SCREEN, Sound()
            )
        return self._feature

    def _buttons(self) -> list[Button]:
        stack, books = self.stack, list(MONSTER_GAMES.values())
        rows: tuple[dict[str, Callable[[], None]], ...] = (
            {
                **({"CONTINUE": partial(open_record, stack, self._unfinished)} if self._unfinished else {}),
                "QUICK FIGHT": self._quick_fight,
                "TUTORIAL": partial(begin_tutorial, stack),
                "SET UP A BATTLE": self._set_up,
                "CAREER": lambda: choose_a_star(stack),
                "CODEX": lambda: stack.push(CodexScene(stack)),
            },
            {
                "MONSTER LAB": lambda: stack.push(RosterScene(stack, books[0], books=books)),
                "SUPER GAME LEVEL": lambda: stack.push(LevelSetupScene(stack)),
                "MAPS": lambda: stack.push(MapBrowserScene(stack, None)),
                "SAVES": lambda: stack.push(ShelfScene(stack)),
                "SETTINGS": lambda: stack.push(SettingsScene(stack)),
                "QUIT": self.close,
            },
        )
        buttons: list[Button] = []
        for row, bill in enumerate(rows):
            box = Rect(BOARD.x, BOARD.y + row * BOARD.height // 2, 0, BOARD.height // 2)
            spare = (BOARD.width - sum(map(measure, bill))) // len(bill)
            for label, action in bill.items():
                box = Rect(box.right, box.y, measure(label) + spare, box.height)
                buttons.append(_Letters(label, box, label, action))
        return buttons

    def _quick_fight(self) -> None:
        self.stack.push(BattleScene(self.stack, stock_lineup((HUMAN, NORMAL), fresh_seed())))

    def _set_up(self) -> None:
        self._setup = self._setup or SetupScene(self.stack)
        self.stack.push(self._setup)
        self._setup.resume()
