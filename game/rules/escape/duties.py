"""What a unit can be ordered to do at the end of its move. A new order is one entry in `DUTIES`."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.requests import Rule, nothing
from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.field.edges import edge_gaps, edges_touched
from game.field.figures import position
from game.field.geometry import SLACK
from game.field.paths import length_of
from game.rules.cast import on_table
from game.rules.escape import components as c
from game.rules.escape import transport
from game.rules.escape.attacks import Attack, effect_forecast, forecast_of, life_of, objection
from game.rules.escape.city import lots_called, stands
from game.rules.escape.combat import assail
from game.rules.escape.diplomacy import is_fresh, listeners, parley
from game.rules.escape.figures import (
    UNIT_RADIUS,
    activity,
    are_friends,
    cargo_of,
    flies,
    is_idol,
    is_monster,
    kind_name,
    kind_of,
    level_of,
    note,
    units_called,
)
from game.rules.escape.gunnery import fire, unit_gun
from game.rules.escape.harm import Cause, destroy, restore
from game.rules.escape.hazards import extinguish, fires_near, live_reactor_by, shut_down
from game.rules.escape.measure import ADJACENT, gap, within
from game.rules.escape.moves import leave
from game.rules.escape.perks import Way
from game.rules.escape.room import Mode, speed_of, usual_mode
from game.rules.escape.science import (
    WONDERS,
    invent,
    shell_lender,
    shoot_wonder,
    wonder_attack,
    wonder_objection,
)
from game.rules.events import Style
from game.rules.odds import Forecast, Modifier

ADVANCE, MOVE, WAIT = "advance", "move", "wait"
_KAMIKAZE, _REPAIR = "ESC-flying-tank-kamikaze", "ESC-flying-tank-repair"
_NOBODY: Entity = 0


class Duty(NamedTuple):
    """Its functions are given the unit where its move ends, and the target, which is 0 if there is none."""

    label: str
    rule: str
    offered: Callable[[World, Entity], object]
    objection: Callable[[World, Entity, Entity], str] = lambda world, unit, target: ""
    perform: Callable[[World, Entity, Entity], Rule[None]] = lambda world, unit, target: nothing()
    forecast: Callable[[World, Entity, Entity], Forecast] | None = None
    moves: bool = True
    aimed: bool = False  # it is no use without a target
    final: bool = True  # it ends the activation
    mode: Mode | None = None


def is_armed(world: World, unit: Entity) -> bool:
    return bool(kind_of(world, unit).weapon) and not world.has(unit, c.Riding)


def _fire_objection(world: World, unit: Entity, target: Entity, *, x_shells: bool = False) -> str:
    if not target:
        return ""
    return (
        unit_gun(world, unit, x_shells=x_shells).objection(world, target)
        if is_armed(world, unit)
        else "It is unarmed"
    )


def _fire(world: World, unit: Entity, target: Entity, *, x_shells: bool = False) -> Rule[None]:
    return fire(world, unit_gun(world, unit, x_shells=x_shells), target) if target else nothing()


def _firing(
    label: str, rule: str, offered: Callable[[World, Entity], object], *, x_shells: bool = False
) -> Duty:
    def forecast(world: World, unit: Entity, target: Entity) -> Forecast:
        return unit_gun(world, unit, x_shells=x_shells).forecast(world, target)

    return Duty(
        label,
        rule,
        offered,
        partial(_fire_objection, x_shells=x_shells),
        partial(_fire, x_shells=x_shells),
        forecast,
    )


def _is(*kinds: str) -> Callable[[World, Entity], bool]:
    return lambda world, unit: kind_name(world, unit) in kinds


def _unless(holds: Callable[[World, Entity], object], refusal: str) -> Callable[[World, Entity, Entity], str]:
    return lambda world, unit, _: "" if holds(world, unit) else refusal


def _is_unmoved(world: World, unit: Entity) -> bool:
    return not activity(world, unit).moved


def _inventing(weapon: str) -> Duty:
    def offered(world: World, unit: Entity) -> bool:
        lab = world.find(unit, c.Laboratory)
        return lab is not None and weapon not in lab.weapons

    label, still = f"Invent {WONDERS[weapon].name.split()[0]}", _unless(_is_unmoved, "It must keep still")
    return Duty(
        label,
        f"ESC-wonder-{weapon}",
        offered,
        still,
        lambda world, unit, _: invent(world, unit, weapon),
        moves=False,
    )


def _shooting(weapon: str) -> Duty:
    def offered(world: World, unit: Entity) -> bool:
        lab = world.find(unit, c.Laboratory)
        return lab is not None and weapon in lab.weapons

    def refusal(world: World, unit: Entity, target: Entity) -> str:
        moved = "" if _is_unmoved(world, unit) else "It must keep still"
        return (
            moved
            or wonder_objection(world, unit, weapon, target)
            or objection(world, wonder_attack(unit, weapon), target)
        )

    return Duty(
        WONDERS[weapon].name,
        "ESC-wonder-fire",
        offered,
        refusal,
        lambda world, unit, target: shoot_wonder(world, unit, weapon, target),
        lambda world, unit, target: effect_forecast(world, wonder_attack(unit, weapon), target, "Hit"),
        moves=False,
        aimed=True,
    )


def _crash(tank: Entity) -> Attack:
    return Attack(
        tank,
        "kamikaze",
        "itself",
        _KAMIKAZE,
        Style.RAM,
        5,
        5,
        99,
        penalties=(Modifier(_KAMIKAZE, "Kamikaze", -2),),
    )


def _kamikaze_objection(world: World, tank: Entity, target: Entity) -> str:
    if length_of(activity(world, tank).run_up) < 3 - SLACK:
        return "It must fly at least 3 in"
    if not (world.has(target, Lot) or is_monster(world, target)) or level_of(world, target) > level_of(
        world, tank
    ):
        return "It can crash only into a monster or a building, level or below"
    return (
        "It is not near enough"
        if gap(world, tank, target) > ADJACENT + SLACK
        else objection(world, _crash(tank), target)
    )


def _kamikaze(world: World, tank: Entity, target: Entity) -> Rule[None]:
    yield from assail(world, _crash(tank), target)
    yield from destroy(world, tank, Cause(None, "Kamikaze", _KAMIKAZE))


def _mechanic(world: World, tank: Entity) -> Entity | None:
    """A research center, or else a scientist with time to spare."""
    centres = (each for each in lots_called(world, "research_center") if stands(world, each))
    hands = (
        it
        for it in units_called(world, "scientist")
        if on_table(world, it) and are_friends(world, tank, it) and is_fresh(world, it)
    )
    grounded = _is_unmoved(world, tank) and not level_of(world, tank)
    return next(
        (each for each in (*centres, *hands) if grounded and within(world, tank, each, ADJACENT)), None
    )


def _repair(world: World, tank: Entity, _: Entity) -> Rule[None]:
    if (mechanic := _mechanic(world, tank)) is not None and not world.has(mechanic, Lot):
        note(world, mechanic, acted=True, pinned=True)
    return restore(world, tank, 5, _REPAIR)


def _is_near_edge(world: World, unit: Entity) -> bool:
    cargo, speed = cargo_of(world, unit), speed_of(world, unit, Way.FLY if flies(world, unit) else Way.WALK)
    if is_idol(world, unit) or (cargo is not None and kind_name(world, cargo) == "idol"):
        return False
    return min(edge_gaps(world, position(world, unit), UNIT_RADIUS).values()) <= speed


def _leave_objection(world: World, unit: Entity, _: Entity) -> str:
    edges, cargo = edges_touched(world, position(world, unit), UNIT_RADIUS), cargo_of(world, unit)
    if cargo is not None and kind_name(world, cargo) == "egg":
        return "" if "south" in edges else "The egg goes by the south edge"
    return "" if edges else "It must touch an edge"


def _is_damaged(world: World, unit: Entity, most: int) -> bool:
    return kind_name(world, unit) == "flying-tank" and life_of(world, unit) <= most


def _flight(mode: Mode, label: str) -> Duty:
    return _firing(label, "ESC-altitude-levels", flies)._replace(mode=mode)


DUTIES = {
    ADVANCE: _firing("Move and fire", "ESC-ability-firepower", is_armed),
    MOVE: Duty("Move", "ESC-army-movement", lambda world, unit: not world.has(unit, c.Riding), final=False),
    "low": _flight(Mode.LOW, "Low"),
    "high": _flight(Mode.HIGH, "High"),
    "land": _flight(Mode.LAND, "Land"),
    "drive": _firing(
        "Drive",
        "ESC-ability-flying",
        lambda world, unit: flies(world, unit) and kind_of(world, unit).move and not level_of(world, unit),
    )._replace(mode=Mode.WALK),
    "x-shells": _firing("X-Shells", "ESC-wonder-x-shells", shell_lender, x_shells=True)._replace(
        moves=False, aimed=True
    ),
    **{f"shoot-{weapon}": _shooting(weapon) for weapon, wonder in WONDERS.items() if wonder.reach},
    **{f"invent-{weapon}": _inventing(weapon) for weapon in WONDERS},
    "parley": Duty(
        "Parley",
        "ESC-alliance-human-monster",
        lambda world, unit: _is("scientist")(world, unit) and listeners(world, unit),
        lambda world, unit, target: "" if target in listeners(world, unit) else "It cannot parley with that",
        parley,
        moves=False,
        aimed=True,
        final=False,
    ),
    "extinguish": Duty(
        "Put out a fire",
        "ESC-fire-extinguish",
        lambda world, unit: _is("firefighters")(world, unit) and world.the(c.Fires).markers,
        _unless(lambda world, unit: fires_near(world, unit, ADJACENT + SLACK), "No fire is within 1 in"),
        lambda world, unit, _: extinguish(world, unit),
    ),
    "shut-down": Duty(
        "Shut down",
        "ESC-meltdown-shutdown",
        lambda world, unit: _is("firefighters", "scientist")(world, unit) and world.all(c.Reactor),
        _unless(live_reactor_by, "No open reactor is within 1 in"),
        lambda world, unit, _: shut_down(world, unit),
    ),
    "kamikaze": Duty(
        "Kamikaze",
        _KAMIKAZE,
        partial(_is_damaged, most=4),
        _kamikaze_objection,
        _kamikaze,
        lambda world, tank, target: forecast_of(world, _crash(tank), target),
        aimed=True,
    ),
    "repair": Duty(
        "Repair",
        _REPAIR,
        partial(_is_damaged, most=9),
        _unless(_mechanic, "It must have landed by a research center or a scientist"),
        _repair,
        moves=False,
    ),
    "board": Duty(
        "Board",
        "ESC-transport-board",
        transport.has_a_lift,
        transport.board_objection,
        transport.board,
        aimed=True,
    ),
    "unload": Duty(
        "Unload",
        "ESC-transport-exit",
        transport.may_unload,
        transport.unload_objection,
        transport.unload,
        final=False,
    ),
    "load-egg": Duty(
        "Load the egg",
        "ESC-cradle-egg",
        transport.egg_by,
        _unless(_is_unmoved, "It loads instead of moving"),
        transport.load_egg,
        moves=False,
        final=False,
    ),
    "subway": Duty(
        "Subway",
        "ESC-building-train-station",
        transport.may_ride,
        perform=partial(transport.ride, False),
        moves=False,
    ),
    "subway-back": Duty(
        "Turn back",
        "ESC-building-train-station",
        lambda world, unit: world.has(unit, c.Riding),
        perform=partial(transport.ride, True),
        moves=False,
    ),
    "leave": Duty(
        "Leave", "ESC-core-edge", _is_near_edge, _leave_objection, lambda world, unit, _: leave(world, unit)
    ),
    WAIT: Duty("Wait", "ESC-army-phase", lambda world, unit: True, moves=False),
}


def mode_for(world: World, unit: Entity, order: str) -> Mode:
    return DUTIES[order].mode or usual_mode(world, unit)
