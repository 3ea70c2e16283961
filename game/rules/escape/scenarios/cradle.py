"""Robbing the Cradle, and its two variants."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.engine.decisions import Option
from game.engine.dice import Dice
from game.engine.match import Outcome
from game.engine.requests import Offer, Rule, choose, nothing
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Battlefield
from game.field.figures import position
from game.field.geometry import Point
from game.rules.cards import Gauge, Verdict
from game.rules.cast import Force, Identity, Side, name_of, on_table, seat_of, units_of
from game.rules.escape import components as c
from game.rules.escape.armies import TRANSPORT, UNITS, Army
from game.rules.escape.builds import gift_of
from game.rules.escape.city import building_of, lots_called
from game.rules.escape.figures import (
    bearer,
    build_of,
    cargo_of,
    enlist,
    has_trait,
    in_play,
    kind_name,
    kind_of,
    monsters,
    perk,
    side_of,
    turn_number,
)
from game.rules.escape.harm import roll_total
from game.rules.escape.options import Options
from game.rules.escape.perks import Way
from game.rules.escape.room import put, spot_near
from game.rules.escape.scripts import Script, seats_of
from game.rules.escape.setup import hatch
from game.rules.events import Announced
from game.rules.marks import Hue, Mark, Pin, Strip
from game.rules.rulebook import Role, Scenario

_VICTORY, _MONSTER = "ESC-cradle-victory", "ESC-cradle-monster"
_ROLES = (Role.MONSTER, Role.FORCE)
_GROUNDED = ("attack-helicopter", "transport-helicopter", "bombing-raid")
_NEST_INCHES = 6
_APPROACH_INCHES = 15  # a research center is often by an edge, and she would be gone before a shot was fired
_THE_THEFT = (
    "To win, the army parks a transport beside the egg, loads it next round and has it Leave by the "
    "south edge, or else beats {}."
)


def egg_of(world: World) -> Entity:
    return next(each for each, it in world.all(c.Trooper).items() if it.kind == "egg")


def losses_of(world: World) -> int:
    return sum(kind_of(world, each).cost for each in world.all(c.Fate) if world.has(each, c.Trooper))


class Cradle(Script):
    scenario = Scenario(
        "robbing-the-cradle",
        "Robbing the Cradle",
        _VICTORY,
        range(2, 3),
        2,
        _ROLES,
        "volcano",
        f"The army has found an egg, and its mother is coming. {_THE_THEFT.format('her')} Losing over 20 "
        "points of units makes that a draw.",
    )
    setup_rule = "ESC-cradle-setup"
    civilians = ()
    army_pool = 30

    def pool(self, options: Options, role: Role, seat: int | None) -> int:
        return self.army_pool if role is Role.FORCE else 30

    def for_sale(self, options: Options, seat: int | None) -> tuple[str, ...]:
        return tuple(kind for kind in super().for_sale(options, seat) if kind not in _GROUNDED)

    def army_demands(self, army: Army, seat: int | None) -> Iterator[str]:
        if "scientist" not in army.units or not any(
            TRANSPORT in UNITS[it].traits and UNITS[it].move for it in army.units
        ):
            yield f"It needs a scientist and a transport that can drive ({self.setup_rule})."

    def army_core(self, dice: Dice, seat: int | None) -> tuple[str, ...]:
        return "scientist", dice.pick(("truck", "apc", "ifv"))

    def has_friends(self, options: Options) -> bool:
        return True

    def loss_limit(self, world: World) -> int:
        return 20

    def prepare(self, world: World) -> list[tuple[str, Entity]]:
        egg, field = enlist(world, "egg", None), world.the(Battlefield)
        put(world, egg, spot_near(world, egg, Point(field.width / 2, field.depth / 2)))
        return [("commit", next(iter(world.all(c.Design))))]

    def play_step(self, world: World, step: str, subject: Entity) -> Rule[None]:
        edges = ("north",) if perk(world, subject, Way.FLY) else ("north", "east", "west")
        offers = [
            Offer(Option(edge, edge.capitalize(), _MONSTER), partial(_commit, world, subject, edge))
            for edge in edges
        ]
        yield from choose(seat_of(world, subject), subject, "In secret: by which edge will it come?", offers)

    def edges(self, world: World, monster: Entity) -> tuple[str, ...]:
        approach = world.find(monster, c.Approach)
        return (approach.edge,) if approach else ("east", "west")

    def bad_start(self, world: World, monster: Entity, spot: Point) -> str:
        return super().bad_start(world, monster, spot).removeprefix("Another monster has that edge")

    def start_levels(self, world: World, monster: Entity) -> bool:
        return bool(perk(world, monster, Way.FLY))

    def _is_at_the_nest(self, world: World, unit: Entity) -> bool:
        """The HQ, the first scientist and the first transport that can drive."""
        army = units_of(world, side_of(world, unit) or TABLE)
        scientist = next((each for each in army if kind_name(world, each) == "scientist"), None)
        lorry = next(
            (each for each in army if has_trait(world, each, TRANSPORT) and kind_of(world, each).move), None
        )
        return kind_name(world, unit) == "hq" or unit in (scientist, lorry)

    def anchor(self, world: World, unit: Entity) -> tuple[Point, float]:
        close = self._is_at_the_nest(world, unit) and has_trait(world, unit, TRANSPORT)
        return position(world, egg_of(world)), 0 if close else 4 if self._is_at_the_nest(world, unit) else 7

    def misplacement(self, world: World, unit: Entity, spot: Point) -> str:
        far = (
            self._is_at_the_nest(world, unit)
            and spot.distance(position(world, egg_of(world))) > _NEST_INCHES + 1
        )
        return f"It must start within {_NEST_INCHES} in of the egg" * far

    def outcome(self, world: World, *, out_of_time: bool = False) -> Outcome | None:
        (force,), mothers = world.all(Force), list(world.all(c.Design))
        if not world.has(force, c.Left) and (not monsters(world) or world.has(egg_of(world), c.Left)):
            return Outcome(seats_of(world, [force] * (losses_of(world) <= self.loss_limit(world))), _VICTORY)
        return (
            Outcome(seats_of(world, mothers), _VICTORY, out_of_time)
            if out_of_time or not in_play(world, force)
            else None
        )

    def goal(self, world: World) -> str:
        return "Can the army get the egg south?"

    def standings(self, world: World) -> Iterator[Gauge]:
        yield Gauge("Army's losses", _VICTORY, losses_of(world), self.loss_limit(world))

    def marks(self, world: World) -> Iterator[Mark]:
        field = world.the(Battlefield)
        yield Strip(Point(0, field.depth - 0.5), Point(field.width, field.depth - 0.5), 1, Hue.GOOD)
        yield from _egg_pin(world)

    def verdict(self, world: World, outcome: Outcome) -> Verdict:
        if not outcome.winners:
            return Verdict("WAS IT WORTH IT?", "A draw: the expedition lost too much to call it a win")
        if seat_of(world, next(iter(world.all(Force)))) in outcome.winners:
            return Verdict("EGG POACHED!", "Scientists promise to keep it somewhere safe")
        return Verdict("MOTHER KNOWS BEST!", "Expedition learns to leave the nest alone")


def _commit(world: World, monster: Entity, edge: str, _: None) -> Rule[None]:
    world.put(monster, c.Approach(frozenset({seat_of(world, monster)}), edge))
    return nothing()


def _egg_pin(world: World) -> Iterator[Mark]:
    if (carrier := bearer(world, egg_of(world))) is not None:
        yield Pin(
            position(world, carrier),
            "Egg",
            "ESC-cradle-egg",
            Hue.WARNING,
            7 if world.has(carrier, c.Design) else 1.6,
        )


class CradleWithMate(Cradle):
    scenario = Cradle.scenario._replace(
        id="cradle-mate",
        title="Cradle: the Mate",
        briefing="A bigger army has found the egg, but from round 4 the father may come home too. "
        + _THE_THEFT.format("the parents"),
    )
    army_pool = 45

    def loss_limit(self, world: World) -> int:
        return world.the(Options).mate_loss_limit

    def begin_turn(self, world: World) -> Rule[None]:
        mother, *mates = world.all(c.Design)
        if (
            mates
            or turn_number(world) < 4
            or (yield from roll_total(mother, 1, "The mate", "ESC-cradle-mate"))[0] < 5
        ):
            return
        build = build_of(world, mother)
        build = replace(build, powers=tuple(each for each in build.powers if gift_of(each) is not Way.FLY))
        look, name = world.get(mother, Identity).appearance.look, f"{name_of(world, mother)[:32]}'s mate"
        mate = hatch(
            world, build, replace(look, skin=look.accent, accent=look.skin), name, world.get(mother, Side), 30
        )
        world.put(TABLE, c.Agenda((("enter", mate),)))
        yield Announced("The father has come home!", headline=True, rule="ESC-cradle-mate")


class CradleInTheCity(Script):
    scenario = Scenario(
        "cradle-city",
        "Cradle in the City",
        "ESC-cradle-city",
        range(2, 3),
        2,
        _ROLES,
        "suburb",
        "The egg is in the research center. The monster must knock that down and carry the egg off any edge, "
        "or beat the army. The army must beat the monster, or hold out until time is up. Near the egg, she "
        "may rush to it unbidden.",
    )
    setup_rule = scenario.rule
    civilians = ()

    def has_friends(self, options: Options) -> bool:
        return True

    def prepare(self, world: World) -> list[tuple[str, Entity]]:
        egg, home = enlist(world, "egg", None), lots_called(world, "research_center")[0]
        put(world, egg, building_of(world, home).footprint.centre)
        world.put(egg, c.Inside(home))
        return []

    def anchor(self, world: World, unit: Entity) -> tuple[Point, float]:
        return position(world, egg_of(world)), 9

    def bad_start(self, world: World, monster: Entity, spot: Point) -> str:
        field = world.the(Battlefield)
        least = min(_APPROACH_INCHES, int(max(field.width, field.depth) / 3))
        near = spot.distance(position(world, egg_of(world))) < least
        return super().bad_start(world, monster, spot) or f"It must start {least} in from the egg" * near

    def may_leave(self, world: World, monster: Entity) -> bool:
        return cargo_of(world, monster) is not None

    def outcome(self, world: World, *, out_of_time: bool = False) -> Outcome | None:
        (force,), (mother,) = world.all(Force), world.all(c.Design)
        if world.find(mother, c.Left) == c.Left(with_idol=True) or (
            on_table(world, mother) and not in_play(world, force)
        ):
            return Outcome(seats_of(world, [mother]), self.scenario.rule)
        return (
            Outcome(seats_of(world, [force]), self.scenario.rule, out_of_time)
            if out_of_time or not on_table(world, mother)
            else None
        )

    def goal(self, world: World) -> str:
        return "Can she carry the egg away?"

    def marks(self, world: World) -> Iterator[Mark]:
        return _egg_pin(world)

    def verdict(self, world: World, outcome: Outcome) -> Verdict:
        if seat_of(world, next(iter(world.all(Force)))) in outcome.winners:
            return Verdict("EGG STAYS PUT!", "Museum announces longer opening hours")
        return Verdict("MOTHER AND EGG REUNITED!", "Research center had been warned")
