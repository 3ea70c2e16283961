"""Buildings and bridges on the table: standing, shaken, faded, marked and falling."""

import math
from functools import cached_property, partial

import pygame
from pygame import Rect, Surface

from game.art.city.bridges import Bridge
from game.art.city.brush import outlined, silhouette
from game.art.city.buildings import building_shadow, building_sprite, sprite_box
from game.art.city.ground import Ground
from game.art.city.wreckage import SPILL, flotsam, rubble_heap
from game.art.dither import dissolved
from game.art.palette import GOLD, INK, WHITE, Colour
from game.art.projection import RISE, Pixel, Upright, project_box, shifted
from game.field.city import Building, City

COLLAPSE_SECONDS = 0.8
_SHAKE_SECONDS = 0.35
_RUIN_SHOWS = 0.5  # the share of a collapse after which the wreck replaces the shadow
_CRUMBLES = 0.7  # and after which what is left of the sprite dissolves
_RING = 3
_CHALK: Colour = (176, 170, 200)
_GHOST = 0.125  # the share of a faded building's pixels that stays


class _Piece:
    """One sprite of a structure, and the other ways of showing it."""

    def __init__(self, sprite: Surface, box: Rect, foot: int, floor: Rect | None) -> None:
        self.sprite, self.box, self.foot, self._floor = sprite, box, foot, floor

    @cached_property
    def ghost(self) -> Surface:
        """A thin veil within the outline, over a solid floor that shows where the building stands."""
        ghost = dissolved(self.sprite, _GHOST if self._floor else 0.5)
        if self._floor is None:
            return ghost
        edge = pygame.mask.from_surface(self.sprite).outline()
        pygame.draw.lines(ghost, _CHALK, True, edge)
        floor = self._floor.move(-self.box.x, -self.box.y)
        ghost.fill((58, 52, 82), floor)
        ghost.set_clip(floor)
        for x in range(floor.x - floor.height, floor.right, 6):
            pygame.draw.line(ghost, (84, 76, 112), (x, floor.bottom), (x + floor.height, floor.y))
        ghost.set_clip(None)
        ground_floor = Rect(floor.x, floor.bottom - RISE, floor.width, RISE)
        ghost.blit(self.sprite, ground_floor, ground_floor)
        pygame.draw.rect(ghost, INK, floor, 1)
        pygame.draw.rect(ghost, _CHALK, (floor.x + 1, floor.y + 1, floor.width - 2, floor.height - RISE), 1)
        return ghost

    @cached_property
    def halo(self) -> Surface:
        """A gold wash in a ring, `_RING` larger than the sprite on every side."""
        shape = Surface(self.box.inflate(2 * _RING, 2 * _RING).size, pygame.SRCALPHA)
        shape.blit(silhouette(self.sprite, GOLD), (_RING, _RING))
        ring = outlined(outlined(outlined(shape, WHITE), GOLD), INK)
        pygame.surfarray.pixels_alpha(ring)[pygame.surfarray.array_alpha(shape) > 0] = 44
        return ring


class Structure:
    def __init__(self, building: Building, city: City, ground: Ground) -> None:
        self._building, self._ground = building, ground
        self._bridge = Bridge(building.footprint, city) if building.kind == "bridge" else None
        self.footprint = project_box(building.footprint)
        self.box = sprite_box(building).inflate(8, 8)
        self._shaking = 0.0  # seconds left
        self._fallen: float | None = None  # the share of its collapse that is over
        if self._bridge:
            roadway, box = self._bridge.deck()
            ground.mark(self, roadway, box.topleft)
        else:
            ground.shade(self, building_shadow(building))

    @property
    def moving(self) -> bool:
        return self._shaking > 0 or (self._fallen is not None and self._fallen < 1)

    def restyle(self, building: Building) -> None:
        self._building, self.box = building, sprite_box(building).inflate(8, 8)
        self.__dict__.pop("_pieces", None)
        if not self._bridge:
            self._ground.clear(self)
            self._ground.shade(self, building_shadow(building))

    def shake(self) -> None:
        self._shaking = _SHAKE_SECONDS

    def collapse(self, instantly: bool) -> None:
        self._fall_to(1.0 if instantly else self._fallen or 0.0)

    def update(self, dt: float) -> None:
        self._shaking = max(0.0, self._shaking - dt)
        if self._fallen is not None:
            self._fall_to(min(1.0, self._fallen + dt / COLLAPSE_SECONDS))

    def uprights(self, faded: bool, marked: bool) -> list[Upright]:
        if self._fallen == 1:
            return []
        if self._fallen is not None:
            return [
                Upright(piece.foot, partial(self._draw_falling, piece, self._fallen))
                for piece in self._pieces
            ]
        found = [Upright(piece.foot, partial(self._draw, piece, faded)) for piece in self._pieces]
        if marked:
            # Just in front of its neighbours in the row, which would otherwise cover the ring.
            found += [Upright(piece.foot + 0.5, partial(self._draw_halo, piece)) for piece in self._pieces]
        return found

    @cached_property
    def _pieces(self) -> list[_Piece]:
        if self._bridge:
            return [_Piece(sprite, box, box.bottom, None) for sprite, box in self._bridge.superstructure()]
        sprite = building_sprite(self._building)
        return [_Piece(sprite, sprite_box(self._building), self.footprint.bottom, self.footprint)]

    def _fall_to(self, share: float) -> None:
        if (self._fallen or 0) < _RUIN_SHOWS <= share:
            wreck = (
                flotsam(self.footprint)
                if self._bridge
                else rubble_heap(self.footprint, self._pieces[0].sprite)
            )
            self._ground.clear(self)
            self._ground.mark(self, wreck, shifted(self.footprint.topleft, (-SPILL, -SPILL)))
        self._fallen = share

    def _sway(self) -> int:
        return round(math.cos(self._shaking * 70) * 2.4 * self._shaking / _SHAKE_SECONDS)

    def _draw(self, piece: _Piece, faded: bool, canvas: Surface, origin: Pixel) -> None:
        canvas.blit(
            piece.ghost if faded else piece.sprite, piece.box.move(origin[0] + self._sway(), origin[1])
        )

    def _draw_halo(self, piece: _Piece, canvas: Surface, origin: Pixel) -> None:
        canvas.blit(piece.halo, piece.box.move(origin[0] + self._sway() - _RING, origin[1] - _RING))

    def _draw_falling(self, piece: _Piece, share: float, canvas: Surface, origin: Pixel) -> None:
        """Sink it into the ground, each storey shuddering by itself."""
        rise = piece.box.height if self._bridge else self._building.height * RISE + 4
        sunk = round(rise * min(1.0, share / 0.9) ** 2)
        sprite = piece.sprite if share < _CRUMBLES else dissolved(piece.sprite, (1 - share) / (1 - _CRUMBLES))
        x, y = shifted(piece.box.topleft, origin)
        showing = piece.foot - piece.box.y - sunk
        for top in range(0, showing, RISE):
            jolt = round(math.sin(share * 50 + top * 0.07) * (1 + 2 * share))
            canvas.blit(sprite, (x + jolt, y + top + sunk), (0, top, sprite.width, min(RISE, showing - top)))
