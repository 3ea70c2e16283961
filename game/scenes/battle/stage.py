"""The picture of the table: the city, the figures on it and the effects over it."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import NamedTuple

import pygame
from msgspec.structs import replace
from pygame import Rect, Surface

from game.art.city import CityPicture
from game.art.effects import Blaze, Dust, Effects, Splash, Warp, draw_miasma, draw_patch
from game.art.palette import GOLD
from game.art.projection import INCH, Pixel, Upright, project, project_box, shifted, unproject
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield, Lot
from game.field.city import Building, Terrain
from game.field.figures import Body, Place
from game.field.geometry import Box, Point
from game.rules.cards import FigureCard
from game.rules.cast import Identity, Side, units_of
from game.rules.events import Gait
from game.rules.rulebook import Rulebook
from game.scenes.battle.actors import STRIDE_INCHES, Actor
from game.scenes.battle.aiming import Pointing
from game.scenes.battle.easel import repaint
from game.scenes.battle.elbow_room import label_shifts, make_way
from game.scenes.battle.labels import colour_of, draw_base, draw_label
from game.scenes.battle.shapes import Shapes
from game.scenes.camera import Camera
from game.systems.gravity import Fall
from game.systems.movement import Course
from game.tiled.scenery import CityMap

_SKY, _RIM = 110, 22  # how far past the table's north edge, and past its others, the view may go
_MOST_FIRES = 10
_TRAMPLE_STEP = 0.5
_WATER = (Terrain.SHALLOW, Terrain.DEEP)
_CARDS_A_FRAME = 16  # of units, so that a big army never costs a frame


class Emphasis(NamedTuple):
    """What the player's attention is on."""

    target: Entity | None = None
    spot: Point | None = None  # must not be hidden by a building
    on_ground: Callable[[Surface, Pixel], None] | None = None
    subject: Entity | None = None  # whoever is being given an order


