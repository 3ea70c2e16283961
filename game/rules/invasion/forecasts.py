"""Turns the packets that an attack may deal into the odds of what they will do."""

from collections.abc import Mapping

from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.rules.invasion.components import Hits
from game.rules.invasion.damage import Harm, defence, harm, sturdy
from game.rules.invasion.hooks import POWERS, Backlash, Packet
from game.rules.odds import Chances, Forecast, Pool, Result, Tone, at_least, merged

# Each run of packets that may land on the target, with its chance. A miss is the empty run.
Blows = Mapping[tuple[Packet, ...], float]


def blows_of(totals: Chances, target: Entity, rule: str, cause: Entity) -> Blows:
    return {(Packet(target, total, rule, cause),): chance for total, chance in totals.items()}


def harm_of(world: World, target: Entity, packets: tuple[Packet, ...]) -> Harm:
    against, left, lost, worn = defence(world, target), world.get(target, Hits).current, 0, 0
    for packet in packets:
        done = harm(packet.total, against - worn)
        lost, worn = lost + done.lost, worn + done.worn
        if lost >= left:
            break
    return Harm(lost, worn)


def forecast_blows(
    world: World, attacker: Entity, target: Entity, blows: Blows, pools: tuple[Pool, ...] = (), *facts: str
) -> Forecast:
    if world.has(target, Lot):
        strength = sturdy(world, target)
        falls = sum(chance for run, chance in blows.items() if any(blow.total > strength for blow in run))
        results = (Result("Stands", 1 - falls, Tone.BAD), Result("Falls", falls, Tone.GOOD))
        return Forecast("to flatten", results, pools, (f"STURDY {strength}: needs {strength + 1}", *facts))
    harms = merged((harm_of(world, target, run), chance) for run, chance in blows.items())
    losses = merged((done.lost, chance) for done, chance in harms.items())
    missed = harms.get(Harm(0, 0), 0.0)
    bars = (
        Result("Miss", missed, Tone.BAD),
        Result("Wear", sum(p for done, p in harms.items() if done.worn and not done.lost), Tone.FAIR),
        *(Result(str(lost), losses[lost], Tone.GOOD) for lost in sorted(losses) if lost),
    )
    if finish := at_least(losses, world.get(target, Hits).current):
        facts = (f"{finish:.0%} to finish it", *facts)
    return Forecast(
        "to hurt",
        tuple(bar for bar in bars if bar.chance),
        pools,
        (f"Defence {defence(world, target)}", *facts),
        losses,
        sum(done.worn * chance for done, chance in harms.items()),
        merged((_backlash(world, attacker, target, run), chance) for run, chance in blows.items()),
    )


def _backlash(world: World, attacker: Entity, target: Entity, run: tuple[Packet, ...]) -> int:
    returned = tuple(back for packet in run for back in POWERS.ask(world, target, Backlash(packet)))
    return harm_of(world, attacker, returned).lost if returned else 0
