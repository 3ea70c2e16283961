"""Where an army should wait for a monster that may come from any side."""

import math
from collections.abc import Iterator
from itertools import product
from statistics import fmean

from game.ai.escape.billets import Landing, next_billet
from game.ai.escape.temper import Temper
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.figures import position
from game.field.geometry import Point
from game.rules.cast import on_table
from game.rules.escape.armies import BOMBARDMENT
from game.rules.escape.components import Design
from game.rules.escape.deployment import Setting
from game.rules.escape.duties import is_armed
from game.rules.escape.figures import is_civilian, kind_of
from game.rules.escape.measure import hider
from game.rules.escape.room import put
from game.rules.escape.scripts import script_of
from game.rules.placing import PLACE
from game.rules.plans import Errand, Plan

_POSTS = 11  # along each side of the map
_APPROACHES = 12
_ASHORE, _IN_TOWN = 0.3, 0.8  # of the way from the edge to the middle
_NEIGHBOURLY_INCHES = 5
_LEAST_GAIN = 0.15


class Muster:
    """Guns want the middle and a clear view. Artillery needs neither, so it scatters.

    Two units mind each other equally, so every move betters the whole army, and the moves come to an end.
    """

    def __init__(self, world: World, setting: Setting, temper: Temper) -> None:
        self._world, self._setting, self._temper = world, setting, temper
        units = setting.figures(world)
        self._guns = [it for it in units if is_armed(world, it) and not is_civilian(world, it)]
        self._views: dict[Point, float] = {}
        self._landings = list(self._with_the_monster_ashore(_ASHORE)) if temper.vantage else []

    def next_move(self) -> Plan | None:
        world, field = self._world, self._world.the(Battlefield)
        if self._landings:
            fights = [*self._landings, *self._with_the_monster_ashore(_IN_TOWN)]
            if billet := next_billet(world, self._setting, fights):
                return billet
        steps = [(n + 0.5) / _POSTS for n in range(_POSTS)]
        posts = [Point(x * field.width, y * field.depth) for x, y in product(steps, steps)]
        for gun in self._guns:
            least = self._worth(gun, position(world, gun)) + _LEAST_GAIN
            worths = {post: self._worth(gun, post) for post in posts}
            for post in sorted(posts, key=worths.__getitem__, reverse=True):
                if worths[post] > least and not self._setting.misplacement(world, gun, post):
                    return Plan(PLACE, (Errand(gun, (post,)),))
        return None

    def _with_the_monster_ashore(self, inland: float) -> Iterator[Landing]:
        world, field = self._world, self._world.the(Battlefield)
        if (monster := next((it for it in world.all(Design) if not on_table(world, it)), None)) is None:
            return
        spots = script_of(world).start_spots(world, monster)
        for spot in spots[:: len(spots) // _APPROACHES + 1]:
            after = world.copy()
            put(after, monster, spot.blend(Point(field.width / 2, field.depth / 2), inland))
            yield after, monster

    def _worth(self, gun: Entity, post: Point) -> float:
        world, temper = self._world, self._temper
        crowding = sum(
            (self._shyness(gun) + self._shyness(other))
            * math.exp(-post.distance(position(world, other)) / _NEIGHBOURLY_INCHES)
            for other in self._guns
            if other != gun
        )
        inches = post.distance(script_of(world).anchor(world, gun)[0])
        if kind_of(world, gun).weapon == BOMBARDMENT:
            return -crowding - temper.battery * inches - temper.hiding * self._view(gun, post)
        return temper.vantage * self._view(gun, post) - crowding - temper.middle * inches

    def _shyness(self, gun: Entity) -> float:
        shells = kind_of(self._world, gun).weapon == BOMBARDMENT
        return self._temper.scatter if shells else self._temper.elbow_room

    def _view(self, gun: Entity, post: Point) -> float:
        """The share of the approaches that can be seen from there."""
        if self._landings and post not in self._views:
            for world, _ in self._landings:
                put(world, gun, post)
            self._views[post] = fmean(hider(world, gun, foe) is None for world, foe in self._landings)
        return self._views.get(post, 0.0)
