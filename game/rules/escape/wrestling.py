"""A monster's melee: Strike, Grab, Shove, Ram, Trip, Piledriver and Throw."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import Entity, World
from game.field.clearance import Clearance
from game.field.figures import Body, Place, aim_point, position
from game.field.geometry import SLACK, Point, enters_circle, sweep_box
from game.rules.aims import Spot
from game.rules.cast import on_table
from game.rules.counting import counted
from game.rules.escape import components as c
from game.rules.escape import hooks
from game.rules.escape.armies import PERSONNEL
from game.rules.escape.attacks import (
    Attack,
    aim_at,
    effect_forecast,
    forecast_of,
    hit_chance,
    losses_from,
    net_chances,
    toughness_of,
)
from game.rules.escape.city import land, site_of
from game.rules.escape.combat import Mark, assail, attempt, cause_of
from game.rules.escape.figures import (
    activity,
    build_of,
    cargo_of,
    has_trait,
    is_airborne,
    is_idol,
    is_monster,
    kind_name,
    level_of,
    reveal_givers,
    victim_of,
)
from game.rules.escape.harm import (
    Cause,
    after_landing,
    fall,
    hurt,
    is_there,
    knock_down,
    let_fall,
    release,
    roll_total,
    suffer,
    take_off,
)
from game.rules.escape.measure import home_of, shape_of
from game.rules.escape.perks import Perk
from game.rules.escape.room import put, room_for, spot_near
from game.rules.escape.shooting import hurl_attack
from game.rules.events import Collided, Knocked, Launched, Locked, Noted, Style
from game.rules.marks import Circle, Ghost
from game.rules.marks import Mark as Shape
from game.rules.odds import Forecast, Modifier, at_least, totals
from game.systems.intents import arc, carry_out, here
from game.systems.movement import Course, Waypoint

RUN_UP = 3
_MOST_KNOCKBACK, _FLOORING_MARGIN = 6, 5
_STYLES = {
    "grab": Style.GRAB,
    "shove": Style.SLAM,
    "ram": Style.RAM,
    "trip": Style.TAIL_WHIP,
    "piledriver": Style.SLAM,
}


def melee(world: World, monster: Entity, name: str) -> Attack:
    build, rule = build_of(world, monster), f"ESC-core-{name}"
    strength = build.strength
    dice = {
        "strike": strength + build.amount(Perk.STRIKE_DICE),
        "ram": strength + 2,
        "trip": (strength + 1) // 2,
        "piledriver": strength + 3,
    }
    penalties = (Modifier(rule, name.capitalize(), -2),) * (name in ("ram", "trip", "piledriver"))
    style = _STYLES.get(name, Style.CLAWS)
    return Attack(
        monster,
        name,
        name.capitalize(),
        rule,
        style,
        build.reflexes,
        dice.get(name, 0),
        melee=True,
        penalties=penalties,
    )


class Manoeuvre(Mark, frozen=True):
    def objection(self, world: World, target: Entity) -> str:
        name, kind = self.attack.name, kind_name(world, target)
        if name == "trip" and (kind or is_airborne(world, target)):
            return "Only a monster on its feet can be tripped"
        if name in ("shove", "piledriver") and has_trait(world, target, PERSONNEL):
            return "That works on monsters and vehicles"
        if name == "grab" and (kind == "crowd" or world.has(target, c.Held)):
            return "That cannot be grabbed"
        if name == "grab" and victim_of(world, self.actor) is not None and not is_idol(world, target):
            return "Its hands are full"
        if name == "grab" and is_idol(world, target) and cargo_of(world, self.actor) is not None:
            return "It has an idol already"
        if name == "ram" and not has_run_at(world, self.actor, target):
            return f"That needs a last {RUN_UP} in straight at the target"
        return super().objection(world, target)

    def forecast(self, world: World, value: Entity) -> Forecast:
        attack = self.attack
        if attack.name == "grab":
            return effect_forecast(world, attack, value, "Held")
        if attack.name == "shove":
            return effect_forecast(world, attack, value, "Shoved", contest_chance(world, self.actor, value))
        if attack.name == "piledriver":
            chance = hit_chance(world, attack, value) * contest_chance(world, self.actor, value)
            return forecast_of(world, attack, value, losses_from(world, attack, value, chance))
        forecast = forecast_of(world, attack, value)
        if attack.name != "ram":
            return forecast
        recoil = net_chances(3, toughness_of(world, self.actor))
        return replace(forecast, facts=("A hit costs the rammer 3 dice",), risk=recoil)


def has_run_at(world: World, monster: Entity, target: Entity) -> bool:
    if len(leg := activity(world, monster).run_up) < 2 or leg[0].distance(leg[1]) < RUN_UP - SLACK:
        return False
    (box, radius), far = shape_of(world, target), leg[1].step(leg[0].bearing(leg[1]), 4)
    if radius:
        return enters_circle(leg[1], far, box.centre, radius + 0.5) is not None
    return sweep_box(leg[1], far, 0.5, box) is not None


def _contest_dice(world: World, figure: Entity) -> int:
    return (
        build_of(world, figure).strength
        if is_monster(world, figure)
        else 3 * (kind_name(world, figure) == "flying-tank")
    )


def contest_chance(world: World, initiator: Entity, opponent: Entity) -> float:
    theirs = (
        totals(dice) if (dice := _contest_dice(world, opponent)) else {toughness_of(world, opponent): 1.0}
    )
    return sum(
        chance * at_least(totals(_contest_dice(world, initiator)), total + 1)
        for total, chance in theirs.items()
    )


def contest(world: World, initiator: Entity, opponent: Entity) -> Rule[int]:
    """Returns the initiator's margin, which must be above 0."""
    scores = []
    for figure in (initiator, opponent):
        if dice := _contest_dice(world, figure):
            scores.append(
                sum((yield from roll_total(figure, dice, "Contest", "ESC-core-contest", routine=False)))
            )
        else:
            scores.append(toughness_of(world, figure))
    return scores[0] - scores[1]


