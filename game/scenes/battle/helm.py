"""Turns a human's intents into orders, while a decision is theirs."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.art.projection import Pixel, project
from game.engine.decisions import Choice, Decision, Option
from game.engine.world import Entity
from game.field.figures import Place, position
from game.field.regions import Region
from game.rules.cast import enemies_of, on_table, units_of
from game.rules.marks import Pin
from game.scenes.battle import advice
from game.scenes.battle.aiming import AtTarget, Pointing
from game.scenes.battle.card_row import card_boxes, draw_cards, tab_boxes
from game.scenes.battle.cards import Card, Tab
from game.scenes.battle.commanding import Commanding
from game.scenes.battle.layout import BOTTOM_BAR, VIEWPORT
from game.scenes.battle.markers import Markers
from game.scenes.battle.orders import Orders
from game.scenes.battle.playback import Playback
from game.scenes.battle.stage import Emphasis
from game.ui.intents import DIRECTIONS, Clicked, Command, Intent, Numbered, Pointed

_NOWHERE: Pixel = (-1, -1)
# Each steps one of the option's amounts, up or down.
_STEPPERS = {Command.MORE: (0, 1), Command.LESS: (0, -1), Command.PAGE_UP: (1, 1), Command.PAGE_DOWN: (1, -1)}


class Helm:
    def __init__(
        self, playback: Playback, decision: Decision, answer: Callable[[Option, Choice], None], guarded: bool
    ) -> None:
        self._stage, self._answer, self._guarded = playback.stage, answer, guarded
        self.orders = Orders(playback.world, decision, playback.acting if decision.reaction else None)
        self.markers = Markers(self._stage, self.orders)
        self.warning = ""  # why the last press did nothing
        self._pointer, self._pointer_moved = _NOWHERE, False
        self._doubted: Option | None = None
        self._before_the_guard: Option | None = None  # to go back to, if the player thinks better of passing
        self._framed: Entity | None = None
        self._previewing: Option | None = None
        self._frame()

    @property
    def subject(self) -> Entity:
        """Whoever is being given an order."""
        aiming, decision = self.orders.aiming, self.orders.decision
        if decision.reaction and not on_table(self.orders.world, decision.actor):  # a force, for one unit
            movers = (each.aim.figure for each in decision.options if isinstance(each.aim, Region))
            if (mover := next(movers, None)) is not None:
                return mover
        return aiming.group[0] if isinstance(aiming, Commanding) and aiming.group else aiming.actor

    @property
    def emphasis(self) -> Emphasis:
        aiming = self.orders.aiming
        spot = aiming.route.way[-1] if aiming.route else aiming.cursor
        return Emphasis(aiming.target, spot, subject=self.subject)

    @property
    def rule(self) -> str:
        return (self._option_at(self._pointer) or self.orders.option).rule

    def update(self) -> None:
        """Catch up with the pointer, once, however many times it has moved."""
        moved, self._pointer_moved = self._pointer_moved, False
        if moved and VIEWPORT.collidepoint(self._pointer) and not self._option_at(self._pointer):
            self.orders.aiming.hover(self._pointing(self._pointer))
            self.orders.refresh()
        self._preview(self._option_at(self._pointer) or self.orders.option)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Pointed):
            self._pointer, self._pointer_moved = intent.at, True
            return
        self.update()
        orders, warned, self.warning = self.orders, bool(self.warning), ""
        if not isinstance(intent, Clicked):
            self._pointer = _NOWHERE
        if (earlier := self._before_the_guard) and not self._insists(intent):
            orders.select(earlier)
        self._before_the_guard = None
        match intent:
            case Clicked(at):
                self._click(at, warned)
            case Numbered(number) if number <= len(orders.cards):
                self._number(orders.cards[number - 1])
            case Command() if self.offer(intent):
                self._follow_aim()
            case Command.NEXT | Command.PREVIOUS:
                several = len(orders.card.variants(orders.option)) > 1
                (orders.next_variant if several else orders.next_card)(1 if intent is Command.NEXT else -1)
            case Command.CONFIRM:
                self._confirm_if(orders.aiming.enter())
            case Command.PASS:
                self._pass(warned)
            case Command() if intent in _STEPPERS:
                orders.step_amount(*_STEPPERS[intent])
            case Command() if intent in DIRECTIONS:
                self._steer(DIRECTIONS[intent])
        self._frame()

    def offer(self, command: Command) -> bool:
        """Returns whether the aim has a use for the key."""
        if used := self.orders.aiming.obey(command):
            self.orders.refresh()
        return used

    def suggest(self, choice: Choice) -> None:
        self.orders.adopt(choice)
        self._follow_aim()

    def draw(self, canvas: Surface, keep_clear: list[Rect]) -> None:
        orders, origin = self.orders, self._stage.camera.origin
        draw_cards(canvas, orders, self._pointer)
        advice.draw_summary(canvas, orders)
        tabs = [box for _, box in tab_boxes(orders)]
        top = min((box.top for box in tabs), default=BOTTOM_BAR.top) - 2
        if pointed := self._option_at(self._pointer):
            advice.draw_explanation(canvas, pointed, (self._pointer[0], top))
        elif orders.option.refusal or (orders.option.aim is None and orders.option is not orders.passing):
            advice.draw_explanation(canvas, orders.option, (VIEWPORT.centerx, top))
        else:
            subjects = [each for each in (self.subject, orders.target) if each is not None]
            boxes = [self._stage.box_of(each).move(origin) for each in subjects]
            advice.draw_workings(canvas, orders, [*boxes, *tabs, *keep_clear, Rect(self._pointer, (1, 1))])

    def _preview(self, option: Option) -> None:
        if option is not self._previewing:
            self._previewing = option
            self.markers.previewed = tuple(self._stage.book.option_marks(self.orders.world, option))
            for pin in (mark for mark in self.markers.previewed if isinstance(mark, Pin)):
                self._stage.camera.look_at(project(pin.at))

    def _frame(self) -> None:
        """Show a new subject with room to move round it, and its nearest enemies if they fit too."""
        if (subject := self.subject) == self._framed:
            return
        world, self._framed = self.orders.world, subject
        if place := world.find(subject, Place):
            enemies = sorted(
                enemies_of(world, subject), key=lambda each: place.at.distance(position(world, each))
            )
            room = Rect(project(place.at, place.altitude), (0, 0)).inflate(220, 190).move(0, -8)
            self._stage.camera.show(room, *(self._stage.box_of(each).inflate(30, 30) for each in enemies[:6]))
        elif self.orders.aiming.cursor is None and (
            units := [unit for unit in units_of(world, subject) if on_table(world, unit)]
        ):
            spots = {unit: position(world, unit) for unit in units}
            # The thick of the army comes first, and not a straggler.
            self._stage.frame(*sorted(units, key=lambda it: sum(map(spots[it].distance, spots.values()))))
        else:
            self._follow_aim()

    def _follow_aim(self) -> None:
        aiming = self.orders.aiming
        if aiming.cursor is not None:
            self._stage.camera.show(Rect(project(aiming.cursor), (1, 1)).inflate(90, 110))
        elif aiming.target is not None:
            self._stage.frame(aiming.target, self.subject)

    def _pointing(self, at: Pixel) -> Pointing:
        """An attacker never stands in the way of a click on its target."""
        aiming = self.orders.aiming
        return self._stage.pointing(at, aiming.actor if isinstance(aiming, AtTarget) else None)

    def _insists(self, intent: Intent) -> bool:
        on_the_card = isinstance(intent, Clicked) and self._option_at(intent.at) is self.orders.passing
        return on_the_card or intent in (Command.PASS, Command.CONFIRM)

    def _tab_at(self, at: Pixel) -> Tab | None:
        return next((tab for tab, box in tab_boxes(self.orders) if box.collidepoint(at)), None)

    def _option_at(self, at: Pixel) -> Option | None:
        if tab := self._tab_at(at):
            return tab.option
        orders = self.orders
        card = next((card for card, box in card_boxes(orders) if box.collidepoint(at)), None)
        return card and orders.lead_of(card)

    def _number(self, card: Card) -> None:
        orders = self.orders
        if card is orders.card and len(card.options) == 1 and orders.option.aim is None:
            self._confirm()
        else:
            orders.select_card(card)

    def _click(self, at: Pixel, warned: bool) -> None:
        orders, option = self.orders, self._option_at(at)
        if option is not None and option is orders.passing:
            self._pass(warned)
        elif tab := self._tab_at(at):
            self._confirm_if(tab.press())
        elif option is orders.option and isinstance(orders.aiming, AtTarget):
            self._confirm()
        elif option is not None:
            orders.select(option)
            self._confirm_if(option.aim is None and len(orders.card.open_options) <= 1)
        elif VIEWPORT.collidepoint(at):
            pointing = self._pointing(at)
            if isinstance(orders.aiming, AtTarget) and not AtTarget.click(orders.aiming, pointing):
                self.warning = "Click a target, or pick another card"
            else:
                self._confirm_if(orders.aiming.click(pointing))

    def _steer(self, way: Pixel) -> None:
        orders = self.orders
        if not orders.option.refusal and orders.aiming.steer(way):
            orders.refresh()
            self._follow_aim()
        else:
            orders.next_card(sum(way))

    def _pass(self, warned: bool) -> None:
        orders, aiming = self.orders, self.orders.aiming
        if (
            isinstance(aiming, Commanding)
            and not aiming.staff.at_once
            and (aiming.made or not orders.passing)
        ):
            if aiming.made or warned or not self._guarded:
                self._confirm_if(aiming.go())
            else:
                self.warning = f"{orders.unspent} Press again to go on."
        elif orders.passing is not None:
            sure = (
                not self._guarded or orders.decision.reaction or (warned and orders.option is orders.passing)
            )
            earlier = orders.option
            orders.select(orders.passing)
            if not sure and (unspent := orders.unspent):
                self._before_the_guard = earlier
                self.warning = f"{unspent} Press again to end the turn."
            else:
                self._confirm()

    def _confirm_if(self, ready: bool) -> None:
        self.orders.refresh()
        if ready:
            self._confirm()

    def _confirm(self) -> None:
        option = self.orders.option
        if (choice := self.orders.choice) is None:
            self.warning = self.orders.refusal
        elif option.final and self._doubted is not option:
            self.warning = f"{option.label} cannot be taken back. Press again if you mean it."
            self._doubted = option
        else:
            self._answer(option, choice)
