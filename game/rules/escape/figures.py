"""Questions about figures and sides."""

from collections.abc import Iterator

from game.engine.requests import Rule
from game.engine.world import Entity, World
from game.field.figures import Body, Place
from game.rules.cast import NEUTRAL, Force, Identity, Round, Side, Unit, leaders, on_table, team_of, units_of
from game.rules.escape import components as c
from game.rules.escape.armies import CIVILIANS, KINDS, Kind
from game.rules.escape.builds import Build, feature_of, key_of, tag_of
from game.rules.escape.components import Activity, Design, Trooper
from game.rules.escape.perks import Perk, Way
from game.rules.events import Revealed
from game.rules.looks import Appearance, Kit, Model

MONSTER_RADIUS, UNIT_RADIUS = 1.0, 0.5
_IDLE = Activity()


def turn_number(world: World) -> int:
    return world.the(Round).number


def is_monster(world: World, entity: Entity) -> bool:
    return world.has(entity, Design)


def build_of(world: World, monster: Entity) -> Build:
    return world.get(monster, Design).build


def power(world: World, figure: Entity, name: str) -> int:
    """Its level, or 0."""
    design = world.find(figure, Design)
    return design.build.level(name) if design else 0


def perk(world: World, figure: Entity, gift: Perk | Way) -> int:
    """How much of it the figure's powers give."""
    design = world.find(figure, Design)
    return design.build.gifts.get(gift, 0) if design else 0


def reveal_givers(world: World, figure: Entity, *gifts: Perk | Way) -> Rule[None]:
    for gift in gifts:
        if perk(world, figure, gift):
            yield from reveal(world, figure, *map(key_of, build_of(world, figure).givers(gift)))


def reveal(world: World, figure: Entity, *powers: str) -> Rule[None]:
    """Those that it has are secrets no longer."""
    for name in powers:
        if power(world, figure, name) and name not in (design := world.get(figure, Design)).shown:
            world.change(figure, Design, shown=(*design.shown, name))
            redress(world, figure)
            tag = tag_of(design.build.owned[name])
            yield Revealed(figure, tag.label, rule=tag.rule)


def redress(world: World, monster: Entity) -> None:
    features = tuple(map(feature_of, world.get(monster, Design).masked().build.powers))
    world.change(
        monster, Identity, appearance=Appearance(world.get(monster, Identity).appearance.look, features)
    )


def kind_name(world: World, entity: Entity) -> str:
    trooper = world.find(entity, Trooper)
    return trooper.kind if trooper else ""


def kind_of(world: World, unit: Entity) -> Kind:
    return KINDS[world.get(unit, Trooper).kind]


def has_trait(world: World, entity: Entity, trait: str) -> bool:
    trooper = world.find(entity, Trooper)
    return trooper is not None and trait in KINDS[trooper.kind].traits


def is_idol(world: World, entity: Entity) -> bool:
    return kind_name(world, entity) in ("idol", "egg")


def is_civilian(world: World, entity: Entity) -> bool:
    return kind_name(world, entity) in CIVILIANS


def flies(world: World, figure: Entity) -> bool:
    return bool(perk(world, figure, Way.FLY) if is_monster(world, figure) else kind_of(world, figure).flying)


def level_of(world: World, figure: Entity) -> int:
    level = world.find(figure, c.Level)
    return level.number if level else c.GROUND


def is_airborne(world: World, figure: Entity) -> bool:
    return level_of(world, figure) > c.GROUND and not world.has(figure, c.Perched)


def activity(world: World, figure: Entity) -> Activity:
    return world.find(figure, Activity) or _IDLE


def note(world: World, figure: Entity, **fields: object) -> None:
    if not world.has(figure, Activity):
        world.put(figure, _IDLE)
    world.change(figure, Activity, **fields)


def bearer(world: World, figure: Entity) -> Entity | None:
    """Itself or whatever carries it, if that is on the map."""
    aboard = world.find(figure, c.Aboard)
    carrier = aboard.carrier if aboard else figure
    return carrier if on_table(world, carrier) else None


def cargo_of(world: World, carrier: Entity) -> Entity | None:
    return next((each for each, aboard in world.all(c.Aboard).items() if aboard.carrier == carrier), None)


def victim_of(world: World, holder: Entity) -> Entity | None:
    return next((each for each, held in world.all(c.Held).items() if held.holder == holder), None)


def monsters(world: World) -> list[Entity]:
    """Those on the map."""
    return [each for each in world.all(Design) if on_table(world, each)]


def units_called(world: World, *kinds: str) -> Iterator[Entity]:
    """Those on the map, or carried on it."""
    return (each for each, it in world.all(Trooper).items() if it.kind in kinds and bearer(world, each))


def side_of(world: World, entity: Entity | None) -> Entity | None:
    """The monster itself, or a unit's force. A crowd has none."""
    unit = None if entity is None else world.find(entity, Unit)
    return unit.force if unit else entity


def soldiers_of(world: World, force: Entity) -> list[Entity]:
    return [each for each in units_of(world, force) if bearer(world, each) and not is_civilian(world, each)]


def hq_of(world: World, force: Entity) -> Entity | None:
    """If it is alive and on the map."""
    return next((each for each in units_called(world, "hq") if side_of(world, each) == force), None)


def has_lost_hq(world: World, force: Entity) -> bool:
    return any(kind_name(world, each) == "hq" and world.has(each, c.Fate) for each in units_of(world, force))


def in_play(world: World, side: Entity) -> bool:
    return bool(soldiers_of(world, side)) if world.has(side, Force) else on_table(world, side)


def sides_in_play(world: World) -> list[Entity]:
    return [side for side in leaders(world) if in_play(world, side)]


def are_friends(world: World, figure: Entity, other: Entity) -> bool:
    one, two = side_of(world, figure), side_of(world, other)
    if one is None or two is None:
        return False
    alliances = world.the(c.Treaties).alliances
    return team_of(world, one) == team_of(world, two) or (one, two) in alliances or (two, one) in alliances


def foes_of(world: World, figure: Entity) -> list[Entity]:
    """Crowds are fair game for monsters alone."""
    monstrous = is_monster(world, figure)
    return [
        each
        for each in world.all(Place)
        if not are_friends(world, figure, each) and (monstrous or side_of(world, each) is not None)
    ]


def morale_of(world: World, unit: Entity) -> int:
    force = side_of(world, unit)
    return kind_of(world, unit).morale - (
        force is not None and not is_civilian(world, unit) and not hq_of(world, force)
    )


def enlist(world: World, kind: str, force: Entity | None) -> Entity:
    side = Side(NEUTRAL, NEUTRAL) if force is None else world.get(force, Side)
    identity = Identity(KINDS[kind].name, Appearance(kit=Kit(Model(kind))))
    unit = world.spawn(
        identity, side, Unit(force), Body(UNIT_RADIUS, 0.5), Trooper(kind), c.Life(KINDS[kind].life)
    )
    if kind == "scientist":
        world.put(unit, c.Laboratory(frozenset({side.seat})))
    return unit
