"""The board as it is seen: the world, and the purely cosmetic state that goes with it."""

import math

import pygame
from pygame import Rect, Surface, Vector2

from game.art.effects.brushes import glint
from game.art.effects.effect import Effects
from game.art.effects.motion import arc, burst
from game.art.flashes import flicker
from game.art.level.backdrop import draw_sky
from game.art.level.items import carried_sprite, item_sprite
from game.art.level.landscape import LandscapePicture, draw_bedrock, draw_lava, squares_in_view
from game.art.level.marks import draw_brackets, draw_hazard, draw_pointer, stamp
from game.art.level.pixels import SQUARE, box_of, silhouette
from game.art.level.puppet import Puppet
from game.art.level.teams import TEAMS, emblem, health_tag, look_alike
from game.art.palette import GOLD, INK, RED, WHITE, Colour
from game.art.projection import Pixel
from game.engine.world import TABLE, Entity, World
from game.field.board import Board, Square
from game.field.figures import Place
from game.rules.cast import seat_of
from game.rules.level.book import BUILD
from game.rules.level.components import (
    FULL_HP,
    Activation,
    Creation,
    Frozen,
    Gravity,
    Item,
    LitBombs,
    Loot,
    Pawn,
    occupants,
    square_of,
)
from game.rules.level.gadgets import blast_of
from game.rules.level.surroundings import Surroundings
from game.scenes.camera import Camera
from game.storage.characters import character_of
from game.storage.lineup import Lineup
from game.tiled.boards import BoardMap

_JOLT_SECONDS, _TURNOVER_SECONDS = 0.3, 0.6
_ELBOW_ROOM = 12 * SQUARE  # kept in view round whoever is moving


