"""The battle."""

from collections.abc import Sequence

from pygame import Surface

from game.art.lettering import Face, write
from game.art.palette import CREAM, DIM, EDGE, FAINT, GOLD, INK, RED
from game.art.projection import Pixel
from game.engine.decisions import Choice, Option
from game.engine.requests import Event
from game.engine.world import Entity
from game.field.battlefield import Lot
from game.field.regions import Region
from game.rules.cast import Identity, Round, Side, name_of
from game.rules.targets import Targets
from game.scenes.battle import top_bar
from game.scenes.battle.dossier import DossierScene
from game.scenes.battle.helm import Helm
from game.scenes.battle.layout import BOTTOM_BAR, CARD_ROW, FIGURE_PANEL, ODDS_PANEL, VIEWPORT
from game.scenes.battle.log import draw_latest, log_scene
from game.scenes.battle.overview import OverviewScene
from game.scenes.battle.playback import Playback
from game.scenes.battle.stage import Emphasis, colour_of
from game.scenes.battle.words import title_of
from game.scenes.figure_panel import draw_figure_panel
from game.scenes.match import MatchScene
from game.scenes.result import ResultScene
from game.scenes.stack import SceneStack
from game.storage.careers import Payout, pay_careers
from game.storage.lineup import Lineup
from game.storage.records.replay import Replay
from game.storage.records.showing import Showing
from game.tiled.scenery import CityMap
from game.ui.intents import PANS, Clicked, Command, Dragged, Intent, Pointed, Scrolled
from game.ui.panels import Line, Note, draw_panel

_PAN_PIXELS = 18
_DEAF_SECONDS = 0.25  # after a skip, so that a double press never answers the next question
_CURTAIN_SECONDS = 1.0
_HINTED_ROUNDS = 2
_CONTROLS = (
    "Click a card or press its number; Tab picks its variant. Point, or use the arrows, to aim, and click or "
    "press Enter to go. Space ends the turn, and Z takes a move back. WASD, the wheel or a right drag looks "
    "round. V shows the whole table, L the log, R what you missed and I a monster's dossier. F changes the "
    "speed, and F11 is full screen."
)


