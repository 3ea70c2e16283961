"""Countdown to Doomsday."""

from collections.abc import Iterator

from game.engine.dice import Dice
from game.engine.match import Outcome
from game.engine.requests import Rule
from game.engine.world import TABLE, Component, Entity, World
from game.field.battlefield import Battlefield, Lot
from game.field.geometry import Point
from game.rules.cards import Gauge, Verdict
from game.rules.cast import Force, on_table, seat_of
from game.rules.counting import counted
from game.rules.escape import components as c
from game.rules.escape.armies import Army
from game.rules.escape.builds import Build
from game.rules.escape.city import WATER, building_of, stands
from game.rules.escape.figures import MONSTER_RADIUS, is_civilian, kind_name, level_of, turn_number
from game.rules.escape.measure import gap
from game.rules.escape.perks import Way
from game.rules.escape.room import speed_of
from game.rules.escape.scripts import Script, has_melted, seats_of
from game.rules.events import Announced
from game.rules.hosting import launch_sites
from game.rules.marks import Hue, Mark, Pin
from game.rules.rulebook import Role, Scenario

_VICTORY, _LAUNCH = "ESC-doomsday-victory", "ESC-doomsday-launch"
_HARDENED_GAP = 30


class LaunchSite(Component, frozen=True):
    pad: Entity
    supports: tuple[Entity, ...]  # the research center and the chemical plant
    launched: bool = False  # or the time for it has passed


def launch_turn(world: World) -> int:
    return 6 + 3 * sum(not stands(world, each) for each in world.the(LaunchSite).supports)


