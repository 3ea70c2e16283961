"""The battle."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.art.lettering import Face, write
from game.art.palette import DIM, EDGE, FAINT, GOLD, INK, side_colour
from game.art.projection import Pixel
from game.audio.cues import Music
from game.engine.decisions import Choice, Option
from game.engine.requests import Event
from game.engine.world import Entity
from game.field.battlefield import Battlefield, Lot
from game.rules.aims import Rebuild
from game.rules.cast import Identity, leaders, name_of, rivals_of
from game.scenes.battle import habits, top_bar
from game.scenes.battle.coach import Coach
from game.scenes.battle.commanding import Commanding
from game.scenes.battle.curtain import CurtainScene
from game.scenes.battle.dossier import DossierScene
from game.scenes.battle.goals import Scoreboard, briefing
from game.scenes.battle.helm import Helm
from game.scenes.battle.labels import colour_of
from game.scenes.battle.layout import BOTTOM_BAR, CARD_ROW, FIGURE_PANEL, ODDS_PANEL, VIEWPORT
from game.scenes.battle.log import draw_latest, log_scene
from game.scenes.battle.minimap import Minimap
from game.scenes.battle.offstage import draw_badges
from game.scenes.battle.overview import OverviewScene
from game.scenes.battle.playback import Playback
from game.scenes.battle.prompt import prompt_for
from game.scenes.battle.shapes import Shapes
from game.scenes.battle.stage import Emphasis
from game.scenes.battle.words import possessive, title_of
from game.scenes.figure_panel import draw_figure_panel
from game.scenes.lab.rebuild import RebuildScene
from game.scenes.match import MatchScene
from game.scenes.result import ResultScene
from game.scenes.stack import SceneStack
from game.storage.careers import Payout, pay_careers
from game.storage.lineup import Lineup
from game.storage.records.replay import Replay
from game.storage.records.showing import Showing
from game.tiled.scenery import CityMap
from game.ui.bindings import with_keys
from game.ui.intents import PANS, Clicked, Command, Dragged, Intent, Pointed, Scrolled
from game.ui.panels import Line, Note, draw_panel

_PAN_PIXELS = 18
_DEAF_SECONDS = 0.25  # after a skip, so that a double press never answers the next question
_LAST_LOOK_SECONDS = 1.0
_BRIEFING_SECONDS = 9.0
_CONTROLS = (
    "Click a card or press its number; {NEXT} picks its variant, and {LESS} and {MORE} how much to spend. "
    "Point, or use {ARROWS}, to aim, and click or press {CONFIRM} to go. {PASS} ends the turn, and {UNDO} "
    "takes a move back. {NEXT_UNIT} picks the next units, {ALONE} one alone, and {DELEGATE} leaves the turn "
    "to the computer. {HINT} asks for a hint. {PAN}, the wheel or a right drag looks round. {MAP} shows the "
    "table and the goals, {THREAT} the threats, {MINIMAP} the minimap, {LOG} the log, {AGAIN} what you "
    "missed, {INSPECT} a dossier and {CODEX} the rules. {SPEED} changes the speed. At a side question, "
    "{ALONE} gives the same answer from now on."
)


class BattleScene(MatchScene[CityMap]):
    music = Music.BATTLE

    def __init__(self, stack: SceneStack, match: Lineup[CityMap] | Showing[CityMap] | Replay) -> None:
        super().__init__(stack, match)
        self.playback = Playback(self.showing, stack.preferences, VIEWPORT, stack.sound)
        self.helm: Helm | None = None
        self.threats: Shapes | None = None
        self.minimap, self._scoreboard = Minimap(self.playback.stage), Scoreboard(self.playback.stage)
        self._payouts: list[Payout] | None = None
        self._buildings = len(self.playback.world.all(Lot))
        self._pointer: Pixel = (-1, -1)
        self._deaf_until = self._over_for = 0.0
        self._wants_threats = False
        self.coach: Coach | None = None
        self.habits = habits.Habits(self.showing.habits)
        self._undone_to: int | None = None  # a decision that is asked again, habit or no
        scenario = self.lineup.book.scenario(self.lineup.scenario)
        self._briefing = briefing(self.playback.stage, scenario, 330)
        self._briefing.box.midtop = VIEWPORT.centerx, VIEWPORT.top + 40
        fresh = isinstance(match, Lineup) and scenario.briefing
        self._briefed_until = _BRIEFING_SECONDS if fresh else 0.0

    def handle(self, intent: Intent) -> None:
        camera = self.playback.stage.camera
        if isinstance(intent, Clicked):
            intent = next(
                (key for key, (_, box) in top_bar.BUTTONS.items() if box.collidepoint(intent.at)), intent
            )
        if self.coach is not None and self.coach.takes(intent):
            return
        if isinstance(intent, Pointed):
            self._pointer = intent.at
        else:
            self._briefed_until = 0.0
            self._pointer = (
                (-1, -1) if isinstance(intent, Command) and intent is not Command.INSPECT else self._pointer
            )
        if (intent is Command.UNDO and self.helm and self.helm.offer(intent)) or self.handle_common(intent):
            return
        if self._handle_habits(intent):
            return
        match intent:
            case Command.MAP:
                self.stack.push(OverviewScene(self.stack, self.playback))
            case Command.INSPECT:
                self.stack.push(DossierScene(self.stack, self.playback, self._figure_shown()))
            case Command.MINIMAP:
                self.stack.preferences.minimap = not self.stack.preferences.minimap
                self.stack.save_preferences()
            case Command.THREAT:
                self._wants_threats = not self._wants_threats
                self._show_threats()
                self.tell("Where your enemies could strike next" if self._wants_threats else "Threats hidden")
            case Command.DELEGATE:
                self.playback.delegate()
            case Clicked(at) if FIGURE_PANEL.collidepoint(at) or self._chip_at(at) is not None:
                self.stack.push(DossierScene(self.stack, self.playback, self._figure_shown()))
            case Clicked(at) | Pointed(at, True) if (
                self.stack.preferences.minimap and self.minimap.box.collidepoint(at)
            ):
                self.minimap.look_at(at)
            case _ if intent in PANS or isinstance(intent, Scrolled | Dragged):
                camera.steer(intent, _PAN_PIXELS)
            case Clicked() | Command.CONFIRM | Command.PASS if (
                self.helm is None or self._seconds < self._deaf_until
            ):
                if self.helm is None:
                    self.playback.skip()
                    self._deaf_until = self._seconds + _DEAF_SECONDS
            case _ if self.helm is not None:
                self.helm.handle(intent)

    def resume(self) -> None:
        self._lower_curtain()

    def update(self, dt: float) -> None:
        playback = self.playback
        playback.update(dt)
        if (question := playback.question) is None:
            self.helm = None
        elif playback.referee.decisions != self._undone_to and (usual := self.habits.answer(question)):
            self._decide(usual)
        elif self.helm is None or self.helm.orders.decision is not question:
            playback.catch_up()
            self.helm = Helm(playback, question, self._answer, self.stack.preferences.end_turn_guard)
            self._show_threats()
            if len(question.options) == 1 and isinstance(question.options[0].aim, Rebuild):
                self._answer(question.options[0], Choice(question.options[0].id))
        super().update(dt)
        if self.helm is not None:
            self.helm.update()
        if self.coach is not None:
            self.coach.update(playback, self.helm.orders if self.helm else None)
        self._lower_curtain()
        if playback.referee.match.outcome is not None and self.live:
            self._payouts = (
                pay_careers(self.lineup, playback.world) if self._payouts is None else self._payouts
            )
            self._over_for += dt * min(playback.rate, 10)
            if self._over_for > _LAST_LOOK_SECONDS:
                self.stack.push(ResultScene(self, playback, self._payouts))

    def draw(self, canvas: Surface) -> None:
        playback, helm = self.playback, self.helm
        self._draw_view(canvas)
        top_bar.draw_top_bar(canvas, playback, self._buildings, self._pointer)
        canvas.fill(INK, BOTTOM_BAR)
        canvas.fill(EDGE, (*BOTTOM_BAR.topleft, BOTTOM_BAR.width, 1))
        world, figure = playback.world, self._figure_shown()
        name, appearance = name_of(world, figure), world.get(figure, Identity).appearance
        card = playback.stage.card_of(figure)
        draw_figure_panel(canvas, FIGURE_PANEL, name, appearance, card, colour_of(world, figure))
        draw_panel(canvas, ODDS_PANEL)
        self._name_building(canvas)
        if reminder := self._reminder():
            reminder.draw(canvas, GOLD if reminder.box.collidepoint(self._pointer) else EDGE)
        if helm is None:
            self._draw_commentary(canvas)
        else:
            if helm.warning or not (self.coach and self.coach.draw(canvas, helm.orders, self._seconds)):
                self._draw_prompt(canvas, helm)
            helm.draw(canvas, self._corners)
        if self._seconds < self._briefed_until:
            self._briefing.draw(canvas, GOLD)
        super().draw(canvas)

    def rule_at_hand(self) -> str:
        latest = self.playback.latest
        return self.helm.rule if self.helm else latest[-1].rule if latest else ""

    def undo(self) -> None:
        before = self.playback.referee.decisions
        super().undo()
        if (now := self.playback.referee.decisions) != before:
            self._undone_to = now

    def rewound(self) -> None:
        self.helm = self.threats = None
        self.playback.rewound()

    def open_log(self, title: str, events: Sequence[Event]) -> None:
        self.stack.push(log_scene(self.stack, self.playback.world, events, title))

    def controls(self) -> str:
        return with_keys(_CONTROLS)

    def show_hint(self, choice: Choice) -> None:
        if self.helm is not None:
            self.helm.suggest(choice)
            self.tell(
                with_keys(f"Hint: {self.helm.orders.option.label}, as shown. {{CONFIRM}} plays it."), GOLD
            )

    @property
    def _corners(self) -> list[Rect]:
        """What is always over the view."""
        reminders = [note.box for note in (self._reminder(),) if note]
        return [self._scoreboard.box, *[self.minimap.box] * self.stack.preferences.minimap, *reminders]

    @property
    def _key_is_free(self) -> bool:
        orders = self.helm.orders if self.helm else None
        return not orders or not (habits.is_routine(orders.decision) or isinstance(orders.aiming, Commanding))

    def _reminder(self) -> Note | None:
        if note := self.habits.reminder(self.playback.seat, keyed=self._key_is_free):
            note.box.bottomleft = 3, VIEWPORT.bottom - 19  # clear of the tabs and of a building's name
        return note

    def always_buttons(self) -> list[habits.Always]:
        if self.helm is None or self.coach is not None or not habits.is_routine(self.helm.orders.decision):
            return []
        prompt = prompt_for(self.playback, self.helm)
        return habits.always_buttons(self.helm.orders, prompt.box) if prompt else []

    def _handle_habits(self, intent: Intent) -> bool:
        """Returns whether the intent was used up."""
        keyed, at = intent is habits.KEY, intent.at if isinstance(intent, Clicked) else (-1, -1)
        if not keyed and not isinstance(intent, Clicked):
            return False
        buttons, helm = self.always_buttons(), self.helm
        for option, _, _, box in buttons if self._seconds >= self._deaf_until else ():
            if helm and (box.collidepoint(at) or (keyed and option is helm.orders.option)):
                self.habits.form(helm.orders.decision, option)
                self._decide(Choice(option.id))
                self._deaf_until = self._seconds + _DEAF_SECONDS
                return True
        if (reminder := self._reminder()) is None or self._seconds < self._deaf_until:
            return False
        if dropped := bool(reminder.box.collidepoint(at)) or (keyed and self._key_is_free):
            self.habits.drop(self.playback.seat)
            self.tell("You will be asked again")
        return dropped

    def _answer(self, option: Option, choice: Choice) -> None:
        if isinstance(option.aim, Rebuild) and self.helm is not None:
            sheet = self.lineup.seats[self.helm.orders.decision.seat].sheet
            self.stack.push(
                RebuildScene(self.stack, self.lineup.book, sheet, option.aim, partial(self._become, option))
            )
        else:
            self._decide(choice)

    def _become(self, option: Option, build: str) -> None:
        self._decide(Choice(option.id, build))

    def _decide(self, choice: Choice) -> None:
        self.playback.decide(choice)
        self.helm = self.threats = None

    def _lower_curtain(self) -> None:
        if (seat := self.showing.awaited) is None or self.stack.top is not self:
            return
        assert isinstance(self.showing, Showing)
        seating = self.lineup.seats[seat]
        who, colour = f"Player {seat + 1}: {seating.sheet.name}", side_colour(seating.team)
        self.stack.push(CurtainScene(self.stack, who, colour, self._take_seat, self.pause))

    def _take_seat(self) -> None:
        assert isinstance(self.showing, Showing)
        self.showing.take_seat()
        self.rewound()
        self._deaf_until = self._seconds + _DEAF_SECONDS

    def _show_threats(self) -> None:
        self.threats = None
        if self._wants_threats and self.helm is not None:
            world = self.playback.world
            enemies = rivals_of(world, self.helm.subject)
            self.threats = Shapes(
                world, (mark for each in enemies for mark in self.lineup.book.threat(world, each))
            )

    def _draw_view(self, canvas: Surface) -> None:
        playback, helm = self.playback, self.helm
        origin, emphasis = playback.stage.camera.origin, helm.emphasis if helm else Emphasis()
        canvas.set_clip(VIEWPORT)
        playback.stage.draw(canvas, origin, emphasis._replace(on_ground=self._draw_on_ground))
        if self.threats is not None:
            self.threats.draw_over(canvas, origin, self._seconds)
        if helm is not None:
            helm.markers.draw_over(canvas, origin, helm.subject, self._seconds)
        self._scoreboard.draw(canvas)
        if self.stack.preferences.minimap:
            self.minimap.draw(canvas, helm.markers.previewed if helm else ())
        if helm is not None:
            draw_badges(canvas, playback.stage, helm.orders.target, self._corners)
        playback.director.banners.draw(canvas, VIEWPORT)
        canvas.set_clip(None)

    def _draw_on_ground(self, canvas: Surface, origin: Pixel) -> None:
        if self.threats is not None:
            self.threats.draw_under(canvas, origin)
        if self.helm is not None:
            self.helm.markers.draw_under(canvas, origin)

    def _chip_at(self, at: Pixel) -> Entity | None:
        return next(
            (figure for figure, box in top_bar.chips(self.playback.world).items() if box.collidepoint(at)),
            None,
        )

    def _figure_shown(self) -> Entity:
        """Whoever is pointed at, or else deciding, or else acting."""
        playback, at = self.playback, self._pointer
        pointed = (
            playback.stage.figure_at(playback.stage.camera.to_picture(at))
            if VIEWPORT.collidepoint(at)
            else None
        )
        deciding = self.helm.subject if self.helm else None
        likely = (self._chip_at(at), pointed, deciding, playback.acting, *leaders(playback.world))
        return next(figure for figure in likely if figure is not None)

    def _draw_prompt(self, canvas: Surface, helm: Helm) -> None:
        if prompt := prompt_for(self.playback, helm):
            prompt.draw(canvas, colour_of(self.playback.world, helm.orders.decision.actor))
        habits.draw_always(canvas, self.always_buttons(), self._pointer)

    def _draw_commentary(self, canvas: Surface) -> None:
        draw_panel(canvas, CARD_ROW)
        draw_latest(canvas, CARD_ROW, self.playback.world, self.playback.latest)
        x, y = ODDS_PANEL.centerx, ODDS_PANEL.y
        if (acting := self.playback.acting) is not None:
            name = name_of(self.playback.world, acting)
            write(
                canvas,
                f"{possessive(name)} turn",
                (x, y + 8),
                GOLD,
                align="centre",
                width=ODDS_PANEL.width - 8,
            )
        if not self.live:
            return
        write(
            canvas,
            with_keys("Click or {CONFIRM} skips ahead").upper(),
            (x, y + 26),
            DIM,
            Face.SMALL,
            align="centre",
        )
        speed = f"{with_keys('{SPEED}')}: speed is {self.stack.preferences.computer_speed.name}".upper()
        write(canvas, speed, (x, y + 36), FAINT, Face.SMALL, align="centre")

    def _name_building(self, canvas: Surface) -> None:
        """Say what the building under the pointer, or aimed at, is."""
        stage, world = self.playback.stage, self.playback.world
        target = self.helm.orders.target if self.helm else None
        if target is None and VIEWPORT.collidepoint(self._pointer):
            spot = stage.camera.to_picture(self._pointer)
            target = stage.building_at(spot) if stage.figure_at(spot) is None else None
        if target is not None and (lot := world.find(target, Lot)):
            strength = self.playback.lineup.book.building_card(world, target).label
            height = world.the(Battlefield).standing.get(target, lot.building).height
            facts = f"{title_of(world, target)}: {height:g} in tall, {strength}"
            note = Note([Line(facts.upper(), DIM)], 300)
            note.box.bottomleft = 3, VIEWPORT.bottom - 2
            note.draw(canvas)
