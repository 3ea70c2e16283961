"""Ranged attacks: Hurl, and the blasts and nets that units share with monsters."""

from collections.abc import Iterator
from functools import partial

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import Entity, World
from game.field.figures import position
from game.field.geometry import SLACK, enters_circle, sweep_box
from game.rules.aims import Several
from game.rules.cast import on_table
from game.rules.counting import counted
from game.rules.escape import components as c
from game.rules.escape import hooks
from game.rules.escape.armies import BLAST, NET
from game.rules.escape.attacks import Attack, forecast_of
from game.rules.escape.combat import Mark, assail, attempt, discharge
from game.rules.escape.figures import build_of, is_airborne, level_of
from game.rules.escape.harm import is_there, roll_total
from game.rules.escape.measure import Wet, centre_of, range_of, shape_of, wetness
from game.rules.events import Posed, Stance, Style
from game.rules.marks import Hue, Strip
from game.rules.marks import Mark as Shape
from game.rules.odds import Forecast, Modifier

SPREAD = "ESC-blast-spread"
_SPREAD_INCHES = 3


def hurl_attack(world: World, monster: Entity) -> Attack:
    build, rule = build_of(world, monster), "ESC-core-hurl"
    dice, reach = build.strength // 2 + 1, 6 + 2 * build.strength
    return Attack(
        monster,
        "hurl",
        "Hurl",
        rule,
        Style.BOULDER,
        build.reflexes,
        dice,
        reach,
        penalties=(Modifier(rule, "Hurl", -1),),
    )


class Spread(Several, frozen=True):
    """A Blast at several targets along one line."""

    each: Mark

    def attack(self, targets: tuple[Entity, ...]) -> Attack:
        return self.each.attack._replace(dice=self.each.attack.dice - len(targets) + 1)

    def ordered(self, world: World, targets: tuple[Entity, ...]) -> list[Entity]:
        return sorted(
            targets, key=lambda target: (round(range_of(world, self.each.actor, target), 6), target)
        )

    def objection(self, world: World, targets: tuple[Entity, ...]) -> str:
        start, end = position(world, self.each.actor), centre_of(world, self.ordered(world, targets)[-1])
        for box, radius in (shape_of(world, target) for target in targets):
            reach = _SPREAD_INCHES + radius + SLACK
            if (
                enters_circle(start, end, box.centre, reach) if radius else sweep_box(start, end, reach, box)
            ) is None:
                return f"All must be within {_SPREAD_INCHES} in of the line to the farthest"
        return ""

    def candidates(self, world: World) -> list[tuple[Entity, ...]]:
        targets = [each for each in self.each.figures(world) if not self.each.objection(world, each)]
        found = []
        for first in targets:
            group: tuple[Entity, ...] = (first,)
            for other in targets:
                if (
                    other not in group
                    and len(group) < self.most
                    and not self.objection(world, (*group, other))
                ):
                    found.append(group := (*group, other))
        return found

    def forecast(self, world: World, value: tuple[Entity, ...]) -> Forecast:
        return forecast_of(world, self.attack(value), value[-1])

    def marks(self, world: World, value: tuple[Entity, ...] | None) -> Iterator[Shape]:
        if value:
            end = centre_of(world, self.ordered(world, value)[-1])
            yield Strip(position(world, self.each.actor), end, 2 * _SPREAD_INCHES, Hue.WARNING)


def blast(world: World, aim: Spread, targets: tuple[Entity, ...]) -> Rule[None]:
    attacker, attack = aim.each.actor, aim.attack(targets)
    discharge(world, attacker, BLAST)
    for target in aim.ordered(world, targets):
        if is_there(world, target) and on_table(world, attacker):
            yield from assail(world, attack._replace(rule=SPREAD) if len(targets) > 1 else attack, target)


def entangle(world: World, attack: Attack, target: Entity) -> Rule[None]:
    discharge(world, attack.attacker, NET)
    if (yield from attempt(world, attack, target)):
        world.put(target, c.Bond(sum((yield from roll_total(target, attack.dice, "Bond", attack.rule)))))
        yield Posed(target, Stance.ENTANGLED, rule=attack.rule)


def _hurl(world: World, attack: Attack, target: Entity) -> Rule[None]:
    yield from assail(world, attack, target)


def shooting_offers(world: World, monster: Entity, refusal: str) -> Iterator[Offer]:
    yield from hooks.ask(world, monster, hooks.RangedOffers(refusal))
    aim = Mark(monster, attack := hurl_attack(world, monster))
    footed = (
        level_of(world, monster) >= 0
        and not is_airborne(world, monster)
        and wetness(world, monster) is Wet.DRY
    )
    barred = refusal or ("" if footed else "It must stand on land or a roof") or aim.shortage(world)
    yield Offer(
        Option("hurl", "Hurl", attack.rule, "Shoot", counted(attack.dice, "die"), barred, aim),
        partial(_hurl, world, attack),
    )
