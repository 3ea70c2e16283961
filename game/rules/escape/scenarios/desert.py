"""Desert Standoff: two armies at war, and a monster that wants the oil."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.dice import Dice
from game.engine.match import Outcome
from game.engine.requests import Rule
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield, Lot
from game.field.figures import Place
from game.field.geometry import Point
from game.rules.cards import Gauge, Verdict
from game.rules.cast import Force, on_table, seat_of, units_of
from game.rules.escape import components as c
from game.rules.escape.armies import SCIENCE_CORPS, Army
from game.rules.escape.city import VOLATILE, building_of, designate, lots_called, occupants_of, site, stands
from game.rules.escape.figures import (
    UNIT_RADIUS,
    has_lost_hq,
    is_civilian,
    is_monster,
    kind_name,
    kind_of,
    side_of,
    sides_in_play,
    turn_number,
)
from game.rules.escape.measure import within
from game.rules.escape.options import Options
from game.rules.escape.scripts import Script, all_allied, seats_of
from game.rules.events import Announced
from game.rules.marks import Hue, Mark, Pin
from game.rules.rulebook import Role, Scenario

GARRISON, EXPEDITION = 1, 2  # their seats
CEASEFIRE = 10
_END, _FORCES = "ESC-desert-end", "ESC-desert-forces"
_GARRISON_UNITS = ("apc", "infantry", "medium-tank", "truck", "towed-artillery")
_MARGINS = {"missile-strike": 4, "bombing-raid": 5}
_KEYS, _KEYS_TO_WRECK, _ARMOUR_POINTS = 5, 3, 23


def armies(world: World) -> tuple[Entity, Entity]:
    garrison, expedition = world.all(Force)
    return garrison, expedition


def wrecked_by(world: World, side: Entity) -> list[Entity]:
    return [
        it
        for it, fate in world.all(c.Fate).items()
        if fate.by == side and world.has(it, Lot) and site(world, it).key
    ]


def holds(world: World, force: Entity, kind: str) -> bool:
    return any(
        side_of(world, unit) == force
        for each in lots_called(world, kind)
        for unit in occupants_of(world, each)
    )


def expedition_aims(world: World) -> int:
    garrison, expedition = armies(world)
    slain = [
        it for it in units_of(world, garrison) if (fate := world.find(it, c.Fate)) and fate.by == expedition
    ]
    wrecked = any(building_of(world, each).kind == "chemical_plant" for each in wrecked_by(world, expedition))
    aims = (
        sum(kind_of(world, each).cost for each in slain) >= 20,
        any(kind_name(world, each) == "hq" for each in slain),
        holds(world, expedition, "refinery"),
        wrecked or holds(world, expedition, "chemical_plant"),
    )
    return sum(aims)


def strength_of(world: World, force: Entity) -> int:
    return sum(kind_of(world, each).cost for each in units_of(world, force) if not world.has(each, c.Fate))


def has_fed(world: World, monster: Entity) -> bool:
    wrecked = wrecked_by(world, monster)
    return len(wrecked) >= _KEYS_TO_WRECK and any(
        building_of(world, each).kind in VOLATILE for each in wrecked
    )


class Desert(Script):
    scenario = Scenario(
        "desert-standoff",
        "Desert Standoff",
        _END,
        range(3, 4),
        3,
        (Role.MONSTER, Role.FORCE),
        "desert",
        "The Expedition, from the south, needs two of: destroy the Garrison's HQ, destroy 20 points of it, "
        "hold the refinery, hold or wreck the chemical plant. The Garrison must stop it. The monster must "
        "wreck 3 key buildings, one of them a plant, and live. Cease-fire in round 10.",
    )
    setup_rule = "ESC-desert-setup"
    civilians = (("firefighters", 1), ("crowd", 4))
    most_armies = 2
    idol_allowed = False

    def pool(self, options: Options, role: Role, seat: int | None) -> int:
        return 45 if role is Role.FORCE and seat != GARRISON else 30

    def for_sale(self, options: Options, seat: int | None) -> tuple[str, ...]:
        modern = Script.for_sale(self, replace(options, fifties=False), seat)
        return (
            _GARRISON_UNITS
            if seat == GARRISON
            else tuple(kind for kind in modern if kind not in SCIENCE_CORPS)
        )

    def army_demands(self, army: Army, seat: int | None) -> Iterator[str]:
        if seat == EXPEDITION and army.spent_on("ifv", "battle-tank") < _ARMOUR_POINTS:
            yield f"The Expedition must spend {_ARMOUR_POINTS} points on IFVs and battle tanks ({_FORCES})."

    def army_core(self, dice: Dice, seat: int | None) -> tuple[str, ...]:
        return ("battle-tank",) * 3 + ("ifv", "ifv", "infantry") if seat == EXPEDITION else ()

    def prepare(self, world: World) -> list[tuple[str, Entity]]:
        """Where the map lacks key buildings, ordinary ones are given the kinds."""
        spare = [each for each in world.all(Lot) if site(world, each).is_minor]
        for kind in (
            kind for kind in VOLATILE if not any(_is_northern(world, it) for it in lots_called(world, kind))
        ):
            designate(
                world,
                next(it for it in world.all(Lot) if not site(world, it).key and _is_northern(world, it)),
                kind=kind,
            )
        for building, kind in zip(
            (it for it in spare if not site(world, it).key),
            ("city_hall", "stadium", "research_center"),
            strict=False,
        ):
            if sum(site(world, each).key for each in world.all(Lot)) < _KEYS:
                designate(world, building, kind=kind)
        return []

    def anchor(self, world: World, unit: Entity) -> tuple[Point, float]:
        field = world.the(Battlefield)
        return Point(
            field.width / 2, field.depth - 3 if seat_of(world, unit) == EXPEDITION else 9
        ), field.width / 4

    def misplacement(self, world: World, unit: Entity, spot: Point) -> str:
        field = world.the(Battlefield)
        if is_civilian(world, unit):
            near = any(
                site(world, each).key and it.footprint.distance(spot) <= 3 + UNIT_RADIUS
                for each, it in field.standing.items()
            )
            return "" if near else "Civilians start within 3 in of a key building"
        if seat_of(world, unit) == EXPEDITION:
            return "The Expedition starts within 6 in of the south edge" * (
                field.depth - spot.y - UNIT_RADIUS > 6
            )
        if kind_name(world, unit) == "hq":
            return "The HQ starts at least 6 in from the north edge" * (spot.y - UNIT_RADIUS < 6)
        return "The Garrison starts within 12 in of the north edge" * (spot.y - UNIT_RADIUS > 12)

    def edges(self, world: World, monster: Entity) -> tuple[str, ...]:
        return "east", "west"

    def start_levels(self, world: World, monster: Entity) -> bool:
        return True

    def begin_turn(self, world: World) -> Rule[None]:
        if turn_number(world) == CEASEFIRE:
            yield Announced(
                "Cease-fire! The armies may fight only the monster.",
                headline=True,
                rule="ESC-desert-ceasefire",
            )

    def restraint(self, world: World, attacker: Entity, target: Entity, bombardment: str) -> str:
        if is_monster(world, attacker):
            return ""
        if turn_number(world) >= CEASEFIRE and not is_monster(world, target):
            return "The cease-fire forbids it"
        civilians = (
            (it for it in world.all(Place) if is_civilian(world, it))
            if bombardment and seat_of(world, attacker) == EXPEDITION
            else ()
        )
        return "Civilians are too near" * any(
            within(world, each, target, _MARGINS.get(bombardment, 3)) for each in civilians
        )

    def may_leave(self, world: World, monster: Entity) -> bool:
        mine = wrecked_by(world, monster)
        open_to_it = [
            each for each in world.all(Lot) if site(world, each).key and (stands(world, each) or each in mine)
        ]
        possible = len(open_to_it) >= _KEYS_TO_WRECK and any(
            building_of(world, each).kind in VOLATILE for each in open_to_it
        )
        return len(mine) >= _KEYS_TO_WRECK or not possible

    def armies_may_ally(self, world: World) -> bool:
        return turn_number(world) >= CEASEFIRE

    def outcome(self, world: World, *, out_of_time: bool = False) -> Outcome | None:
        (monster,), (garrison, expedition) = world.all(c.Design), armies(world)
        sated = world.has(monster, c.Left) and len(wrecked_by(world, monster)) >= _KEYS_TO_WRECK
        peace = turn_number(world) >= CEASEFIRE and not on_table(world, monster)
        if not (all_allied(world, sides_in_play(world)) or sated or peace or out_of_time):
            return None
        taken = (
            not has_lost_hq(world, expedition)
            and strength_of(world, expedition) >= 15
            and expedition_aims(world) >= 2
        )
        plant_safe = any(stands(world, it) for it in lots_called(world, "chemical_plant")) and not holds(
            world, expedition, "chemical_plant"
        )
        held = (
            not taken and not world.has(garrison, c.Left) and (not has_lost_hq(world, garrison) or plant_safe)
        )
        fed = not world.has(monster, c.Fate) and has_fed(world, monster)
        return Outcome(
            seats_of(world, [*[expedition] * taken, *[garrison] * held, *[monster] * fed]), _END, out_of_time
        )

    def goal(self, world: World) -> str:
        return f"Cease-fire in round {CEASEFIRE}" if turn_number(world) < CEASEFIRE else "Cease-fire"

    def standings(self, world: World) -> Iterator[Gauge]:
        yield Gauge(
            "Monster's wrecks",
            "ESC-desert-monster",
            len(wrecked_by(world, next(iter(world.all(c.Design))))),
            _KEYS_TO_WRECK,
        )
        yield Gauge("Expedition's aims", "ESC-desert-expedition", expedition_aims(world), 2)

    def marks(self, world: World) -> Iterator[Mark]:
        for it in (building_of(world, each) for each in lots_called(world, *VOLATILE) if stands(world, each)):
            yield Pin(
                it.footprint.centre,
                it.kind.replace("_", " "),
                "ESC-desert-expedition",
                Hue.WARNING,
                it.height,
            )

    def verdict(self, world: World, outcome: Outcome) -> Verdict:
        lines = {
            0: "Monster drinks its fill",
            GARRISON: "Garrison holds the town",
            EXPEDITION: "Expedition takes the oil",
        }
        headline = "BLACK GOLD, BIG TEETH!" if 0 in outcome.winners else "GUNS FALL SILENT!"
        return Verdict(
            headline,
            "; ".join(lines[seat] for seat in outcome.winners) or "Nobody has anything to show for it",
        )


def _is_northern(world: World, building: Entity) -> bool:
    return 6 <= building_of(world, building).footprint.north <= 12