class BattleScene(MatchScene[CityMap]):
    def __init__(self, stack: SceneStack, match: Lineup[CityMap] | Showing[CityMap] | Replay) -> None:
        super().__init__(stack, match)
        self.playback = Playback(self.showing, stack.preferences, VIEWPORT)
        self.helm: Helm | None = None
        self._payouts: list[Payout] | None = None
        self._buildings = len(self.playback.world.all(Lot))
        self._pointer: Pixel = (-1, -1)
        self._deaf_until = self._over_for = 0.0

    def handle(self, intent: Intent) -> None:
        camera = self.playback.stage.camera
        if isinstance(intent, Clicked):
            intent = next(
                (key for key, (_, box) in top_bar.BUTTONS.items() if box.collidepoint(intent.at)), intent
            )
        if isinstance(intent, Pointed):
            self._pointer = intent.at
        elif isinstance(intent, Command):
            self._pointer = (-1, -1)
        if self.handle_common(intent):
            return
        match intent:
            case Command.MAP:
                self.stack.push(OverviewScene(self.stack, self.playback))
            case Command.INSPECT:
                self.stack.push(DossierScene(self.stack, self.playback, self._figure_shown()))
            case Clicked(at) if FIGURE_PANEL.collidepoint(at) or self._chip_at(at) is not None:
                self.stack.push(DossierScene(self.stack, self.playback, self._figure_shown()))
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

    def update(self, dt: float) -> None:
        playback = self.playback
        playback.update(dt)
        super().update(dt)
        if (question := playback.question) is None:
            self.helm = None
        elif self.helm is None or self.helm.orders.decision is not question:
            self.helm = Helm(playback, question, self._answer)
        if playback.referee.match.outcome is not None and self.live:
            self._payouts = (
                pay_careers(self.lineup, playback.world) if self._payouts is None else self._payouts
            )
            self._over_for += dt * min(playback.rate, 10)
            if self._over_for > _CURTAIN_SECONDS:
                self.stack.push(ResultScene(self, playback, self._payouts))

    def draw(self, canvas: Surface) -> None:
        playback, helm = self.playback, self.helm
        origin = playback.stage.camera.origin
        canvas.set_clip(VIEWPORT)
        playback.stage.draw(canvas, origin, helm.emphasis if helm else Emphasis())
        if helm is not None:
            helm.markers.draw_over(canvas, origin, self._seconds)
        canvas.set_clip(None)
        top_bar.draw_top_bar(canvas, playback, self._buildings, self._pointer)
        canvas.fill(INK, BOTTOM_BAR)
        canvas.fill(EDGE, (*BOTTOM_BAR.topleft, BOTTOM_BAR.width, 1))
        world, figure = playback.world, self._figure_shown()
        name, appearance = name_of(world, figure), world.get(figure, Identity).appearance
        card = playback.lineup.book.figure_card(world, figure)
        draw_figure_panel(canvas, FIGURE_PANEL, name, appearance, card, colour_of(world, figure))
        draw_panel(canvas, ODDS_PANEL)
        if helm is None:
            self._draw_commentary(canvas)
        else:
            self._draw_prompt(canvas, helm)
            helm.draw(canvas)
        self._name_building(canvas)
        super().draw(canvas)

    def rewound(self) -> None:
        self.helm = None
        self.playback.rewound()

    def open_log(self, title: str, events: Sequence[Event]) -> None:
        self.stack.push(log_scene(self.stack, self.playback.world, events, title))

    def controls(self) -> str:
        return _CONTROLS

    def _answer(self, option: Option, choice: Choice) -> None:
        self.playback.decide(choice)
        self.helm = None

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
        deciding = self.helm.orders.decision.actor if self.helm else None
        likely = (self._chip_at(at), pointed, deciding, playback.acting, *playback.world.all(Side))
        return next(figure for figure in likely if figure is not None)

    def _draw_prompt(self, canvas: Surface, helm: Helm) -> None:
        decision, option = helm.orders.decision, helm.orders.option
        aim = None if option.refusal else option.aim
        if isinstance(aim, Region):
            how = "click or arrows and Enter to pick a spot"
        else:
            how = "click a target, or arrows and Enter" if isinstance(aim, Targets) else "pick a card"
        world = self.playback.world
        who = name_of(world, decision.actor)
        if helm.warning or decision.prompt:
            line = Line(
                helm.warning or f"{who}: {decision.prompt}", RED if helm.warning else CREAM, Face.BODY
            )
        elif world.the(Round).number <= _HINTED_ROUNDS or len(self.playback.humans) > 1:
            line = Line(f"{who}: {how}".upper(), CREAM)
        else:
            return
        calm = Line("I: SET A STANDING ORDER, AND YOU WILL NOT BE ASKED", DIM)
        note = Note([line, calm] if decision.reaction else [line], 520)
        note.box.midtop = VIEWPORT.centerx, VIEWPORT.top + 3
        note.draw(canvas, colour_of(world, decision.actor))

    def _draw_commentary(self, canvas: Surface) -> None:
        draw_panel(canvas, CARD_ROW)
        draw_latest(canvas, CARD_ROW, self.playback.world, self.playback.latest)
        x, y = ODDS_PANEL.centerx, ODDS_PANEL.y
        if (acting := self.playback.acting) is not None:
            name = name_of(self.playback.world, acting)
            write(canvas, f"{name}'s turn", (x, y + 8), GOLD, align="centre", width=ODDS_PANEL.width - 8)
        if not self.live:
            return
        write(canvas, "CLICK OR ENTER SKIPS AHEAD", (x, y + 26), DIM, Face.SMALL, align="centre")
        speed = f"F: SPEED IS {self.stack.preferences.computer_speed.name}"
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
            facts = f"{title_of(world, target)}: {lot.building.height:g} in tall, {strength}"
            note = Note([Line(facts.upper(), DIM)], 300)
            note.box.bottomleft = 3, VIEWPORT.bottom - 2
            note.draw(canvas)
