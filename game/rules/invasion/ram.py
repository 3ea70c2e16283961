"""The optional ram: a straight run that ends in a collision."""

import math
from collections.abc import Iterable

from msgspec.structs import replace

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Battlefield, Lot
from game.field.clearance import Clearance
from game.field.costs import Costs
from game.field.figures import Place, bearing_to, gap_inches, position
from game.field.geometry import SLACK
from game.field.paths import Path
from game.rules import odds
from game.rules.cast import on_table
from game.rules.events import Attacked, Gait, Style
from game.rules.invasion.attacks import attack_check, buildings_within, burial_refusal
from game.rules.invasion.budget import POWER, action_refusal, give_up_moving, spend_action
from game.rules.invasion.checks import Check, roll_check
from game.rules.invasion.components import Hits, Turn
from game.rules.invasion.depths import surface
from game.rules.invasion.forecasts import (
    NO_BLOWS,
    Blows,
    blows_of,
    either,
    forecast_blows,
    harm_of,
    in_turn,
    losses_from,
)
from game.rules.invasion.hazards import burns_of, hazards_along
from game.rules.invasion.impacts import (
    bounce_off,
    check_knock_down,
    collide,
    collision_blows,
    heft_after_wear,
    knock_back,
    knock_back_blows,
)
from game.rules.invasion.moves import Move, walk, walk_region
from game.rules.invasion.scale import scale
from game.rules.odds import Forecast, Modifier
from game.rules.targets import Targets
from game.systems.knockback import Knockback

_RULE, _HIT, _MISS = "INV-option-ram", "INV-option-ram-hit", "INV-option-ram-miss"
_LEAST_RUN_INCHES = 1
_RUNNING_SPEED = 13.0  # inches a second
_RAMMED, _OFF_BALANCE = Modifier(_HIT, "Rammed", -1), Modifier(_MISS, "Off balance", -1)


class RamTargets(Targets, frozen=True):
    def run(self, world: World, target: Entity) -> Path:
        start = position(world, self.actor)
        return start, start.step(bearing_to(world, self.actor, target), gap_inches(world, self.actor, target))

    def check(self, world: World, target: Entity) -> Check:
        return attack_check(world, self.actor, target, "Ram", _RULE)

    def knock(self, world: World, target: Entity) -> Knockback:
        inches = math.ceil(gap_inches(world, self.actor, target) / 2 - SLACK)
        return Knockback(bearing_to(world, self.actor, target), scale(world).shrunk(inches))

    def buildings(self, world: World) -> Iterable[Entity]:
        return buildings_within(world, self.actor, walk_region(world, self.actor).allowance)

    def objection(self, world: World, target: Entity) -> str:
        if refusal := burial_refusal(world, target):
            return refusal
        if gap_inches(world, self.actor, target) < _LEAST_RUN_INCHES - SLACK:
            return f"Too close: a ram needs a run of {_LEAST_RUN_INCHES} in"
        legs, run = walk_region(world, self.actor), self.run(world, target)
        if Costs(world.the(Battlefield), legs.rates).of_path(run) > legs.allowance + SLACK:
            return "Too far to run"
        if not Clearance.of(world, self.actor).is_clear(*run):
            return "Something is in the way"
        return self.check(world, target).refusal("BRAWL")

    def forecast(self, world: World, value: Entity) -> Forecast:
        rammer, check, knock, run = (
            self.actor,
            self.check(world, value),
            self.knock(world, value),
            self.run(world, value),
        )
        burns = burns_of(rammer, (hazard for _, hazard in hazards_along(world, rammer, run)))
        thrown = NO_BLOWS if world.has(value, Lot) else knock_back_blows(world, value, knock, rammer, _RAMMED)
        cases: list[tuple[Blows, float]] = []
        for packets, chance in burns.items():
            lost, worn = harm_of(world, rammer, packets)
            arrives = lost < world.get(rammer, Hits).current
            for successes, share in check.chances.items():
                totals = odds.die(6, heft_after_wear(world, rammer, worn) + successes)
                blows = in_turn(blows_of(totals, value, _HIT, rammer), thrown)
                cases.append((blows if successes and arrives else NO_BLOWS, chance * share))
        facts = ["You take collision damage, hit or miss"]
        facts += [] if world.has(value, Lot) else [f"Knocks it back {knock.inches:g} in"]
        forecast = forecast_blows(world, rammer, value, either(cases), (check.pool,), *facts)
        taken = in_turn(burns, collision_blows(world, rammer, value, rammer))
        return replace(forecast, risk=losses_from(world, rammer, taken))


def ram_offer(world: World, figure: Entity) -> Offer:
    aim = RamTargets(figure)
    moved = "" if world.the(Turn).has_move else "A ram takes the Move as well as the action"
    refusal = action_refusal(world, on_foot=True) or moved or aim.shortage(world)
    return Offer(
        Option("ram", "Ram", _RULE, POWER, "All turn", refusal, aim), lambda it: _ram(world, aim, it)
    )


def _ram(world: World, aim: RamTargets, target: Entity) -> Rule[None]:
    rammer, knock = aim.actor, aim.knock(world, target)
    run = Move(walk_region(world, rammer), aim.run(world, target)[1:], ())
    spend_action(world, attack=True)
    give_up_moving(world)
    world.change(TABLE, Turn, moved=True)
    yield from surface(world, rammer)
    yield from walk(world, run, Gait.RAM, _RULE, _RUNNING_SPEED)
    if not on_table(world, rammer):
        return
    successes = yield from roll_check(world, aim.check(world, target))
    yield Attacked(rammer, target, "Ram", Style.RAM, successes > 0, rule=_HIT if successes else _MISS)
    if not successes:
        yield from bounce_off(world, rammer, target)
        yield from check_knock_down(world, rammer, None, _OFF_BALANCE)
        return
    yield from collide(
        world, rammer, target, rammer, Modifier("INV-collision-deliberate", "Successes", successes)
    )
    if world.has(target, Place):
        yield from knock_back(world, target, knock, rammer, _RAMMED)
