"""Rolling an attack, with its technology, and the Fallbacks that it allows."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from game.engine.decisions import Choice, Decision, Option
from game.engine.requests import Offer, Roll, Rule, choose, nothing
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Battlefield
from game.field.figures import Place, position
from game.field.geometry import Box, Point
from game.field.paths import Path
from game.field.regions import Route, is_way
from game.rules.cast import Round, are_enemies, name_of, on_table, seat_of
from game.rules.events import Attacked, Launched, Noted, Rolled, Spent, Style
from game.rules.marks import Circle, Hue, Mark, Ring, Strip
from game.rules.odds import Forecast
from game.rules.red_alert import attacks as a
from game.rules.red_alert import profiles as p
from game.rules.red_alert.attacks import Attack
from game.rules.red_alert.designs import STATS
from game.rules.red_alert.harm import Fallen, clear_up, damage, knock_down, passes
from game.rules.red_alert.likeness import element_of
from game.rules.red_alert.moves import bunkers_by, enter_bunker, knock_back, takes_cover, travel
from game.rules.red_alert.options import Options
from game.rules.red_alert.profiles import foes_of, is_model, owner_of, points_of, stat, type_of
from game.rules.red_alert.room import Going, going, way_objection, way_towards
from game.rules.red_alert.table import radius_of, view
from game.rules.red_alert.upgrades import INFANTRY, MONSTER, OBJECT
from game.rules.targets import Targets

FALLBACK = "RED-order-fallback"
_MANEUVERS = {"Slam": Style.SLAM, "Trip": Style.TAIL_WHIP, "Stomp": Style.STOMP, "Throw": Style.BOULDER}


class Quarry(Targets, frozen=True):
    """A pulse or a spray is aimed at one of those that it will catch."""

    attack: Attack

    def figures(self, world: World) -> list[Entity]:
        objects = [it for it in world.all(Place) if type_of(world, it) == OBJECT] * a.breaks_stone(
            world, self.attack
        )
        return [*self.nearest_first(world, foes_of(world, self.actor)), *objects]

    def buildings(self, world: World) -> Iterable[Entity]:
        at, solid = position(world, self.actor), a.breaks_stone(world, self.attack)
        return world.the(Battlefield).near(Box.around(at, at, self.attack.reach + 2)) if solid else ()

    def objection(self, world: World, target: Entity) -> str:
        return a.objection(world, self.attack, target)

    def forecast(self, world: World, value: Entity) -> Forecast:
        return a.forecast_of(world, [self.attack], value)

    def blocker(self, world: World, target: Entity) -> Entity | None:
        blocker = view(world, self.actor, target).blocker
        return blocker if blocker and blocker > 0 else None

    def marks(self, world: World, value: Entity | None) -> Iterable[Mark]:
        return (
            () if value is None else area_marks(world, self.attack, view(world, self.actor, value).end, value)
        )


def caught_by(world: World, attack: Attack, towards: Point, target: Entity | None) -> list[Entity]:
    """All but a named target."""
    return (
        a.area_victims(world, attack, towards)
        if attack.is_area or target is None
        else a.splashed(world, attack, target)
    )


def friends_among(world: World, attacker: Entity, victims: Iterable[Entity]) -> list[Entity]:
    return [each for each in victims if is_model(world, each) and not are_enemies(world, attacker, each)]


def area_marks(world: World, attack: Attack, towards: Point, target: Entity | None) -> Iterator[Mark]:
    if (gun := attack.gun) is None or gun.kind == "blastgun":
        return
    if gun.kind == "spraygun":
        yield Strip(*a.stream(world, attack, towards), gun.width, Hue.WARNING)
    elif gun.kind == "pulsegun":
        yield Circle(
            position(world, attack.attacker), gun.range + radius_of(world, attack.attacker), Hue.WARNING
        )
    else:
        yield Circle(towards, gun.radius + radius_of(world, target or 0), Hue.WARNING)
    victims = caught_by(world, attack, towards, target)
    friends = friends_among(world, attack.attacker, victims)
    yield from (Ring(each, Hue.DANGER if each in friends else Hue.WARNING) for each in victims)


def pay(world: World, player: Entity, points: int, rule: str) -> Rule[None]:
    if points:
        before = points_of(world, player)
        world.change(player, p.Pool, points=before - points)
        yield Spent(player, "AP" if is_model(world, player) else "CP", before, before - points, rule=rule)


def spots(world: World, attack: Attack, target: Entity) -> Rule[bool]:
    """Whether it gets past any Stealth."""
    if not a.needs_spotting(world, attack, target):
        return True
    attacker = attack.attacker
    passed = bool(
        (yield from passes(attacker, "Spotting", stat(world, attacker, "instinct"), "RED-upgrade-stealth"))
    )
    world.put(
        attacker, p.Glimpses({**(world.find(attacker, p.Glimpses) or p.Glimpses({})).passed, target: passed})
    )
    return passed


def _style_of(world: World, attack: Attack) -> tuple[Style, str]:
    gun, kind = attack.gun, type_of(world, attack.attacker)
    if gun is None or attack.label in _MANEUVERS:
        return _MANEUVERS.get(attack.label, Style.CLAWS), ""
    element = element_of(gun) if kind == MONSTER else gun.tech
    shaped = {"spraygun": Style.SPRAY, "pulsegun": Style.PULSE}
    plain = (
        Style.BEAM
        if kind == MONSTER or gun.tech
        else Style.MISSILE
        if gun.radius
        else Style.GUN
        if kind == INFANTRY or gun.damage < 2
        else Style.CANNON
    )
    return shaped.get(gun.kind, plain), element


def make_attack(world: World, attack: Attack, target: Entity | Point, times: int = 1) -> Rule[None]:
    """One whole attack. A unit's strike is several blows."""
    attacker, (style, element) = attack.attacker, _style_of(world, attack)
    towards = target if isinstance(target, Point) else view(world, attacker, target).end
    if towards != position(world, attacker):
        world.change(attacker, Place, facing=position(world, attacker).bearing(towards))
    if attack.is_area or isinstance(target, Point):
        assert attack.gun is not None
        victims, spray = a.area_victims(world, attack, towards), attack.gun.kind == "spraygun"
        at = a.stream(world, attack, towards)[1] if spray else position(world, attacker)
        size = attack.gun.width / 2 if spray else attack.reach + radius_of(world, attacker)
        yield Launched(attacker, at, attack.label, style, size, element, rule=attack.rule)
        for victim in victims:
            if face := (yield from _roll_to_hit(world, attack, victim)):
                yield from _land(world, attack, victim, a.damage_against(world, attack, victim), face == 10)
    else:
        victims, splash = [target], a.splashed(world, attack, target)
        for _ in range(times):
            if world.has(target, Fallen):
                break
            face = yield from _roll_to_hit(world, attack, target)
            if face and attack.gun and attack.gun.radius:
                yield Launched(
                    attacker,
                    towards,
                    attack.label,
                    style,
                    attack.gun.radius + radius_of(world, target),
                    element,
                    rule="RED-weapon-splash",
                )
            else:
                yield Attacked(
                    attacker,
                    target,
                    attack.label,
                    style,
                    bool(face),
                    element,
                    attack.damage,
                    rule=attack.rule,
                )
            if face:
                yield from _land(world, attack, target, a.damage_against(world, attack, target), face == 10)
                victims += splash
                for victim in splash:
                    yield from _land(world, attack, victim, 1, False)
    yield from clear_up(world)
    yield from offer_fallbacks(world, attacker, victims)


