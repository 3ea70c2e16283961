"""Lava, acid, tar, and whatever fumes surround other monsters."""

from collections.abc import Iterable
from itertools import pairwise

from game.engine.requests import Rule
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Battlefield
from game.field.city import Terrain
from game.field.costs import Costs
from game.field.figures import Body, Buried, Place, position
from game.field.geometry import SLACK, Point, enters_circle
from game.field.paths import Path
from game.rules import odds
from game.rules.cast import on_table
from game.rules.events import Noted, Scorched
from game.rules.invasion.checks import Check, passes, roll_amount
from game.rules.invasion.components import Scores, Sinking, Turn
from game.rules.invasion.damage import deal, defeat, felt, softening
from game.rules.invasion.forecasts import NO_BLOWS, Blows, blows_of, in_turn
from game.rules.invasion.hooks import POWERS, Auras, Burnt, Hazard, Packet
from game.rules.odds import Modifier

LAVA = Hazard("lava", "INV-hazard-lava", 3, 2, TABLE)
ACID = Hazard("acid", "INV-hazard-acid", 6, 0, TABLE)
FATAL_DEPTH = 3
_TAR = "INV-hazard-tar"


def ground_under(world: World, figure: Entity) -> Terrain | None:
    """Nothing, for a monster that is underground or off the table."""
    place = None if world.has(figure, Buried) else world.find(figure, Place)
    return world.the(Battlefield).terrain_at(place.at) if place else None


def strays_from(world: World, path: Path, terrain: Terrain) -> bool:
    others = tuple((other, 2.0) for other in Terrain if other is not terrain)
    return Costs(world.the(Battlefield), others).inches_at_par(path) is not None


def auras_about(world: World, figure: Entity) -> list[Hazard]:
    """Those that have not yet burnt the figure this turn."""
    owners = [owner for owner in world.all(Place) if owner != figure and not world.has(owner, Buried)]
    auras = [aura for owner in owners for aura in POWERS.ask(world, owner, Auras(figure))]
    return [aura for aura in auras if not _has_suffered(world, figure, aura)]


def is_perilous(world: World, figure: Entity) -> bool:
    """Whether there is anything on the table that could burn the figure as it arrives."""
    field = world.the(Battlefield)
    if Terrain.LAVA not in field.derived:
        field.derived[Terrain.LAVA] = Terrain.LAVA in field.terrain
    return bool(field.derived[Terrain.LAVA] or auras_about(world, figure))


def _has_suffered(world: World, figure: Entity, hazard: Hazard) -> bool:
    turn = world.find(TABLE, Turn)
    return turn is not None and (figure, hazard.source) in turn.suffered


def _radius(world: World, figure: Entity, aura: Hazard) -> float:
    """Centre to centre."""
    return aura.reach_inches + world.get(aura.source, Body).radius + world.get(figure, Body).radius + SLACK


def auras_at(world: World, figure: Entity, spot: Point) -> list[Hazard]:
    auras = auras_about(world, figure)
    return [
        aura for aura in auras if spot.distance(position(world, aura.source)) <= _radius(world, figure, aura)
    ]


def hazards_at(world: World, figure: Entity, spot: Point) -> list[Hazard]:
    """What would burn the figure if it came to rest there."""
    molten = world.the(Battlefield).terrain_at(spot) is Terrain.LAVA and not _has_suffered(
        world, figure, LAVA
    )
    return [LAVA] * molten + auras_at(world, figure, spot)


def hazards_along(world: World, figure: Entity, path: Path) -> list[tuple[float, Hazard]]:
    """What a walk would enter, and after how many inches, in that order."""
    found: list[tuple[float, Hazard]] = []
    if not is_perilous(world, figure):
        return found
    if not _has_suffered(world, figure, LAVA):
        inches = Costs(world.the(Battlefield), ((Terrain.LAVA, 2.0),)).inches_at_par(path)
        found += [] if inches is None else [(inches, LAVA)]
    for aura in auras_about(world, figure):
        inches, centre, radius = 0.0, position(world, aura.source), _radius(world, figure, aura)
        for start, end in pairwise(path):
            if share := enters_circle(start, end, centre, radius):  # a leg that begins inside enters nothing
                found.append((inches + share * start.distance(end), aura))
                break
            inches += start.distance(end)
    return sorted(found, key=lambda entry: entry[0])


def _packet(figure: Entity, hazard: Hazard, total: int) -> Packet:
    return Packet(figure, total, hazard.rule, hazard.source or None, element=hazard.name)


def burns_of(figure: Entity, hazards: Iterable[Hazard]) -> Blows:
    each = (
        blows_of(odds.die(it.sides, it.plus), figure, it.rule, it.source or None, it.name) for it in hazards
    )
    return in_turn(NO_BLOWS, *each)


def hazard_blows(world: World, figure: Entity, spot: Point) -> Blows:
    return burns_of(figure, hazards_at(world, figure, spot))


def burn(world: World, figure: Entity, *hazards: Hazard) -> Rule[None]:
    for hazard in hazards:
        if not on_table(world, figure):
            return
        if hazard is not ACID and (turn := world.find(TABLE, Turn)):
            world.change(TABLE, Turn, suffered=(*turn.suffered, (figure, hazard.source)))
        worst = _packet(figure, hazard, hazard.sides + hazard.plus)
        if (ward := softening(world, worst)) and not felt(world, worst):
            yield Noted(figure, f"shrugs off the {hazard.name}", rule=ward.rule)
            continue
        yield from POWERS.announce(world, hazard.source, Burnt(figure))
        plus = [Modifier(hazard.rule, "Strength", hazard.plus)] * bool(hazard.plus)
        total = yield from roll_amount(
            world, figure, hazard.name.title(), hazard.rule, hazard.sides, *plus, hurts=True
        )
        yield Scorched(figure, hazard.name, rule=hazard.rule)
        yield from deal(world, _packet(figure, hazard, total))


def soak_in_acid(world: World, figure: Entity) -> Rule[None]:
    if ground_under(world, figure) is Terrain.ACID:
        check = Check(figure, "Bear the acid", ACID.rule, world.get(figure, Scores).brawl)
        if not (yield from passes(world, check)):
            yield from burn(world, figure, ACID)


def stand_in_lava(world: World, figure: Entity) -> Rule[None]:
    if ground_under(world, figure) is Terrain.LAVA and not _has_suffered(world, figure, LAVA):
        yield from burn(world, figure, LAVA)


def breathe_fumes(world: World, figure: Entity) -> Rule[None]:
    if not world.has(figure, Buried):
        yield from burn(world, figure, *auras_at(world, figure, position(world, figure)))


def tar_check(world: World, figure: Entity) -> Check:
    return Check(figure, "Keep afloat", _TAR, world.get(figure, Scores).stomp)


def sink_in_tar(world: World, figure: Entity) -> Rule[None]:
    if ground_under(world, figure) is Terrain.TAR and not (
        yield from passes(world, tar_check(world, figure))
    ):
        sinking = world.find(figure, Sinking)
        depth = sinking.depth + 1 if sinking else 1
        world.put(figure, Sinking(depth))
        yield Noted(figure, f"sinks into the tar: {depth} of {FATAL_DEPTH}", rule=_TAR)
        if depth == FATAL_DEPTH:
            yield from defeat(world, figure, None)
