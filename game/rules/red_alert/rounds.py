"""The order of play."""

from collections.abc import Callable
from functools import partial

from game.engine.decisions import Choice, Decision, Option, Seat
from game.engine.requests import Rule, nothing
from game.engine.world import TABLE, Entity, World
from game.rules.cast import Force, Round, Side, leaders, name_of, seat_of
from game.rules.events import Departed, RoundBegan, TurnBegan
from game.rules.red_alert import deployment, force_turn, monster_turn
from game.rules.red_alert import profiles as p
from game.rules.red_alert.deployment import captains, roll_off
from game.rules.red_alert.harm import clear_up, d10, meet_hazards, take_off
from game.rules.red_alert.profiles import Pool, Setup, Turn, is_present, models, owner_of, players_of
from game.rules.red_alert.scenarios import script_of

ROUND, _MIXED = "RED-core-round", "RED-turn-mixed"


def beat(world: World) -> Rule[None]:
    steps, this_round, script = world.the(Setup).steps, world.the(Round), script_of(world)
    if steps:
        world.put(TABLE, Setup(steps[1:]))
        yield from _STEPS[steps[0][0]](world, steps[0][1])
    elif outcome := script.outcome(world):
        world.put(TABLE, outcome)
    elif turn := world.find(TABLE, Turn):
        yield from (force_turn if world.has(turn.player, Force) else monster_turn).take_step(
            world, turn.player
        )
    elif this_round.begun < len(this_round.order):
        yield from _begin_turn(world)
    elif this_round.number == this_round.limit and (outcome := script.outcome(world, out_of_time=True)):
        world.put(TABLE, outcome)
    else:
        yield from _begin_round(world)


def concede(world: World, seat: Seat) -> Rule[None]:
    yield Departed(players_of(world, seat)[0], "concedes", rule="RED-core-victory")
    for model in [each for each in world.all(p.Profile) if world.get(each, Side).seat == seat]:
        take_off(world, model)
    world.put(
        TABLE,
        Setup(
            tuple(step for step in world.the(Setup).steps if not step[1] or seat_of(world, step[1]) != seat)
        ),
    )
    if (turn := world.find(TABLE, Turn)) and seat_of(world, turn.player) == seat:
        world.remove(TABLE, Turn)


def _begin_round(world: World) -> Rule[None]:
    yield RoundBegan(
        world.change(TABLE, Round, number=world.the(Round).number + 1, order=(), begun=0).number, rule=ROUND
    )
    for model in models(world):
        world.remove(model, p.Impaired, p.Glimpses)
    seats = {
        it: [each for each in players_of(world, seat_of(world, it)) if is_present(world, each)]
        for it in captains(world)
    }
    mixed = len(leaders(world)) > len(seats)
    pools = {
        it: [world.get(each, Pool) for each in players_of(world, seat_of(world, it))]
        for it in seats
        if seats[it]
    }
    bonuses = {it: max(pool.losses if mixed else pool.points for pool in pools[it]) for it in pools}
    order = yield from roll_off(
        world, list(pools), bonuses, "RED-turn-mixed-initiative" if mixed else "RED-core-initiative"
    )
    world.change(TABLE, Round, order=tuple(each for captain in order for each in seats[captain]))
    for player in (each for each in leaders(world) if is_present(world, each)):
        purpose, rule = (
            ("Command points", "RED-command-roll")
            if world.has(player, Force)
            else ("Atomic power", "RED-core-atomic")
        )
        world.put(player, Pool((yield from d10(player, purpose, rule))))


def _begin_turn(world: World) -> Rule[None]:
    order, begun = world.the(Round).order, world.the(Round).begun
    pair = order[begun : begun + 2]
    if (
        len(pair) == 2
        and seat_of(world, pair[0]) == seat_of(world, pair[1])
        and all(is_present(world, each) for each in pair)
    ):
        options = tuple(Option(f"first-{n}", name_of(world, each), _MIXED) for n, each in enumerate(pair))
        choice: Choice = yield Decision(seat_of(world, pair[0]), pair[0], "Which goes first?", options)
        order = (*order[:begun], *(pair[::-1] if choice.option == "first-1" else pair), *order[begun + 2 :])
    world.change(TABLE, Round, order=order, begun=begun + 1)
    if not is_present(world, player := order[begun]):
        return
    world.put(TABLE, Turn(player))
    yield TurnBegan(player, rule="RED-turn-phases" if world.has(player, Force) else "RED-core-turn")
    for model in list(world.all(p.Crossed)):
        world.remove(model, p.Crossed)
    for model in (each for each in models(world) if owner_of(world, each) == player):
        yield from meet_hazards(world, model, lingering=True)
    yield from clear_up(world)
    yield from (force_turn if world.has(player, Force) else monster_turn).begin(world, player)


def _name_objectives(world: World, _: Entity) -> Rule[None]:
    script_of(world).edges_chosen(world)
    return nothing()


_STEPS: dict[str, Callable[[World, Entity], Rule[None]]] = {
    "edges": deployment.choose_edges,
    "objectives": _name_objectives,
    "set-out": deployment.set_out,
    "adjust": deployment.adjust,
    "adjust-again": partial(deployment.adjust, suggested="place"),
    "drop": deployment.drop,
}
