"""Steering the active character: a step at a time by key, or a whole route by pointing."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Surface

from game.art.dither import dissolved
from game.art.lettering import Face
from game.art.level import marks
from game.art.level.teams import dressed
from game.art.palette import CREAM, GOLD, RED, WHITE
from game.engine.decisions import Choice, Decision, Option
from game.field.board import Square
from game.rules.cast import name_of
from game.rules.level.answers import ATTACK, END, FIRE, LAY_BRICK, LIGHT_BOMB, Pace
from game.rules.level.components import Pawn, occupants
from game.rules.level.fights import scuffle_between
from game.rules.level.routes import PlannedRoute, next_steps, plan_routes
from game.rules.level.steps import active_posture
from game.scenes.level.advice import Advice, best_fight, peril_of, route_advice, square_advice
from game.scenes.level.helm import NOWHERE, Action, Helm
from game.scenes.level.picker import Picker
from game.scenes.level.playback import Playback
from game.ui.bindings import with_keys
from game.ui.intents import DIRECTIONS, PANS, Command
from game.ui.panels import Line

_LEAPS = (Pace.JUMP, Pace.RISE)
_GADGETS = {FIRE: "Fire the gun", LAY_BRICK: "Lay the brick", LIGHT_BOMB: "Light the bomb"}


class Pilot(Helm):
    keys = "Click a square, or use the {ARROWS}.  {PASS}, then a step: jump.  {PAN}: plan.  {CONFIRM}: done"

    def __init__(self, playback: Playback, decision: Decision) -> None:
        super().__init__(playback, decision)
        self.posture = posture = active_posture(self.world)
        self.routes = {
            square: route
            for square, route in plan_routes(self.world).items()
            if route.strides[-1].pace is not Pace.STAY
        }
        self._steps = next_steps(self.world)
        self.leaping = bool(posture.rises) and not posture.has_footing  # sideways keys rise
        self.cursor: Square | None = None
        self._by_key = False  # the cursor was put there by WASD, and is not just where the mouse rests
        self.aiming: Picker | None = None  # has the controls while an activity is being aimed
        self._warned: PlannedRoute | str | None = (
            None  # what has been asked for once, and needs a second press
        )
        self.prompt = name_of(self.world, decision.actor)
        self.stage.show(posture.at)

    @property
    def route(self) -> PlannedRoute | None:
        """The one on show."""
        if isinstance(self._warned, PlannedRoute):
            return self._warned
        return None if self.cursor is None or self._enemy_at(self.cursor) else self.routes.get(self.cursor)

    def step_for(self, key: Command) -> PlannedRoute | None:
        """Where an arrow key leads. Up and down are the screen's, whichever way things fall."""
        (across, down), (x, y) = DIRECTIONS[key], self.posture.at
        that_way = {
            step.strides[0].pace: step
            for step in self._steps
            if step.squares[0][0] - x == across and (across or step.squares[0][1] - y == down)
        }
        level = (Pace.WALK, Pace.FALL) if across else (Pace.CLIMB, Pace.FALL, *_LEAPS)
        paces = (*_LEAPS, *(() if across else level)) if self.leaping else level
        return next((that_way[pace] for pace in paces if pace in that_way), None)

    def actions(self) -> Sequence[Action]:
        attack, end = self.option(ATTACK), self.option(END)
        assert attack and end
        gadget = next(filter(None, map(self.option, _GADGETS)), None)
        use = Action("Use an item", self._end, "You hold nothing that can be used")
        if gadget:
            use = Action(_GADGETS[gadget.id], partial(self._aim, gadget), gadget.refusal)
        done = Action("Done", self._end, end.refusal)
        if self.option(Pace.PLUNGE):
            done = Action("Sink", partial(self.playback.decide, Choice(Pace.PLUNGE.value)))
        return [Action("Attack", self._attack, attack.refusal), use, done]

    def advice(self) -> Advice:
        world = self.world
        if route := self.route:
            return route_advice(world, route)
        if self.cursor is not None and (enemy := self._enemy_at(self.cursor)):
            odds = scuffle_between(world, self.decision.actor, enemy)
            return (square_advice(world, self.cursor) or Advice())._replace(fight=("If you attack", odds))
        # The click that picked the character leaves the pointer on it, and that must not hide the legend.
        own_and_plain = self.cursor == self.posture.at and not world.get(self.decision.actor, Pawn).held
        if not own_and_plain and (pointed := square_advice(world, self.cursor)):
            return pointed
        if fight := best_fight(world, self.posture):
            odds_here = f"Attack {name_of(world, fight[0])}", fight[1]
            return Advice("Pick a fight?", [Line("The lower roll loses 1 HP.", CREAM, Face.BODY)], odds_here)
        if not self.routes:
            return Advice("No steps left")
        title, how = "Where to?", "Click a mark, or use the {ARROWS}."
        if self.leaping:
            title, how = "Jumping!", "Each step rises. {PASS} stops that."
        return Advice(title, [Line(with_keys(how), CREAM, Face.BODY)], legend=True)

    def point(self, square: Square | None) -> None:
        if square != self.cursor and square is not None:
            self._warned, self.warning = None, ""
        self.cursor, self._by_key = square, False

    def click(self, square: Square) -> None:
        if isinstance(self._warned, PlannedRoute) and square == self._warned.squares[-1]:
            self._go(self._warned)
        elif self._enemy_at(square) and square in self.routes:
            self._aim(self.option(ATTACK), square)
        elif enemy := self._enemy_at(square):
            self.playback.decide(Choice(ATTACK, enemy))
        elif square in self.routes:
            self._go(self.routes[square])
        elif square != self.posture.at:
            self.warning = "That square is out of reach."

    def press(self, key: Command) -> None:
        if key in PANS:
            x, y = self.cursor or self.posture.at
            if self.posture.around.board.at(square := (x + PANS[key][0], y + PANS[key][1])):
                self.point(square)
                self.stage.show(square, 96)
            self._by_key = True
        elif key in DIRECTIONS:
            self.cursor = self._warned = None
            if step := self.step_for(key):
                self._go(step)
            else:
                self.warning = "You cannot go that way." if self._steps else "You have no steps left."
        elif key is Command.PASS:
            self.cursor = self._warned = None
            self.leaping = not self.leaping and any(step.strides[0].pace in _LEAPS for step in self._steps)
        elif key is Command.CONFIRM and isinstance(self._warned, PlannedRoute):
            self._go(self._warned)
        elif key is Command.CONFIRM and self._by_key and self.cursor not in (None, self.posture.at):
            self.click(self.cursor or self.posture.at)
        elif key is Command.CONFIRM:
            self._run(self.actions()[-1:])

    def back(self) -> bool:
        planning = self._warned is not None or (self._by_key and self.cursor is not None)
        self.cursor, self._warned, self.warning = None, None, ""
        return planning

    def draw_under(self, canvas: Surface) -> None:
        for square, route in self.routes.items():
            safe = marks.perch_mark() if route.lands else marks.air_mark()
            mark = marks.death_mark() if route.fatal or route.doomed else safe
            marks.stamp(canvas, mark, self.stage.on_canvas(square).center)
        if shown := self.route:
            points = [self.stage.on_canvas(square).center for square in (self.posture.at, *shown.squares)]
            marks.draw_trail(canvas, points, RED if peril_of(self.world, shown) else GOLD)

    def draw_over(self, canvas: Surface) -> None:
        stage, seat = self.stage, self.decision.seat
        if route := self.route:
            end = stage.on_canvas(route.squares[-1])
            body = pygame.transform.flip(
                dressed(stage.cast[seat], seat), route.squares[-1][0] < self.posture.at[0], stage.down < 0
            )
            marks.stamp(
                canvas, marks.skull() if route.fatal or route.doomed else dissolved(body, 0.75), end.center
            )
            for stride in route.strides:
                if stride.pushed_to:
                    sign = marks.skull() if stride.victims else marks.air_mark()
                    marks.stamp(canvas, sign, stage.on_canvas(stride.pushed_to).center)
        elif self.pointer == NOWHERE:  # over the mover's pointer, which would hide the arrow for Up
            for key, way in DIRECTIONS.items():
                if (step := self.step_for(key)) and step.squares[0] not in occupants(self.world):
                    marks.stamp(canvas, marks.key_cap(way), stage.on_canvas(step.squares[0]).center)
        if self.cursor is not None:
            colour = RED if self._enemy_at(self.cursor) else GOLD if route else WHITE
            marks.draw_brackets(canvas, stage.on_canvas(self.cursor), colour)

    def _enemy_at(self, square: Square) -> int | None:
        """Who is there, if they can be attacked now."""
        attack, figure = self.option(ATTACK), occupants(self.world).get(square)
        allowed = attack and figure and not self.decision.refusal(self.world, Choice(ATTACK, figure))
        return figure if allowed else None

    def _go(self, route: PlannedRoute) -> None:
        # Once it is doomed, the player has been warned already and there is nothing left to choose.
        avoidable = any(not peril_of(self.world, step) for step in self._steps) or self.posture.has_footing
        if avoidable and peril_of(self.world, route) and self._warned != route:
            self._warned, self.warning = route, with_keys("Click again, or press {CONFIRM}, if you mean it.")
        else:
            self.playback.follow(route.answers)

    def _attack(self) -> None:
        attack = self.option(ATTACK)
        assert attack and attack.aim
        match attack.aim.candidates(self.world):
            case [only] if self.cursor is None and self.advice().fight:  # its odds are on show already
                self.playback.decide(Choice(ATTACK, only))
            case _:
                self._aim(attack)

    def _aim(self, option: Option | None, square: Square | None = None) -> None:
        def pushing(target: Square) -> list[Action]:
            def push() -> None:
                self.aiming, self.cursor = None, target
                self._go(self.routes[target])

            return (
                [Action("Push instead", push)]
                if option is self.option(ATTACK) and target in self.routes
                else []
            )

        assert option is not None
        self.aiming = Picker(
            self.playback, self.decision, option, partial(setattr, self, "aiming", None), pushing
        )
        self.aiming.point(square)

    def _end(self) -> None:
        fight = best_fight(self.world, self.posture)
        favourable = fight and (fight[1].harmless or fight[1].ways[0] > fight[1].ways[2])
        if favourable and self._warned != END:
            self._warned, self.warning = END, "You could attack first. Again to go on."
        else:
            self.playback.decide(Choice(END))