class Stage:
    def __init__(self, book: Rulebook, city_map: CityMap, world: World, viewport: Rect) -> None:
        self.book, self.world = book, world
        self.city, self.effects = CityPicture(_as_laid_out(city_map, world)), Effects()
        self.signs = Effects()  # dice and captions, which are left out of photographs
        width, depth = city_map.city.width * INCH, city_map.city.depth * INCH
        self.camera = Camera(Rect(-_RIM, -_SKY, width + 2 * _RIM, depth + _SKY + _RIM), viewport)
        self.actors: dict[Entity, Actor] = {}
        self.version = 0  # counts the changes that are more than figures moving
        self._courses: dict[Entity, Course] = {}
        self._cards: dict[Entity, FigureCard] = {}
        self._stale: dict[Entity, None] = {}  # units whose cards may have changed, the stalest first
        self._shapes: Shapes | None = None
        self._field: Battlefield | None = None
        self._blocks: dict[Entity, Rect] = {}  # the pictures of the standing buildings
        self._pictured = {entity: lot.building for entity, lot in world.all(Lot).items()}
        self._fires: list[Blaze] = []
        self._seconds = 0.0
        self._drawn_version = 0
        self.on_footfall: Callable[[int, bool], None] = lambda x, wet: None
        for entity, lot in world.all(Lot).items():
            if entity not in world.the(Battlefield).standing:
                self.city.collapse(lot.number, instantly=True)
        self.watch(world)

    def watch(self, world: World, *, cut: bool = False, moving: bool = False) -> None:
        """Catch up with the world. After a cut, nobody has travelled to where it now is."""
        if cut:
            self._courses.clear()
            self.actors.clear()
        self.world = world
        if not moving:
            self.version, self._cards, self._shapes = self.version + 1, {}, None
        if rebuilt := world.the(Battlefield) is not self._field:
            self._survey()
        for figure, place in world.all(Place).items():
            actor = self.actors.get(figure)
            if entering := actor is None or actor.gone_for is not None:
                self._enter(figure, place)
            if entering or rebuilt or place is not self.actors[figure].place or figure in self._courses:
                self._move(figure, place)
            if not moving:
                self._dress(figure)
        for figure, actor in self.actors.items():
            if actor.gone_for is None and not world.has(figure, Place):
                actor.gone_for = 0.0

    def card_of(self, figure: Entity) -> FigureCard:
        if figure not in self._cards:
            self._cards[figure] = self.book.figure_card(self.world, figure)
        return self._cards[figure]

    @property
    def shapes(self) -> Shapes:
        """What the rules have marked on the table."""
        if self._shapes is None:
            self._shapes = Shapes(self.world, self.book.marks(self.world))
        return self._shapes

    def update(self, dt: float) -> None:
        self._seconds += dt
        self.city.update(dt)
        self.effects.update(dt)
        self.signs.update(dt)
        for figure in list(self._stale)[:_CARDS_A_FRAME]:
            del self._stale[figure]
            if self.world.has(figure, Place):
                self.actors[figure].card = self.card_of(figure)
        make_way(self._monsters)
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

    def kick_up(self, spot: Point, size: int, altitude: float = 0.0) -> None:
        wet = not altitude and self.world.the(Battlefield).terrain_at(spot) in _WATER
        self.effects.add((Splash if wet else Dust)(project(spot, altitude), size))

    def box_of(self, entity: Entity) -> Rect:
        """For a force, its first unit's; for anything else off the table, the middle of the view."""
        if lot := self.world.find(entity, Lot):
            return self._blocks.get(entity) or project_box(lot.building.footprint, lot.building.height)
        if entity not in self.actors:
            entity = next(
                (each for each in units_of(self.world, entity) if self.world.has(each, Place)), entity
            )
        return self.actors[entity].box if entity in self.actors else Rect(self.camera.view.center, (1, 1))

    def heart_of(self, entity: Entity) -> Pixel:
        """Where blows land on it."""
        if entity in self.actors:
            return self.actors[entity].chest
        if (lot := self.world.find(entity, Lot)) is None:
            return self.box_of(entity).center
        building = self.world.the(Battlefield).standing.get(entity, lot.building)
        return project(
            Point(building.footprint.centre.x, building.footprint.south - 0.3), building.height / 2
        )

    def frame(self, subject: Entity, *others: Entity) -> None:
        """Bring it into view with room for dice overhead, and the others too if they fit."""
        boxes = [self.box_of(each).inflate(50, 36) for each in (subject, *others)]
        self.camera.show(boxes[0].inflate(60, 44).move(0, -4), *boxes[1:])

    def pointing(self, at: Pixel, through: Entity | None = None) -> Pointing:
        """What is at a pixel of the canvas. `through` is picked only if no other figure is behind it."""
        at = self.camera.to_picture(at)
        behind = None if through is None else self.figure_at(at, through)
        return Pointing(unproject(at), self.figure_at(at) if behind is None else behind, self.building_at(at))

    def figure_at(self, at: Pixel, but: Entity | None = None) -> Entity | None:
        """Units and bases come first, so a figure hidden behind another can still be picked."""
        near = {
            figure: actor
            for figure, actor in self.actors.items()
            if figure != but
            and actor.gone_for is None
            and abs(actor.place.at.x * INCH - at[0]) < (20 if actor.is_unit else 90)
        }
        spot = unproject(at)
        units = [each for each, actor in near.items() if actor.is_unit and actor.box.collidepoint(at)]
        if units:
            return min(units, key=lambda each: unproject(near[each].box.center).distance(spot))
        present = sorted(near, key=lambda figure: -near[figure].place.at.y)
        on_base = [
            each
            for each in present
            if unproject(near[each].footing).distance(spot) * INCH <= near[each].radius
        ]
        on_body = [each for each in present if near[each].covers(at)]
        nearby = [each for each in present if near[each].box.collidepoint(at)]
        return next(iter(on_base or on_body or nearby), None)

    def building_at(self, at: Pixel) -> Entity | None:
        under = [entity for entity, _ in Rect(at, (1, 1)).collidedictall(self._blocks, True)]
        return max(under, key=lambda entity: self._blocks[entity].bottom, default=None)

    def draw(self, canvas: Surface, origin: Pixel, emphasis: Emphasis | None = None) -> None:
        """Fill the canvas's clip area. With no emphasis, it is a bare picture without labels."""
        focus, view = emphasis or Emphasis(), canvas.get_clip().move(-origin[0], -origin[1])
        wings, close_by = view.inflate(140, 200), view.inflate(60, 60)
        actors = {
            each: actor
            for each, actor in self.actors.items()
            if (close_by if actor.is_unit and not actor.aloft else wings).collidepoint(actor.feet)
            and actor.visible
        }
        present = [actor for actor in actors.values() if actor.gone_for is None]
        repaint(actors.values(), self._seconds, busy=self.version != self._drawn_version)
        self._drawn_version = self.version
        self.city.draw_ground(canvas, origin)
        if emphasis is not None:
            self.shapes.draw_under(canvas, origin)
        if focus.on_ground is not None:
            focus.on_ground(canvas, origin)
        for actor in present:
            if not actor.floor:
                self._draw_footing(actor, canvas, origin)
        faded = self._hiding(view, actors, focus)
        marked = self.world.find(focus.target, Lot) if focus.target is not None else None
        numbers = {self.world.get(entity, Lot).number for entity in faded}
        uprights = self.city.uprights(view, numbers, marked.number if marked else None)
        uprights += [Upright(fire.at[1], partial(fire.draw, age=self._seconds)) for fire in self._fires]
        uprights += self.shapes.uprights(view, self._seconds)
        for figure, actor in actors.items():
            depth = self._depth_of(actor)
            if actor.floor and actor.gone_for is None:
                uprights.append(Upright(depth - 0.5, partial(self._draw_footing, actor)))
            uprights.append(
                Upright(depth, partial(actor.draw, outline=GOLD) if figure == focus.target else actor.draw)
            )
            if actor.card.burning and actor.gone_for is None:
                flames = partial(
                    draw_patch, "fire", shifted(actor.feet, (0, -2 - actor.radius)), self._seconds
                )
                uprights.append(Upright(depth + 0.1, flames))
        for upright in sorted(uprights, key=attrgetter("depth")):
            upright.draw(canvas, origin)
        self._draw_hidden_units(canvas, origin, present, view, faded)
        self.effects.draw(canvas, origin)
        if emphasis is not None:
            self.shapes.draw_over(canvas, origin, self._seconds)
            shifts = label_shifts(self._monsters)
            for actor in present:
                draw_label(canvas, origin, actor, shifts.get(actor, 0))
            self.signs.draw(canvas, origin)

    def snapshot(self, centre: Pixel, size: Pixel) -> Surface:
        picture, frame = pygame.Surface(size), Rect((0, 0), size)
        frame.center = centre
        frame.clamp_ip(self.camera.limits)
        for actor in self.actors.values():
            actor.sit_for_photo()
        self.draw(picture, (-frame.x, -frame.y))
        return picture

    @property
    def _monsters(self) -> list[Actor]:
        return [actor for actor in self.actors.values() if not actor.is_unit and actor.gone_for is None]

    def _draw_footing(self, actor: Actor, canvas: Surface, origin: Pixel) -> None:
        draw_base(canvas, origin, actor)
        if reach := actor.card.aura_inches:
            draw_miasma(canvas, shifted(actor.footing, origin), actor.radius + reach * INCH, self._seconds)

    def _depth_of(self, actor: Actor) -> float:
        """A figure on a roof is in front of the building under it, and one in the air of all that is near."""
        south = actor.place.at.y
        if actor.floor:
            south = max(
                (each.footprint.south + 0.1 for each in self._under(actor.place, actor.radius)), default=south
            )
        return (south + (4 if actor.aloft and actor.gait is not Gait.CLIMB else 0)) * INCH

    def _under(self, place: Place, radius: int) -> list[Building]:
        """The buildings that a base of so many pixels stands on or flies over."""
        at, altitude = place.at, place.altitude + 0.01
        nearby = self.world.the(Battlefield).near(Box.around(at, at, 1)).values()
        reach = radius / INCH
        return [
            each
            for each in nearby
            if each.height <= altitude
            and each.footprint.distance(at) < (reach if altitude - each.height < 0.1 else 0.01)
        ]

    def _hiding(self, view: Rect, actors: dict[Entity, Actor], focus: Emphasis) -> set[Entity]:
        """The buildings that stand in front of a monster, or of what the player's attention is on."""
        subjects = [
            (self._depth_of(actor), actor.box)
            for figure, actor in actors.items()
            if not actor.is_unit or figure in (focus.target, focus.subject)
        ]
        if focus.spot is not None:
            subjects.append((focus.spot.y * INCH, Rect(shifted(project(focus.spot), (-8, -8)), (16, 16))))
        return {
            entity
            for entity, box in view.collidedictall(self._blocks, True)
            for depth, subject in subjects
            if depth < box.bottom and (overlap := box.clip(subject)).width > 3 and overlap.height > 9
        }

    def _draw_hidden_units(
        self, canvas: Surface, origin: Pixel, present: list[Actor], view: Rect, faded: set[Entity]
    ) -> None:
        """With dozens of units, fading every building in front of one would fade the whole city."""
        if not (units := [actor for actor in present if actor.is_unit]):
            return
        screens = [box for entity, box in view.collidedictall(self._blocks, True) if entity not in faded]
        screens += [actor.box for actor in present if not actor.is_unit]
        for actor in units:
            covering = Rect(actor.box.center, (1, 1)).collidelistall(screens)
            if covering and max(screens[n].bottom for n in covering) > self._depth_of(actor):
                actor.draw_through(canvas, origin)

    def _survey(self) -> None:
        self._field = field = self.world.the(Battlefield)
        self._blocks = {
            entity: project_box(each.footprint, each.height) for entity, each in field.standing.items()
        }
        for entity, building in field.standing.items():
            if building != self._pictured[entity]:
                self._pictured[entity] = building
                self.city.restyle(self.world.get(entity, Lot).number, building)

    def _enter(self, figure: Entity, place: Place) -> None:
        world = self.world
        appearance, radius = world.get(figure, Identity).appearance, world.get(figure, Body).radius
        self.actors[figure] = Actor(
            appearance, place, self.card_of(figure), radius, world.get(figure, Side).team
        )
        self._dress(figure)
        if appearance.kit is None and not place.altitude:
            self.city.trample(place.at, radius)

    def _dress(self, figure: Entity) -> None:
        actor = self.actors[figure]
        actor.appearance, actor.team = (
            self.world.get(figure, Identity).appearance,
            self.world.get(figure, Side).team,
        )
        actor.colour = colour_of(self.world, figure)
        if actor.is_unit:
            self._stale.setdefault(figure)
        else:
            actor.card = self.card_of(figure)

    def _move(self, figure: Entity, place: Place) -> None:
        actor = self.actors[figure]
        if actor.gait is Gait.TELEPORT and actor.place.at != place.at:
            self.effects.add(Warp(project(place.at)))
            self.camera.show(Rect(project(place.at), (0, 0)).inflate(120, 160))
            actor.gait = None
        roofs = self._under(place, actor.radius) if place.altitude else ()
        actor.stand(place, max((each.height for each in roofs), default=0.0))
        actor.falling = self.world.has(figure, Fall)
        actor.wet = not place.altitude and self.world.the(Battlefield).terrain_at(place.at) in _WATER
        self._follow(figure, self.world.find(figure, Course))

    def _follow(self, figure: Entity, course: Course | None) -> None:
        """Flatten what it has passed over since the last look, and let its footfalls be felt."""
        actor, before = self.actors[figure], self._courses.pop(figure, None)
        actor.travelled = course.travelled if course else None
        if course is not None:
            actor.journey = course.length or 1.0
            self._courses[figure] = course
        if before is None:
            return
        onward = course is not None and course.waypoints == before.waypoints
        if onward and figure == min(self._courses):
            self.camera.show(actor.box.inflate(60, 50))
        if actor.is_unit:
            return
        stop = before.blocked.inches if before.blocked else before.length
        end = course.travelled if course and onward else stop
        radius = self.world.get(figure, Body).radius
        for step in range(int(before.travelled / _TRAMPLE_STEP), int(end / _TRAMPLE_STEP) + 1):
            if not (place := before.place_at(step * _TRAMPLE_STEP, 0)).altitude:
                self.city.trample(place.at, radius)
        pace = 0.6 if actor.gait in (None, Gait.TUNNEL) else STRIDE_INCHES / 2
        if not actor.aloft and (not onward or end // pace > before.travelled // pace):
            if not actor.floor:
                self.city.trample(actor.place.at, radius)
            self.kick_up(actor.place.at, 1 if actor.gait else 2, actor.floor)
            self.camera.shake(1.3)
            self.on_footfall(actor.feet[0], actor.wet)


def _as_laid_out(city_map: CityMap, world: World) -> CityMap:
    """A game may have cut the map's bridges into segments."""
    buildings = dict(enumerate(city_map.city.buildings)) | {
        it.number: it.building for it in world.all(Lot).values()
    }
    return replace(
        city_map, city=replace(city_map.city, buildings=tuple(buildings[n] for n in sorted(buildings)))
    )
