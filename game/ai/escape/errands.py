"""Somewhere that a monster must get to, whatever is on the way."""

from game.engine.world import TABLE, Entity, World
from game.field.clearance import Clearance
from game.field.edges import EDGES, along_edge
from game.field.figures import position
from game.field.geometry import Box
from game.rules.cast import on_table
from game.rules.escape.city import building_of
from game.rules.escape.figures import units_called
from game.rules.escape.measure import shape_of
from game.rules.escape.room import ground_for
from game.rules.escape.scenarios.cradle import CradleInTheCity
from game.rules.escape.scenarios.desert import Desert, has_fed
from game.rules.escape.scenarios.doomsday import LaunchSite
from game.rules.escape.scripts import script_of


def errand_of(world: World, monster: Entity) -> Box | None:
    script, at = script_of(world), position(world, monster)
    if launch := world.find(TABLE, LaunchSite):
        return building_of(world, launch.pad).footprint
    for_the_egg = isinstance(script, CradleInTheCity)
    if script.may_leave(world, monster) and (
        for_the_egg or (isinstance(script, Desert) and has_fed(world, monster))
    ):
        room = Clearance(ground_for(world, monster), 1)
        exits = (spot for edge in EDGES for spot in along_edge(world, edge, 1)[::3] if room.fits(spot))
        spot = min(exits, key=at.distance, default=at)
        return Box(*spot, *spot)
    eggs = (each for each in units_called(world, "egg") if for_the_egg and on_table(world, each))
    return next((shape_of(world, egg)[0] for egg in eggs), None)
