"""Choosing the board, the players and their characters."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import Rect, Surface

from game.ai.players import HUMAN, NORMAL
from game.art.lettering import Face, write, write_paragraph
from game.art.level.landscape import board_picture
from game.art.level.marks import stamp
from game.art.level.teams import TEAMS, dressed, emblem
from game.art.level.vignette import hop
from game.art.palette import CREAM, DIM, GOLD, INK, RED, shade
from game.field.board import Board
from game.rules.level.book import BUILD, LEVEL, READY_MADE
from game.rules.level.options import PRESETS, options_from
from game.scenes.level.gallery import GalleryScene
from game.scenes.level.scene import LevelScene
from game.scenes.lineup_form import LineupForm
from game.scenes.stack import SceneStack
from game.storage.boards import DEFAULT_BOARD, BoardFile, all_boards, stock_board
from game.storage.characters import Character, character_of, stock_characters
from game.storage.lineup import Lineup, Seating, draw_sheets, fresh_seed
from game.ui.bindings import with_keys
from game.ui.form import Form
from game.ui.panels import draw_heading, draw_panel
from game.ui.widgets import Button, Chooser, Widget

_PICTURE = Rect(4, 76, 268, 251)
_SEATS = Rect(278, 38, 358, 150)
_ABOUT = Rect(278, 212, 358, 115)
_SEAT_ROW = 28
_SIZES = {(12, 12): "Tiny", (16, 16): "Small", (20, 20): "Standard", (30, 20): "Wide", (40, 30): "Huge"}
_BUILD_HINT = "Take turns placing bricks, ladders, boxes and starts on an empty board, then play on it."


class LevelSetupScene(LineupForm):
    def __init__(self, stack: SceneStack) -> None:
        super().__init__(stack)
        seed = fresh_seed()
        sheets = zip((HUMAN, NORMAL), draw_sheets(LEVEL.id, 2, seed), strict=True)
        seats = tuple(Seating(player, sheet, seat) for seat, (player, sheet) in enumerate(sheets))
        self.lineup = Lineup(
            LEVEL.id, READY_MADE.id, stock_board(DEFAULT_BOARD), seats, dict(PRESETS["Quick"]), seed
        )
        self._boards = {file.name: file for file in all_boards()}
        self._board, self._seconds = DEFAULT_BOARD, 0.0
        self._picture: Surface | None = None
        self.form = Form(lambda: [*self._billing(), *self._seating(), *self._footer()], focus="play")

    def update(self, dt: float) -> None:
        self._seconds += dt

    def resume(self) -> None:
        self._boards = {file.name: file for file in all_boards()}  # a game may have saved one
        self._choose_board(self._board if self._board in self._boards else DEFAULT_BOARD)
        self.form.refresh()

    def draw(self, canvas: Surface) -> None:
        canvas.fill(INK)
        draw_heading(canvas, "SUPER GAME LEVEL", with_keys("{ARROWS}: move.  {CONFIRM}: change"))
        self._draw_board(canvas)
        for label, x in (("CHARACTER", 44), ("PLAYED BY", 206)):
            write(canvas, label, (_SEATS.x + x, _SEATS.y - 9), DIM, Face.SMALL)
        for seat, seating in enumerate(self.lineup.seats):
            frame, colour = Rect(_SEATS.x, _SEATS.y + seat * _SEAT_ROW, 36, _SEAT_ROW - 2), TEAMS[seat].colour
            draw_panel(canvas, frame, shade(colour, 0.3), colour)
            canvas.blit(emblem(seat), (frame.x + 4, frame.y + 10))
            lift = round(5 * hop(self._seconds - 0.12 * seat))
            stamp(
                canvas, dressed(character_of(seating.sheet, seat), seat), (frame.x + 22, frame.y + 16 - lift)
            )
        self.form.draw(canvas)
        draw_panel(canvas, _ABOUT)
        focused = self.form.focused
        text = focused.refusal or focused.hint
        write_paragraph(canvas, text, _ABOUT.inflate(-14, -14), RED if focused.refusal else CREAM)

    @property
    def _building(self) -> bool:
        return self.lineup.scenario == BUILD.id

    def _draw_board(self, canvas: Surface) -> None:
        draw_panel(canvas, _PICTURE, INK)
        file, options = self._boards[self._board], options_from(self.lineup.options)
        if file.fault and not self._building:
            write_paragraph(canvas, file.fault, _PICTURE.inflate(-14, -14), RED)
            return
        board = Board.blank("", options.width, options.height) if self._building else self.lineup.map.ground
        if self._picture is None:
            room = _PICTURE.inflate(-4, -4).size
            self._picture = board_picture(board, None if self._building else self.lineup.map, room)
        stamp(canvas, self._picture, _PICTURE.center)
        if self._building:
            at = _PICTURE.centerx, _PICTURE.centery - 30
            write(canvas, "YOU BUILD IT!", at, GOLD, Face.LARGE, align="centre", outline=INK)

    def _change(self, **fields: Any) -> None:
        super()._change(**fields)
        self._picture = None

    def _seat(self, seats: Sequence[Seating]) -> None:
        self.lineup = replace(self.lineup, seats=tuple(replace(each, team=n) for n, each in enumerate(seats)))

    def _about_the_board(self) -> str:
        if self._building:
            return _BUILD_HINT
        file, chosen = self._boards[self._board], self.lineup.map
        size = f"{chosen.ground.width} by {chosen.ground.height} squares."
        warnings = [
            f"Beware: {warning.replace(str(file.path), file.path.name)}" for warning in chosen.warnings[:1]
        ]
        return file.fault or " ".join([chosen.description, size, *warnings])

    def _billing(self) -> Iterator[Widget]:
        lineup, about = self.lineup, self._about_the_board()
        scenarios = {scenario.id: scenario.title for scenario in LEVEL.scenarios}
        yield Chooser(
            "scenario",
            Rect(4, 28, 268, 22),
            list(scenarios),
            lineup.scenario,
            lambda id: self._change(scenario=id),
            scenarios.__getitem__,
            hint=about if self._building else "Play on a finished board, or change this to build your own.",
        )
        box = Rect(4, 52, 268, 22)
        if self._building:
            options = options_from(lineup.options)
            yield Chooser(
                "size",
                box,
                list(_SIZES),
                (options.width, options.height),
                lambda size: self._change(
                    options=lineup.options | {"width": str(size[0]), "height": str(size[1])}
                ),
                lambda size: f"{_SIZES.get(size, 'Custom')}: {size[0]} by {size[1]}",
                hint="A smaller board is quicker to build. The optional rules have more sizes.",
            )
        else:
            titles = {name: _title_of(file) for name, file in self._boards.items()}
            yield Chooser(
                "board", box, list(titles), self._board, self._choose_board, titles.__getitem__, hint=about
            )

    def _seating(self) -> Iterator[Widget]:
        def cell(seat: int, x: int, width: int) -> Rect:
            return Rect(_SEATS.x + x, _SEATS.y + seat * _SEAT_ROW, width, _SEAT_ROW - 2)

        for seat, seating in enumerate(self.lineup.seats):
            browse, hint = partial(self._browse, seat), "Pick a character, or draw your own."
            yield Button(f"character@{seat}", cell(seat, 39, 158), seating.sheet.name, browse, hint=hint)
            hint = "Humans take turns at this screen. The last seat moves first."
            yield self._player_chooser(seat, cell(seat, 200, 131), hint)
            yield from self._remove_button(seat, cell(seat, 334, 24))
        yield from self._add_button(cell(len(self.lineup.seats), 39, 158), "player", self._add_seat)

    def _footer(self) -> Iterator[Widget]:
        options = self.lineup.options
        count = str(options_from(options).characters)
        preset = next((name for name, each in PRESETS.items() if each["characters"] == count), "Custom")
        yield Button("back", Rect(4, 332, 80, 24), "Back", self.close, hint="Back to the marquee.")
        yield Chooser(
            "preset",
            Rect(88, 332, 184, 24),
            list(PRESETS),
            preset,
            lambda name: self._change(options=options | PRESETS[name]),
            lambda name: f"{name}: {count} lives each",
            sideways=False,
            hint="How many characters each player has. The tabletop game has ten.",
        )
        yield self._rules_button(Rect(278, 332, 150, 24))
        hint, refusal = f"{self._about_the_board()} {LEVEL.blurb}", self._obstacle()
        yield Button("play", Rect(486, 332, 150, 24), "PLAY!", self._play, hint=hint, refusal=refusal)

    def _obstacle(self) -> str:
        return super()._obstacle() or ("" if self._building else self._boards[self._board].fault)

    def _choose_board(self, name: str) -> None:
        self._board = name
        self._change(map=self._boards[name].board_map or stock_board(DEFAULT_BOARD))

    def _browse(self, seat: int) -> None:
        def choose(character: Character) -> None:
            self._change_seat(seat, "sheet", character.sheet)

        self.stack.push(
            GalleryScene(self.stack, seat, character_of(self.lineup.seats[seat].sheet, seat), choose)
        )

    def _add_seat(self) -> None:
        taken = [seating.sheet.name for seating in self.lineup.seats]
        fresh = next(each for each in stock_characters().values() if each.name not in taken)
        self._seat([*self.lineup.seats, Seating(NORMAL, fresh.sheet, 0)])

    def _play(self) -> None:
        self.stack.push(LevelScene(self.stack, replace(self.lineup, seed=fresh_seed())))


def _title_of(file: BoardFile) -> str:
    return file.board_map.ground.title if file.board_map else file.path.name
