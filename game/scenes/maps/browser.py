"""The map browser: stock, random and the user's own cities, with a preview that follows Tiled's saves."""

import webbrowser
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from pygame import Rect, Surface

from game.ai.players import HUMAN, NORMAL
from game.art.flashes import flicker
from game.art.lettering import Face, write
from game.art.palette import DIM, INK
from game.errors import InputError
from game.scenes.battle.scene import BattleScene
from game.scenes.maps.exhibits import Exhibit
from game.scenes.maps.layout import NOTES, PAGE, PAGER, card_box
from game.scenes.maps.panels import Card, draw_notes, draw_preview
from game.scenes.menu import QuestionScene
from game.scenes.naming import NameScene
from game.scenes.stack import Scene, SceneStack
from game.storage.lineup import fresh_seed, stock_lineup
from game.storage.maps import DEFAULT_MAP, map_in, new_user_map, stock_maps, user_maps
from game.tiled.kit import PROJECT_FILE
from game.tiled.planning.generator import STARTER_SIZE, USUAL_SIZE, crossroads, generate
from game.tiled.planning.plan import Plan
from game.tiled.scenery import CityMap
from game.ui.form import Form
from game.ui.intents import DIRECTIONS, Clicked, Command, Dropped, Intent, Scrolled
from game.ui.panels import draw_heading
from game.ui.widgets import Button, Widget

_WATCH_SECONDS = 0.5
_LONGEST_TITLE = 24
_MOVES = (*DIRECTIONS, Command.NEXT, Command.PREVIOUS)


