"""The result: who won, why, and what each team got up to."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect, Surface

from game.art.effects.motion import burst, motes, span
from game.art.lettering import Face, write
from game.art.level.backdrop import draw_sky
from game.art.level.pixels import SQUARE
from game.art.level.teams import TEAMS, benched, dressed, emblem, gravestone
from game.art.level.tiles import stock_tiles
from game.art.level.vignette import hop
from game.art.palette import CREAM, DIM, GOLD, INK, Colour
from game.engine.match import Outcome
from game.engine.requests import Event
from game.engine.world import World
from game.rules.cast import Round, seat_of
from game.rules.level import events as ev
from game.rules.level.book import BUILD
from game.rules.level.components import Pawn
from game.rules.level.harm import PIT
from game.scenes.finale import ARRIVAL_SECONDS, FinaleScene
from game.scenes.level.keeping import ask_to_save
from game.scenes.level.playback import Playback
from game.scenes.match import MatchScene
from game.tiled.boards import BoardMap
from game.ui.intents import Command
from game.ui.window import CANVAS

_SKY = Rect(0, 0, 640, 250)
_HP, _FIGHTS, _PUSHES, _ITEMS, _PIT = _COLUMNS = (
    "HP LEFT",
    "FIGHTS WON",
    "PUSHES",
    "ITEMS",
    "LOST TO THE PIT",
)


def tally(world: World, log: Sequence[Event]) -> Counter[tuple[int, str]]:
    """By seat and heading."""
    counts: Counter[tuple[int, str]] = Counter()
    for figure, pawn in world.all(Pawn).items():
        counts[seat_of(world, figure), _HP] += pawn.hp
    for event in log:
        match event:
            case ev.PawnsFought(attacker=attacker, defender=defender, wounded=int(wounded)):
                counts[seat_of(world, attacker if wounded == defender else defender), _FIGHTS] += 1
            case ev.PawnShoved(by=by):
                counts[seat_of(world, by), _PUSHES] += 1
            case ev.ItemGrabbed(figure=figure):
                counts[seat_of(world, figure), _ITEMS] += 1
            case ev.PawnDied(figure=figure) if event.rule == PIT:
                counts[seat_of(world, figure), _PIT] += 1
    return counts


def verdict(world: World, outcome: Outcome) -> tuple[str, str]:
    """A headline, and the reason."""
    names, rounds = [TEAMS[seat].name.upper() for seat in outcome.winners], world.the(Round).number
    headline = f"{' & '.join(names)} WIN{'S' * (len(names) == 1)}!" if names else "A DRAW!"
    if outcome.timed_out:
        return headline, f"Time ran out in round {rounds}: {'most HP wins' if names else 'level on HP'}."
    return headline, f"{'The last team' if names else 'Nobody is left'} standing, in round {rounds}."


class PodiumScene(FinaleScene):
    def __init__(self, game: MatchScene[BoardMap], playback: Playback, rematch: Callable[[], None]) -> None:
        world, log, outcome = playback.world, playback.referee.log, playback.referee.match.outcome
        assert outcome is not None
        self.headline, self.reason = verdict(world, outcome)
        self.counts, self._winners, self._cast = tally(world, log), outcome.winners, playback.stage.cast
        shortcuts = {Command.AGAIN: rematch, Command.LOG: game.log, Command.BACK: game.close}
        save = partial(ask_to_save, game.stack, playback.starting_board)
        actions: dict[str, Callable[[], None]] = {
            "Rematch": rematch,
            **({"Save the board": save} if playback.lineup.scenario == BUILD.id else {}),
            "Log": game.log,
            "Replay": game.watch_again,
            "Leave": game.close,
        }
        super().__init__(game.stack, actions, shortcuts, 112)

    def draw(self, canvas: Surface) -> None:
        draw_sky(canvas, _SKY, (0, 0), self._age, overturned=False)
        pitch = min(120, 520 // len(self._cast))
        middles = [
            CANVAS.centerx + 30 + (2 * n + 1 - len(self._cast)) * pitch // 2 for n in range(len(self._cast))
        ]
        for seat, x in enumerate(middles):
            self._draw_plinth(canvas, seat, x)
        tiles = stock_tiles()
        canvas.fblits([(tiles["clay_top"], (x, _SKY.bottom - SQUARE)) for x in range(0, _SKY.width, SQUARE)])
        colour = TEAMS[self._winners[0]].colour if self._winners else CREAM
        if self._winners:
            _draw_confetti(canvas, colour, self._age)
        canvas.fill(INK, (0, 0, CANVAS.width, 74))  # or Blue would be lost in the sky
        canvas.fill(colour, (0, 74, CANVAS.width, 1))
        top = round(-40 + 56 * burst(span(self._age, 0, 0.4)))
        face = Face.HUGE if len(self._winners) < 3 else Face.BODY
        write(canvas, self.headline, (CANVAS.centerx, top), colour, face, align="centre", outline=INK)
        write(canvas, self.reason, (CANVAS.centerx, 56), CREAM, align="centre", outline=INK)
        canvas.fill(INK, (0, _SKY.bottom, CANVAS.width, CANVAS.height))
        for seat, x in enumerate(middles):
            name = write(canvas, TEAMS[seat].name, (x, _SKY.bottom + 5), TEAMS[seat].colour, align="centre")
            canvas.blit(emblem(seat), (name.left - 8, name.y + 3))
        for row, heading in enumerate(_COLUMNS):
            y = _SKY.bottom + 20 + 12 * row
            write(canvas, heading, (middles[0] - 28, y + 3), DIM, Face.SMALL, align="right")
            for seat, x in enumerate(middles):
                write(canvas, str(self.counts[seat, heading]), (x, y), CREAM, align="centre")
        self.form.draw(canvas)

    def _draw_plinth(self, canvas: Surface, seat: int, x: int) -> None:
        """Winners rise on boxes, and the rest stand, or lie buried, at the foot."""
        floor, character = _SKY.bottom - SQUARE, self._cast[seat]
        if seat in self._winners:
            floor -= round(4 * SQUARE * burst(span(self._age, 0, ARRIVAL_SECONDS)))
            box = pygame.transform.scale_by(stock_tiles()["box"], 4)
            canvas.blit(box, box.get_rect(midtop=(x, floor)))
            sprite = pygame.transform.scale_by(dressed(character, seat), 4)
            floor -= round(24 * hop(self._age, 0.6)) - 4
        else:
            sprite = pygame.transform.scale_by(benched(character, seat), 3)
            if not self.counts[seat, _HP]:
                stone = pygame.transform.scale_by(gravestone(), 3)
                canvas.blit(stone, stone.get_rect(bottomleft=(x + 14, floor + 3)))
                sprite, x = pygame.transform.rotate(sprite, 180), x - 10
            floor += 4
        canvas.blit(sprite, sprite.get_rect(midbottom=(x, floor)))


def _draw_confetti(canvas: Surface, colour: Colour, seconds: float) -> None:
    for n, mote in enumerate(motes(1, 90)):
        x = _SKY.width * mote.angle / math.tau + 6 * math.sin(seconds * 4 + n)
        y = (seconds * (40 + 40 * mote.speed) + mote.lag * _SKY.height) % _SKY.height
        pygame.draw.rect(canvas, (colour, GOLD, CREAM)[n % 3], (x, y, 3, 1 + (n + int(seconds * 8)) % 3))
