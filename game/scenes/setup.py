"""Choosing the game, the city and who fights."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from pygame import Rect, Surface

from game.ai.players import HUMAN, NORMAL
from game.art.city import thumbnail
from game.art.figures import figure_portrait
from game.art.lettering import Face, write, write_paragraph
from game.art.palette import CREAM, DIM, GOLD, INK, RED, SIDES, shade, side_colour
from game.rules.catalogue import GAMES, MONSTER_GAMES
from game.rules.codex import look_up
from game.rules.counting import counted
from game.rules.rulebook import Billing, Role, Scenario, Sheet
from game.scenes.battle.scene import BattleScene
from game.scenes.figure_panel import draw_figure_panel
from game.scenes.game_tabs import game_tabs
from game.scenes.lab.roster import RosterScene
from game.scenes.level.setup import LevelSetupScene
from game.scenes.lineup_form import LineupForm
from game.scenes.maps.browser import MapBrowserScene
from game.scenes.stack import SceneStack
from game.storage.careers import career_id
from game.storage.casting import draw_sheet, role_of, suits, usual_roles
from game.storage.lineup import Seating, fresh_seed, stock_lineup
from game.storage.maps import DEFAULT_MAP, stock_map, stock_maps
from game.storage.monsters import own_sheets, stock_sheets
from game.storage.sheets import Filed
from game.tiled.scenery import CityMap
from game.ui.form import Form
from game.ui.panels import draw_heading, draw_panel
from game.ui.widgets import Button, Chooser, Widget

_PICTURE = Rect(4, 74, 204, 253)
_SEATS = Rect(214, 38, 422, 150)
_ABOUT = Rect(214, 212, 422, 115)
_STAND_IN = Rect(214, 192, 422, 18)
_SEAT_ROW = 25
_NO_CAREERS = "Only monsters of your own have careers. Build one in the lab, and pick it here."


class SetupScene(LineupForm):
    def __init__(self, stack: SceneStack) -> None:
        super().__init__(stack)
        self.lineup = stock_lineup((HUMAN, NORMAL), fresh_seed())
        self._careers = False
        self._choose_map(self.lineup.map, DEFAULT_MAP)
        self._own = own_sheets()[0]
        self.form = Form(lambda: [*self._billing(), *self._seating(), *self._footer()], focus="fight")

    def resume(self) -> None:
        """The user's monsters may have been edited, or have fought, since they were seated."""
        seated = [self._career_of(seat.sheet) for seat in self.lineup.seats]
        self._own = own_sheets()[0]
        for filed in self._own:
            for seat, career in enumerate(seated):
                if career == career_id(filed) and self.lineup.game in filed.sheet.builds:
                    self._change_seat(seat, "sheet", filed.sheet)
        self.form.refresh()

    def draw(self, canvas: Surface) -> None:
        canvas.fill(INK)
        draw_heading(canvas, "TODAY'S FEATURE")
        draw_panel(canvas, _PICTURE)
        canvas.blit(self._picture, _PICTURE.inflate(-4, -4))
        for label, x in (("WHO FIGHTS", 44), ("PLAYED BY", 196), ("TEAM", 320)):
            write(canvas, label, (_SEATS.x + x, _SEATS.y - 9), DIM, Face.SMALL)
        for seat, seating in enumerate(self.lineup.seats):
            frame = Rect(_SEATS.x, _SEATS.y + seat * _SEAT_ROW, 32, _SEAT_ROW - 2)
            draw_panel(canvas, frame, shade(side_colour(seating.team), 0.3), side_colour(seating.team))
            appearance = self.lineup.book.appearance(seating.sheet)
            canvas.blit(figure_portrait(appearance, (30, 21), side_colour(seating.team)), frame.move(1, 1))
        write_paragraph(canvas, self.lineup.book.stand_in, _STAND_IN, GOLD, Face.SMALL)
        self.form.draw(canvas)
        self._draw_about(canvas)

    def _draw_about(self, canvas: Surface) -> None:
        draw_panel(canvas, _ABOUT)
        focused, text = self.form.focused, _ABOUT.inflate(-14, -14)
        seat = focused.id.partition("@")[2]
        if focused.refusal or not seat:
            write_paragraph(canvas, focused.refusal or focused.hint, text, RED if focused.refusal else CREAM)
            return
        seating, book = self.lineup.seats[int(seat)], self.lineup.book
        card, panel = book.sheet_card(seating.sheet), Rect(text.x - 2, text.y - 2, 170, 49)
        draw_figure_panel(
            canvas, panel, seating.sheet.name, book.appearance(seating.sheet), card, side_colour(seating.team)
        )
        story = Rect(panel.right + 7, text.y, text.right - panel.right - 7, panel.height)
        write_paragraph(canvas, seating.sheet.story, story, DIM)
        powers = ", ".join(power.label for power in card.powers) or "No powers"
        write_paragraph(canvas, powers, Rect(text.x, panel.bottom + 8, text.width, 44), GOLD)

    def _billing(self) -> Iterator[Widget]:
        lineup, book = self.lineup, self.lineup.book
        rows = [Rect(4, 28 + 23 * row, 204, 21) for row in range(2)]
        scenario, city = book.scenario(lineup.scenario), lineup.map.city
        yield from game_tabs(GAMES.values(), lineup.game, self._choose_game)
        yield Chooser(
            "scenario",
            rows[0],
            [each.id for each in book.scenarios],
            lineup.scenario,
            self._choose_scenario,
            lambda id: book.scenario(id).title,
            hint=self._briefing,
            rule=scenario.rule,
        )
        buildings = counted(len(city.buildings), "building")
        about = f"{city.title}: {city.width} by {city.depth} inches, with {buildings}."
        yield Chooser(
            "map",
            rows[1],
            list(stock_maps()),
            self._stock_name,
            lambda name: self._choose_map(stock_map(name), name),
            lambda _: city.title,
            hint=f"{about} Press for your own maps and random cities.",
            browse=lambda: self.stack.push(MapBrowserScene(self.stack, self._choose_map)),
        )

    def _seating(self) -> Iterator[Widget]:
        def cell(seat: int, x: int, width: int) -> Rect:
            return Rect(_SEATS.x + x, _SEATS.y + seat * _SEAT_ROW, width, _SEAT_ROW - 2)

        for seat, seating in enumerate(self.lineup.seats):
            yield Chooser(
                f"sheet@{seat}",
                cell(seat, 35, 150),
                self._sheets_for(seat),
                seating.sheet,
                partial(self._change_seat, seat, "sheet"),
                lambda sheet: sheet.name,
                sideways=False,
                browse=partial(self._cast, seat),
            )
            yield self._player_chooser(seat, cell(seat, 188, 122))
            yield Chooser(
                f"team@{seat}",
                cell(seat, 313, 82),
                range(len(SIDES)),
                seating.team,
                partial(self._change_seat, seat, "team"),
                lambda team: f"Team {team + 1}",
                sideways=False,
            )
            yield from self._remove_button(seat, cell(seat, 398, 24))
        yield from self._add_button(cell(len(self.lineup.seats), 35, 150), "side", self._add_seat)

    def _footer(self) -> Iterator[Widget]:
        yield Button("back", Rect(4, 332, 100, 24), "Back", self.close, hint="Back to the marquee.")
        yield self._rules_button(Rect(214, 332, 126, 24))
        if self.lineup.book.career_options is not None:
            yield Button(
                "careers",
                Rect(344, 332, 126, 24),
                "Careers count" if self._careers else "A friendly",
                self._switch_careers,
                hint="When careers count, your own monsters bring what they have earned, and take home more. "
                "A monster with a career grows in the lab.",
                refusal="" if any(self._career_of(seat.sheet) for seat in self.lineup.seats) else _NO_CAREERS,
            )
        yield Button(
            "fight",
            Rect(486, 332, 150, 24),
            "FIGHT!",
            self._fight,
            hint=self._briefing,
            refusal=self._obstacle(),
        )

    @property
    def _scenario(self) -> Scenario:
        return self.lineup.book.scenario(self.lineup.scenario)

    @property
    def _briefing(self) -> str:
        return self._scenario.briefing or look_up(self._scenario.rule).text

    def _sheets_for(self, seat: int) -> list[Sheet]:
        """All of the user's own that could take the part, and the stock ones that suit the terms."""
        book, billing = self.lineup.book, Billing(self.lineup.scenario, self.lineup.options, seat)
        own = [filed.sheet for filed in self._own if book.id in filed.sheet.builds]
        stock = [sheet for sheet in stock_sheets(book.id).values() if suits(book, sheet, billing)]
        sheets = [
            it for it in (*own, *stock) if self._scenario.role(seat) in (Role.EITHER, role_of(book, it))
        ]
        return sheets or [self.lineup.seats[seat].sheet]

    def _switch_careers(self) -> None:
        self._careers, needed = not self._careers, self.lineup.book.career_options or {}
        others = {name: value for name, value in self.lineup.options.items() if name not in needed}
        self._change(options={**others, **needed} if self._careers else others)

    def _agree(self, options: dict[str, str]) -> None:
        super()._agree(options)
        self._recast()

    def _recast(self) -> None:
        """Replace those who no longer suit their parts. The user's own stay, if of the right kind."""
        lineup, book = self.lineup, self.lineup.book
        for seat, seating in enumerate(lineup.seats):
            billing, role = Billing(lineup.scenario, lineup.options, seat), role_of(book, seating.sheet)
            wanted = role if self._scenario.role(seat) is Role.EITHER else self._scenario.role(seat)
            if wanted is not role or not (
                self._career_of(seating.sheet) or suits(book, seating.sheet, billing)
            ):
                self._change_seat(seat, "sheet", self._draw(wanted, seat))

    def _draw(self, role: Role, seat: int) -> Sheet:
        lineup, taken = self.lineup, [seating.sheet for seating in self.lineup.seats]
        return draw_sheet(
            lineup.book, role, Billing(lineup.scenario, lineup.options, seat), lineup.seed, taken
        )

    def _choose_game(self, game: str) -> None:
        if game not in MONSTER_GAMES:
            self.stack.push(LevelSetupScene(self.stack))
        elif game != self.lineup.game:
            players = [seating.player for seating in self.lineup.seats]
            fresh = stock_lineup([*players, NORMAL][:2], fresh_seed(), game)
            self.lineup, self._careers = replace(fresh, map=self.lineup.map), False
            self._choose_scenario(fresh.scenario)

    def _choose_scenario(self, scenario: str) -> None:
        billed = self.lineup.book.scenario(scenario)
        # A seat that only the last scenario insisted on goes with it.
        most = billed.usual_seats if len(self.lineup.seats) == self._scenario.seats[0] else billed.seats[-1]
        self._change(scenario=scenario, seats=self.lineup.seats[:most])
        while len(self.lineup.seats) < billed.seats[0]:
            self._add_seat()
        self._recast()
        if billed.map:
            self._choose_map(stock_map(billed.map), billed.map)

    def _choose_map(self, chosen: CityMap, stock_name: str = "") -> None:
        self._stock_name = stock_name
        self._picture = thumbnail(chosen, _PICTURE.inflate(-4, -4).size)
        self._change(map=chosen)

    def _add_seat(self) -> None:
        seats = self.lineup.seats
        sheet = self._draw(usual_roles(self._scenario, len(seats) + 1)[-1], len(seats))
        team = min(range(len(SIDES)), key=[seating.team for seating in seats].count)
        self._change(seats=(*seats, Seating(NORMAL, sheet, team)))

    def _unseat(self, seat: int) -> None:
        super()._unseat(seat)
        self._recast()

    def _cast(self, seat: int) -> None:
        def take(filed: Filed) -> None:
            roster.close()
            self._change_seat(seat, "sheet", filed.sheet)
            self.form.refresh()

        sheet, role = self.lineup.seats[seat].sheet, self._scenario.role(seat)
        roster = RosterScene(self.stack, self.lineup.book, "WHO FIGHTS?", take, sheet, role=role)
        self.stack.push(roster)

    def _career_of(self, sheet: Sheet) -> str:
        return next((career_id(filed) for filed in self._own if filed.sheet == sheet), "")

    def _fight(self) -> None:
        careers = [self._career_of(seat.sheet) if self._careers else "" for seat in self.lineup.seats]
        # A monster that is seated twice has one career: the first seat's.
        seats = tuple(
            replace(seating, career=career if careers.index(career) == seat else "")
            for seat, (seating, career) in enumerate(zip(self.lineup.seats, careers, strict=True))
        )
        self.stack.push(BattleScene(self.stack, replace(self.lineup, seats=seats, seed=fresh_seed())))