def _roll_to_hit(world: World, attack: Attack, target: Entity) -> Rule[int]:
    """Returns the die if it hits, or else 0."""
    modifiers = a.modifiers_of(world, attack, target)
    need, faces = min(10, max(2, a.target_number(modifiers))), (yield Roll(1, 10))
    routine = type_of(world, attack.attacker) != MONSTER or attack.is_area
    hit = faces[0] >= need
    yield Rolled(
        attack.attacker,
        "To hit",
        faces,
        int(hit),
        need,
        10,
        routine,
        over=True,
        modifiers=modifiers,
        rule="RED-core-hit",
    )
    return int(faces[0] * hit)


def _land(world: World, attack: Attack, victim: Entity, amount: int, critical: bool) -> Rule[None]:
    attacker, tech, rule = attack.attacker, attack.tech, f"RED-tech-{attack.tech}"
    direct = a.direct_share(world, victim, amount) * (critical and is_model(world, victim))
    lost = yield from damage(world, victim, amount, attacker, direct=direct, tech=tech)
    if not is_model(world, victim) or world.has(victim, Fallen):
        return
    if tech == "forcegun" or attack.label == "Slam":
        yield from knock_back(world, attacker, victim)
    elif attack.label == "Trip":
        yield from knock_down(world, victim, attack.rule)
    elif tech == "gasgun" and not (yield from passes(victim, "Gas", a.save_of(world, victim), rule)):
        yield from knock_down(world, victim, rule, tested=False)
    elif tech == "freezegun":
        yield from _freeze(world, victim)
    elif (
        tech == "poisongun"
        and lost
        and (strong := [each for each in STATS[::-1] if stat(world, victim, each) > 1])
    ):
        options = tuple(
            Option(each, each.capitalize(), rule, note=f"Now {stat(world, victim, each)}") for each in strong
        )
        prompt = f"{name_of(world, victim)} is poisoned. Which stat drops to 1?"
        choice: Choice = yield Decision(
            seat_of(world, victim), owner_of(world, victim), prompt, options, strong[0], strong[0], True
        )
        _impair(world, victim, choice.option)
        yield Noted(victim, f"loses its {choice.option}", rule=rule)


