"""Picking one of a few marked squares: a start, a way out, who moves, or where an activity goes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import Surface

from game.art.dither import dissolved
from game.art.lettering import Face
from game.art.level.items import item_sprite
from game.art.level.marks import (
    air_mark,
    draw_brackets,
    draw_hazard,
    draw_trail,
    perch_mark,
    skull,
    stamp,
)
from game.art.level.teams import dressed
from game.art.level.tiles import stock_tiles
from game.art.palette import CREAM, CYAN, DIM, GOLD, RED, WHITE
from game.art.projection import Pixel
from game.engine.decisions import Choice, Decision, Option
from game.field.board import Square
from game.rules.cast import name_of
from game.rules.level.answers import ACTIVATE, ATTACK, ENTER, FIRE, LAY_BRICK, LIGHT_BOMB, MAKE_WAY, PASS
from game.rules.level.components import Item, occupants, square_of
from game.rules.level.entries import ways_out
from game.rules.level.fights import scuffle_between
from game.rules.level.gadgets import blast_of, line_of_fire
from game.rules.level.routes import RoutePlanner
from game.rules.level.steps import Posture
from game.rules.level.surroundings import Surroundings
from game.scenes.level.advice import Advice, rule_advice, square_advice
from game.scenes.level.helm import Action, Helm
from game.scenes.level.playback import Playback
from game.ui.intents import DIRECTIONS, PANS, Command
from game.ui.panels import Line

_VERBS = {
    ENTER: "Enter here",
    MAKE_WAY: "Move there",
    ACTIVATE: "Roll",
    ATTACK: "Attack!",
    FIRE: "Fire!",
    LAY_BRICK: "Lay it",
    LIGHT_BOMB: "Light it",
}


class Picker(Helm):
    def __init__(
        self,
        playback: Playback,
        decision: Decision,
        option: Option,
        cancel: Callable[[], None] | None = None,
        extra: Callable[[Square], Sequence[Action]] = lambda square: (),
    ) -> None:
        """`cancel` is given if it is one of several things that the player might do."""
        super().__init__(playback, decision)
        assert option.aim is not None
        self._option, self._cancel, self._extra = option, cancel, extra
        self._around = Surroundings.of(self.world)
        self.spots = {self._square_for(value): value for value in option.aim.candidates(self.world)}
        self._perils = {square: self._peril_at(square) for square in self.spots}
        self.chosen = max(self.spots, key=self._appeal)
        self._warned: Square | None = None
        self.prompt = option.label
        way_out = ".  {BACK}: cancel" if cancel else ""
        self.keys = "Click a marked square, or choose with the {ARROWS} and press {CONFIRM}" + way_out
        self.stage.show(self.chosen)
        if decision.reaction:
            playback.director.call_on(decision.actor, f"{option.label}!")

    def actions(self) -> Sequence[Action]:
        actions = [Action(_VERBS[self._option.id], self._confirm), *self._extra(self.chosen)]
        if passing := self.option(PASS):
            actions.append(Action(passing.label, partial(self.playback.decide, Choice(PASS))))
        return [*actions, Action("Cancel", self._cancel)] if self._cancel else actions

    def advice(self) -> Advice:
        world, id, value = self.world, self._option.id, self.spots[self.chosen]
        if peril := self._perils[self.chosen]:
            return Advice("Careful!", [Line(peril, CREAM, Face.BODY)], danger=True)
        if id in (ACTIVATE, ATTACK):
            fight = (
                ("If you attack", scuffle_between(world, self.decision.actor, value))
                if id == ATTACK
                else None
            )
            return (square_advice(world, self.chosen) or Advice())._replace(fight=fight)
        if id == FIRE:
            hit = self._shot(value)[1]
            text = "Hits nobody" if hit is None else f"Hits {name_of(world, hit)}"
            return Advice(Item.FREEZE_GUN.label, [Line(text, DIM if hit is None else CYAN, Face.BODY)])
        advice = rule_advice(self._option.rule)
        if id == ENTER and (blocker := occupants(world).get(self.chosen)) is not None:
            room = ways_out(self._around, self.chosen)
            fate = "must make way." if room else "has no room and dies. You lose 1 HP."
            return advice._replace(lines=[Line(f"{name_of(world, blocker)} {fate}", CREAM, Face.BODY)])
        return advice

    def point(self, square: Square | None) -> None:
        if square is not None and (spot := self._spot_for(square)) is not None:
            self.chosen = spot

    def click(self, square: Square) -> None:
        if self._spot_for(square) is not None:
            self._confirm()
        elif not self.back():
            self.warning = "Pick one of the marked squares."

    def press(self, key: Command) -> None:
        squares = list(self.spots)
        if key is Command.CONFIRM:
            self._confirm()
        elif key in (Command.NEXT, Command.PREVIOUS):
            step = 1 if key is Command.NEXT else -1
            self.chosen = squares[(squares.index(self.chosen) + step) % len(squares)]
        elif way := (DIRECTIONS | PANS).get(key):
            self.chosen = self._square_for(way) if self._option.id == FIRE else self._toward(way)
        self.stage.show(self.chosen)

    def back(self) -> bool:
        if self._cancel:
            self._cancel()
        return self._cancel is not None

    def draw_under(self, canvas: Surface) -> None:
        stage, id = self.stage, self._option.id
        for square in self.spots if id in (MAKE_WAY, LAY_BRICK, LIGHT_BOMB, FIRE) else ():
            aloft = id == MAKE_WAY and not self._around.gives_footing(square)
            stamp(canvas, air_mark() if aloft else perch_mark(), stage.on_canvas(square).center)
        for square in blast_of(self._around, self.chosen) if id == LIGHT_BOMB else ():
            draw_hazard(canvas, stage.on_canvas(square), stage.seconds)
        if id == FIRE and (path := self._shot(self.spots[self.chosen])[0]):
            ends = square_of(self.world, self.decision.actor), path[-1]
            draw_trail(canvas, [stage.on_canvas(square).center for square in ends], CYAN)

    def draw_over(self, canvas: Surface) -> None:
        stage, seat, id = self.stage, self.decision.seat, self._option.id
        for square, peril in self._perils.items():
            if peril:
                stamp(canvas, skull(), stage.on_canvas(square).center)
            elif id in (ENTER, ACTIVATE, ATTACK):
                stage.point_out(canvas, square, GOLD if square == self.chosen else WHITE)
        body = dressed(stage.cast[seat], seat)
        ghosts = {
            ENTER: body,
            MAKE_WAY: body,
            LAY_BRICK: stock_tiles()["clay"],
            LIGHT_BOMB: item_sprite("bomb"),
        }
        box = stage.on_canvas(self.chosen)
        if id in ghosts and self.chosen not in self._around.crowd and not self._perils[self.chosen]:
            stamp(canvas, dissolved(ghosts[id], 0.75), box.center)
        draw_brackets(canvas, box, RED if id == ATTACK else GOLD, stage.seconds)

    def _square_for(self, value: Any) -> Square:
        if self._option.id in (ACTIVATE, ATTACK):
            return square_of(self.world, value)
        x, y = square_of(self.world, self.decision.actor) if self._option.id == FIRE else (0, 0)
        return x + value[0], y + value[1]

    def _spot_for(self, square: Square) -> Square | None:
        """A shot is aimed by pointing anywhere along it."""
        if self._option.id != FIRE or square in self.spots:
            return square if square in self.spots else None
        return next((spot for spot, way in self.spots.items() if square in self._shot(way)[0]), None)

    def _shot(self, way: Pixel) -> tuple[tuple[Square, ...], int | None]:
        return line_of_fire(self._around, square_of(self.world, self.decision.actor), way)

    def _peril_at(self, square: Square) -> str:
        if self._option.id not in (ENTER, MAKE_WAY):
            return ""
        if self._around.is_pit(square):
            return "That square is in the pit."
        doomed = RoutePlanner().is_doomed(Posture(self._around, square), 0)
        return "From there, every way leads to the pit." if doomed else ""

    def _appeal(self, square: Square) -> float:
        """Decides only where the marker begins."""
        if self._option.id == ATTACK:
            return scuffle_between(self.world, self.decision.actor, self.spots[square]).ways[0]
        if self._option.id == FIRE:
            return self._shot(self.spots[square])[1] is not None
        return -2 * bool(self._perils[square]) - (square in self._around.crowd)

    def _toward(self, way: Pixel) -> Square:
        """The nearest spot that way, favouring those in line; past the last, round to the first."""

        def offset(square: Square) -> tuple[int, int]:
            across, down = square[0] - self.chosen[0], square[1] - self.chosen[1]
            return across * way[0] + down * way[1], abs(across * way[1] + down * way[0])

        others = [square for square in self.spots if square != self.chosen]
        if ahead := [square for square in others if offset(square)[0] > 0]:
            return min(ahead, key=lambda square: offset(square)[0] + 2 * offset(square)[1])
        return min(others, key=offset, default=self.chosen)

    def _confirm(self) -> None:
        if self._perils[self.chosen] and self._warned != self.chosen:
            self._warned, self.warning = self.chosen, f"{self._perils[self.chosen]} Again, if you mean it."
        else:
            self.playback.decide(Choice(self._option.id, self.spots[self.chosen]))