def knock_back(world: World, attacker: Entity, figure: Entity, inches: int, cause: Cause) -> Rule[None]:
    if not inches or not on_table(world, figure):
        return
    if (held := world.find(figure, c.Held)) is not None:
        yield from release(world, held.holder, cause)
    yield from release(world, figure, cause)
    if not on_table(world, figure):
        return
    start, level, radius = here(world, figure), level_of(world, figure), world.get(figure, Body).radius
    end = start.at.step(position(world, attacker).bearing(start.at), min(inches, _MOST_KNOCKBACK))
    solid = land(world).only(
        ("knock", level), lambda it: not site_of(it).is_minor and site_of(it).top >= level
    )
    if under := Clearance(solid, radius).buildings_under(start.at):
        solid = solid.only(tuple(under), lambda it: all(it != solid.standing[each] for each in under))
    contact = Clearance(solid, radius, room_for(world, figure, level).others).contact(start.at, end)
    end, perched = start.at.blend(end, contact.share) if contact else end, world.has(figure, c.Perched)
    yield Knocked(figure, round(start.at.distance(end), 1), rule="ESC-core-knockback")
    yield from carry_out(world, figure, Course((start, Waypoint(end, start.altitude)), 14, faces_ahead=False))
    world.remove(figure, c.Perched)
    cause = cause.then("Collision", "ESC-core-knockback")
    if contact and contact.obstacle is not None:
        yield Collided(figure, contact.obstacle, rule=cause.rule)
        for each in (figure, contact.obstacle):
            yield from hurt(world, each, 4 if is_monster(world, figure) else 2, cause)
    if perched:
        yield from fall(world, figure, cause)
    elif on_table(world, figure) and not is_monster(world, figure):
        put(world, figure, spot_near(world, figure, end, level, forced=True), level)
    yield from after_landing(world, figure, cause)


def strike(world: World, attack: Attack, target: Entity) -> Rule[None]:
    monster, home = attack.attacker, home_of(world, target) if world.has(target, c.Inside) else None
    yield from reveal_givers(world, monster, Perk.STRIKE_DICE)
    net = yield from assail(world, attack, target)
    if home is not None and net is not None and is_there(world, home):
        yield from suffer(world, home, net + toughness_of(world, target), cause_of(attack))
    if net and on_table(world, monster):
        yield from hooks.announce(world, monster, hooks.Wounded(target))


def grab(world: World, attack: Attack, target: Entity) -> Rule[None]:
    monster = attack.attacker
    if not (yield from attempt(world, attack, target)):
        return
    idol = (
        target if is_idol(world, target) else cargo_of(world, target) if is_monster(world, target) else None
    )
    if idol is None or (idol != target and cargo_of(world, monster) is not None):
        at, level = position(world, monster), level_of(world, monster)
        world.remove(target, c.Bond)
        spot = at.step(at.bearing(position(world, target)), 1 + world.get(target, Body).radius)
        put(world, target, spot, level)
        world.remove(target, c.Inside)
        world.change(target, Place, altitude=world.get(monster, Place).altitude)
        world.put(target, c.Held(monster))
        yield Locked(monster, target, "Hold", build_of(world, monster).strength, rule=attack.rule)
    elif idol == target or (yield from contest(world, monster, target)) > 0:
        take_off(world, idol)
        world.put(idol, c.Aboard(monster))
        yield Noted(monster, f"has the {kind_name(world, idol)}!", rule="ESC-idol-carry")
    yield from hooks.announce(world, target, hooks.Touched(attack.attacker))


def shoved_by(margin: int) -> tuple[int, bool]:
    """The inches that a contest won by so much sends its loser, and whether it falls."""
    return min(_MOST_KNOCKBACK, math.ceil(margin / 3)), margin >= _FLOORING_MARGIN


def _overpower(world: World, attack: Attack, target: Entity) -> Rule[None]:
    """A Shove or a Piledriver."""
    if not (yield from attempt(world, attack, target)):
        return
    cause, margin = cause_of(attack), (yield from contest(world, attack.attacker, target))
    if margin > 0:
        yield from hurt(world, target, attack.dice, cause)
        inches, floored = shoved_by(margin) if attack.name == "shove" else (0, True)
        yield from knock_back(world, attack.attacker, target, inches, cause)
        if floored:
            yield from knock_down(world, target, cause)
    yield from hooks.announce(world, target, hooks.Touched(attack.attacker))


