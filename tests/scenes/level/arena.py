"""Puts a small position on the screen, and plays it through the window's event queue."""

from game.engine.referee import Bookmark
from game.engine.world import TABLE
from game.field.board import Board
from game.field.figures import Place
from game.field.geometry import Point
from game.rules.cast import Round
from game.rules.level.components import (
    Activation,
    Gravity,
    Item,
    Loot,
    Pawn,
    PlayerTurn,
    TurnPhase,
    characters_of,
    players,
    square_of,
)
from game.scenes.level.scene import LevelScene
from game.storage.characters import stock_characters
from game.storage.lineup import Lineup, Seating
from game.storage.records.showing import Showing
from game.tiled.boards import BoardMap
from game.tiled.scenery import Scenery

ITEMS = {"x": Item.BOMB, "c": Item.CHARM, "g": Item.GRAVITY_SWITCH, "m": Item.HAMMER}


def lineup_on(board_map, players=("human", "human"), scenario="ready-made", seed=1, **options):
    cast = list(stock_characters().values())
    seats = tuple(Seating(player, cast[seat].sheet, seat) for seat, player in enumerate(players))
    return Lineup("level", scenario, board_map, seats, {"characters": "2", **options}, seed)


class Arena:
    """A has these steps left, or with none is about to enter. B and C are the other seat's."""

    def __init__(self, game, picture, steps=None, held=None, down=1, prepare=None):
        rows = picture.split()
        marks = {letter: (x, y) for y, row in enumerate(rows) for x, letter in enumerate(row)}
        bare = str.maketrans(dict.fromkeys([*"ABC", *ITEMS], "."))
        board = Board("Test", tuple(row.translate(bare) for row in rows))
        showing = Showing(lineup_on(BoardMap(board, Scenery((16, 16), ())), start_rows="any"))
        world = showing.lineup.rules.deploy(showing.lineup.terms)
        self.game, self.a, (self.b, self.c) = game, characters_of(world, 0)[0], characters_of(world, 1)
        for letter, figure in zip("ABC", (self.a, self.b, self.c), strict=True):
            if letter in marks:
                world.put(figure, Place(Point(*marks[letter])))
        world.put(
            TABLE, Loot(tuple((marks[letter], item) for letter, item in ITEMS.items() if letter in marks))
        )
        world.put(TABLE, Gravity(down))
        world.change(self.a, Pawn, held=held)
        world.change(TABLE, Round, number=1, order=tuple(players(world)), begun=1)
        world.put(TABLE, PlayerTurn(players(world)[0], TurnPhase.ACTIVATIONS if steps else TurnPhase.OPENING))
        if steps:
            world.put(TABLE, Activation(self.a, steps, steps))
        if prepare:
            prepare(world)
        showing.referee.go_to(Bookmark(world, 5), to_decision=True)
        self.scene = LevelScene(game.stack, showing)
        game.stack.push(self.scene)
        self.settle()

    @property
    def world(self):
        return self.scene.playback.world

    @property
    def helm(self):
        return self.scene.helm

    @property
    def log(self):
        return self.scene.playback.referee.log

    def at(self, figure):
        return square_of(self.world, figure) if self.world.has(figure, Place) else None

    def settle(self):
        self.game.until(lambda: self.helm or self.game.top is not self.scene, 80)

    def point(self, square):
        self.game.point(self.scene.playback.stage.on_canvas(square).center)

    def click(self, *squares):
        for square in squares:
            self.game.click(self.scene.playback.stage.on_canvas(square).center)
            self.settle()

    def press(self, *keys):
        for key in keys:
            self.game.press(key)
            self.settle()

    def act(self, label):
        click_action(self.game, label)
        self.settle()


def click_action(game, label):
    game.click(next(box.center for action, box in game.top.helm.action_boxes() if action.label == label))
