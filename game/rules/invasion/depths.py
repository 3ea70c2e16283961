"""Being under water or under ground, coming up again, and what meets a monster where it stops."""

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import Entity, World
from game.field.city import Terrain
from game.field.clearance import Clearance
from game.field.figures import Buried, Place, position
from game.rules.cast import Round
from game.rules.events import Posed, Stance
from game.rules.invasion.budget import POWER
from game.rules.invasion.components import Below, Sinking, Surfaced
from game.rules.invasion.hazards import burn, ground_under, hazards_at
from game.rules.invasion.options import Options

_RULE = "INV-move-surface"
MOST_TURNS_BELOW = 3


def going_under_refusal(world: World, figure: Entity) -> str:
    surfaced = world.find(figure, Surfaced)
    if surfaced and world.the(Options).dive_wait and world.the(Round).number <= surfaced.round + 1:
        return f"It has only just come up, and must wait until round {surfaced.round + 2}"
    return ""


def go_under(world: World, figure: Entity, stance: Stance, rule: str) -> Rule[None]:
    if not world.has(figure, Below):
        world.put(figure, Below())
        if stance is Stance.UNDERGROUND:
            world.put(figure, Buried())
            world.remove(figure, Sinking)
        yield Posed(figure, stance, rule=rule)


def surface(world: World, figure: Entity) -> Rule[None]:
    """Does nothing to a monster that is up already."""
    if not world.has(figure, Below):
        return
    buried, at = world.has(figure, Buried), position(world, figure)
    if buried:
        if (spot := Clearance.of(world, figure).nearest_free_spot(at)) is None:
            return  # it stays down until there is room
        world.change(figure, Place, at=spot)
    world.remove(figure, Below, Buried)
    world.put(figure, Surfaced(world.the(Round).number))
    yield Posed(figure, Stance.STANDING, rule=_RULE)
    if buried:
        yield from come_to_rest(world, figure)


def run_out_of_breath(world: World, figure: Entity) -> Rule[None]:
    if below := world.find(figure, Below):
        world.put(figure, Below(below.turns + 1))
        if below.turns >= MOST_TURNS_BELOW:
            yield from surface(world, figure)


def surface_offers(world: World, figure: Entity) -> list[Offer]:
    option = Option("surface", "Surface", _RULE, POWER, "Free")
    return [Offer(option, lambda _: surface(world, figure))] if world.has(figure, Below) else []


def come_to_rest(world: World, figure: Entity) -> Rule[None]:
    """For any arrival but on foot: only the spot itself counts."""
    if (ground := ground_under(world, figure)) is None:
        return
    if ground is not Terrain.TAR:
        world.remove(figure, Sinking)
    if ground is not Terrain.DEEP:
        yield from surface(world, figure)
    yield from burn(world, figure, *hazards_at(world, figure, position(world, figure)))
