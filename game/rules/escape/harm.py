"""Damage, and all that follows from it: dazes, falls, wrecks, panic, collapses and acid."""

from typing import NamedTuple

from game.engine.requests import Roll, Rule
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Battlefield, Lot, raze
from game.field.figures import Buried, Place, position
from game.field.geometry import Box, Point
from game.rules.cast import credit, on_table
from game.rules.escape import components as c
from game.rules.escape import hooks
from game.rules.escape.armies import PERSONNEL
from game.rules.escape.attacks import is_untouchable, life_of, toughness_of
from game.rules.escape.city import VOLATILE, WATER, building_of, is_flammable, occupants_of, site, stands
from game.rules.escape.figures import (
    build_of,
    cargo_of,
    flies,
    has_trait,
    is_idol,
    is_monster,
    kind_name,
    kind_of,
    level_of,
    perk,
    reveal_givers,
    side_of,
    turn_number,
    victim_of,
)
from game.rules.escape.measure import ground_under, range_of, within
from game.rules.escape.options import Options
from game.rules.escape.perks import Perk, Way
from game.rules.escape.room import put, spot_near
from game.rules.events import (
    Announced,
    Battered,
    Burst,
    Collided,
    Damaged,
    Defeated,
    Entered,
    Gait,
    Healed,
    Moved,
    Noted,
    Posed,
    Released,
    Rolled,
    Stance,
)
from game.rules.treks import follow

_ON_THE_MAP = (Place, Buried, c.Level, c.Perched, c.Inside, c.Aboard, c.Held, c.Bond, c.Riding, c.Shaken)
_FALL_SPEED = 16


class Cause(NamedTuple):
    by: Entity | None  # a figure or a force
    label: str
    rule: str
    attack: bool = False
    melee: bool = False
    incendiary: bool = False
    halves: bool = False
    fire: bool = False  # it is a fire that `by` started

    def then(self, label: str, rule: str) -> "Cause":
        """Something that follows from it, and is credited likewise."""
        return Cause(self.by, label, rule, fire=self.fire)


def roll_total(
    figure: Entity, dice: int, label: str, rule: str, *, routine: bool = True
) -> Rule[tuple[int, ...]]:
    faces: tuple[int, ...] = (yield Roll(dice)) if dice > 0 else ()
    yield Rolled(figure, label, faces, sum(faces), routine=routine, rule=rule)
    return faces


def is_there(world: World, target: Entity) -> bool:
    return on_table(world, target) or stands(world, target)


def hurt(world: World, target: Entity, dice: int, cause: Cause) -> Rule[int]:
    """Roll damage against it. Returns the net damage."""
    if dice <= 0 or not is_there(world, target):
        return 0
    loud = cause.by is not None and is_monster(world, cause.by) and cause.attack
    faces = yield from roll_total(
        cause.by if loud and cause.by else target, dice, cause.label, cause.rule, routine=not loud
    )
    if cause.incendiary:
        yield from _kindle(world, target, faces.count(6), cause)
    return (yield from suffer(world, target, sum(faces), cause))


def suffer(world: World, target: Entity, total: int, cause: Cause) -> Rule[int]:
    if world.has(target, Lot):
        return (yield from _batter(world, target, total, cause))
    if kind_name(world, target) == "egg":
        return 0
    yield from reveal_givers(world, target, Perk.TOUGHNESS)
    toughness, before = toughness_of(world, target, halved=cause.halves), life_of(world, target)
    net = max(0, total - toughness)
    world.change(target, c.Life, left=before - net)
    rule = "ESC-core-damage" if is_monster(world, target) else "ESC-damage-unit"
    yield Damaged(target, total, toughness, 0, before, max(0, before - net), rule=rule)
    if is_monster(world, target):
        yield from after_loss(world, target, min(net, before), cause)
    elif net >= before:
        if net >= (10 if has_trait(world, target, PERSONNEL) else 5):
            yield from _obliterate(world, target, cause)
        yield from destroy(world, target, cause)
    return net


def after_loss(world: World, monster: Entity, lost: int, cause: Cause) -> Rule[None]:
    if not lost:
        return
    if side_of(world, cause.by) != monster:
        credit(world, cause.by, lost)
    if cause.attack:
        yield from hooks.announce(world, monster, hooks.Bled(lost))
    if not on_table(world, monster):
        return
    phase = world.find(TABLE, c.Phase)
    life = world.change(monster, c.Life, lost=world.get(monster, c.Life).lost + lost)
    if life.left <= 0:
        yield from destroy(world, monster, cause)
    elif (
        phase
        and phase.side != monster
        and 3 * life.lost >= build_of(world, monster).life
        and not world.has(monster, c.Dazed)
    ):
        world.put(monster, c.Dazed())
        yield Noted(monster, "is dazed", rule="ESC-core-dazed")
        yield from drop_all(world, monster, cause)
        yield from fall(world, monster, cause)


