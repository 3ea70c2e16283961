"""The picture of the table: the city, the figures on it and the effects over it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.art.city import CityPicture
from game.art.effects import Blaze, Dust, Effects, Splash, Warp, draw_miasma
from game.art.palette import GOLD, SIDES
from game.art.projection import INCH, Pixel, Upright, project, project_box, shifted, unproject
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield, Lot
from game.field.city import Terrain
from game.field.figures import Body, Place
from game.field.geometry import Point
from game.rules.cast import Identity, Side
from game.rules.events import Gait
from game.rules.rulebook import Rulebook
from game.scenes.battle.actors import STRIDE_INCHES, Actor
from game.scenes.battle.labels import draw_base, draw_label
from game.scenes.camera import Camera
from game.systems.movement import Course
from game.tiled.scenery import CityMap

_SKY, _RIM = 110, 22  # how far past the table's north edge, and past its others, the view may go
_MOST_FIRES = 10
_TRAMPLE_STEP = 0.5
_WATER = (Terrain.SHALLOW, Terrain.DEEP)


class Emphasis(NamedTuple):
    """What the player's attention is on."""

    target: Entity | None = None
    spot: Point | None = None  # must not be hidden by a building
    on_ground: Callable[[Surface, Pixel], None] | None = None


class Stage:
    def __init__(self, book: Rulebook, city_map: CityMap, world: World, viewport: Rect) -> None:
        self.book, self.world = book, world
        self.city, self.effects = CityPicture(city_map), Effects()
        self.signs = Effects()  # dice and captions, which are left out of photographs
        width, depth = city_map.city.width * INCH, city_map.city.depth * INCH
        self.camera = Camera(Rect(-_RIM, -_SKY, width + 2 * _RIM, depth + _SKY + _RIM), viewport)
        self.actors: dict[Entity, Actor] = {}
        self._courses: dict[Entity, Course] = {}
        self._fires: list[Blaze] = []
        self._seconds = 0.0
        for entity, lot in world.all(Lot).items():
            if entity not in world.the(Battlefield).standing and self._is_rubble(lot):
                self.city.collapse(lot.number, instantly=True)
        self.watch(world)

    def watch(self, world: World, *, cut: bool = False) -> None:
        """Catch up with the world. After a cut, nobody has travelled to where it now is."""
        if cut:
            self._courses.clear()
            self.actors.clear()
        self.world = world
        for figure, place in world.all(Place).items():
            card = self.book.figure_card(world, figure)
            if figure not in self.actors or self.actors[figure].gone_for is not None:
                self.actors[figure] = Actor(
                    world.get(figure, Identity).appearance, place, card, colour_of(world, figure)
                )
                self.city.trample(place.at, world.get(figure, Body).radius)
            actor = self.actors[figure]
            if actor.gait is Gait.TELEPORT and actor.place.at != place.at:
                self.effects.add(Warp(project(place.at)))
                self.camera.show(Rect(project(place.at), (0, 0)).inflate(120, 160))
                actor.gait = None
            actor.place, actor.card = place, card
            self._follow(figure, world.find(figure, Course))
        for figure, actor in self.actors.items():
            if actor.gone_for is None and not world.has(figure, Place):
                actor.gone_for = 0.0

    def update(self, dt: float) -> None:
        self._seconds += dt
        self.city.update(dt)
        self.effects.update(dt)
        self.signs.update(dt)
        for actor in self.actors.values():
            actor.update(dt)

    def finish(self) -> None:
        """Skip to the end of whatever is playing."""
        self.effects.finish()
        self.signs.finish()
        for actor in self.actors.values():
            actor.finish()

    def ignite(self, at: Pixel, size: int) -> None:
        self._fires = [*self._fires, Blaze(at, size)][-_MOST_FIRES:]

    def kick_up(self, spot: Point, size: int) -> None:
        wet = self.world.the(Battlefield).terrain_at(spot) in _WATER
        self.effects.add((Splash if wet else Dust)(project(spot), size))

    def box_of(self, entity: Entity) -> Rect:
        if entity in self.actors:
            return self.actors[entity].box
        building = self.world.get(entity, Lot).building
        return project_box(building.footprint, building.height)

    def heart_of(self, entity: Entity) -> Pixel:
        """Where blows land on it."""
        if entity in self.actors:
            return self.actors[entity].chest
        building = self.world.get(entity, Lot).building
        return project(
            Point(building.footprint.centre.x, building.footprint.south - 0.3), building.height / 2
        )

    def figure_at(self, at: Pixel) -> Entity | None:
        """Bases come first, so a figure hidden behind another can still be picked by its own."""
        present = sorted(self.world.all(Place), key=lambda figure: -self.actors[figure].place.at.y)
        radii = {figure: self.world.get(figure, Body).radius for figure in present}
        on_base = [
            each for each in present if self.actors[each].place.at.distance(unproject(at)) <= radii[each]
        ]
        on_body = [each for each in present if self.actors[each].covers(at)]
        nearby = [each for each in present if self.actors[each].box.collidepoint(at)]
        return next(iter(on_base or on_body or nearby), None)

    def building_at(self, at: Pixel) -> Entity | None:
        standing = self.world.the(Battlefield).standing
        under = [entity for entity in standing if self.box_of(entity).collidepoint(at)]
        return max(under, key=lambda entity: standing[entity].footprint.south, default=None)

    def draw(self, canvas: Surface, origin: Pixel, emphasis: Emphasis | None = None) -> None:
        """Fill the canvas's clip area. With no emphasis, it is a bare picture without labels."""
        target, spot, on_ground = emphasis or Emphasis()
        self.city.draw_ground(canvas, origin)
        if on_ground is not None:
            on_ground(canvas, origin)
        actors = {figure: actor for figure, actor in self.actors.items() if actor.visible}
        present = {figure: actor for figure, actor in actors.items() if actor.gone_for is None}
        for figure, actor in present.items():
            radius = self.world.get(figure, Body).radius
            draw_base(canvas, origin, actor, round(radius * INCH))
            if reach := actor.card.aura_inches:
                draw_miasma(canvas, shifted(actor.ground, origin), (radius + reach) * INCH, self._seconds)
        view = canvas.get_clip().move(-origin[0], -origin[1])
        marked = self.world.find(target, Lot) if target is not None else None
        uprights = self.city.uprights(view, self._hiding(view, spot), marked.number if marked else None)
        uprights += [Upright(fire.at[1], partial(fire.draw, age=self._seconds)) for fire in self._fires]
        for figure, actor in actors.items():
            depth = actor.ground[1] + (4 * INCH if actor.place.altitude else 0)
            uprights.append(Upright(depth, partial(actor.draw, outline=GOLD if figure == target else None)))
        for upright in sorted(uprights, key=lambda upright: upright.depth):
            upright.draw(canvas, origin)
        self.effects.draw(canvas, origin)
        if emphasis is not None:
            for actor in present.values():
                draw_label(canvas, origin, actor)
            self.signs.draw(canvas, origin)

    def snapshot(self, centre: Pixel, size: Pixel) -> Surface:
        picture, frame = pygame.Surface(size), Rect((0, 0), size)
        frame.center = centre
        frame.clamp_ip(self.camera.limits)
        self.draw(picture, (-frame.x, -frame.y))
        return picture

    def _hiding(self, view: Rect, spot: Point | None) -> set[int]:
        """The buildings that stand in front of a figure, or of the spot."""
        subjects = [(actor.place.at.y, actor.box) for actor in self.actors.values() if actor.visible]
        if spot is not None:
            subjects.append((spot.y, Rect(shifted(project(spot), (-8, -8)), (16, 16))))
        return {
            self.world.get(entity, Lot).number
            for entity, building in self.world.the(Battlefield).standing.items()
            if (box := project_box(building.footprint, building.height)).colliderect(view)
            for y, subject in subjects
            if y < building.footprint.south
            and (overlap := box.clip(subject)).width > 3
            and overlap.height > 9
        }

    def _follow(self, figure: Entity, course: Course | None) -> None:
        """Flatten what it has passed over since the last look, and let its footfalls be felt."""
        actor, before = self.actors[figure], self._courses.pop(figure, None)
        actor.travelled = course.travelled if course else None
        actor.wet = self.world.the(Battlefield).terrain_at(actor.place.at) in _WATER
        if course is not None:
            actor.journey = course.length or 1.0
            self._courses[figure] = course
        if before is None:
            return
        onward = course is not None and course.waypoints == before.waypoints
        stop = before.blocked.inches if before.blocked else before.length
        end = course.travelled if course and onward else stop
        radius = self.world.get(figure, Body).radius
        for step in range(int(before.travelled / _TRAMPLE_STEP), int(end / _TRAMPLE_STEP) + 1):
            if not (place := before.place_at(step * _TRAMPLE_STEP, 0)).altitude:
                self.city.trample(place.at, radius)
        pace = 0.6 if actor.gait in (None, Gait.TUNNEL) else STRIDE_INCHES / 2
        if not actor.place.altitude and (not onward or end // pace > before.travelled // pace):
            self.city.trample(actor.place.at, radius)
            self.kick_up(actor.place.at, 1 if actor.gait else 2)
            self.camera.shake(1.3)
        if onward:
            self.camera.show(actor.box.inflate(60, 50))

    def _is_rubble(self, lot: Lot) -> bool:
        return self.world.the(Battlefield).terrain_at(lot.building.footprint.centre) is Terrain.RUBBLE


def colour_of(world: World, figure: Entity) -> tuple[int, int, int]:
    return SIDES[world.get(figure, Side).team % len(SIDES)]
