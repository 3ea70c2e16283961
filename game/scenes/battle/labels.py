"""What is drawn round a figure so that it can always be found and read."""

import math
from functools import cache, lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from game.art.dither import dissolved
from game.art.lettering import Face, measure, write
from game.art.palette import CREAM, CYAN, DIM, GOLD, INK, RED, Colour, side_colour
from game.art.projection import Pixel, shifted
from game.engine.world import Entity, World
from game.rules.cards import Arcs
from game.rules.cast import NEUTRAL, Side
from game.scenes.battle.actors import Actor
from game.ui.panels import draw_meter

_FACINGS = 48
_PLATE, _STATUSES = 34, 3  # a monster's: how wide, and how many
# A shape for each team, so that sides do not differ by colour alone.
_EMBLEMS = (
    (".###.", "#####", "#####", "#####", ".###."),
    ("..#..", "..#..", ".###.", ".###.", "#####"),
    ("#####", "#...#", "#...#", "#...#", "#####"),
    ("..#..", ".###.", "#####", ".###.", "..#.."),
    ("#...#", ".#.#.", "..#..", ".#.#.", "#...#"),
    ("#####", ".###.", ".###.", "..#..", "..#.."),
)


def colour_of(world: World, figure: Entity) -> Colour:
    side = world.find(figure, Side)
    return DIM if side is None or side.team == NEUTRAL else side_colour(side.team)


@cache
def emblem(team: int, colour: Colour) -> Surface:
    rows = ("", "", "..#") if team == NEUTRAL else _EMBLEMS[team % len(_EMBLEMS)]
    spots = [(x + 1, y + 1) for y, row in enumerate(rows) for x, pixel in enumerate(row) if pixel == "#"]
    picture = Surface((7, 7), pygame.SRCALPHA)
    for x, y in spots:
        picture.fill(INK, (x - 1, y - 1, 3, 3))
    for spot in spots:
        picture.set_at(spot, colour)
    return picture


@cache
def _base(radius: int, colour: Colour) -> Surface:
    disc = Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    pygame.draw.circle(disc, INK, (radius, radius), radius)
    disc = dissolved(disc, 0.5)
    pygame.draw.circle(disc, colour, (radius, radius), radius, 1)
    return disc


@lru_cache(maxsize=256)
def _compass(radius: int, colour: Colour, arcs: Arcs, facing: int) -> Surface:
    """A thick band and an arrowhead for the front, and a broken red one for the back."""
    half, ahead = radius + 14, facing * math.tau / _FACINGS
    picture = Surface((2 * half, 2 * half), pygame.SRCALPHA)

    def at(turn: float, reach: float) -> Vector2:
        return Vector2(half - 0.5, half - 0.5) + Vector2(reach, 0).rotate_rad(ahead + turn)

    def band(middle: float, spread: float, inner: float, outer: float) -> list[Vector2]:
        turns = [middle + spread * (n / 16 - 0.5) for n in range(17)]
        return [*(at(turn, inner) for turn in turns), *(at(turn, outer) for turn in reversed(turns))]

    shapes = [(colour, band(0, arcs.front, radius + 1, radius + 4))]
    if arcs.front < math.tau:
        shapes.append((CREAM, [at(0, radius + 12), at(0.27, radius + 4), at(-0.27, radius + 4)]))
    dashes = [math.pi + arcs.back * share for share in (-0.4, 0, 0.4) if arcs.back]
    shapes += [(RED, band(middle, arcs.back / 5, radius + 1, radius + 3)) for middle in dashes]
    for ink, corners in shapes:
        pygame.draw.polygon(picture, INK, corners, 3)
        pygame.draw.polygon(picture, ink, corners)
    return picture


def draw_base(canvas: Surface, origin: Pixel, actor: Actor) -> None:
    radius = actor.radius
    canvas.blit(_base(radius, actor.colour), shifted(actor.footing, (origin[0] - radius, origin[1] - radius)))
    draw_compass(canvas, shifted(actor.footing, origin), actor, actor.facing)


def draw_compass(canvas: Surface, at: Pixel, actor: Actor, facing: float, alpha: int = 255) -> None:
    if actor.card.arcs is not None:
        picture = _compass(
            actor.radius, actor.colour, actor.card.arcs, round(facing / math.tau * _FACINGS) % _FACINGS
        )
        picture.set_alpha(alpha)
        canvas.blit(picture, picture.get_rect(center=at))


def _drop(actor: Actor) -> int:
    return actor.radius - 2 if actor.card.arcs is None else actor.radius + 9


def label_box(monster: Actor) -> Rect:
    """All that a monster's label covers, in the picture."""
    statuses = [measure(each.label.upper(), Face.SMALL) + 4 for each in monster.card.statuses[:_STATUSES]]
    size = max([_PLATE + 14, *statuses]), 10 + 8 * len(statuses)
    return Rect((0, 0), size).move_to(midtop=shifted(monster.footing, (0, _drop(monster))))


def draw_label(canvas: Surface, origin: Pixel, actor: Actor, shift: int = 0) -> None:
    """Health, defence and statuses, over everything, just south of the base."""
    x, y = shifted(actor.feet if actor.is_unit else actor.footing, origin)
    card, health = actor.card, actor.card.health
    # The body hides the far side of the base, so the arcs show through it.
    draw_compass(canvas, (x, y), actor, actor.facing, 210)
    defences = () if actor.is_unit else [each for each in card.defences if each.value is not None]
    width = _PLATE if not actor.is_unit else 2 + 4 * min(health.full, 5) if health.full > 1 else 0
    x, top = x + shift, y + _drop(actor)
    plate = Rect(x - width // 2, top, width, 8 if defences else 5)
    if width:
        canvas.fill(INK, plate.clip(canvas.get_clip()))
        draw_meter(
            canvas, Rect(plate.x + 1, plate.y + 1, width - 2, 3), health.value or 0, health.full, actor.colour
        )
    if defences:
        left, full = sum(each.value or 0 for each in defences), sum(each.full for each in defences)
        draw_meter(canvas, Rect(plate.x + 1, plate.y + 5, 32, 2), left, full, CYAN)
    if actor.team != NEUTRAL:
        canvas.blit(emblem(actor.team, actor.colour), (plate.x - (7 if width else 3), plate.y - 1))
    if card.ready:
        write(canvas, "!", (plate.right + (2 if width else 6), plate.y), GOLD, Face.SMALL, outline=INK)
    for row, status in enumerate(card.statuses[: 1 if actor.is_unit else _STATUSES]):
        at = (x, plate.bottom + 2 + 8 * row)
        write(canvas, status.label.upper(), at, CREAM, Face.SMALL, align="centre", outline=INK)
