"""One monster's tour: where it has been, who waits at the next stop, and the way to the lab."""

from collections.abc import Sequence
from typing import Any

from pygame import Rect, Surface

from game.art.city import thumbnail
from game.art.lettering import Face, write, write_paragraph
from game.art.monsters import portrait
from game.art.palette import CREAM, DIM, EDGE, FAINT, GOLD, GREEN, INK, PANEL, side_colour
from game.art.showcase import draw_showcase
from game.errors import InputError
from game.rules.catalogue import MONSTER_GAMES
from game.rules.rulebook import Role, Rulebook
from game.scenes.battle.scene import BattleScene
from game.scenes.career.ending import EndingScene
from game.scenes.figure_panel import draw_figure_panel
from game.scenes.forms import FormScene
from game.scenes.lab.builder import BuilderScene
from game.scenes.lab.roster import RosterScene
from game.scenes.menu import QuestionScene
from game.scenes.stack import SceneStack
from game.storage.careers import career_id, tour_lineup, tour_of
from game.storage.lineup import Lineup, fresh_seed
from game.storage.monsters import own_monsters, save_monster, stock_sheets
from game.storage.sheets import Filed
from game.ui.form import Form
from game.ui.panels import WARM, dim, draw_heading, draw_panel
from game.ui.widgets import Button, Widget

_STAND = Rect(4, 28, 200, 204)
_RECORD = Rect(4, 287, 200, 41)
_REEL = Rect(208, 28, 428, 62)
_PICTURE = Rect(208, 94, 200, 234)
_BILL = Rect(412, 94, 224, 234)


def choose_a_star(stack: SceneStack) -> None:
    """A stock monster that goes on tour becomes one of the user's own."""

    def set_out(filed: Filed) -> None:
        try:
            stack.push(TourScene(stack, roster.book, filed if filed.path else save_monster(filed)))
        except InputError as error:
            stack.push(QuestionScene(stack, "NO CAREER CAN BE KEPT", str(error), {}))

    books = [book for book in MONSTER_GAMES.values() if book.career_options is not None]
    roster = RosterScene(stack, books[0], "WHO GOES ON TOUR?", set_out, role=Role.MONSTER, books=books)
    stack.push(roster)


def tour_behind(stack: SceneStack, lineup: Lineup[Any]) -> "TourScene | None":
    """The tour that a battle is a stop of, if its star's sheet is still there."""
    book = MONSTER_GAMES.get(lineup.game)
    if lineup.tour_stop is None or book is None or book.career_options is None:
        return None
    stars = (each for each in own_monsters()[0] if career_id(each) == lineup.seats[0].career)
    return next((TourScene(stack, book, star) for star in stars if book.id in star.sheet.builds), None)