class MapBrowserScene(Scene):
    """Without `choose` it is only for looking and test fights. `opened` is a file to show first."""

    def __init__(
        self, stack: SceneStack, choose: Callable[[CityMap], None] | None, opened: Path | None = None
    ) -> None:
        super().__init__(stack)
        self._choose, self._seed = choose, fresh_seed()
        stock = sorted(stock_maps().items(), key=lambda entry: entry[0] != DEFAULT_MAP)
        self._random = Exhibit("Random city", self._seed)
        self._fixed = [*(Exhibit(*entry) for entry in stock), self._random]
        self._dropped: dict[Path, str] = {}
        self.exhibits, self.selected = self._fixed, self._fixed[0]
        self.remark = 0  # which of the selected map's is shown
        self._seconds = self._watched_at = 0.0
        self._list()
        self.form = Form(lambda: [*self._cards(), *self._buttons()])
        if opened is not None:
            self.open(opened)

    def open(self, path: Path) -> None:
        path = map_in(path.absolute())
        if all(exhibit.source != path for exhibit in self.exhibits):
            self._dropped[path] = path.name
        self._list()
        self._select(next(exhibit for exhibit in self.exhibits if exhibit.source == path))

    def handle(self, intent: Intent) -> None:
        match intent:
            case Command.BACK:
                self.close()
            case Dropped(path):
                self.open(path)
            case Command.TEST:
                self._test_fight()
            case Command.AGAIN:
                self._shuffle()
            case Command.INSPECT:
                self._show_folder()
            case Command.LOG:
                self._next_remark()
            case Command.PAGE_UP | Command.PAGE_DOWN:
                self._turn_page(1 if intent is Command.PAGE_DOWN else -1)
            case Scrolled((_, down)) if down:
                self._turn_page(1 if down > 0 else -1)
            case Clicked(at) if NOTES.collidepoint(at):
                self._next_remark()
            case _:
                self.form.handle(intent)
                # The mouse selects only by a click, or it could never cross the cards to the buttons.
                if intent in _MOVES and isinstance(card := self.form.focused, Card):
                    self._select(card.exhibit)

    def update(self, dt: float) -> None:
        self._seconds += dt
        if self._seconds - self._watched_at >= _WATCH_SECONDS:
            self._watched_at = self._seconds
            self._watch()
        elif unread := [exhibit for exhibit in self._page() if exhibit.viewing is None]:
            unread[0].read()  # one a frame, so that the screen opens at once

    def draw(self, canvas: Surface) -> None:
        canvas.fill(INK)
        draw_heading(canvas, "ON LOCATION", "Drop a Tiled map here. The preview follows every save")
        draw_preview(canvas, self.selected.viewed(), self.remark, flicker(self._seconds, 2.5) % 2 == 0)
        draw_notes(canvas, self.selected, self.remark)
        if len(self.exhibits) > PAGE:
            pages = f"PAGE {self._page_number() + 1} OF {-(-len(self.exhibits) // PAGE)}"
            write(canvas, pages, (PAGER.centerx, PAGER.y + 5), DIM, Face.SMALL, align="centre")
        self.form.draw(canvas)

    def _list(self) -> None:
        files = {path.absolute(): name for name, path in user_maps().items()} | self._dropped
        known = {exhibit.source: exhibit for exhibit in self.exhibits}
        self.exhibits = [
            *self._fixed,
            *(known.get(path) or Exhibit(name, path) for path, name in files.items()),
        ]
        # Tiled saves by replacing the file, so one that has just gone keeps its place while it is selected.
        if self.selected not in self.exhibits:
            self.exhibits.append(self.selected)

    def _watch(self) -> None:
        self._list()
        before = self.selected.viewing
        for exhibit in self._page():
            if exhibit.viewing and exhibit.viewing.survey.is_stale():
                exhibit.read()
        if self.selected.viewing is not before:
            self.remark = 0
        self.form.refresh()

    def _page_number(self) -> int:
        return self.exhibits.index(self.selected) // PAGE

    def _page(self) -> list[Exhibit]:
        first = self._page_number() * PAGE
        return self.exhibits[first : first + PAGE]

    def _cards(self) -> Iterator[Widget]:
        for place, exhibit in enumerate(self._page()):
            label, selected = exhibit.name if exhibit is self._random else "", exhibit is self.selected
            action = self._confirm if selected else partial(self._select, exhibit)
            yield Card(f"map@{place}", card_box(place), label, action, exhibit, selected)
        if len(self.exhibits) > PAGE:
            for id, label, x, step in (("earlier", "<", PAGER.x, -1), ("later", ">", PAGER.right - 84, 1)):
                yield Button(id, Rect(x, PAGER.y, 84, PAGER.height), label, partial(self._turn_page, step))

    def _buttons(self) -> Iterator[Widget]:
        def box(x: int, width: int) -> Rect:
            return Rect(x, 332, width, 24)

        yield Button("back", box(4, 84), "Back", self.close)
        naming = partial(NameScene, self.stack, "NAME YOUR CITY", "My City", _LONGEST_TITLE, self._ask_start)
        yield Button("new", box(90, 170), "Make a new map", lambda: self.stack.push(naming()))
        if self.selected is self._random:
            yield Button("shuffle", box(263, 123), "Another", self._shuffle, command=Command.AGAIN)
        elif self.selected not in self._fixed:
            yield Button("folder", box(263, 123), "Open folder", self._show_folder, command=Command.INSPECT)
        if len(self.selected.viewed().survey.remarks) > 1:
            yield Button(
                "next",
                Rect(NOTES.right - 75, NOTES.y + 2, 73, 16),
                "Next",
                self._next_remark,
                command=Command.LOG,
            )
        refusal = "" if self.selected.city_map else "Mend its faults first."
        test = box(388, 123) if self._choose else box(513, 123)
        yield Button("test", test, "Test fight", self._test_fight, command=Command.TEST, refusal=refusal)
        if self._choose:
            yield Button(
                "choose", box(513, 123), "Choose", self._confirm, command=Command.CONFIRM, refusal=refusal
            )

    def _select(self, exhibit: Exhibit) -> None:
        self.selected, self.remark = exhibit, 0
        exhibit.read()
        self.form.focus = f"map@{self.exhibits.index(exhibit) % PAGE}"
        self.form.refresh()

    def _turn_page(self, step: int) -> None:
        if (pages := -(-len(self.exhibits) // PAGE)) > 1:
            self._select(self.exhibits[(self._page_number() + step) % pages * PAGE])

    def _next_remark(self) -> None:
        self.remark = (self.remark + 1) % max(1, len(self.selected.viewed().survey.remarks))

    def _shuffle(self) -> None:
        self._random.source = self._seed = fresh_seed()
        self._select(self._random)

    def _latest(self) -> CityMap | None:
        self._watch()
        return self.selected.city_map

    def _confirm(self) -> None:
        if self._choose is None:
            self._test_fight()
        elif city_map := self._latest():
            self.close()
            self._choose(city_map)

    def _test_fight(self) -> None:
        if city_map := self._latest():
            lineup = replace(stock_lineup((HUMAN, NORMAL), fresh_seed()), map=city_map)
            try:
                self.stack.push(BattleScene(self.stack, lineup))
            except InputError as error:
                self._tell("NO FIGHT", str(error))

    def _show_folder(self) -> None:
        path = self.selected.source
        if (
            self.selected not in self._fixed
            and isinstance(path, Path)
            and not webbrowser.open(path.parent.as_uri())
        ):
            self._tell("THE MAP IS HERE", str(path))

    def _ask_start(self, title: str) -> None:
        starts = {
            "A crossroads, with room to build": lambda: self._create(title, crossroads(*STARTER_SIZE)),
            "The random city": lambda: self._create(title, generate(*USUAL_SIZE, self._seed)),
        }
        text = "You get a playable map, with the tiles and templates to edit it in Tiled."
        self.stack.push(QuestionScene(self.stack, "START FROM", text, starts))

    def _create(self, title: str, plan: Plan) -> None:
        try:
            path = new_user_map(title, plan)
        except InputError as error:
            self._tell("NOT SAVED", str(error))
            return
        self.open(path)
        where = str(path.with_name(PROJECT_FILE))
        self._tell(
            "YOUR MAP IS READY", f"Open this in Tiled, and the preview will follow every save: {where}"
        )

    def _tell(self, title: str, text: str) -> None:
        self.stack.push(QuestionScene(self.stack, title, text, {}))
