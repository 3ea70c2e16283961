"""Being knocked back, knocked down, and knocked into things."""

from game.engine.requests import Rule
from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.field.figures import bearing_to
from game.rules import odds
from game.rules.cast import on_table
from game.rules.events import Collided, Knocked, Posed, Stance
from game.rules.invasion.checks import Check, roll_amount, roll_check
from game.rules.invasion.components import Prone, Scores, Tough
from game.rules.invasion.damage import deal, end_lock, sturdy
from game.rules.invasion.forecasts import Blows, blows_of
from game.rules.invasion.hooks import Packet, total_of
from game.rules.odds import Modifier
from game.systems.collisions import first_contact
from game.systems.intents import carry_out
from game.systems.knockback import Knockback


def _collision_rule(world: World, obstacle: Entity) -> str:
    return "INV-collision-building" if world.has(obstacle, Lot) else "INV-collision-monster"


def _heft(world: World, entity: Entity, rule: str) -> tuple[Modifier, ...]:
    """What this party to a collision adds to the d6 that it deals."""
    if world.has(entity, Lot):
        return (Modifier("INV-building-sturdy", "STURDY", sturdy(world, entity)),)
    tough, brawl = world.get(entity, Tough).current, world.get(entity, Scores).brawl
    return Modifier(rule, "TOUGH", tough), Modifier("INV-stat-brawl", "BRAWL", brawl)


def collide(world: World, figure: Entity, obstacle: Entity, cause: Entity) -> Rule[None]:
    rule = _collision_rule(world, obstacle)
    yield Collided(figure, obstacle, rule=rule)
    if world.has(obstacle, Lot):
        taken = yield from roll_amount(figure, "Impact", rule, 6, *_heft(world, obstacle, rule))
        dealt = yield from roll_amount(figure, "Wrecking", rule, 6, *_heft(world, figure, rule), routine=True)
    else:
        dealt = yield from roll_amount(figure, "Collision", rule, 6, *_heft(world, figure, rule))
        taken = yield from roll_amount(obstacle, "Collision", rule, 6, *_heft(world, obstacle, rule))
    yield from deal(world, Packet(figure, taken, rule, cause), Packet(obstacle, dealt, rule, cause))


def collision_blows(world: World, figure: Entity, obstacle: Entity, cause: Entity) -> Blows:
    """What the figure would take from running into the obstacle."""
    rule = _collision_rule(world, obstacle)
    return blows_of(odds.die(6, total_of(_heft(world, obstacle, rule))), figure, rule, cause)


def obstacle_behind(world: World, figure: Entity, source: Entity, inches: float) -> Entity | None:
    """What a knock-back would drive the figure into."""
    knock = Knockback(bearing_to(world, source, figure), inches)
    halt = first_contact(world, figure, knock.waypoints(world, figure))
    return halt.obstacle if halt else None


def slide(world: World, figure: Entity, knock: Knockback, cause: Entity) -> Rule[bool]:
    """The slide of a knock-back, with any collision. Returns whether there was one."""
    yield from end_lock(world, figure)
    yield Knocked(figure, knock.inches, rule="INV-knock-back")
    halt = yield from carry_out(world, figure, knock)
    if halt.obstacle is not None:
        yield from collide(world, figure, halt.obstacle, cause)
    return halt.obstacle is not None


def knock_back(world: World, figure: Entity, source: Entity, inches: float) -> Rule[None]:
    yield from slide(world, figure, Knockback(bearing_to(world, source, figure), inches), source)
    yield from check_knock_down(world, figure)


def check_knock_down(world: World, figure: Entity, *modifiers: Modifier) -> Rule[None]:
    if on_table(world, figure) and not world.has(figure, Prone):
        check = Check(figure, "Stay up", "INV-knock-down", world.get(figure, Scores).stomp, modifiers)
        if not (yield from roll_check(world, check)):
            yield from fall_prone(world, figure, "INV-knock-down")


def fall_prone(world: World, figure: Entity, rule: str) -> Rule[None]:
    if on_table(world, figure) and not world.has(figure, Prone):
        yield from end_lock(world, figure)
        world.put(figure, Prone())
        yield Posed(figure, Stance.PRONE, rule=rule)