def restore(world: World, figure: Entity, amount: int, rule: str) -> Rule[None]:
    full = build_of(world, figure).life if is_monster(world, figure) else kind_of(world, figure).life
    before = life_of(world, figure)
    if (after := min(full, before + amount)) > before:
        world.change(figure, c.Life, left=after)
        yield Healed(figure, "Life", before, after, rule=rule)


def bystanders(world: World, source: Entity, inches: float) -> list[Entity]:
    """The figures that an area effect can reach."""
    return [
        each
        for each in sorted(world.all(Place))
        if each != source and is_exposed(world, each) and within(world, each, source, inches)
    ]


def is_exposed(world: World, figure: Entity) -> bool:
    return not is_untouchable(world, figure) and not world.has(figure, c.Inside)


def _obliterate(world: World, victim: Entity, cause: Cause) -> Rule[None]:
    yield Noted(victim, "is obliterated", rule="ESC-damage-obliterate")
    culprit = cause.by if cause.by is not None and is_monster(world, cause.by) else None
    for unit in bystanders(world, victim, 6):
        if not is_monster(world, unit) and toughness_of(world, unit) <= toughness_of(world, victim):
            world.put(unit, c.Shaken(culprit, position(world, victim)))


def destroy(world: World, figure: Entity, cause: Cause) -> Rule[None]:
    if kind_name(world, figure) == "egg" or world.has(figure, c.Fate):
        return
    if is_monster(world, figure):
        yield from drop_all(world, figure, cause)
    elif (cargo := cargo_of(world, figure)) is not None:
        yield from set_down(world, cargo, figure) if is_idol(world, cargo) else destroy(world, cargo, cause)
    by = side_of(world, cause.by)
    by = None if by == figure else by
    yield Defeated(figure, by, rule="ESC-core-defeat" if is_monster(world, figure) else "ESC-damage-unit")
    world.put(figure, c.Fate(by, cause.fire))
    credit(world, by, 0, figure)
    take_off(world, figure)


def take_off(world: World, figure: Entity) -> None:
    world.remove(figure, *_ON_THE_MAP)
    if world.has(figure, c.Fate):
        world.put(figure, c.Life(0))


def set_down(world: World, figure: Entity, beside: Entity) -> Rule[None]:
    place = world.get(beside, Place)
    put(world, figure, spot_near(world, figure, place.at.step(place.facing, 0.9)))
    yield Entered(figure, rule="ESC-idol-shield" if is_idol(world, figure) else "ESC-transport-exit")


def drop_all(world: World, monster: Entity, cause: Cause) -> Rule[None]:
    if (idol := cargo_of(world, monster)) is not None:
        yield from set_down(world, idol, monster)
    yield from release(world, monster, cause)


def release(world: World, holder: Entity, cause: Cause) -> Rule[None]:
    if (victim := victim_of(world, holder)) is not None:
        world.remove(victim, c.Held)
        yield Released(holder, victim, rule="ESC-core-grab")
        yield from let_fall(world, victim, cause)


def let_fall(world: World, figure: Entity, cause: Cause) -> Rule[None]:
    """It has been let go of, at whatever level it is."""
    level = level_of(world, figure)
    if level > 0 and not flies(world, figure):
        dropped = cause.then("Dropped", "ESC-fall-drop")
        yield from (
            fall(world, figure, dropped) if is_monster(world, figure) else destroy(world, figure, dropped)
        )
    else:
        put(world, figure, spot_near(world, figure, position(world, figure), level, forced=True), level)
        yield from after_landing(world, figure, cause)


def fall(world: World, monster: Entity, cause: Cause) -> Rule[None]:
    if not on_table(world, monster) or (level := level_of(world, monster)) <= 0:
        return
    rule, spot = "ESC-fall-damage", spot_near(world, monster, position(world, monster), forced=True)
    yield from release(world, monster, cause)
    yield Moved(monster, Gait.FALL, 6 * level, rule=rule)
    yield from follow(world, monster, (spot,), _FALL_SPEED, 0.0)
    put(world, monster, spot)
    yield Collided(monster, None, rule=rule)
    yield from hurt(world, monster, 3 * level, cause.then("Fall", rule))
    yield from knock_down(world, monster, cause)
    yield from after_landing(world, monster, cause)


def knock_down(world: World, figure: Entity, cause: Cause) -> Rule[None]:
    if on_table(world, figure) and not world.has(figure, c.Prone):
        world.put(figure, c.Prone())
        yield Posed(figure, Stance.PRONE, rule="ESC-core-knockdown")
        if (cargo := cargo_of(world, figure)) is not None and kind_name(world, cargo) == "egg":
            yield from set_down(world, cargo, figure)
        yield from release(world, figure, cause)
    if is_monster(world, figure):
        yield from fall(world, figure, cause)
    elif on_table(world, figure) and level_of(world, figure) > 0:
        put(world, figure, spot_near(world, figure, position(world, figure)))