def _impair(world: World, model: Entity, *stats: str) -> None:
    world.put(
        model,
        p.Impaired(tuple(dict.fromkeys((*(world.find(model, p.Impaired) or p.Impaired(())).stats, *stats)))),
    )


def _freeze(world: World, model: Entity) -> Rule[None]:
    number = world.the(Round).number
    if (
        world.the(Options).fair_play
        and type_of(world, model) == MONSTER
        and world.find(model, p.Frozen) == p.Frozen(number - 1)
    ):
        yield Noted(model, "shakes off the frost", rule="RED-force-fair")
        return
    world.put(model, p.Frozen(number))
    _impair(world, model, "distance", "dexterity")
    yield Noted(model, "is frozen", rule="RED-tech-freezegun")


class Retreat(Going, frozen=True):
    """From a bunker too."""

    def refusal(self, world: World, value: Any) -> str:
        return way_objection(world, self.figure, 2, value) if is_way(value) else "That needs a path"

    def route(self, world: World, goal: Point) -> Route | None:
        way = way_towards(world, self.figure, 2, goal)
        return Route(way, self.cost(world, way)) if way else None

    def candidates(self, world: World) -> Sequence[Path]:
        return list(self._ways(world))

    def has_a_way(self, world: World) -> bool:
        return any(self._ways(world))

    def _ways(self, world: World) -> Iterator[Path]:
        goals = (self.origin(world).step(n * math.tau / 8, self.allowance) for n in range(8))
        return (route.way for goal in goals if (route := self.route(world, goal)))


def offer_fallbacks(world: World, attacker: Entity, victims: list[Entity]) -> Rule[None]:
    for unit in victims:
        if (
            not on_table(world, unit)
            or type_of(world, unit) in (MONSTER, OBJECT)
            or not are_enemies(world, attacker, unit)
        ):
            continue
        force, plain = owner_of(world, unit), going(world, unit, 2)
        aim = Retreat(unit, plain.allowance, plain.rates)
        if not points_of(world, force) or force in world.the(p.Turn).steadfast or not aim.has_a_way(world):
            continue
        note = f"1 of {points_of(world, force)} CP"
        offers = [
            Offer(
                Option("fall-back", "Fall back", FALLBACK, "Fall back", note, aim=aim),
                partial(_fall_back, world, unit, False),
            )
        ]
        if takes_cover(world, unit):
            option = Option("fall-back-in", "Into a bunker", "RED-bunker-enter", "Fall back", note, aim=aim)
            offers.append(Offer(option, partial(_fall_back, world, unit, True)))
        offers.append(Offer(Option("stand", "Hold once", FALLBACK, note="Ask me again"), nothing))
        offers.append(
            Offer(Option("hold", "Hold", FALLBACK, note="All this turn"), partial(_hold_fast, world, force))
        )
        prompt = f"{name_of(world, unit)} is under attack"
        yield from choose(
            seat_of(world, force), force, prompt, offers, suggested="fall-back", passing="hold", reaction=True
        )


def _fall_back(world: World, unit: Entity, hiding: bool, way: Path) -> Rule[None]:
    yield from pay(world, owner_of(world, unit), 1, FALLBACK)
    yield from travel(world, unit, way, FALLBACK)
    for building in bunkers_by(world, unit)[:hiding]:
        yield from enter_bunker(world, unit, building)


def _hold_fast(world: World, force: Entity, _: None) -> Rule[None]:
    world.change(TABLE, p.Turn, steadfast=(*world.the(p.Turn).steadfast, force))
    return nothing()
