"""The round, the state of the city and the order of play."""

from pygame import Rect, Surface

from game.ai.players import HUMAN
from game.art.figures import figure_portrait
from game.art.lettering import Face, write
from game.art.palette import DIM, EDGE, FAINT, GOLD, INK, PANEL
from game.art.projection import Pixel
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.rules.cast import Force, Identity, Round, Side, leaders, on_table, seat_of
from game.scenes.battle.labels import colour_of, emblem
from game.scenes.battle.layout import TOP_BAR
from game.scenes.battle.playback import Playback
from game.ui.intents import Command
from game.ui.panels import WARM, draw_meter, draw_panel

_CHIPS = Rect(186, 2, 342, 19)
BUTTONS = {
    Command.UNDO: ("UNDO", Rect(530, 2, 28, 19)),
    Command.MAP: ("MAP", Rect(559, 2, 24, 19)),
    Command.LOG: ("LOG", Rect(584, 2, 24, 19)),
    Command.BACK: ("MENU", Rect(609, 2, 29, 19)),
}


def chips(world: World) -> dict[Entity, Rect]:
    """In this round's order, and then whoever is out of it."""
    cast = leaders(world)
    figures = [each for each in dict.fromkeys([*world.the(Round).order, *cast]) if each in cast]
    pitch = min(124, (_CHIPS.width + 2) // len(figures))
    left = _CHIPS.right + 2 - pitch * len(figures)
    return {
        figure: Rect(left + pitch * n, _CHIPS.y, pitch - 2, _CHIPS.height) for n, figure in enumerate(figures)
    }


def draw_top_bar(canvas: Surface, playback: Playback, buildings: int, pointer: Pixel) -> None:
    world, this_round = playback.world, playback.world.the(Round)
    canvas.fill(INK, TOP_BAR)
    canvas.fill(EDGE, (0, TOP_BAR.bottom - 1, TOP_BAR.width, 1))
    limit = f"/{this_round.limit}" if this_round.limit else ""
    left = write(canvas, f"ROUND {max(1, this_round.number)}{limit}", (5, 7), GOLD).right + 6
    boxes = chips(world)
    room = min(box.left for box in boxes.values()) - left - 3
    standing = f"{len(world.the(Battlefield).standing) / buildings:.0%} standing" if buildings else ""
    goal = playback.lineup.book.goal(world)
    write(canvas, goal.upper(), (left, 5), DIM, Face.SMALL, width=room)
    write(canvas, standing.upper(), (left, 13), FAINT, Face.SMALL, width=room)
    for figure, box in boxes.items():
        _draw_chip(canvas, playback, figure, box)
    for label, box in BUTTONS.values():
        colour = GOLD if box.collidepoint(pointer) else DIM
        write(canvas, label, (box.centerx, box.y + 7), colour, Face.SMALL, align="centre")


def _draw_chip(canvas: Surface, playback: Playback, figure: Entity, box: Rect) -> None:
    world = playback.world
    identity, health = world.get(figure, Identity), playback.stage.card_of(figure).health
    playing = on_table(world, figure) or (world.has(figure, Force) and health.value)
    colour = colour_of(world, figure) if playing else FAINT
    asked = playback.question is not None and playback.question.actor == figure
    draw_panel(canvas, box, WARM if asked else PANEL, GOLD if figure == playback.acting else EDGE)
    canvas.blit(figure_portrait(identity.appearance, (22, 17), colour), (box.x + 1, box.y + 1))
    canvas.blit(emblem(world.get(figure, Side).team, colour), (box.x + 1, box.bottom - 8))
    seat, left = seat_of(world, figure), box.x + 25
    human = playback.lineup.seats[seat].player == HUMAN
    who = "CPU" if not human else "YOU" if len(playback.humans) == 1 else f"P{seat + 1}"
    right = box.right - 3
    if box.width > 90:
        right = write(canvas, who, (right, box.y + 3), DIM, Face.SMALL, align="right").left - 3
    write(canvas, identity.name.upper(), (left, box.y + 3), colour, Face.SMALL, width=right - left + 1)
    draw_meter(
        canvas, Rect(left, box.y + 11, box.right - 3 - left, 5), health.value or 0, health.full, colour
    )
