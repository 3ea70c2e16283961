"""Turns a human's intents into orders, while a decision is theirs."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.art.projection import Pixel, project, unproject
from game.engine.decisions import Choice, Decision, Option
from game.field.figures import range_inches
from game.field.geometry import Point
from game.field.regions import Region
from game.rules.cast import enemies_of
from game.rules.targets import Targets
from game.scenes.battle import advice
from game.scenes.battle.card_row import card_boxes, draw_cards, tab_boxes
from game.scenes.battle.layout import BOTTOM_BAR, VIEWPORT
from game.scenes.battle.markers import Markers
from game.scenes.battle.orders import Orders
from game.scenes.battle.playback import Playback
from game.scenes.battle.stage import Emphasis
from game.ui.intents import DIRECTIONS, Clicked, Command, Intent, Numbered, Pointed

_CURSOR_INCHES = 0.5
_NOWHERE: Pixel = (-1, -1)


class Helm:
    def __init__(
        self, playback: Playback, decision: Decision, answer: Callable[[Option, Choice], None]
    ) -> None:
        self._playback, self._stage, self._answer = playback, playback.stage, answer
        self.orders = Orders(playback.world, decision)
        self.markers = Markers(self._stage, self.orders)
        self.warning = ""  # why the last press did nothing
        self._pointer = _NOWHERE
        self._doubted: Option | None = None
        self._frame()

    @property
    def emphasis(self) -> Emphasis:
        route = self.orders.route
        return Emphasis(self.orders.target, route and route.way[-1], self.markers.draw_under)

    def handle(self, intent: Intent) -> None:
        orders = self.orders
        if isinstance(intent, Pointed):
            self._point(intent.at)
            return
        warned, self.warning = bool(self.warning), ""
        if not isinstance(intent, Clicked):
            self._pointer = _NOWHERE
        match intent:
            case Clicked(at):
                self._click(at, warned)
            case Numbered(number) if number <= len(orders.cards):
                card = orders.cards[number - 1]
                if card is orders.card and len(card.options) == 1 and orders.option.aim is None:
                    self._confirm()
                else:
                    orders.select_card(card)
            case Command.NEXT | Command.PREVIOUS:
                step = 1 if intent is Command.NEXT else -1
                (orders.next_variant if len(orders.card.options) > 1 else orders.next_card)(step)
            case Command.CONFIRM:
                self._confirm()
            case Command.PASS:
                self._pass(warned)
            case Command() if intent in DIRECTIONS:
                self._steer(DIRECTIONS[intent])

    def draw(self, canvas: Surface) -> None:
        orders, origin = self.orders, self._stage.camera.origin
        draw_cards(canvas, orders, self._pointer)
        advice.draw_summary(canvas, orders)
        tabs = [box for _, box in tab_boxes(orders)]
        top = (tabs[0].top if tabs else BOTTOM_BAR.top) - 2
        if pointed := self._option_at(self._pointer):
            advice.draw_explanation(
                canvas, advice.explanation(pointed, pointed.refusal), (self._pointer[0], top)
            )
        elif orders.option.refusal or (orders.option.aim is None and orders.option is not orders.passing):
            note = advice.explanation(orders.option, orders.option.refusal)
            advice.draw_explanation(canvas, note, (VIEWPORT.centerx, top))
        else:
            subjects = [each for each in (orders.decision.actor, orders.target) if each is not None]
            keep_clear = [self._stage.box_of(each).move(origin) for each in subjects]
            advice.draw_workings(canvas, orders, [*keep_clear, *tabs, Rect(self._pointer, (1, 1))])

    def _frame(self) -> None:
        """Show the actor with room to move round it, and its nearest enemies if they fit too."""
        world, actor = self.orders.world, self.orders.decision.actor
        enemies = sorted(enemies_of(world, actor), key=lambda enemy: range_inches(world, actor, enemy))
        room = Rect(self._stage.actors[actor].ground, (0, 0)).inflate(220, 190).move(0, -8)
        self._stage.camera.show(room, *(self._stage.box_of(enemy).inflate(30, 30) for enemy in enemies))

    def _option_at(self, at: Pixel) -> Option | None:
        orders = self.orders
        cards = [
            (orders.option if card is orders.card else card.lead, box) for card, box in card_boxes(orders)
        ]
        return next((option for option, box in (*tab_boxes(orders), *cards) if box.collidepoint(at)), None)

    def _point(self, at: Pixel) -> None:
        self._pointer, orders = at, self.orders
        if not VIEWPORT.collidepoint(at) or self._option_at(at):
            return
        spot = self._stage.camera.to_picture(at)
        figure = self._stage.figure_at(spot)
        if isinstance(aim := orders.option.aim, Targets):
            target = self._stage.building_at(spot) if figure in (None, orders.decision.actor) else figure
            if target is not None and target != orders.target:
                orders.aim_at(target)
        elif isinstance(aim, Region):
            if figure in (None, orders.decision.actor) or aim.figure != orders.decision.actor:
                orders.point(unproject(spot))
            elif figure is not None:
                orders.approach(figure)

    def _click(self, at: Pixel, warned: bool) -> None:
        orders, spot = self.orders, self._stage.camera.to_picture(at)
        if (option := self._option_at(at)) is None:
            if not VIEWPORT.collidepoint(at) or orders.option.aim is None:
                return
            pointed = (self._stage.figure_at(spot), self._stage.building_at(spot))
            if isinstance(orders.option.aim, Region) or (
                orders.target is not None and orders.target in pointed
            ):
                self._confirm()
            else:
                self.warning = "Click a target, or pick another card"
        elif option is orders.passing:
            self._pass(warned)
        elif option is orders.option and isinstance(option.aim, Targets):
            self._confirm()
        else:
            orders.select(option)
            alone = (
                len(orders.card.options) == 1
                or not BOTTOM_BAR.collidepoint(at)
                or len(orders.card.open_options) == 1
            )
            if option.aim is None and alone:
                self._confirm()

    def _steer(self, way: Pixel) -> None:
        orders, step = self.orders, way[0] + way[1]
        if isinstance(orders.option.aim, Region) and not orders.option.refusal:
            orders.point(
                Point(orders.cursor.x + way[0] * _CURSOR_INCHES, orders.cursor.y + way[1] * _CURSOR_INCHES)
            )
            self._stage.camera.show(Rect(project(orders.cursor), (1, 1)).inflate(90, 110))
        elif isinstance(orders.option.aim, Targets) and not orders.option.refusal:
            orders.next_target(step)
            if orders.target is not None:
                self._playback.director.frame(orders.target, orders.decision.actor)
        else:
            orders.next_card(step)

    def _pass(self, warned: bool) -> None:
        orders = self.orders
        if orders.passing is None:
            return
        sure = warned and orders.option is orders.passing
        orders.select(orders.passing)
        if orders.could_attack and not orders.decision.reaction and not sure:
            self.warning = "You can still attack. Press again to end the turn."
        else:
            self._confirm()

    def _confirm(self) -> None:
        option = self.orders.option
        if (choice := self.orders.choice) is None:
            self.warning = self.orders.refusal
        elif option.final and self._doubted is not option:
            self.warning, self._doubted = (
                f"{option.label} cannot be taken back. Press again if you mean it.",
                option,
            )
        else:
            self._answer(option, choice)