def _ram(world: World, attack: Attack, target: Entity) -> Rule[None]:
    if (net := (yield from assail(world, attack, target))) is not None:
        if on_table(world, attack.attacker):
            yield from knock_back(world, attack.attacker, target, net // 5, cause_of(attack))
        if net >= 15:
            yield from knock_down(world, target, cause_of(attack))
        yield from hurt(world, attack.attacker, 3, Cause(None, "Recoil", attack.rule))


def _trip(world: World, attack: Attack, target: Entity) -> Rule[None]:
    if (yield from assail(world, attack, target)) is not None:
        yield from knock_down(world, target, cause_of(attack))


_PLAYS: dict[str, Callable[[World, Attack, Entity], Rule[None]]] = {
    "strike": strike,
    "ram": _ram,
    "grab": grab,
    "shove": _overpower,
    "trip": _trip,
    "piledriver": _overpower,
}


def throw_inches(world: World, monster: Entity, victim: Entity) -> float:
    return (
        build_of(world, monster).strength if is_monster(world, victim) else hurl_attack(world, monster).reach
    )


def throw_attack(world: World, monster: Entity, victim: Entity) -> Attack:
    reach = throw_inches(world, monster, victim)
    return hurl_attack(world, monster)._replace(
        name="throw", label="a throw", rule="ESC-core-throw", style=Style.THROW, reach=reach
    )


class Toss(Spot, frozen=True):
    victim: Entity

    def objection(self, world: World, spot: Point) -> str:
        far = (
            position(world, self.actor).distance(spot)
            > throw_inches(world, self.actor, self.victim) + 2 + SLACK
        )
        return "That is too far" * far

    def candidates(self, world: World) -> Sequence[Point]:
        place, inches = world.get(self.actor, Place), throw_inches(world, self.actor, self.victim)
        return [place.at.step(place.facing + n * math.pi / 2, inches + 1) for n in range(4)]

    def marks(self, world: World, value: Point | None) -> Iterator[Shape]:
        yield Circle(
            position(world, self.actor), throw_inches(world, self.actor, self.victim) + 2, filled=False
        )
        if value is not None:
            yield Ghost(self.victim, spot_near(world, self.victim, value, forced=True))


class ThrowAt(Mark, frozen=True):
    def objection(self, world: World, target: Entity) -> str:
        return (
            "That is what it is throwing"
            if target == victim_of(world, self.actor)
            else super().objection(world, target)
        )


def _throw(world: World, attack: Attack, victim: Entity, goal: Entity | Point) -> Rule[None]:
    monster, cause = attack.attacker, cause_of(attack)._replace(label="Thrown")
    origin, level = position(world, monster), level_of(world, monster)
    if isinstance(goal, Point):
        spot = goal
        aim_at(world, monster, spot)
        yield Launched(monster, spot, "a throw", Style.THROW, rule=attack.rule)
    else:
        level, mark = max(level, level_of(world, goal)), aim_point(world, origin, goal)
        spot = mark.step(mark.bearing(origin), world.get(victim, Body).radius + shape_of(world, goal)[1])
    hit = not isinstance(goal, Point) and (yield from attempt(world, attack, goal))
    spot = spot_near(world, victim, spot, forced=True)
    world.remove(victim, c.Held)
    yield Knocked(victim, round(origin.distance(spot), 1), rule=attack.rule)
    yield from carry_out(world, victim, replace(arc(world, victim, spot, 18), faces_ahead=False))
    put(world, victim, spot, max(0, level))
    if hit and not isinstance(goal, Point):
        yield from hurt(world, goal, attack.dice, cause)
    yield from hurt(world, victim, build_of(world, monster).strength, cause)
    if on_table(world, victim):
        yield from let_fall(world, victim, cause)
    if is_monster(world, victim):
        yield from knock_down(world, victim, cause)


def melee_offers(world: World, monster: Entity, refusal: str) -> Iterator[Offer]:
    for name, play in _PLAYS.items():
        attack = melee(world, monster, name)
        aim, card = Manoeuvre(monster, attack), "Strike" if name in ("strike", "ram") else "Wrestle"
        dice = counted(attack.dice, "die") * bool(attack.dice)
        yield Offer(
            Option(name, attack.label, attack.rule, card, dice, refusal or aim.shortage(world), aim),
            partial(play, world, attack),
        )
        if name == "strike":
            yield from hooks.ask(world, monster, hooks.MeleeOffers(refusal))
    if (victim := victim_of(world, monster)) is not None:
        attack = throw_attack(world, monster, victim)
        rule, at, throw = attack.rule, ThrowAt(monster, attack), partial(_throw, world, attack, victim)
        yield Offer(Option("throw", "Throw at", rule, "Throw", "", refusal or at.shortage(world), at), throw)
        yield Offer(Option("toss", "Throw to", rule, "Throw", "", refusal, Toss(monster, victim)), throw)