class Stage:
    def __init__(self, lineup: Lineup[BoardMap], world: World, viewport: Rect) -> None:
        self.world, board = world, world.the(Board)
        self.cast = [character_of(seating.sheet, seat) for seat, seating in enumerate(lineup.seats)]
        self.needs_emblem = [sum(look_alike(one, other) for other in self.cast) > 1 for one in self.cast]
        self.camera = Camera(Rect(0, 0, board.width * SQUARE, board.height * SQUARE), viewport)
        self.camera.look_at(self.camera.limits.center)
        self.effects, self.seconds = Effects(), 0.0
        self.puppets: dict[Entity, Puppet] = {}
        self._landscape = LandscapePicture(None if lineup.scenario == BUILD.id else lineup.map)
        self._jolts: dict[Square, tuple[float, int]] = {}  # when each began, and its pixels down the screen
        self._turned_over = -math.inf
        self.watch(world)

    @property
    def down(self) -> int:
        return self.world.the(Gravity).down

    def watch(self, world: World) -> None:
        self.world, known, self.puppets = world, self.puppets, {}
        for figure, place in world.all(Place).items():
            if (puppet := known.get(figure)) is None:
                seat = seat_of(world, figure)
                puppet = Puppet(self.cast[seat], seat, place.at)
                puppet.facing = 1 if math.cos(place.facing) > 0 else -1
            self.puppets[figure], puppet.at = puppet, Vector2(place.at)

    def square_at(self, at: Pixel) -> Square | None:
        x, y = self.camera.to_picture(at)
        inside = self.camera.viewport.collidepoint(at) and self.camera.limits.collidepoint(x, y)
        return (x // SQUARE, y // SQUARE) if inside else None

    def on_canvas(self, square: Square) -> Rect:
        return box_of(square, self.camera.origin)

    def show(self, square: Square, room: int = _ELBOW_ROOM) -> None:
        self.camera.show(box_of(square).inflate(room, room))

    def jolt(self, square: Square, pixels: int) -> None:
        """Knock whatever tile or item is there out of place for a moment."""
        self._jolts[square] = self.seconds, pixels

    def turn_over(self) -> None:
        self._turned_over = self.seconds

    def finish(self) -> None:
        self.effects.finish()
        self._jolts, self._turned_over = {}, -math.inf
        for puppet in self.puppets.values():
            puppet.finish()

    def update(self, dt: float) -> None:
        self.seconds += dt
        self.effects.update(dt)
        self._jolts = {at: jolt for at, jolt in self._jolts.items() if self.seconds - jolt[0] < _JOLT_SECONDS}
        for puppet in self.puppets.values():
            puppet.update(dt)

    def draw_board(self, canvas: Surface) -> None:
        origin, board, viewport = self.camera.origin, self.world.the(Board), self.camera.viewport
        area = self.camera.limits.move(origin).clip(viewport)
        if area != viewport:
            draw_bedrock(canvas, origin)
        self._draw_sky(canvas, area, (origin[0] - viewport.x, 0))
        if self.world.has(TABLE, Creation):
            for square in squares_in_view(canvas, origin, board):
                canvas.fill((226, 238, 255), (box_of(square, origin).topleft, (1, 1)))
        lifts = {
            square: round(pixels * arc((self.seconds - began) / _JOLT_SECONDS))
            for square, (began, pixels) in self._jolts.items()
        }
        self._landscape.draw(canvas, origin, board, self.seconds, lifts)
        draw_lava(canvas, origin, board, self.down, self.seconds)
        for square, item in self.world.the(Loot).lying:
            bob = lifts.get(square, round(1.4 * math.sin(self.seconds * 4 + square[0])) - self.down)
            stamp(canvas, item_sprite(item), self.on_canvas(square).move(0, bob).center)

    def draw_cast(self, canvas: Surface) -> None:
        world, around, down = self.world, Surroundings.of(self.world), self.down
        activation, origin = world.find(TABLE, Activation), self.camera.origin
        self._draw_bombs(canvas, around)
        tags = []
        for figure, puppet in self.puppets.items():
            pawn, frozen = world.get(figure, Pawn), world.has(figure, Frozen)
            glow = WHITE if activation and activation.figure == figure else None
            aloft = not around.gives_footing(square_of(world, figure))
            at = puppet.draw(canvas, origin, self.seconds, down, frozen=frozen, aloft=aloft, glow=glow)
            if pawn.held:
                held = pygame.transform.flip(carried_sprite(pawn.held), puppet.facing < 0, down < 0)
                stamp(canvas, held, (round(at.x) + 7 * puppet.facing, round(at.y) + 3 * down))
            x, y = puppet.centre + origin
            tag = health_tag(puppet.seat, pawn.hp, FULL_HP, self.needs_emblem[puppet.seat])
            tags.append((tag, tag.get_rect(center=(round(x), round(y) - 10 * down))))
            self._draw_if_unseen(canvas, puppet, (round(x), round(y)))
        canvas.fblits(tags)
        if activation and (mover := self.puppets.get(activation.figure)):
            box = Rect(mover.centre + origin, (0, 0)).inflate(SQUARE, SQUARE)
            if self._has_headroom(square_of(world, activation.figure)):  # otherwise its glow is enough
                draw_pointer(canvas, box, WHITE, down, self.seconds)

    def point_out(self, canvas: Surface, square: Square, colour: Colour) -> None:
        if self._has_headroom(square):
            draw_pointer(canvas, self.on_canvas(square), colour, self.down, self.seconds)
        else:
            draw_brackets(canvas, self.on_canvas(square), colour, self.seconds)

    def _has_headroom(self, square: Square) -> bool:
        """A pointer would not cover the face of somebody above, and seem to mean them."""
        return (square[0], square[1] - self.down) not in occupants(self.world)

    def _draw_if_unseen(self, canvas: Surface, puppet: Puppet, at: Pixel) -> None:
        """A badge at the edge of the view points out a character beyond it."""
        viewport, badge = self.camera.viewport, Rect(at, (0, 0)).inflate(9, 9)
        if not viewport.inflate(8, 8).collidepoint(at):
            badge.clamp_ip(viewport.inflate(-2, -2))
            pygame.draw.rect(canvas, TEAMS[puppet.seat].colour, badge.inflate(2, 2), border_radius=3)
            pygame.draw.rect(canvas, INK, badge, border_radius=2)
            stamp(canvas, emblem(puppet.seat), badge.center)

    def _draw_bombs(self, canvas: Surface, around: Surroundings) -> None:
        beat = flicker(self.seconds, 5) % 2
        for bomb in self.world.the(LitBombs).squares:
            for square in filter(around.board.at, blast_of(around, bomb)):
                draw_hazard(canvas, self.on_canvas(square), self.seconds)
            box, sprite = self.on_canvas(bomb), item_sprite(Item.BOMB)
            stamp(canvas, sprite, box.center)
            if beat:
                stamp(canvas, silhouette(sprite, (*RED, 190)), box.center)
            glint(canvas, Vector2(box.right - 4, box.top + 2), 3 + 2 * beat, WHITE if beat else GOLD)

    def _draw_sky(self, canvas: Surface, area: Rect, scroll: Pixel) -> None:
        """After a switch, the new sky sweeps over the old the way that things now fall."""
        overturned, swept = self.down < 0, (self.seconds - self._turned_over) / _TURNOVER_SECONDS
        draw_sky(canvas, area, scroll, self.seconds, overturned=overturned)
        if swept < 1:
            clip = canvas.get_clip()
            canvas.set_clip(area.move(0, round(self.down * area.height * burst(swept))).clip(area))
            draw_sky(canvas, area, scroll, self.seconds, overturned=not overturned)
            canvas.set_clip(clip)
