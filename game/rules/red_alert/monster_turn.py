"""A monster's turn: movement with its stomps, then powers, then blows."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule, choose, nothing
from game.engine.world import TABLE, Entity, World
from game.field.figures import Place, position
from game.field.geometry import Point
from game.field.paths import Path
from game.rules.aims import Spot
from game.rules.cast import on_table, seat_of
from game.rules.events import Departed, Posed, Stance
from game.rules.marks import Mark
from game.rules.red_alert.attacks import REACH, Attack, blow, shot
from game.rules.red_alert.combat import Quarry, area_marks, make_attack, pay, spots
from game.rules.red_alert.harm import take_off
from game.rules.red_alert.moves import travel
from game.rules.red_alert.profiles import Down, Profile, Turn, is_model, perks, points_of, stat, type_of
from game.rules.red_alert.room import Going, going
from game.rules.red_alert.table import TOLERANCE, gap
from game.rules.red_alert.upgrades import OBJECT
from game.rules.red_alert.weapons import Gun

MOVING, SHOOTING, STRIKING, OVER = range(4)
MOVE, _POWER, _OBJECT = "RED-core-move", "RED-core-power", "RED-core-object"
_THROWN = Gun("blastgun", 2, 12)


class Jet(Spot, frozen=True):
    """A spray in any direction."""

    attack: Attack

    def objection(self, world: World, spot: Point) -> str:
        return "Point away from it" * (spot == position(world, self.actor))

    def candidates(self, world: World) -> Sequence[Point]:
        place = world.get(self.actor, Place)
        return [place.at.step(place.facing + n * math.tau / 8, 5) for n in range(8)]

    def marks(self, world: World, value: Point | None) -> Iterator[Mark]:
        return area_marks(world, self.attack, value, None) if value else iter(())


def begin(world: World, monster: Entity) -> Rule[None]:
    if stood := world.has(monster, Down):
        world.remove(monster, Down)
        yield Posed(monster, Stance.STANDING, rule="RED-core-stand")
    inches, attacks = stat(world, monster, "distance") * (2 - stood), world.get(monster, Profile).attacks
    world.change(TABLE, Turn, left=inches, attacks=attacks, stood=stood)


def offers_for(world: World, monster: Entity) -> list[Offer]:
    end = Offer(Option("end", "End turn", "RED-core-turn"), partial(_end, world))
    return [*_move_offers(world, monster), *_power_offers(world, monster), *_blow_offers(world, monster), end]


def take_step(world: World, monster: Entity) -> Rule[None]:
    if world.the(Turn).stage == OVER or not on_table(world, monster) or world.has(monster, Down):
        world.remove(TABLE, Turn)
        return
    offers = offers_for(world, monster)
    ready = [each.option for each in offers if not each.option.refusal]
    aims = ((it.id, it.aim) for it in ready if isinstance(it.aim, Quarry) and it.id != "stomp")
    attack = next(
        (
            name
            for name, aim in aims
            if any(is_model(world, it) and not aim.objection(world, it) for it in aim.figures(world))
        ),
        "end",
    )
    suggested = "move" if ready[0].id == "move" and not world.the(Turn).moved else attack
    yield from choose(seat_of(world, monster), monster, "", offers, suggested=suggested, passing="end")


def _end(world: World, _: None) -> Rule[None]:
    world.change(TABLE, Turn, stage=OVER)
    return nothing()


def _move_offers(world: World, monster: Entity) -> Iterator[Offer]:
    turn, run = world.the(Turn), going(world, monster, 3)
    over = "Its move is over" * (turn.stage > MOVING or turn.left < 0.05)
    walk, label = Going(monster, turn.left, run.rates), "Fly" if perks(world, monster).soars else "Walk"
    yield Offer(
        Option("move", label, MOVE, "Move", f"{turn.left:.3g} in", over, walk),
        partial(_move, world, walk, False),
    )
    refusal = (
        over
        or "A run is its whole turn" * (turn.moved or turn.stomped)
        or "It has just stood up" * turn.stood
    )
    yield Offer(
        Option("run", "Run", MOVE, "Move", "No attacks", refusal, run), partial(_move, world, run, True)
    )


def _move(world: World, aim: Going, running: bool, way: Path) -> Rule[None]:
    world.change(
        TABLE,
        Turn,
        left=max(0.0, aim.allowance - aim.cost(world, way)),
        moved=True,
        stage=OVER if running else MOVING,
    )
    yield from travel(world, aim.figure, way, MOVE)


def _power_offers(world: World, monster: Entity) -> Iterator[Offer]:
    turn = world.the(Turn)
    late = "Its ranged phase is over" * (turn.stage > SHOOTING)
    for slot, gun in enumerate(world.get(monster, Profile).guns):
        aim, cost = Quarry(monster, shot(monster, gun)), gun.power_cost
        barred = (
            late
            or "Once a turn" * (slot in turn.fired)
            or f"That takes {cost} AP" * (cost > points_of(world, monster))
        )
        option = Option(
            f"power-{slot}",
            gun.tag.label,
            gun.tag.rule,
            "Powers",
            f"{cost} AP",
            barred or aim.shortage(world),
            aim,
        )
        yield Offer(option, partial(_fire, world, aim.attack, slot, cost))
        if gun.kind == "spraygun":
            option = Option(
                f"spray-{slot}",
                "Spray anywhere",
                gun.rule,
                "Powers",
                f"{cost} AP",
                barred,
                Jet(monster, aim.attack),
            )
            yield Offer(option, partial(_fire, world, aim.attack, slot, cost))
    if (missile := _missile(world, monster)) is not None:
        aim = Quarry(monster, shot(monster, _THROWN)._replace(label="Throw", rule=_OBJECT))
        spent = "That takes a natural attack" * (turn.stomped or not turn.attacks) or "Once a turn" * (
            -1 in turn.fired
        )
        option = Option(
            "throw", "Throw", _OBJECT, note="1 attack", refusal=late or spent or aim.shortage(world), aim=aim
        )
        yield Offer(option, partial(_throw, world, aim.attack, missile))


def _missile(world: World, monster: Entity) -> Entity | None:
    return next(
        (
            it
            for it in world.all(Place)
            if type_of(world, it) == OBJECT and gap(world, monster, it) <= REACH + TOLERANCE
        ),
        None,
    )


def _fire(world: World, attack: Attack, slot: int, cost: int, target: Entity | Point) -> Rule[None]:
    world.change(TABLE, Turn, stage=SHOOTING)
    if isinstance(target, Point) or (yield from spots(world, attack, target)):
        world.change(TABLE, Turn, fired=(*world.the(Turn).fired, slot))
        yield from pay(world, attack.attacker, cost, _POWER)
        yield from make_attack(world, attack, target)


def _throw(world: World, attack: Attack, missile: Entity, target: Entity) -> Rule[None]:
    world.change(TABLE, Turn, stage=SHOOTING)
    if (yield from spots(world, attack, target)):
        world.change(TABLE, Turn, fired=(*world.the(Turn).fired, -1), attacks=world.the(Turn).attacks - 1)
        yield Departed(missile, "is picked up", rule=_OBJECT)
        take_off(world, missile)
        yield from make_attack(world, attack, target) if target != missile else ()


def _blow_offers(world: World, monster: Entity) -> Iterator[Offer]:
    turn = world.the(Turn)
    for name in ("strike", "slam", "trip", "stomp"):
        aim, stomp = Quarry(monster, blow(world, monster, name)), name == "stomp"
        barred = (
            "Its move is over" * (turn.stage > MOVING)
            if stomp
            else "It has spent them stomping" * turn.stomped
        )
        refusal = barred or "It has no attacks left" * (not turn.attacks) or aim.shortage(world)
        option = Option(
            name,
            aim.attack.label,
            aim.attack.rule,
            "Stomp" if stomp else "Strike",
            f"{turn.attacks} left",
            refusal,
            aim,
        )
        yield Offer(option, partial(_strike, world, aim.attack, stomp))


def _strike(world: World, attack: Attack, stomp: bool, target: Entity) -> Rule[None]:
    world.change(
        TABLE, Turn, attacks=world.the(Turn).attacks - 1, stomped=stomp, stage=MOVING if stomp else STRIKING
    )
    yield from make_attack(world, attack, target)
