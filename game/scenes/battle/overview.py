"""The whole table at once, with the goals and the score."""

import pygame
from pygame import Rect, Surface

from game.art.lettering import Face, measure, write
from game.art.palette import DIM, GOLD, INK, WHITE
from game.art.projection import Pixel, project
from game.rules.cast import name_of
from game.rules.marks import Pin, Strip
from game.scenes.battle.goals import briefing
from game.scenes.battle.playback import Playback
from game.scenes.battle.shapes import HUES, draw_pin
from game.scenes.stack import Scene, SceneStack
from game.ui.bindings import with_keys
from game.ui.intents import DIRECTIONS, PANS, Clicked, Command, Intent
from game.ui.window import CANVAS

_ROOM = Rect(178, 0, 462, 360)
_WIDEST_NAME = 90


class OverviewScene(Scene):
    def __init__(self, stack: SceneStack, playback: Playback) -> None:
        super().__init__(stack)
        self._stage, limits = playback.stage, playback.stage.camera.limits
        self._shrink = max(1.0, limits.width / _ROOM.width, limits.height / _ROOM.height)
        whole = self._stage.snapshot(limits.center, limits.size)
        size = self._shrunk(limits.size)
        self._picture = pygame.transform.smoothscale(whole, size)
        self._goals = briefing(self._stage, playback.lineup.book.scenario(playback.lineup.scenario), 170)
        self._goals.box.topleft = 4, 4
        self._box = self._picture.get_rect(center=_ROOM.center)

    def handle(self, intent: Intent) -> None:
        camera, ways = self._stage.camera, {**DIRECTIONS, **PANS}
        if isinstance(intent, Command) and intent in ways:
            step = round(16 * self._shrink)
            camera.pan((ways[intent][0] * step, ways[intent][1] * step))
        elif isinstance(intent, Clicked) or intent in (Command.BACK, Command.MAP, Command.CONFIRM):
            if isinstance(intent, Clicked) and self._box.collidepoint(intent.at):
                x, y = intent.at[0] - self._box.x, intent.at[1] - self._box.y
                camera.look_at(
                    (camera.limits.x + round(x * self._shrink), camera.limits.y + round(y * self._shrink))
                )
            self.close()

    def draw(self, canvas: Surface) -> None:
        canvas.fill(INK)
        canvas.blit(self._picture, self._box)
        view = self._stage.camera.view.clip(self._stage.camera.limits)
        frame = Rect(self._place(view.topleft), self._shrunk(view.size))
        pygame.draw.rect(canvas, GOLD, frame, 1)
        names: list[Rect] = []
        for figure, actor in self._stage.actors.items():
            if actor.gone_for is not None:
                continue
            x, y = self._place(actor.footing)
            if actor.is_unit:  # at this size its sprite is lost among the roofs
                for colour, radius in ((INK, 5), (WHITE, 4), (actor.colour, 3)):
                    pygame.draw.circle(canvas, colour, (x, y), radius)
            else:
                pygame.draw.circle(canvas, actor.colour, (x, y), max(3, actor.radius // self._shrink), 1)
                name = name_of(self._stage.world, figure).upper()
                label = Rect(0, 0, min(_WIDEST_NAME, measure(name, Face.SMALL)), 10).move_to(
                    midtop=(x, y + 10)
                )
                while label.clamp(CANVAS).collidelist(names) >= 0 and label.bottom < CANVAS.bottom:
                    label.y += 3
                names.append(label := label.clamp(CANVAS))
                write(canvas, name, label.topleft, actor.colour, Face.SMALL, outline=INK, width=label.width)
        for mark in self._stage.shapes.marks:
            if isinstance(mark, Pin):
                draw_pin(canvas, self._place(project(mark.at, mark.altitude)), mark.label, HUES[mark.hue])
            elif isinstance(mark, Strip):  # an edge to be reached
                start, end = self._place(project(mark.start)), self._place(project(mark.end))
                pygame.draw.line(canvas, HUES[mark.hue], start, end, 3)
        self._goals.draw(canvas)
        how = with_keys("Click, or {ARROWS} and {CONFIRM}, to look").upper()
        write(canvas, how, (6, CANVAS.bottom - 11), DIM, Face.SMALL, outline=INK)

    def _place(self, at: Pixel) -> Pixel:
        limits = self._stage.camera.limits
        x, y = self._shrunk((at[0] - limits.x, at[1] - limits.y))
        return self._box.x + x, self._box.y + y

    def _shrunk(self, size: Pixel) -> Pixel:
        return round(size[0] / self._shrink), round(size[1] / self._shrink)
