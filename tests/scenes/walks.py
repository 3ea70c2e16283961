"""A way to every screen of the game. Each walk yields whenever it has reached one."""

import pygame
from msgspec.structs import replace

from game.rules.catalogue import GAMES, MONSTER_GAMES
from game.rules.escape.powers.forms import Moult
from game.rules.rulebook import Award
from game.scenes.career.awards import AwardsScene
from game.scenes.career.ending import EndingScene
from game.scenes.lab.rebuild import RebuildScene
from game.scenes.launch import scene_for
from game.scenes.stack import Speed
from game.scenes.tips import TipsScene, tips
from game.storage.careers import Payout
from game.storage.monsters import save_monster, stock_sheets
from game.storage.records.shelf import save_game
from game.storage.records.showing import Showing
from game.storage.sheets import LONGEST_NAME, Filed
from tests.records.matches import finished, played_to, showing_of

LONG = "WMWMWMWMWMWM Ångström-Þórðardóttir WMWMWMWM"[:LONGEST_NAME]


def own(game, name):
    sheet = replace(stock_sheets(game)[name], name=LONG)
    save_monster(Filed(sheet))
    return sheet


def long_named(name):
    lineup = showing_of(name).lineup
    seats = tuple(replace(seat, sheet=replace(seat.sheet, name=LONG)) for seat in lineup.seats)
    return Showing(replace(lineup, seats=seats))


def through(game, *widgets):
    for widget in widgets:
        game.click_on(widget)
        yield


def front_of_house(game):
    yield
    yield from through(game, "SETTINGS", "keys", "done", "reset", "Cancel", "done", "CODEX")
    game.press(pygame.K_ESCAPE, pygame.K_F2)
    yield
    game.press(pygame.K_ESCAPE)
    yield from through(game, "MAPS")
    game.press(pygame.K_ESCAPE)
    for name, cards in tips().items():
        game.stack.push(TipsScene(game.stack, name))
        yield
        yield from through(game, *["next"] * len(cards))
    yield from through(game, "TUTORIAL", "OK")
    game.asked()
    yield


def set_up(game):
    own("invasion", "sinistra")
    game.click_on("SET UP A BATTLE")
    for name in MONSTER_GAMES:
        yield from through(game, name, "sheet@0", "tile-1", "rules", "done")
    yield from through(game, "level")


def lab(game):
    sheet = own("invasion", "sinistra")
    own("red-alert", "mecha-squad")
    game.click_on("MONSTER LAB")
    for name in MONSTER_GAMES:
        yield from through(game, name, "tile-1", "Edit", "name", "Cancel", "back")
    yield from through(game, "Forces", "tile-1", "Edit", "squad-0", "weapon-0", "done", "Done", "back")
    yield from through(
        game, "escape", "tile-1", "back", "Monsters", "tile-2", "ESC-core-blast", "done", "back"
    )
    game.stack.push(
        RebuildScene(game.stack, MONSTER_GAMES["escape"], sheet, Moult(sheet.builds["escape"], 30), print)
    )
    yield


def career(game):
    sheet, book = own("invasion", "sinistra"), MONSTER_GAMES["invasion"]
    yield from through(game, "CAREER", "tile-1")
    for scene in (
        AwardsScene(game.stack, book, Payout(sheet, (Award("A win", "INV-kaiju-spend", 3),))),
        EndingScene(game.stack, book, sheet),
    ):
        game.stack.push(scene)
        game.frames(5, dt=2)
        yield


def platformer_workshops(game):
    yield from through(game, "SUPER GAME LEVEL")
    setup = game.top
    for widget in [each.id for each in setup.form.widgets if each.id != "back"]:
        if widget in [each.id for each in setup.form.widgets]:
            yield from through(game, widget)
        while game.top is not setup:
            game.top.close()


def match_of(name):
    def walk(game):
        game.set_speed(Speed.INSTANT)
        game.stack.push(scene := scene_for(game.stack, played_to(long_named(name), 8)))
        game.frames(8)
        yield
        if game.top is not scene:
            game.press(pygame.K_RETURN)
            game.frames(8)
            yield
        for key in (pygame.K_l, pygame.K_v, pygame.K_i, pygame.K_F1, pygame.K_ESCAPE):
            game.press(key)
            yield
            if key != pygame.K_ESCAPE and game.top is not scene:
                game.press(pygame.K_ESCAPE)
        yield from through(game, "Seats and conceding", "close")
        scene.ledger()
        yield
        scene.close()
        save_game(over := finished(long_named(name)))
        game.stack.push(scene_for(game.stack, over))
        game.frames(25)
        yield
        game.stack.scenes[1].close()
        yield from through(game, "SAVES", "save-0", "Watch the replay")

    walk.__name__ = name
    return walk


WALKS = (front_of_house, set_up, lab, career, platformer_workshops, *map(match_of, GAMES))
