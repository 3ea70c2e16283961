"""Plays the game as a person does: through the window's own event queue."""

import pygame
from msgspec.structs import replace

from game.art.projection import project, shifted
from game.field.city import Building, City, Terrain
from game.field.geometry import Box, Point
from game.scenes.app import App
from game.scenes.battle.card_row import card_boxes
from game.scenes.battle.curtain import CurtainScene
from game.scenes.battle.scene import BattleScene
from game.scenes.stack import Speed
from game.scenes.tips import tips
from game.storage.lineup import Seating, stock_lineup
from game.storage.monsters import find_sheet
from game.systems.ai import Situation
from game.tiled.scenery import CityMap, Scenery
from game.ui.window import Fit


def town(*buildings, spawns=((6, 8), (16, 8))):
    """Open ground with buildings given as (west, north, east, south, height)."""
    blocks = tuple(Building(Box(*building[:4]), building[4]) for building in buildings)
    city = City(
        "Testville", 30, 16, (Terrain.GROUND,) * 480, blocks, tuple(Point(*spawn) for spawn in spawns)
    )
    return CityMap(city, Scenery((16, 16), ()))


class Driver:
    def __init__(self):
        self.app = App()
        self.stack = self.app.stack
        self.stack.preferences.seen.update(tips())
        pygame.display.set_mode((640, 360))
        pygame.event.clear()

    @property
    def top(self):
        return self.stack.top

    @property
    def canvas(self):
        return self.app.window.canvas

    def frames(self, count=1, dt=0.1):
        for _ in range(count):
            self.app.frame(dt)

    def until(self, done, most=3000):
        for _ in range(most):
            if done():
                return
            self.frames()
        raise AssertionError("It never happened")

    def press(self, *keys, **more):
        for key in keys:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, **more))
            pygame.event.post(pygame.Event(pygame.KEYUP, key=key))
            self.frames()

    def type(self, text):
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
        self.frames()

    def _in_window(self, at):
        fit = Fit.within(pygame.display.get_surface().size)
        return fit.corner[0] + at[0] * fit.scale, fit.corner[1] + at[1] * fit.scale

    def point(self, at):
        pygame.event.post(
            pygame.Event(pygame.MOUSEMOTION, pos=self._in_window(at), rel=(0, 0), buttons=(0, 0, 0))
        )
        self.frames()

    def click(self, at):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=self._in_window(at), button=1))
        self.frames()

    def widget(self, id):
        return next(widget for widget in self.top.form.widgets if widget.id == id)

    def click_on(self, *ids):
        for id in ids:
            self.click(self.widget(id).box.center)

    def click_card(self, name):
        self.click(next(box.center for card, box in card_boxes(self.top.helm.orders) if card.name == name))

    def on_screen(self, point):
        return shifted(project(point), self.top.playback.stage.camera.origin)

    def set_speed(self, speed):
        self.stack.preferences.human_speed = self.stack.preferences.computer_speed = speed

    def fight(self, *monsters, players=("human", "human"), map=None, seed=1, speed=Speed.INSTANT, **options):
        lineup = stock_lineup(players, seed)
        sheets = [find_sheet("invasion", each) if isinstance(each, str) else each for each in monsters]
        seats = tuple(Seating(*pair, seat) for seat, pair in enumerate(zip(players, sheets, strict=True)))
        self.set_speed(speed)
        lineup = replace(lineup, seats=seats, map=map or town(), options=options)
        self.stack.push(BattleScene(self.stack, lineup))
        return self.top

    def show(self, game, *sheets, players=("human", "human"), scenario="", map=None, seed=1, **options):
        """A battle of any monster game, with no animation. Sheets that are not named are drawn."""
        lineup = stock_lineup(players, seed, game, scenario, options)
        named = [find_sheet(game, each) if isinstance(each, str) else each for each in sheets]
        seats = [replace(seat, sheet=sheet) for seat, sheet in zip(lineup.seats, named, strict=False)]
        self.set_speed(Speed.INSTANT)
        self.stack.push(
            BattleScene(
                self.stack,
                replace(lineup, seats=(*seats, *lineup.seats[len(seats) :]), map=map or lineup.map),
            )
        )
        return self.top

    def asked(self, wanted=lambda decision: True):
        """Let the script answer for the humans until this is asked, and let the camera come to rest."""
        battle = next(scene for scene in reversed(self.stack.scenes) if isinstance(scene, BattleScene))
        while True:
            self.until(lambda: battle.helm or self.top is not battle)
            if isinstance(self.top, CurtainScene):
                self.frames(6)
                self.press(pygame.K_RETURN)
                continue
            assert self.top is battle, "It was never asked"
            if wanted(decision := battle.helm.orders.decision):
                self.frames(12)
                return battle.helm.orders
            script = battle.showing.computers.deputy
            battle.playback.decide(script(Situation(battle.playback.world.copy(), decision, 0)))
            self.frames()

    def figure_on_screen(self, figure):
        stage = self.top.playback.stage
        return stage.box_of(figure).move(stage.camera.origin).center

    def push_button(self, *buttons, pad=0):
        for button in buttons:
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                code = getattr(pygame, f"CONTROLLER_BUTTON_{button}")
                pygame.event.post(pygame.Event(kind, instance_id=pad, button=code))
            self.frames()

    def turn_of(self, seat):
        """Pass until it is this seat's go, and let the camera come to rest."""
        while True:
            self.until(lambda: self.top.helm)
            if self.top.helm.orders.decision.seat == seat:
                self.frames(12)
                return self.top.helm.orders
            helm = self.top.helm
            self.press(pygame.K_SPACE)
            if self.top.helm is helm:
                self.press(pygame.K_SPACE)
