"""A badge at the edge of the view for each monster that is out of it."""

from pygame import Rect, Surface, Vector2

from game.art.figures import figure_portrait
from game.art.palette import GOLD, INK
from game.engine.world import Entity
from game.scenes.battle.stage import Stage
from game.ui.panels import draw_arrow, draw_panel

_BADGE = Rect(0, 0, 24, 19)
_SIDES, _TOP, _BOTTOM = 22, 58, 38  # clear of the prompt and the tabs


def badges(stage: Stage, keep_clear: list[Rect]) -> dict[Entity, Rect]:
    viewport, placed = stage.camera.viewport, dict[Entity, Rect]()
    track = Rect(viewport.x + _SIDES, viewport.y + _TOP, viewport.w - 2 * _SIDES, viewport.h - _TOP - _BOTTOM)
    for figure, actor in stage.actors.items():
        body = actor.box.move(stage.camera.origin)
        if actor.is_unit or actor.gone_for is not None or body.colliderect(viewport):
            continue
        box = _BADGE.move_to(center=Rect(body.center, (1, 1)).clamp(track).topleft)
        while (hit := box.collidelist(taken := [*keep_clear, *placed.values()])) >= 0:
            box.top = taken[hit].bottom + 2
        placed[figure] = box
    return placed


def draw_badges(canvas: Surface, stage: Stage, target: Entity | None, keep_clear: list[Rect]) -> None:
    for figure, box in badges(stage, keep_clear).items():
        actor = stage.actors[figure]
        colour = GOLD if figure == target else actor.colour
        draw_panel(canvas, box, INK, colour)
        inside = box.inflate(-2, -2)
        canvas.blit(figure_portrait(actor.appearance, inside.size, actor.colour), inside)
        x, y = Vector2(actor.box.move(stage.camera.origin).center) - box.center
        way = (1 if x > 0 else -1, 0) if abs(x) > abs(y) else (0, 1 if y > 0 else -1)
        tip = box.centerx + 16 * way[0], box.centery + 13 * way[1]
        draw_arrow(canvas, tip, way, INK, 6)
        draw_arrow(canvas, tip, way, colour, 4)
