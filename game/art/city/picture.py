"""A whole city as the battle screen shows it."""

from collections.abc import Collection
from functools import partial

from pygame import Rect, Surface

from game.art.city.cutouts import TileCutter
from game.art.city.ground import Ground
from game.art.city.props import StandingProp
from game.art.city.structures import Structure
from game.art.city.surround import draw_surround
from game.art.projection import Pixel, Upright, project
from game.field.city import Building
from game.field.geometry import Point
from game.tiled.scenery import CityMap

_HIGH_RISE_INCHES = 6  # a town with nothing so tall has hills on its horizon


class CityPicture:
    """Buildings are named by their index in `city.buildings`."""

    def __init__(self, city_map: CityMap) -> None:
        city, cutter = city_map.city, TileCutter()
        self._ground = Ground(city_map, cutter)
        self._structures = [Structure(building, city, self._ground) for building in city.buildings]
        self._boxes = [structure.box for structure in self._structures]
        self._props = [StandingProp(prop, cutter, self._ground) for prop in city_map.scenery.props]
        self._moving: list[Structure] = []
        self._skyline = any(building.height >= _HIGH_RISE_INCHES for building in city.buildings)
        self._seconds = 0.0

    def update(self, dt: float) -> None:
        self._seconds += dt
        for structure in self._moving:
            structure.update(dt)
        self._moving = [structure for structure in self._moving if structure.moving]

    def draw_ground(self, canvas: Surface, origin: Pixel) -> None:
        """Cover the canvas's whole clip area, with the table's north-west corner at `origin`."""
        draw_surround(canvas, self._ground.area.move(origin), self._skyline)
        self._ground.draw(canvas, origin, self._seconds)

    def uprights(self, view: Rect, faded: Collection[int] = (), marked: int | None = None) -> list[Upright]:
        """The buildings and props that touch the view, which is in picture pixels. They are not sorted."""
        found = [
            Upright(prop.foot, partial(prop.draw, self._seconds))
            for prop in self._props
            if view.colliderect(prop.box)
        ]
        for index in view.collidelistall(self._boxes):
            found += self._structures[index].uprights(index in faded, index == marked)
        return found

    def restyle(self, index: int, building: Building) -> None:
        """It has lost height, or been given another use."""
        self._structures[index].restyle(building)
        self._boxes[index] = self._structures[index].box

    def shake(self, index: int) -> None:
        self._stir(index).shake()

    def collapse(self, index: int, instantly: bool = False) -> None:
        """Bring it down over `COLLAPSE_SECONDS`, along with the props that stand on its footprint."""
        structure = self._stir(index)
        structure.collapse(instantly)
        for prop in [p for p in self._props if structure.footprint.collidepoint(project(p.position))]:
            prop.remove()
            self._props.remove(prop)

    def props_near(self, point: Point, radius: float) -> list[Point]:
        """Where the standing props are that `trample` would crush."""
        return [prop.position for prop in self._near(point, radius)]

    def trample(self, point: Point, radius: float) -> None:
        for prop in self._near(point, radius):
            prop.flatten()
            self._props.remove(prop)

    def _near(self, point: Point, radius: float) -> list[StandingProp]:
        return [prop for prop in self._props if prop.position.distance(point) <= radius]

    def _stir(self, index: int) -> Structure:
        if not 0 <= index < len(self._structures):
            raise IndexError(f"There is no building {index}: the city has {len(self._structures)}.")
        structure = self._structures[index]
        if structure not in self._moving:
            self._moving.append(structure)
        return structure
