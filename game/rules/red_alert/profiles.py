"""The state of a game of Red Alert, and the questions that are asked of it most."""

from typing import NamedTuple

from game.engine.world import TABLE, Component, Entity, World
from game.field.geometry import Box
from game.rules.cast import NEUTRAL, Force, Unit, leaders, on_table, seat_of, team_of
from game.rules.plans import Plan
from game.rules.red_alert.designs import STATS, TYPES, Beast, Design
from game.rules.red_alert.upgrades import AIRCRAFT, INFANTRY, MONSTER, OBJECT, VEHICLE, Perks, perks_from
from game.rules.red_alert.weapons import Gun


class Profile(Component, frozen=True):
    """A model as it was bought."""

    type: str
    stats: tuple[int, ...]  # in the order of STATS
    wounds: int = 1
    attacks: int = 0
    damage: int = 1
    guns: tuple[Gun, ...] = ()
    traits: tuple[str, ...] = ()
    price: int = 0


class Wounds(Component, frozen=True):
    left: int


class Pool(Component, frozen=True):
    """A monster's AP or a force's CP."""

    points: int = 0
    losses: int = 0  # Wounds or units, in this round


class Impaired(Component, frozen=True):
    """These stats are 1 until the round ends."""

    stats: tuple[str, ...]


class Frozen(Component, frozen=True):
    round: int


class Irradiated(Component, frozen=True):
    toughness_lost: int


class Down(Component, frozen=True):
    """Prone, or disorganized."""

    regrouping: bool = False  # it has begun a turn so, and will recover at its end


class Bunkered(Component, frozen=True):
    building: Entity


class Glimpses(Component, frozen=True):
    """Its Stealth tests in this round."""

    passed: dict[Entity, bool]


class Crossed(Component, frozen=True):
    """The zones that it has entered in this turn."""

    zones: tuple[int, ...]


class Escaped(Component, frozen=True):
    pass


class Home(Component, frozen=True):
    edge: str


class Zone(NamedTuple):
    hazard: str
    box: Box


class Hazards(Component, frozen=True):
    zones: tuple[Zone, ...] = ()


class Mission(Component, frozen=True):
    scenario: str
    objectives: tuple[Entity, ...] = ()


class Setup(Component, frozen=True):
    steps: tuple[tuple[str, Entity], ...]


class Turn(Component, frozen=True):
    """A monster's or a force's."""

    player: Entity
    stage: int = 0  # a monster's phase, or how many steps of a force's plans have been played
    left: float = 0.0  # of a monster's move
    attacks: int = 0
    moved: bool = False
    stood: bool = False
    stomped: bool = False
    fired: tuple[int, ...] = ()  # slots; -1 for a throw
    plans: tuple[Plan, ...] | None = None
    steadfast: tuple[Entity, ...] = ()  # the forces that want no more Fallback questions in it


def unit_profile(design: Design) -> Profile:
    distance, dexterity, toughness, instinct = TYPES[design.type].stats
    its = design.perks
    stats = distance, dexterity + its.dexterity, toughness + its.toughness, instinct
    return Profile(
        design.type, stats, 1 + its.wounds, its.blows, 1, design.guns, design.upgrades, design.price
    )


def beast_profile(beast: Beast) -> Profile:
    stats = tuple(getattr(beast, stat) for stat in STATS)
    return Profile(
        MONSTER,
        stats,
        beast.wounds,
        beast.natural_attacks,
        beast.natural_damage,
        beast.guns,
        beast.knacks,
        beast.price,
    )


def type_of(world: World, entity: Entity) -> str:
    """Empty for a building or a force."""
    profile = world.find(entity, Profile)
    return profile.type if profile else ""


def perks(world: World, entity: Entity) -> Perks:
    profile = world.find(entity, Profile)
    return perks_from(profile.traits if profile else ())


def is_truck(world: World, entity: Entity) -> bool:
    """Of a convoy."""
    profile = world.find(entity, Profile)
    return profile is not None and "truck" in profile.traits


def is_model(world: World, entity: Entity) -> bool:
    return type_of(world, entity) in (MONSTER, AIRCRAFT, VEHICLE, INFANTRY)


def is_grounded_unit(world: World, entity: Entity) -> bool:
    return type_of(world, entity) in (VEHICLE, INFANTRY)


def stat(world: World, model: Entity, name: str) -> int:
    if (impaired := world.find(model, Impaired)) and name in impaired.stats:
        return 1
    dose = world.find(model, Irradiated) if name == "toughness" else None
    return world.get(model, Profile).stats[STATS.index(name)] - (dose.toughness_lost if dose else 0)


def wounds_of(world: World, model: Entity) -> int:
    return max(0, world.get(model, Wounds).left)


def points_of(world: World, player: Entity) -> int:
    return world.get(player, Pool).points


def owner_of(world: World, model: Entity) -> Entity:
    """A unit's force, or a monster itself."""
    unit = world.find(model, Unit)
    return model if unit is None else unit.force or TABLE


def models(world: World) -> list[Entity]:
    """Those on the table."""
    return [each for each, it in world.all(Profile).items() if it.type != OBJECT and on_table(world, each)]


def foes_of(world: World, entity: Entity) -> list[Entity]:
    team = team_of(world, entity)
    return [each for each in models(world) if team_of(world, each) not in (team, NEUTRAL)]


def players_of(world: World, seat: int) -> list[Entity]:
    """Its monster and its force, or the one of them that it has."""
    return [each for each in leaders(world) if seat_of(world, each) == seat]


def is_present(world: World, player: Entity) -> bool:
    if not world.has(player, Force):
        return on_table(world, player)
    return any(unit.force == player and on_table(world, each) for each, unit in world.all(Unit).items())
