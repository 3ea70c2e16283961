"""The `normal` player."""

from collections.abc import Iterator
from functools import partial
from statistics import fmean

from game.ai.rated import Rated
from game.ai.red_alert.force import Commander, fire_worth, rate_fallback
from game.ai.red_alert.monster import MOVES, Hunter
from game.ai.red_alert.temper import USUAL, Temper
from game.ai.red_alert.worth import attack_worth
from game.engine.decisions import Choice, Decision, Option
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.city import Terrain
from game.field.edges import EDGES, opposite
from game.field.geometry import Point
from game.rules.cast import Force, are_enemies
from game.rules.red_alert.combat import Quarry, Retreat
from game.rules.red_alert.deployment import DropZone, strip_of
from game.rules.red_alert.force_turn import Comeback
from game.rules.red_alert.profiles import Profile, Turn, is_model, stat
from game.rules.red_alert.room import room_for
from game.rules.red_alert.staff import Headquarters, foresee
from game.rules.red_alert.table import WATER
from game.systems.ai import Situation


def rate_red_alert(situation: Situation, widely: bool = False, temper: Temper = USUAL) -> Iterator[Rated]:
    world, decision = situation.world, situation.decision
    options = decision.open_options
    if decision.passing:
        yield Rated(0.0, Choice(decision.passing))
    if decision.options[0].id == "move":
        answers = list(Hunter(world, decision.actor, temper).rate(options, widely))
        yield from answers
        if widely and not world.the(Turn).moved:  # staying put is one of the moves
            here = (each for each in answers if not isinstance(each.choice.value, tuple) and each.worth > 0)
            yield Rated(
                MOVES, max(here, key=lambda it: it.worth, default=Rated(0, Choice(decision.passing))).choice
            )
    elif isinstance(staff := options[0].aim, Headquarters):
        drafts = Commander(world, staff, temper, widely=widely).plans()
        yield from (Rated(1, Choice("orders", plans)) for plans in drafts)
        yield Rated(-99, Choice("orders", ()))
    else:
        yield from (
            rated for option in options for rated in _rate_other(world, decision.actor, option, temper)
        )


def _rate_other(world: World, actor: Entity, option: Option, temper: Temper) -> Iterator[Rated]:
    match option.aim:
        case Retreat() as aim:
            yield from (
                each._replace(worth=each.worth + 0.01 * len(option.id))
                for each in rate_fallback(world, option.id, aim, temper)
            )
        case Quarry() as aim:
            yield from (
                Rated(attack_worth(world, aim.attack, it), Choice(option.id, it))
                for it in aim.candidates(world)
            )
        case Comeback() as aim:
            yield Rated(world.get(aim.unit, Profile).price, Choice(option.id, aim.candidates(world)[0]))
        case DropZone() as aim:
            room = room_for(world, aim.unit)
            for spot in aim.candidates(world):
                yield Rated(
                    sum(room.fits(spot.step(n * 0.628, far)) for n in range(10) for far in (2, 5, 8)),
                    Choice(option.id, spot),
                )
        case None if option.id in EDGES:
            dry, theirs = (_dry_share(world, edge) for edge in (option.id, opposite(option.id)))
            field, wet = world.the(Battlefield), dry if world.has(actor, Force) else -theirs
            inches = field.depth if option.id in ("north", "south") else field.width
            near = temper.first_shot and temper.first_shot * _lead_in_reach(world, actor) * -inches
            yield Rated(wet + near, Choice(option.id))
        case None if option.id == "stand":
            yield Rated(0.001, Choice(option.id))


def _lead_in_reach(world: World, player: Entity) -> int:
    """1 if it would shoot first across a short table, and -1 if its enemies would."""
    reaches: dict[bool, list[float]] = {True: [], False: []}
    for model in filter(partial(is_model, world), world.all(Profile)):
        stride = 2 * stat(world, model, "distance")
        reaches[are_enemies(world, player, model)] += [
            stride + gun.range for gun in world.get(model, Profile).guns
        ]
    return 1 if fmean(reaches[False] or [0]) > fmean(reaches[True] or [0]) else -1


def _dry_share(world: World, edge: str) -> float:
    field = world.the(Battlefield)
    box = strip_of(field, edge, 12)
    squares = [
        field.terrain_at(Point(x, y))
        for x in range(int(box.west), int(box.east), 2)
        for y in range(int(box.north), int(box.south), 2)
    ]
    return sum(each not in WATER and each is not Terrain.LAVA for each in squares) / max(1, len(squares))


def blows_in_red_alert(world: World, decision: Decision, answer: Rated) -> float:
    choice = answer.choice
    aim = next(option.aim for option in decision.options if option.id == choice.option)
    if isinstance(aim, Headquarters):
        return sum(fire_worth(world, foresee(world, (plan,)), plan) for plan in choice.value)
    return attack_worth(world, aim.attack, choice.value) if isinstance(aim, Quarry) else 0.0
