"""The order of play."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.decisions import Option, Seat
from game.engine.requests import Offer, Roll, Rule, choose
from game.engine.world import TABLE, Entity, World
from game.rules.cast import Force, Round, leaders, on_table, seat_of, units_of
from game.rules.escape import components as c
from game.rules.escape import deployment, reinforcements
from game.rules.escape.army_phase import army_offers, assign_crowds, stir_crowds
from game.rules.escape.city import building_of, buildings_at, site
from game.rules.escape.components import Agenda, Phase
from game.rules.escape.diplomacy import close_parleys, diplomacy_offers, is_fresh, mind_for_rolls
from game.rules.escape.figures import activity, bearer, hq_of, in_play, is_monster, level_of, sides_in_play
from game.rules.escape.harm import Cause, drop_all, release, take_off
from game.rules.escape.hazards import burn_buildings, fires_on, spread_fires, tend_reactors
from game.rules.escape.measure import centre_of
from game.rules.escape.monster_phase import likeliest, monster_offers
from game.rules.escape.scripts import script_of
from game.rules.escape.staff import awaiting
from game.rules.escape.transport import trap_riders
from game.rules.escape.upkeep import take_upkeep
from game.rules.events import Departed, Noted, Rolled, RoundBegan, TurnBegan
from game.rules.odds import Modifier

TURN, _HOLD, _ARMY_INITIATIVE = "ESC-core-turn", "ESC-core-hold", "ESC-army-initiative"


def beat(world: World) -> Rule[None]:
    steps, this_round, script = world.the(Agenda).steps, world.the(Round), script_of(world)
    if steps:
        world.put(TABLE, Agenda(steps[1:]))
        step, subject = steps[0]
        yield from _STEPS[step](world, subject) if step in _STEPS else script.play_step(world, step, subject)
    elif outcome := script.outcome(world):
        world.put(TABLE, outcome)
    elif phase := world.find(TABLE, Phase):
        yield from (_monster_step if is_monster(world, phase.side) else _army_step)(world, phase)
    elif this_round.begun < len(this_round.order):
        world.change(TABLE, Round, begun=this_round.begun + 1)
        yield from _begin_phase(world, this_round.order[this_round.begun])
    elif this_round.order:
        yield from _end_turn(world)
    elif this_round.number == this_round.limit and (outcome := script.outcome(world, out_of_time=True)):
        world.put(TABLE, outcome)
    else:
        yield from _begin_turn(world)


def concede(world: World, seat: Seat) -> Rule[None]:
    for side in (each for each in leaders(world) if seat_of(world, each) == seat):
        yield Departed(side, "concedes", rule=script_of(world).scenario.rule)
        for figure in (side, *units_of(world, side)):
            if on_table(world, figure) and is_monster(world, figure):
                yield from drop_all(world, figure, Cause(None, "Dropped", TURN))
            if held := world.find(figure, c.Held):
                yield from release(world, held.holder, Cause(None, "Dropped", TURN))
            world.put(figure, c.Left())
            take_off(world, figure)
        world.put(TABLE, Agenda(tuple(step for step in world.the(Agenda).steps if step[1] != side)))


def _begin_turn(world: World) -> Rule[None]:
    number = world.change(TABLE, Round, number=world.the(Round).number + 1).number
    for force in world.all(Force):
        world.change(force, c.Command, hq_moved=activity(world, hq_of(world, force) or TABLE).moved)
    for figure in list(world.all(c.Activity)):
        world.remove(figure, c.Activity)
    world.put(TABLE, c.Volleys())
    world.put(TABLE, c.Holders())
    yield RoundBegan(number, rule=TURN)
    yield from script_of(world).begin_turn(world)
    if script_of(world).outcome(world):  # a deadline has come, and no fire may change the result
        return
    armies = [each for each in world.all(Force) if in_play(world, each) and reinforcements.are_due(world)]
    steps = [(step, force) for force in armies for step in ("gain", "buy")]
    world.put(TABLE, Agenda((*world.the(Agenda).steps, *steps, ("initiative", TABLE))))


def army_initiative(world: World, force: Entity) -> Iterator[Modifier]:
    if (hq := hq_of(world, force)) is None:
        return
    yield Modifier(_ARMY_INITIATIVE, "HQ", 3)
    if not world.get(force, c.Command).hq_moved:
        yield Modifier(_ARMY_INITIATIVE, "Settled", 2)
    for home in (
        buildings_at(world, centre_of(world, hq)) if on_table(world, hq) and not level_of(world, hq) else ()
    ):
        if site(world, home).key and building_of(world, home).kind != "bridge" and not fires_on(world, home):
            yield Modifier(
                site(world, home).rule, "Key building", 1 + (building_of(world, home).kind == "city_hall")
            )
            return


def precedence(face: int, bonus: int) -> tuple[int, int]:
    """The lowest goes first: the higher total, and then the higher bonus."""
    return -face - bonus, -bonus


def _roll_initiative(world: World, _: Entity) -> Rule[None]:
    if script_of(world).outcome(world):
        return
    ranks, modifiers = {}, tuple[Modifier, ...]()
    for side in (
        it
        for it in leaders(world)
        if in_play(world, it) or any(bearer(world, unit) for unit in units_of(world, it))
    ):
        if is_monster(world, side):
            modifiers = (Modifier("ESC-core-initiative", "Mind", (yield from mind_for_rolls(world, side))),)
        else:
            modifiers = tuple(army_initiative(world, side))
        bonus, faces = sum(each.amount for each in modifiers), (yield Roll(1))
        yield Rolled(
            side,
            "Initiative",
            faces,
            faces[0] + bonus,
            routine=True,
            modifiers=modifiers,
            rule="ESC-core-initiative",
        )
        ranks[side] = (*precedence(faces[0], bonus), seat_of(world, side))
    order = tuple(sorted(ranks, key=ranks.__getitem__))
    world.change(TABLE, Round, order=order, begun=0)
    assign_crowds(world)
    yield from burn_buildings(world)
    yield from spread_fires(world, order[0])


def _begin_phase(world: World, side: Entity) -> Rule[None]:
    for figure, life in list(world.all(c.Life).items()):
        if life.lost:
            world.put(figure, c.Life(life.left))
    world.put(TABLE, Phase(side))
    if on_table(world, side) or awaiting(world, side):
        yield TurnBegan(side, rule=TURN)
        yield from take_upkeep(world, side)


def _opening_offers(world: World, side: Entity) -> Iterator[Offer]:
    this_round = world.the(Round)
    to_come = [each for each in this_round.order[this_round.begun :] if each in sides_in_play(world)]
    if side not in (holders := world.the(c.Holders).sides) and not set(to_come) <= set(holders):
        yield Offer(Option("hold", "Hold", _HOLD, "Other", "Act later"), partial(_hold, world, side))
    yield from diplomacy_offers(world, side)


def _hold(world: World, side: Entity, _: None) -> Rule[None]:
    """Holders come up in falling order of initiative, and act in rising order."""
    this_round, holders = world.the(Round), (side, *world.the(c.Holders).sides)
    order = (*(each for each in this_round.order if each not in holders), *holders)
    world.change(TABLE, Round, order=order, begun=this_round.begun - 1)
    world.put(TABLE, c.Holders(holders))
    world.remove(TABLE, Phase)
    yield Noted(side, "holds", rule=_HOLD)


def _monster_step(world: World, phase: Phase) -> Rule[None]:
    monster, doing = phase.side, activity(world, phase.side)
    if not on_table(world, monster) or doing.done:
        world.remove(TABLE, Phase)
        world.remove(monster, c.Sapped)
        return
    offers = monster_offers(world, monster)
    if is_fresh(world, monster) and not doing.pinned and doing.rage is None:
        offers[-1:-1] = _opening_offers(world, monster)
    passing = "end" if offers[-1].option.id == "end" else ""
    yield from choose(
        seat_of(world, monster),
        monster,
        "",
        offers,
        suggested=likeliest(world, monster, offers),
        passing=passing,
    )


def _army_step(world: World, phase: Phase) -> Rule[None]:
    force, offers = phase.side, army_offers(world, phase.side)
    if not phase.begun and in_play(world, force):
        offers[-1:-1] = _opening_offers(world, force)
    yield from choose(
        seat_of(world, force),
        force,
        "",
        offers,
        suggested="orders" if awaiting(world, force) else "end",
        passing="end",
    )


def _end_turn(world: World) -> Rule[None]:
    first = world.the(Round).order[0]
    yield from stir_crowds(world)
    yield from close_parleys(world)
    yield from tend_reactors(world, first)
    yield from trap_riders(world)
    world.change(TABLE, Round, order=(), begun=0)


_STEPS: dict[str, Callable[[World, Entity], Rule[None]]] = {
    "set-out": deployment.set_out,
    "adjust": deployment.adjust,
    "enter": deployment.bring_on,
    "gain": reinforcements.gain_points,
    "buy": reinforcements.buy,
    "initiative": _roll_initiative,
}
