"""An army's phase, and the crowds that nobody commands."""

from collections.abc import Iterator
from functools import partial

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule, nothing
from game.engine.world import TABLE, Entity, World
from game.field.figures import Place, position
from game.rules.cast import on_table
from game.rules.escape import components as c
from game.rules.escape.armies import CONTROL, KINDS, rule_of
from game.rules.escape.figures import activity, has_trait, kind_name, monsters, note, side_of, units_called
from game.rules.escape.gunnery import Gun, fire, gun_of, unit_gun
from game.rules.escape.marching import flee
from game.rules.escape.measure import range_of, within
from game.rules.escape.shooting import SPREAD, Spread, blast
from game.rules.escape.staff import Orderly, awaiting, carry_out_plans, take_up
from game.rules.escape.upkeep import take_upkeep

PHASE = "ESC-army-phase"
_CONTROL_INCHES, _FRIGHT_INCHES = 3, 6


def army_offers(world: World, force: Entity) -> list[Offer]:
    units = awaiting(world, force)
    orders = Option(
        "orders",
        "Orders",
        PHASE,
        note=f"{len(units)} to go",
        refusal="" if units else "All have acted",
        aim=Orderly(force),
    )
    offers = [Offer(orders, partial(carry_out_plans, world)), *_strike_offers(world, force)]
    for unit in units:
        if kind_name(world, unit) == "laser-cannon" and (
            aim := Spread(unit_gun(world, unit), KINDS["laser-cannon"].dice)
        ).candidates(world):
            option = Option(f"spread-{unit}", f"Laser {len(offers)}", SPREAD, "Spread laser", aim=aim)
            offers.append(Offer(option, partial(_spread, world, aim)))
    for scientist, lab in world.all(c.Laboratory).items():
        if (
            units
            and "teleport-jammer" in lab.weapons
            and side_of(world, scientist) == force
            and on_table(world, scientist)
        ):
            option = Option(
                f"jammer-{scientist}",
                f"Jammer {'off' if lab.jamming else 'on'}",
                "ESC-wonder-teleport-jammer",
                "Other",
                incidental=True,
            )
            offers.append(Offer(option, partial(_switch_jammer, world, scientist)))
    return [*offers, Offer(Option("end", "End phase", PHASE), partial(end_army_phase, world, force))]


def _strike_offers(world: World, force: Entity) -> Iterator[Offer]:
    unused = world.get(force, c.Strikes).unused
    for kind in dict.fromkeys(unused):
        aim = Gun(force, gun_of(force, kind))
        option = Option(
            kind,
            KINDS[kind].name,
            rule_of(kind),
            note=f"{unused.count(kind)} left",
            refusal=aim.shortage(world),
            aim=aim,
        )
        yield Offer(option, partial(_call_strike, world, kind, aim))


def _call_strike(world: World, kind: str, aim: Gun, target: Entity) -> Rule[None]:
    unused = list(world.get(aim.actor, c.Strikes).unused)
    unused.remove(kind)
    world.change(aim.actor, c.Strikes, unused=tuple(unused))
    if (current := world.the(c.Phase).current) is not None:
        note(world, current, done=True)
    world.change(TABLE, c.Phase, begun=True)
    yield from fire(world, aim, target)


def _spread(world: World, aim: Spread, targets: tuple[Entity, ...]) -> Rule[None]:
    if (yield from take_up(world, aim.each.actor)) and not aim.refusal(world, targets):
        yield from blast(world, aim, targets)
    note(world, aim.each.actor, done=True)


def _switch_jammer(world: World, scientist: Entity, _: None) -> Rule[None]:
    world.change(scientist, c.Laboratory, jamming=not world.get(scientist, c.Laboratory).jamming)
    return nothing()


def end_army_phase(world: World, force: Entity, _: None = None) -> Rule[None]:
    for unit in awaiting(world, force):
        yield from take_upkeep(world, unit)
        note(world, unit, done=True)
    world.remove(TABLE, c.Phase)


def assign_crowds(world: World) -> None:
    wardens = [
        each for each in world.all(Place) if has_trait(world, each, CONTROL) and not world.has(each, c.Held)
    ]
    for crowd in units_called(world, "crowd"):
        world.remove(crowd, c.Controlled)
        if aboard := world.find(crowd, c.Aboard):
            near = [(0.0, side_of(world, aboard.carrier))]
        else:
            near = [
                (round(range_of(world, crowd, it), 6), side_of(world, it))
                for it in wardens
                if within(world, crowd, it, _CONTROL_INCHES)
            ]
        nearest = {force for inches, force in near if inches == min(each[0] for each in near)}
        if len(nearest) == 1 and (force := nearest.pop()) is not None:
            world.put(crowd, c.Controlled(force))


def stir_crowds(world: World) -> Rule[None]:
    for crowd in list(units_called(world, "crowd")):
        if not world.has(crowd, c.Controlled):
            yield from take_upkeep(world, crowd)
            if on_table(world, crowd) and not activity(world, crowd).done:
                nearest = min(monsters(world), key=lambda each: range_of(world, crowd, each), default=None)
                if nearest is not None and within(world, crowd, nearest, _FRIGHT_INCHES):
                    yield from flee(world, crowd, position(world, nearest), "ESC-crowd-uncontrolled")