class Doomsday(Script):
    scenario = Scenario(
        "countdown-to-doomsday",
        "Countdown to Doomsday",
        _VICTORY,
        range(2, 3),
        2,
        (Role.MONSTER, Role.FORCE),
        "cape",
        "The army must guard the rocket until it goes up in round 6. The monster must wreck the space center "
        "and stand in its ruin first. Wrecking the research center or the chemical plant delays the launch "
        "by 3 rounds each.",
    )
    setup_rule = "ESC-doomsday-setup"
    reinforced = True
    idol_allowed = False  # it has one anyway
    civilians = (("crowd", 3), ("idol", 1), ("firefighters", 2), ("police", 1))

    def army_demands(self, army: Army, seat: int | None) -> Iterator[str]:
        yield from [f"It needs a scientist ({self.setup_rule})."] * ("scientist" not in army.units)

    def army_core(self, dice: Dice, seat: int | None) -> tuple[str, ...]:
        return ("scientist",)

    def monster_demands(self, build: Build) -> Iterator[str]:
        if not (build.amount(Way.FLY) or build.amount(Way.SWIM)):
            yield "It needs Flying or Swimming (ESC-doomsday-monster)."

    def prepare(self, world: World) -> list[tuple[str, Entity]]:
        field, lots = (
            world.the(Battlefield),
            {lot.building.footprint: each for each, lot in world.all(Lot).items()},
        )
        sites = launch_sites(field.standing.values())
        pad, *supports = (
            lots[box] for box in max(sites, key=lambda site: max(map(site[0].distance, _sea(world))))
        )
        world.put(TABLE, LaunchSite(pad, tuple(supports)))
        world.put(pad, c.Rocket(self.hardened))
        return []

    def anchor(self, world: World, unit: Entity) -> tuple[Point, float]:
        pad = building_of(world, world.the(LaunchSite).pad).footprint.centre
        seaward = pad.step(pad.bearing(max(_sea(world), key=pad.distance)), 7)
        return (pad, 4) if is_civilian(world, unit) else (seaward, 7)

    def misplacement(self, world: World, unit: Entity, spot: Point) -> str:
        site = world.the(LaunchSite)
        near = any(
            building_of(world, each).footprint.distance(spot) <= 3.5 for each in (site.pad, site.supports[0])
        )
        return "It must start within 3 in of one of the two centers" * (
            kind_name(world, unit) in ("crowd", "idol") and not near
        )

    def start_levels(self, world: World, monster: Entity) -> bool:
        return True

    def start_spots(self, world: World, monster: Entity) -> list[Point]:
        return sorted(_sea(world), key=building_of(world, world.the(LaunchSite).pad).footprint.distance)

    def bad_start(self, world: World, monster: Entity, spot: Point) -> str:
        least = _HARDENED_GAP if self.hardened else 2 * max(speed_of(world, monster, way) for way in Way)
        if world.the(Battlefield).terrain_at(spot) not in WATER:
            return "It must start in the water, or over it"
        near = building_of(world, world.the(LaunchSite).pad).footprint.distance(spot) - MONSTER_RADIUS < least
        return f"It must start {least:g} in from the space center" * near

    def begin_turn(self, world: World) -> Rule[None]:
        site = world.the(LaunchSite)
        if left := launch_turn(world) - turn_number(world):
            yield Announced(f"Launch in {counted(left, 'round')}.", headline=left == 1, rule=_LAUNCH)
            return
        world.change(TABLE, LaunchSite, launched=True)
        text = "Lift-off!" if stands(world, site.pad) else "The hour has passed."
        yield Announced(text, building_of(world, site.pad).footprint.centre, True, rule=_LAUNCH)

    def outcome(self, world: World, *, out_of_time: bool = False) -> Outcome | None:
        (force,), (monster,), site = world.all(Force), world.all(c.Design), world.the(LaunchSite)
        standing, alive = stands(world, site.pad), on_table(world, monster)
        if world.has(force, c.Left) or (
            alive and not standing and not level_of(world, monster) and not gap(world, monster, site.pad)
        ):
            return Outcome(seats_of(world, [monster]), _VICTORY)
        if site.launched or not alive or out_of_time:
            won = (
                (standing or world.has(monster, c.Left))
                and not has_melted(world)
                and (site.launched or not alive)
            )
            return Outcome(seats_of(world, [force] * won), _VICTORY, out_of_time)
        return None

    def goal(self, world: World) -> str:
        return f"Launch in round {launch_turn(world)}"

    def standings(self, world: World) -> Iterator[Gauge]:
        yield Gauge("Rounds to launch", _LAUNCH, max(0, launch_turn(world) - turn_number(world)), 0)

    def marks(self, world: World) -> Iterator[Mark]:
        site = world.the(LaunchSite)
        for building, label in zip(
            (site.pad, *site.supports), ("Rocket", "+3 rounds", "+3 rounds"), strict=True
        ):
            if stands(world, building) or building == site.pad:
                it = building_of(world, building)
                yield Pin(
                    it.footprint.centre,
                    label if stands(world, building) else "Stand here",
                    _LAUNCH,
                    Hue.WARNING,
                    it.height * stands(world, building),
                )

    def verdict(self, world: World, outcome: Outcome) -> Verdict:
        if not outcome.winners:
            return Verdict("LAUNCH SCRUBBED!", "A draw: no rocket, and nobody to claim the pad")
        if seat_of(world, next(iter(world.all(Force)))) in outcome.winners:
            return Verdict("WE HAVE LIFT-OFF!", "World saved with seconds to spare")
        return Verdict("DOOMSDAY!", "Last hope of mankind is trodden on")


def _sea(world: World) -> list[Point]:
    field = world.the(Battlefield)
    if _sea not in field.derived:
        squares = (divmod(n, field.width) for n, terrain in enumerate(field.terrain) if terrain in WATER)
        field.derived[_sea] = [Point(x + 0.5, y + 0.5) for y, x in squares]
    return list(field.derived[_sea])


class HardenedDoomsday(Doomsday):
    scenario = Doomsday.scenario._replace(
        id="doomsday-hardened",
        title="Doomsday: Hardened",
        briefing="A fairer Doomsday. The army must guard the rocket until round 6. The monster starts 30 "
        "inches away, moves 6 inches a round, and must wreck the space center by hand and stand in its ruin.",
    )
    map_rule = "ESC-doomsday-hardened"
    hardened = True
