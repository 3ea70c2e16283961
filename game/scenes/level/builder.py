"""Placing a piece of the kit, in the creation phase."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect, Surface

from game.art.dither import dissolved
from game.art.lettering import Face, write
from game.art.level.marks import death_mark, draw_brackets, stamp
from game.art.level.pixels import SQUARE
from game.art.level.teams import TEAMS
from game.art.level.tiles import stock_tile
from game.art.palette import CREAM, FAINT, GOLD, RED, WHITE
from game.engine.decisions import Choice, Decision
from game.engine.world import World
from game.field.board import Board, Landscape, Square
from game.rules.level.answers import PASS
from game.rules.level.components import Kit, KitPiece, players
from game.rules.level.creation import START, kit_for
from game.scenes.level.advice import Advice
from game.scenes.level.helm import Action, Helm
from game.scenes.level.playback import Playback
from game.ui.intents import DIRECTIONS, PANS, Clicked, Command, Intent
from game.ui.panels import WARM, Line, Note, draw_panel

_KIT_ROW = 19


def kit_rows(area: Rect) -> dict[KitPiece, Rect]:
    """A kind that has run out keeps its row, so that the others stay where the hand expects them."""
    kinds = dict.fromkeys(kit_for(squares=1, seats=1).pieces)
    return {
        piece: Rect(area.x + 2, area.y + 21 + n * _KIT_ROW, area.width - 4, _KIT_ROW)
        for n, piece in enumerate(kinds)
    }


def draw_piece(
    canvas: Surface, piece: KitPiece, upright: bool, corner: tuple[int, int], kept: float = 1
) -> None:
    squares = piece.squares(0, 1, upright)
    alone = Board.blank("", piece.length, piece.length + 2).painted(squares, piece.kind)
    for x, y in squares:
        if tile := stock_tile(alone, (x, y)):
            canvas.blit(dissolved(tile, kept), (corner[0] + x * SQUARE, corner[1] + (y - 1) * SQUARE))


def draw_kit(canvas: Surface, area: Rect, world: World, seat: int, held: KitPiece | None) -> None:
    draw_panel(canvas, area, edge=TEAMS[seat].colour)
    write(canvas, f"{TEAMS[seat].name}'s kit", (area.x + 5, area.y + 6), TEAMS[seat].colour)
    pieces = world.get(players(world)[seat], Kit).pieces
    for piece, row in kit_rows(area).items():
        if piece == held:
            draw_panel(canvas, row, WARM, GOLD)
        draw_piece(canvas, piece, False, (row.x + 3, row.y + 2), 1 if piece in pieces else 0.25)
        colour = GOLD if piece == held else CREAM if piece in pieces else FAINT
        write(canvas, piece.kind.name, (row.x + 7 + piece.length * SQUARE, row.y + 7), colour, Face.SMALL)
        write(canvas, f"x{pieces.count(piece)}", (row.right - 4, row.y + 5), colour, align="right")


class Builder(Helm):
    keys = "Point or use the {ARROWS}.  Click or {CONFIRM}: place.  {NEXT}: next piece.  {PASS}: turn it"

    def __init__(self, playback: Playback, decision: Decision, before: "Builder | None") -> None:
        """It takes up where the last one left off."""
        super().__init__(playback, decision)
        self._board = self.world.the(Board)
        left = self.world.get(players(self.world)[decision.seat], Kit).pieces
        self._rows = {piece: row for piece, row in kit_rows(playback.layout.kit).items() if piece in left}
        pieces = list(self._rows)
        self.piece: KitPiece = (
            before.piece if before and before.piece in pieces else max(pieces, key=_as_a_floor)
        )
        self.upright: bool = before.upright if before else False
        self.cursor: Square = (
            before.cursor if before else (self._board.width // 2, self._board.height * 2 // 3)
        )
        self._resting_on = before.cursor if before else None  # where the last piece went, until it moves off

    @property
    def choice(self) -> Choice:
        """The piece is held by its middle."""
        (x, y), back = self.cursor, (self.piece.length - 1) // 2
        upright = int(self.upright and self.piece.length > 1)
        return Choice(self.piece.id, (x, y - back, 1) if upright else (x - back, y, 0))

    @property
    def refusal(self) -> str:
        return self.decision.refusal(self.world, self.choice)

    @property
    def complaint(self) -> str:
        """What is said over the board. The piece just placed is no mistake of the player's."""
        return self.warning or ("" if self.cursor == self._resting_on else self.refusal)

    def actions(self) -> Sequence[Action]:
        passing = self.option(PASS)
        assert passing is not None
        return [
            Action("Turn the piece", self._turn),
            Action("Pass", partial(self.playback.decide, Choice(PASS)), passing.refusal),
            Action("Finish it for me", self.playback.finish_building),
        ]

    def advice(self) -> Advice:
        return Advice()

    def handle(self, intent: Intent) -> None:
        for piece, row in self._rows.items():
            if isinstance(intent, Clicked) and row.collidepoint(intent.at):
                if piece == self.piece:
                    self._turn()
                self._take(piece)
        super().handle(intent)

    def point(self, square: Square | None) -> None:
        if square is not None:
            self.cursor, self.warning = square, ""
            self._resting_on = square if square == self._resting_on else None

    def click(self, square: Square) -> None:
        self._resting_on = None
        if not self.refusal:
            self.playback.decide(self.choice)

    def press(self, key: Command) -> None:
        pieces = list(self._rows)
        if key is Command.CONFIRM:
            self.click(self.cursor)
        elif key in (Command.AGAIN, Command.PASS):
            self._turn()
        elif key in (Command.NEXT, Command.PREVIOUS):
            self._take(pieces[(pieces.index(self.piece) + (1 if key is Command.NEXT else -1)) % len(pieces)])
        elif way := (DIRECTIONS | PANS).get(key):
            if self._board.at(square := (self.cursor[0] + way[0], self.cursor[1] + way[1])):
                self.cursor = square
            self.stage.show(self.cursor, 96)

    def draw_over(self, canvas: Surface) -> None:
        squares = self.piece.squares(*self.choice.value)
        boxes, refusal = [self.stage.on_canvas(square) for square in squares], self.refusal
        if refusal and not self.complaint:
            draw_brackets(canvas, self.stage.on_canvas(self.cursor), WHITE, self.stage.seconds)
            return
        whole = boxes[0].unionall(boxes)
        draw_piece(canvas, self.piece, self.upright, whole.topleft, 0.5 if refusal else 0.85)
        for square, box in zip(squares, boxes, strict=True):
            if refusal and (square not in self._board.air or self.piece == START):
                stamp(canvas, death_mark(), box.center)
        pygame.draw.rect(canvas, RED if refusal else WHITE, whole, 1)
        draw_brackets(canvas, whole, RED if refusal else TEAMS[self.decision.seat].colour, self.stage.seconds)
        if reason := self.complaint:
            note, view = Note([Line(reason, CREAM, Face.BODY)], 280), canvas.get_clip()
            note.box.midbottom = whole.centerx, whole.top - 6
            if note.box.top < view.top:
                note.box.top = whole.bottom + 6
            note.box.clamp_ip(view)
            note.draw(canvas, RED)

    def draw_panels(self, canvas: Surface) -> None:
        draw_kit(canvas, self.playback.layout.kit, self.world, self.decision.seat, self.piece)
        self.draw_actions(canvas)

    def _take(self, piece: KitPiece) -> None:
        if piece.kind is not self.piece.kind:
            self.upright = piece.kind is Landscape.LADDER
        self.piece = piece

    def _turn(self) -> None:
        self.upright = not self.upright


def _as_a_floor(piece: KitPiece) -> tuple[bool, int]:
    return piece.kind is Landscape.BRICK, piece.length
