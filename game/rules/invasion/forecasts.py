"""Turns the packets that an attack may deal into the odds of what they will do."""

from collections.abc import Iterable, Mapping

from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.rules.invasion.components import Hits
from game.rules.invasion.damage import Harm, defence, felt, harm, sturdy
from game.rules.invasion.hooks import POWERS, Backlash, Caveats, Packet
from game.rules.odds import Chances, Forecast, Pool, Result, Tone, at_least, merged, percent

# Each run of packets that may land on the target, with its chance. A miss is the empty run.
Blows = Mapping[tuple[Packet, ...], float]
NO_BLOWS: Blows = {(): 1.0}


def blows_of(totals: Chances, target: Entity, rule: str, cause: Entity | None, element: str = "") -> Blows:
    return {(Packet(target, total, rule, cause, element=element),): p for total, p in totals.items()}


def in_turn(first: Blows, *later: Blows) -> Blows:
    """Blows that follow each other, whatever each one rolls."""
    for blows in later:
        if blows is not NO_BLOWS:
            first = merged((run + more, p * q) for run, p in first.items() for more, q in blows.items())
    return first


def either(cases: Iterable[tuple[Blows, float]]) -> Blows:
    return merged((run, chance * share) for blows, chance in cases for run, share in blows.items())


def losses_from(world: World, target: Entity, blows: Blows) -> Chances:
    return merged((harm_of(world, target, run).lost, chance) for run, chance in blows.items())


def harm_of(world: World, target: Entity, packets: tuple[Packet, ...]) -> Harm:
    against, left, lost, worn = defence(world, target), world.get(target, Hits).current, 0, 0
    for packet in packets:
        done = harm(felt(world, packet), against - worn)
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
        Result("Weaken", sum(p for done, p in harms.items() if done.worn and not done.lost), Tone.FAIR),
        *(Result(str(lost), losses[lost], Tone.GOOD) for lost in sorted(losses) if lost),
    )
    if finish := at_least(losses, world.get(target, Hits).current):
        facts = (f"{percent(finish)}% to finish it", *facts)
    return Forecast(
        "to hurt",
        tuple(bar for bar in bars if bar.chance),
        pools,
        (f"Defence {defence(world, target)}", *facts, *POWERS.ask(world, target, Caveats())),
        losses,
        sum(done.worn * chance for done, chance in harms.items()),
        merged((_backlash(world, attacker, target, run), chance) for run, chance in blows.items()),
    )


def _backlash(world: World, attacker: Entity, target: Entity, run: tuple[Packet, ...]) -> int:
    returned = tuple(back for packet in run for back in POWERS.ask(world, target, Backlash(packet)))
    return harm_of(world, attacker, returned).lost if returned else 0


def forecast_amount(goal: str, amounts: Chances, pool: Pool, *facts: str) -> Forecast:
    """For an attack that takes away something other than HITS."""
    results = (
        Result(f"-{n}", amounts[n], Tone.GOOD) if n else Result("None", amounts[n], Tone.BAD)
        for n in sorted(amounts)
    )
    return Forecast(goal, tuple(results), (pool,), facts)
