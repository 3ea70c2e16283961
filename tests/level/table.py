"""A game set out from a small grid, and played with scripted dice.

`.` empty, `#` brick, `?` box, `H` ladder, `S` start; `A` to `D` characters; items as in `ITEMS`.
"""

import math
import re

from game.engine.decisions import Choice, Decision
from game.engine.match import Match
from game.engine.requests import Event, Roll, Settle
from game.engine.world import TABLE
from game.field.board import Board
from game.field.figures import Place
from game.rules.cast import Round, seat_of
from game.rules.level.answers import END, PASS
from game.rules.level.book import BUILD, LEVEL
from game.rules.level.components import (
    Activation,
    Creation,
    Gravity,
    Item,
    Kit,
    Loot,
    Pawn,
    Pile,
    PlayerTurn,
    TurnPhase,
    on_sheet,
    players,
    square_of,
)
from game.rules.level.motion import centre
from game.rules.level.pickups import FULL_PILE
from game.rules.looks import Look
from game.rules.rulebook import Entrant, Sheet, Terms

ITEMS = dict(zip("bxczgmveo", Item, strict=True))
LETTERS = {item: letter for letter, item in ITEMS.items()}


def terms(scenario, board=None, teams=(0, 1), **options):
    entrants = tuple(Entrant(Sheet(f"Player {seat}", Look(), {}), team) for seat, team in enumerate(teams))
    chosen = LEVEL.read_options({name: str(value) for name, value in options.items()})
    return Terms(scenario, board or Board.blank("None", 1, 1), entrants, chosen)


def face_for(letter):
    """The roll that draws this item from a full pile."""
    return FULL_PILE.index(ITEMS[letter]) + 1


class Game:
    """Plays on until there is a decision, or a roll that the test has not given."""

    def __init__(self, match, dice=()):
        self.match, self.world, self.dice, self.log = match, match.world, list(dice), []
        self.run()

    def run(self):
        while True:
            match self.match.request:
                case Event() as event:
                    self.log.append(event)
                    self.match.answer(None)
                case Settle():
                    self.match.step(math.inf)
                case Roll(count) if self.dice:
                    faces, self.dice = tuple(self.dice[:count]), self.dice[count:]
                    self.match.answer(faces)
                case _:
                    return self

    def roll(self, *faces):
        self.dice += faces
        return self.run()

    def choose(self, option, value=None, dice=()):
        self.dice += dice
        self.match.answer(Choice(option, value))
        return self.run()

    def refusal(self, option, value=None):
        return self.decision.refusal(self.world, Choice(option, value))

    def values(self, option):
        offered = next(each for each in self.decision.options if each.id == option)
        return set(offered.aim.candidates(self.world))

    def events(self, kind):
        return [event for event in self.log if isinstance(event, kind)]

    @property
    def decision(self):
        assert isinstance(self.match.request, Decision), self.match.request
        return self.match.request

    @property
    def offered(self):
        return {option.id for option in self.decision.open_options}


class Table(Game):
    """Each letter is a player of its own unless it is among A's `friends`. A's turn is under way."""

    def __init__(
        self,
        grid,
        *dice,
        under=(),
        hp=(),
        held=(),
        friends="",
        dead=(),
        down=1,
        pile=FULL_PILE,
        phase=TurnPhase.ACTIVATIONS,
        characters=4,
        **options,
    ):
        cells = {(x, y): letter for y, row in enumerate(grid.split()) for x, letter in enumerate(row)}
        letters = sorted(letter for letter in cells.values() if letter in "ABCD")
        owners = ["A", *([each for each in letters if each not in "A" + friends] or "Z")]
        world = LEVEL.deploy(terms(BUILD.id, teams=range(len(owners)), characters=characters, **options))
        landscape = re.sub("[A-Da-z]", lambda found: dict(under).get(found[0], "."), grid)
        world.remove(TABLE, Creation)
        world.put(TABLE, Board("Test", tuple(landscape.split())))
        world.put(TABLE, Loot(tuple((at, ITEMS[letter]) for at, letter in cells.items() if letter in ITEMS)))
        world.put(TABLE, Gravity(down))
        world.put(TABLE, Pile(tuple(pile)))
        self.figures = {}
        for square, letter in sorted(cells.items(), key=lambda cell: cell[1]):
            if letter in letters:
                self.figures[letter] = figure = on_sheet(
                    world, owners.index(letter) if letter in owners else 0
                )[0]
                world.put(figure, Place(centre(square)))
                world.change(figure, Pawn, hp=dict(hp).get(letter, 3), held=ITEMS.get(dict(held).get(letter)))
        for seat in dead:
            world.change(on_sheet(world, seat)[-1], Pawn, hp=0)
        for player in players(world):
            world.put(player, Kit())
        mine = tuple(figure for figure in self.figures.values() if seat_of(world, figure) == 0)
        *others, last = players(world)
        world.change(TABLE, Round, number=1, order=(last, *others), begun=2)
        world.put(TABLE, PlayerTurn(players(world)[0], phase, mine))
        super().__init__(Match(world, LEVEL.beat, LEVEL.systems), dice)

    def __getitem__(self, letter):
        return self.figures[letter]

    def pawn(self, letter):
        return self.world.get(self[letter], Pawn)

    def hp(self, letters):
        return [self.pawn(letter).hp for letter in letters]

    def step(self, words):
        """The answer for such as "jump right". Jumps and falls go by gravity, climbs by the screen."""
        pace, *ways = words.split()
        if pace in ("stay", "plunge"):
            return pace, None
        x, y = square_of(self.world, self.world.the(Activation).figure)
        dy = {"jump": -1, "rise": -1, "fall": 1}.get(pace, 0) * self.world.the(Gravity).down
        return pace, (x + ("right" in ways) - ("left" in ways), y + dy + ("down" in ways) - ("up" in ways))

    def go(self, steps):
        for words in steps.split(", "):
            self.choose(*self.step(words))
        return self

    def can(self, words):
        return not self.refusal(*self.step(words))

    def idle(self):
        """Finish the turn, doing nothing more. Everyone who is yet to move must have footing."""
        turn = self.world.the(Round).number, self.world.the(Round).begun
        while self.match.request and turn == (self.world.the(Round).number, self.world.the(Round).begun):
            if isinstance(self.match.request, Roll):
                self.roll(1)
            elif way := self.offered & {END, PASS}:
                self.choose(way.pop())
            else:
                self.choose(option := self.decision.options[0].id, min(self.values(option)))
        return self

    @property
    def grid(self):
        rows = [list(row) for row in self.world.the(Board).rows]
        for (x, y), item in self.world.the(Loot).lying:
            rows[y][x] = LETTERS[item]
        names = {figure: letter for letter, figure in self.figures.items()}
        for figure in self.world.all(Place):
            x, y = square_of(self.world, figure)
            rows[y][x] = names.get(figure, "N")  # a newcomer
        return " ".join(map("".join, rows))
