"""Being knocked back, knocked down, and knocked into things."""

from game.engine.requests import Rule
from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.field.figures import position
from game.field.geometry import Point
from game.rules import odds
from game.rules.cast import on_table
from game.rules.events import Collided, Knocked, Posed, Stance
from game.rules.invasion.checks import Check, passes, roll_amount
from game.rules.invasion.components import Airborne, Prone, Scores, Tough
from game.rules.invasion.damage import deal, defence, end_lock, sturdy
from game.rules.invasion.depths import come_to_rest, surface
from game.rules.invasion.forecasts import NO_BLOWS, Blows, blows_of, either, in_turn
from game.rules.invasion.hazards import hazard_blows
from game.rules.invasion.hooks import Packet, total_of
from game.rules.odds import Modifier
from game.systems.collisions import first_contact
from game.systems.intents import carry_out
from game.systems.knockback import Knockback

_KNOCK_DOWN = "INV-knock-down"


def _collision_rule(world: World, obstacle: Entity) -> str:
    return "INV-collision-building" if world.has(obstacle, Lot) else "INV-collision-monster"


def _heft(world: World, entity: Entity, rule: str) -> tuple[Modifier, ...]:
    """What this party to a collision adds to the d6 that it deals."""
    if world.has(entity, Lot):
        return (Modifier("INV-building-sturdy", "STURDY", sturdy(world, entity)),)
    tough, brawl = world.get(entity, Tough).current, world.get(entity, Scores).brawl
    return Modifier(rule, "TOUGH", tough), Modifier("INV-stat-brawl", "BRAWL", brawl)


def heft_after_wear(world: World, figure: Entity, worn: int) -> int:
    tough = min(world.get(figure, Tough).current, defence(world, figure) - worn)
    return tough + world.get(figure, Scores).brawl


def _roll_impact(world: World, figure: Entity, obstacle: Entity) -> Rule[int]:
    """Returns what the obstacle deals to the figure."""
    rule, wall = _collision_rule(world, obstacle), world.has(obstacle, Lot)
    roller, purpose = (figure, "Impact") if wall else (obstacle, "Collision")
    return (
        yield from roll_amount(world, roller, purpose, rule, 6, *_heft(world, obstacle, rule), hurts=wall)
    )


def collide(world: World, figure: Entity, obstacle: Entity, cause: Entity, *force: Modifier) -> Rule[None]:
    """`force` adds to what the figure deals."""
    rule = _collision_rule(world, obstacle)
    heft = (*_heft(world, figure, rule), *force)
    yield Collided(figure, obstacle, rule=rule)
    if world.has(obstacle, Lot):
        taken = yield from _roll_impact(world, figure, obstacle)
        dealt = yield from roll_amount(world, figure, "Wrecking", rule, 6, *heft, routine=True)
    else:
        dealt = yield from roll_amount(world, figure, "Collision", rule, 6, *heft)
        taken = yield from _roll_impact(world, figure, obstacle)
    yield from deal(world, Packet(figure, taken, rule, cause), Packet(obstacle, dealt, rule, cause))


def bounce_off(world: World, figure: Entity, obstacle: Entity) -> Rule[None]:
    """A collision that hurts only the figure."""
    rule = _collision_rule(world, obstacle)
    yield Collided(figure, obstacle, rule=rule)
    yield from deal(world, Packet(figure, (yield from _roll_impact(world, figure, obstacle)), rule))


def collision_blows(world: World, figure: Entity, obstacle: Entity, cause: Entity) -> Blows:
    """What the figure would take from running into the obstacle."""
    rule = _collision_rule(world, obstacle)
    return blows_of(odds.die(6, total_of(_heft(world, obstacle, rule))), figure, rule, cause)


def end_of_slide(world: World, figure: Entity, knock: Knockback) -> tuple[Point, Entity | None]:
    """Where a knock-back would leave the figure, and what it would hit."""
    halt = first_contact(world, figure, knock.waypoints(world, figure))
    spot = position(world, figure).step(knock.bearing, halt.inches if halt else knock.inches)
    return spot, halt.obstacle if halt else None


def skid(world: World, figure: Entity, knock: Knockback, cause: Entity) -> Rule[bool]:
    """The slide of a knock-back, with any collision. Returns whether there was one."""
    yield from end_lock(world, figure)
    yield Knocked(figure, knock.inches, rule="INV-knock-back")
    halt = yield from carry_out(world, figure, knock)
    if halt.obstacle is not None:
        yield from collide(world, figure, halt.obstacle, cause)
    return halt.obstacle is not None


def slide(world: World, figure: Entity, knock: Knockback, cause: Entity) -> Rule[None]:
    yield from skid(world, figure, knock, cause)
    yield from come_to_rest(world, figure)


def knock_back(
    world: World, figure: Entity, knock: Knockback, cause: Entity, *footing: Modifier
) -> Rule[None]:
    yield from slide(world, figure, knock, cause)
    yield from check_knock_down(world, figure, cause, *footing)


def knock_back_blows(
    world: World, figure: Entity, knock: Knockback, cause: Entity, *footing: Modifier
) -> Blows:
    spot, obstacle = end_of_slide(world, figure, knock)
    crash = NO_BLOWS if obstacle is None else collision_blows(world, figure, obstacle, cause)
    return in_turn(crash, hazard_blows(world, figure, spot), knock_down_blows(world, figure, *footing))


def footing_check(world: World, figure: Entity, *footing: Modifier) -> Check:
    return Check(figure, "Stay up", _KNOCK_DOWN, world.get(figure, Scores).stomp, footing)


def check_knock_down(world: World, figure: Entity, cause: Entity | None, *footing: Modifier) -> Rule[None]:
    standing = on_table(world, figure) and not world.has(figure, Prone)
    if standing and not (yield from passes(world, footing_check(world, figure, *footing))):
        airborne = world.has(figure, Airborne)
        yield from fall_prone(world, figure, _KNOCK_DOWN)
        if airborne:
            total = yield from roll_amount(world, figure, "Fall", _KNOCK_DOWN, 6, hurts=True)
            yield from deal(world, Packet(figure, total, _KNOCK_DOWN, cause))


def knock_down_blows(world: World, figure: Entity, *footing: Modifier) -> Blows:
    if not world.has(figure, Airborne):
        return NO_BLOWS
    falls = footing_check(world, figure, *footing).failure
    return either(((blows_of(odds.die(6), figure, _KNOCK_DOWN, None), falls), (NO_BLOWS, 1 - falls)))


def fall_prone(world: World, figure: Entity, rule: str) -> Rule[None]:
    if on_table(world, figure) and not world.has(figure, Prone):
        yield from end_lock(world, figure)
        yield from surface(world, figure)
        world.remove(figure, Airborne)
        world.put(figure, Prone())
        yield Posed(figure, Stance.PRONE, rule=rule)
