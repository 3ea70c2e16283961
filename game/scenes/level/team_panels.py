"""Each team's characters: on the board, waiting on the sheet, or in the Graveyard."""

import pygame
from pygame import Rect, Surface

from game.ai.players import HUMAN
from game.art.lettering import Face, write
from game.art.level.backdrop import draw_sky
from game.art.level.items import carried_sprite, item_sprite
from game.art.level.marks import stamp
from game.art.level.pixels import SQUARE
from game.art.level.teams import TEAMS, benched, dressed, emblem, gravestone, in_ice
from game.art.level.tiles import stock_tiles
from game.art.level.vignette import hop
from game.art.palette import CREAM, CYAN, DIM, EDGE, FAINT, PANEL, RED, shade
from game.engine.world import TABLE, Entity
from game.rules.cast import on_table
from game.rules.level.components import FULL_HP, Activation, Frozen, Pawn, PlayerTurn, characters_of
from game.scenes.level.playback import Playback
from game.ui.panels import draw_meter, draw_panel

_HEADING, _ROW, _ACROSS = 15, 18, 5
_SMALLEST_PORTRAIT, _WIDE_ENOUGH_FOR_WORDS = 44, 96


def draw_team_panels(canvas: Surface, playback: Playback) -> None:
    area, seats = playback.layout.teams, len(playback.lineup.seats)
    for seat in range(seats):
        top, bottom = (area.y + (area.height + 2) * edge // seats for edge in (seat, seat + 1))
        _draw_team(canvas, Rect(area.x, top, area.width, bottom - top - 2), playback, seat)


def _draw_team(canvas: Surface, box: Rect, playback: Playback, seat: int) -> None:
    team, world, acting = TEAMS[seat], playback.world, playback.acting == seat
    figures = characters_of(world, seat)
    alive = any(world.get(figure, Pawn).hp for figure in figures)
    draw_panel(canvas, box, shade(team.colour, 0.2) if acting else PANEL, team.colour if acting else EDGE)
    canvas.blit(emblem(seat), (box.x + 5, box.y + 6))
    write(canvas, team.name, (box.x + 13, box.y + 4), team.colour if alive else FAINT)
    human = playback.lineup.seats[seat].player == HUMAN
    who = "OUT" if not alive else "CPU" if not human else "YOU" if len(playback.humans) == 1 else ""
    write(canvas, who, (box.right - 4, box.y + 6), DIM, Face.SMALL, align="right")
    room = box.height - _HEADING
    listed = len(figures) * _ROW <= room
    rows = len(figures) if listed else -(-len(figures) // _ACROSS)
    spare = room - rows * _ROW
    top = box.y + _HEADING + spare // 2
    if spare - 6 >= _SMALLEST_PORTRAIT:
        _draw_portrait(
            canvas, Rect(box.x + 4, box.y + _HEADING + 2, box.width - 8, spare - 6), playback, seat
        )
        top = box.bottom - rows * _ROW - 2
    for n, figure in enumerate(figures):
        pitch = (box.width - 8) // _ACROSS
        row, column = (n, 0) if listed else divmod(n, _ACROSS)
        slot = Rect(box.x + 3 + column * pitch, top + row * _ROW, box.width - 8 if listed else pitch, _ROW)
        _draw_member(canvas, slot, playback, seat, figure, listed)


def _draw_portrait(canvas: Surface, box: Rect, playback: Playback, seat: int) -> None:
    stage, clip = playback.stage, canvas.get_clip()
    canvas.set_clip(box)
    draw_sky(
        canvas, Rect(box.x, box.y - 30, box.width, 150), (seat * 400, 0), stage.seconds, overturned=False
    )
    canvas.fblits([(stock_tiles()["clay_top"], (x, box.bottom - 8)) for x in range(box.x, box.right, SQUARE)])
    acting, scale = playback.acting == seat, min(4, (box.height - 12) // SQUARE)
    sprite = pygame.transform.scale_by(dressed(stage.cast[seat], seat), scale)
    lift = round(6 * hop(stage.seconds, 0.9)) if acting else 0
    canvas.blit(sprite, sprite.get_rect(midbottom=(box.centerx, box.bottom - 8 + scale - lift)))
    if not acting:
        canvas.fill((124, 116, 156), box, pygame.BLEND_RGB_MULT)
    canvas.set_clip(clip)


def _draw_member(
    canvas: Surface, slot: Rect, playback: Playback, seat: int, figure: Entity, listed: bool
) -> None:
    world, character = playback.world, playback.stage.cast[seat]
    pawn, playing, frozen = world.get(figure, Pawn), on_table(world, figure), world.has(figure, Frozen)
    sprite = dressed(character, seat) if playing else benched(character, seat) if pawn.hp else gravestone()
    stamp(canvas, in_ice(sprite) if frozen else sprite, (slot.x + 9, slot.centery))
    if not listed:
        if playing:
            draw_meter(canvas, Rect(slot.x + 2, slot.bottom - 2, 14, 2), pawn.hp, FULL_HP, RED)
        if pawn.held:
            stamp(canvas, carried_sprite(pawn.held), (slot.x + 17, slot.y + 9))
        return
    activation, turn = world.find(TABLE, Activation), world.find(TABLE, PlayerTurn)
    states = (
        (not pawn.hp, "R.I.P.", FAINT),
        (not playing, "WAITING", FAINT),
        (frozen, "FROZEN", CYAN),
        (activation and activation.figure == figure, "MOVING", CREAM),
        (turn and figure in turn.waiting, "TO MOVE", CREAM),
        (True, "IN PLAY", DIM),
    )
    state, colour = next((word, colour) for holds, word, colour in states if holds)
    write(canvas, str(pawn.number), (slot.x + 20, slot.y + 7), colour, Face.SMALL)
    draw_meter(canvas, Rect(slot.x + 27, slot.y + 7, 20, 5), pawn.hp, FULL_HP, RED if playing else FAINT)
    if slot.width >= _WIDE_ENOUGH_FOR_WORDS:
        write(canvas, state, (slot.x + 51, slot.y + 7), colour, Face.SMALL)
    if pawn.held:
        stamp(canvas, item_sprite(pawn.held), (slot.right - 5, slot.centery))