class TourScene(FormScene):
    def __init__(self, stack: SceneStack, book: Rulebook, filed: Filed) -> None:
        super().__init__(stack)
        self._book, self._tour, self._seconds = book, tour_of(book.id), 0.0
        self._take_up(filed)
        self.form = Form(self._widgets, focus="fight")

    @property
    def stops_won(self) -> int:
        return self.filed.tours.get(self._book.id, 0)

    def resume(self) -> None:
        before, game = self.stops_won, self._book.id
        mine = (
            each for each in own_monsters()[0] if each.path == self.filed.path and game in each.sheet.builds
        )
        self._take_up(next(mine, self.filed))
        self.form.refresh()
        if self.stops_won > before and not self.stops_won % len(self._tour.stops):
            self.stack.push(EndingScene(self.stack, self._book, self.filed.sheet))

    def update(self, dt: float) -> None:
        self._seconds += dt

    def draw(self, canvas: Surface) -> None:
        book, sheet = self._book, self.filed.sheet
        lap, place = divmod(self.stops_won, len(self._tour.stops))
        canvas.fill(INK)
        encore = f", encore {lap}" if lap else ""
        draw_heading(canvas, "ON TOUR", f"Reel {place + 1} of {len(self._tour.stops)}{encore}")
        draw_showcase(canvas, _STAND, book.appearance(sheet), self._seconds)
        panel = Rect(_STAND.x, _STAND.bottom + 3, _STAND.width, 49)
        draw_figure_panel(
            canvas, panel, sheet.name, book.appearance(sheet), book.sheet_card(sheet), side_colour(0)
        )
        draw_panel(canvas, _RECORD)
        write_paragraph(canvas, book.record(sheet.builds[book.id]), _RECORD.inflate(-10, -10), DIM)
        self._draw_reel(canvas, place)
        draw_panel(canvas, _PICTURE)
        canvas.blit(self._picture, _PICTURE.inflate(-4, -4))
        self._draw_bill(canvas)
        self.form.draw(canvas)

    def _take_up(self, filed: Filed) -> None:
        self.filed = filed
        self._next = tour_lineup(self._book.id, filed, 0)
        self._picture = thumbnail(self._next.map, _PICTURE.inflate(-4, -4).size)

    def _widgets(self) -> Sequence[Widget]:
        can_grow = self._book.blueprint(self.filed.sheet.builds[self._book.id]).can_grow
        return [
            Button("back", Rect(4, 332, 100, 24), "Back", self.close),
            Button(
                "lab", Rect(208, 332, 200, 24), "Grow in the lab!" if can_grow else "Visit the lab", self._lab
            ),
            Button("fight", Rect(486, 332, 150, 24), "FIGHT!", self._fight),
        ]

    def _draw_reel(self, canvas: Surface, place: int) -> None:
        """The stops as frames of a film, those to come still in shadow."""
        canvas.fill(PANEL, _REEL)
        for x in range(_REEL.x + 3, _REEL.right - 4, 9):
            for y in (_REEL.y + 2, _REEL.bottom - 6):
                canvas.fill(INK, (x, y, 5, 4))
        pitch = _REEL.width // len(self._tour.stops)
        for number, stop in enumerate(self._tour.stops):
            cell = Rect(_REEL.x + 4 + number * pitch, _REEL.y + 8, pitch - 4, _REEL.height - 16)
            star = stock_sheets(self._book.id)[stop.rivals[0]] if stop.rivals else self.filed.sheet
            draw_panel(canvas, cell, WARM, GOLD if number == place else EDGE)
            inside = cell.inflate(-2, -2)
            canvas.blit(portrait(self._book.appearance(star), inside.size), inside)
            if number != place:
                dim(canvas.subsurface(inside))
            mark, colour = ("WON", GREEN) if number < place else (str(number + 1), CREAM)
            write(canvas, mark, (cell.x + 3, cell.bottom - 13), colour, outline=INK)

    def _draw_bill(self, canvas: Surface) -> None:
        book, stop, text = self._book, self._tour.stop(self.stops_won), _BILL.inflate(-12, -12)
        draw_panel(canvas, _BILL)
        write(canvas, stop.title.upper(), text.topleft, GOLD, width=text.width)
        where = f"{self._next.map.city.title}: {book.scenario(stop.scenario).title}"
        write(canvas, where.upper(), (text.x, text.y + 14), FAINT, Face.SMALL, width=text.width)
        write_paragraph(canvas, stop.text, Rect(text.x, text.y + 26, text.width, 72))
        for row, rival in enumerate(self._next.seats[1:]):
            panel, sheet = Rect(text.x - 2, text.y + 100 + 52 * row, text.width + 4, 49), rival.sheet
            colour = side_colour(rival.team)
            draw_figure_panel(
                canvas, panel, sheet.name, book.appearance(sheet), book.sheet_card(sheet), colour
            )
        for prize in book.rewarded(self.filed.sheet.builds[book.id], stop.prize).awards:
            write(canvas, prize.label, (text.x, text.bottom - 11), GREEN, width=text.width)

    def _lab(self) -> None:
        self.stack.push(BuilderScene(self.stack, self._book, self.filed))

    def _fight(self) -> None:
        self.stack.push(BattleScene(self.stack, tour_lineup(self._book.id, self.filed, fresh_seed())))
