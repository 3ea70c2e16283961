from game.engine.world import World
from game.field.battlefield import Battlefield, lay_out, remodel
from game.field.city import Building, City, Terrain
from game.field.clearance import Clearance
from game.field.geometry import Box, Point

_TERRAINS = {".": Terrain.GROUND, "~": Terrain.DEEP}
SHED, TOWER = Building(Box(0, 0, 1, 1), 1), Building(Box(5, 0, 6, 1), 9)


def town():
    rows = ("......", ".~~...", ".~~..~", "..~..~")
    world = World()
    lay_out(world, City("", 6, 4, tuple(_TERRAINS[each] for row in rows for each in row), (SHED, TOWER)))
    return world


def test_barred_terrain_stands_in_the_way_exactly_where_it_lies():
    field = town().the(Battlefield)
    dry = Clearance(field.barred(frozenset({Terrain.DEEP})), 0.4)
    for spot in (Point(x + 0.5, y + 0.5) for x in range(6) for y in range(1, 4)):
        assert dry.fits(spot) == (field.terrain_at(spot) is Terrain.GROUND)


def test_a_tall_figure_can_be_given_a_city_without_the_low_buildings():
    field = town().the(Battlefield)
    assert list(field.only("tall", lambda building: building.height > 2).standing.values()) == [TOWER]


def test_a_remodelled_building_stands_at_its_new_height():
    world = town()
    remodel(world, 2, Building(TOWER.footprint, 4))
    assert [each.height for each in world.the(Battlefield).standing.values()] == [1, 4]
