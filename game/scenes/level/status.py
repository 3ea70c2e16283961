"""The strip along the top, and the panel that says whose move it is and how much of it is left."""

import pygame
from pygame import Rect, Surface

from game.ai.players import HUMAN
from game.art.dice import DIE, draw_die
from game.art.lettering import Face, write, write_paragraph, write_to_fit
from game.art.level.teams import TEAMS
from game.art.palette import CREAM, CYAN, DIM, FAINT, GOLD
from game.art.projection import Pixel
from game.engine.world import TABLE
from game.field.board import Board
from game.rules.cast import Round, name_of
from game.rules.counting import counted
from game.rules.level.components import Activation
from game.scenes.level.helm import Helm
from game.scenes.level.playback import Playback
from game.ui.bindings import key_name
from game.ui.intents import Command
from game.ui.panels import draw_arrow, draw_heading, draw_meter, draw_panel

TOP_BUTTONS = {
    Command.UNDO: Rect(416, 0, 46, 23),
    Command.SPEED: Rect(462, 0, 84, 23),
    Command.LOG: Rect(546, 0, 40, 23),
    Command.BACK: Rect(586, 0, 54, 23),
}


def draw_top_strip(canvas: Surface, playback: Playback, speed: str, pointer: Pixel) -> None:
    world = playback.world
    draw_heading(canvas, "SUPER GAME LEVEL")
    number = world.the(Round).number
    facts = (
        f"{f'Round {number}' if number else world.the(Board).title}  -  {playback.lineup.rules.goal(world)}"
    )
    write(canvas, facts.upper(), (128, 10), DIM, Face.SMALL, width=286)
    for label, (command, box) in zip(
        ("UNDO", f"{speed} SPEED", "LOG", "MENU"), TOP_BUTTONS.items(), strict=True
    ):
        colour = GOLD if box.collidepoint(pointer) else DIM
        write(canvas, label, (box.centerx, 5), colour, Face.SMALL, align="centre")
        write(
            canvas,
            key_name(command).upper(),
            (box.centerx, 13),
            FAINT,
            Face.SMALL,
            align="centre",
            width=box.width,
        )


def draw_status(canvas: Surface, playback: Playback, helm: Helm | None) -> None:
    box, world, down = playback.layout.status, playback.world, playback.stage.down
    seat, activation = helm.decision.seat if helm else playback.acting, world.find(TABLE, Activation)
    draw_panel(canvas, box)
    if seat is not None:
        team = TEAMS[seat]
        pygame.draw.rect(canvas, team.colour, box, 1)
        title = name_of(world, activation.figure) if activation else team.name
        write_to_fit(canvas, title, Rect(box.x + 5, box.y + 3, box.width - 10, 14), team.colour)
    if activation:
        draw_die(canvas, (box.x + 5, box.y + 20), activation.rolled, None)
        steps = counted(activation.steps, "step")
        write(canvas, steps, (box.x + DIE + 10, box.y + 21), CREAM)
        meter = Rect(box.x + 5, box.y + 36, (box.width - 9) * activation.rolled // 6 - 1, 6)
        draw_meter(canvas, meter, activation.steps, activation.rolled, GOLD)
    elif helm:
        write_paragraph(canvas, helm.prompt, Rect(box.x + 5, box.y + 19, box.width - 10, 26))
    elif seat is not None and playback.lineup.seats[seat].player != HUMAN:
        write(canvas, "CPU's turn", (box.x + 5, box.y + 24), DIM)
    draw_arrow(canvas, (box.x + 8, box.y + 50 - (down < 0)), (0, down), CYAN)
    write(canvas, f"GRAVITY {'DOWN' if down > 0 else 'UP'}", (box.x + 15, box.y + 48), CYAN, Face.SMALL)
    if activation and activation.rises and activation.steps:
        write(
            canvas, f"RISE {activation.rises}", (box.right - 5, box.y + 48), GOLD, Face.SMALL, align="right"
        )