def after_landing(world: World, figure: Entity, cause: Cause | None = None) -> Rule[None]:
    """A monster flattens what it has come down on. A unit that has been forced into water sinks."""
    if not on_table(world, figure) or level_of(world, figure):
        return
    if not is_monster(world, figure):
        if (
            cause
            and ground_under(world, figure) in WATER
            and not kind_of(world, figure).swimming
            and not flies(world, figure)
        ):
            yield from destroy(world, figure, cause.then("Sunk", "ESC-core-knockback"))
        return
    if world.has(figure, c.Ghostly):
        return
    if (terrain := ground_under(world, figure)) in WATER:
        sunk = terrain == "deep" and (world.has(figure, c.Seabed) or not perk(world, figure, Way.SWIM))
        yield from reveal_givers(world, figure, Way.SWIM, *[Perk.GILLS] * sunk)
    at = position(world, figure)
    for building, it in sorted(world.the(Battlefield).near(Box.around(at, at, 1)).items()):
        if it.footprint.distance(at) < 0.999:
            yield from flatten(world, figure, building)


def flatten(world: World, monster: Entity, building: Entity) -> Rule[None]:
    if stands(world, building) and site(world, building).is_minor:
        yield Battered(building, 0, 0, True, rule="ESC-core-minor-building")
        yield from collapse(world, building, Cause(monster, "Flattened", "ESC-core-minor-building"))


def _batter(world: World, building: Entity, total: int, cause: Cause) -> Rule[int]:
    rocket, toughness = world.find(building, c.Rocket), toughness_of(world, building)
    proof = rocket is not None and rocket.hardened and not cause.melee
    fell = total > toughness and not proof
    yield Battered(
        building, total, toughness, fell, rule="ESC-doomsday-hardened" if proof else "ESC-building-destroy"
    )
    if fell:
        yield from collapse(world, building, cause)
    return (total - toughness) * fell


def collapse(world: World, building: Entity, cause: Cause) -> Rule[None]:
    it, (rule, _, top, key) = building_of(world, building), site(world, building)
    figures = [each for each in sorted(world.all(Place)) if not level_of(world, each)]
    upon = [each for each in figures if not it.footprint.distance(position(world, each))]
    raze(world, building, rubble=it.kind != "bridge")
    world.put(building, c.Fate(side_of(world, cause.by), cause.fire))
    credit(world, cause.by, 0, building)
    cause = cause.then("Collapse", rule)
    if key and not world.has(building, c.Segment):
        yield Announced(
            f"{it.landmark or 'The ' + it.kind.replace('_', ' ')} has fallen!",
            headline=bool(it.landmark),
            rule=rule,
        )
    for occupant in occupants_of(world, building):
        world.remove(occupant, c.Inside)
        yield from destroy(world, occupant, cause)
    for figure in (each for each in upon if on_table(world, each)):
        if it.kind == "stadium" and is_exposed(world, figure):
            yield from hurt(world, figure, 1, cause)
        elif it.kind == "bridge" and not is_monster(world, figure) and flies(world, figure):
            put(world, figure, spot_near(world, figure, position(world, figure), c.LOW), c.LOW)
        elif it.kind == "bridge":
            yield from after_landing(world, figure, cause)
    for victim in bystanders(world, building, 3) if top else ():
        if not level_of(world, victim):
            yield from hurt(world, victim, top, cause)
    for climber in [each for each, perch in world.all(c.Perched).items() if perch.building == building]:
        yield from fall(world, climber, cause)
    if it.kind == "nuclear_plant":
        world.put(building, c.Reactor(turn_number(world)))
        yield from ignite(world, it.footprint.centre, cause.by)
        yield Announced(
            "The reactor is open: a meltdown is coming!", it.footprint.centre, True, rule="ESC-meltdown-roll"
        )
    if world.has(building, c.Rocket):
        yield Burst(it.footprint.centre, 4, "The rocket goes up!", rule=rule)
        nearby = [each for each in world.the(Battlefield).standing if range_of(world, each, building) <= 3]
        for victim in (*bystanders(world, building, 3), *nearby):
            yield from hurt(world, victim, 3, cause)


def _kindle(world: World, target: Entity, sixes: int, cause: Cause) -> Rule[None]:
    if lot := world.find(target, Lot):
        volatile = lot.building.kind in VOLATILE and world.the(Options).volatile_refineries
        spot = lot.building.footprint.grown(-0.5, -0.5).nearest(position(world, cause.by or 0))
    else:
        volatile, spot = False, position(world, target)
    if sixes >= 2 - volatile and not level_of(world, target):
        yield from ignite(world, spot, cause.by)


def ignite(world: World, spot: Point, by: Entity | None, rule: str = "ESC-fire-start") -> Rule[None]:
    fire, markers = c.Fire(int(spot.x // 1), int(spot.y // 1)), world.the(c.Fires).markers
    if is_flammable(world, fire.centre) and all(each[:2] != fire[:2] for each in markers):
        plants = (lot.building.footprint for lot in world.all(Lot).values() if lot.building.kind in VOLATILE)
        double = any(not box.distance(fire.centre) for box in plants)
        world.put(TABLE, c.Fires((*markers, fire._replace(double=double, by=side_of(world, by)))))
        yield Announced(
            "Fire breaks out" if rule == "ESC-fire-start" else "The fire spreads", fire.centre, rule=rule
        )
