"""An attack as data. The roll, the odds panel and the computer player all read this."""

from typing import NamedTuple

from game.engine.world import Component, Entity, World
from game.field.battlefield import Lot
from game.field.city import Terrain
from game.rules.counting import counted
from game.rules.destroy import hooks
from game.rules.destroy.components import Monster, Soldier, Vitals, build_of, health_of
from game.rules.destroy.dice import damage_chances
from game.rules.destroy.options import Options
from game.rules.destroy.table import ground_under
from game.rules.odds import CERTAINLY_NONE, Chances, Forecast, Modifier, Pool, loss_results, mean

_COVER = (Terrain.FOREST, Terrain.RUBBLE, Terrain.LAVA, Terrain.TAR, Terrain.ACID)


class Blow(NamedTuple):
    attacker: Entity | None  # who gets the credit
    dice: int
    label: str
    rule: str
    type: str = ""
    against: str = "armor"
    per_die: tuple[Modifier, ...] = ()
    pierce: int = 0
    lingers: bool = False


class Incoming(Component, frozen=True):
    """The blow that it is bracing for, or defending against."""

    blow: Blow


class Clash(NamedTuple):
    """A blow as it falls on one target."""

    dice: int
    per_die: tuple[Modifier, ...]
    defence: int
    defence_notes: tuple[Modifier, ...]
    weak: bool

    @property
    def plus(self) -> int:
        return sum(modifier.amount for modifier in self.per_die)

    @property
    def chances(self) -> Chances:
        return damage_chances(self.dice, self.plus, self.defence, self.weak)


def close_blow(
    world: World, figure: Entity, rule: str = "DAM-assault-start", dice: int | None = None
) -> Blow:
    bonuses = tuple(hooks.ask(world, figure, hooks.CloseBonuses()))
    return Blow(
        figure, build_of(world, figure).strength if dice is None else dice, "Assault", rule, per_die=bonuses
    )


def weight_blow(world: World, figure: Entity, label: str, rule: str, kind: str = "") -> Blow:
    return Blow(figure, health_of(world, figure), label, rule, kind)


def armor_of(world: World, target: Entity) -> int:
    if lot := world.find(target, Lot):
        return 2 if lot.building.height < 3 else 4 if lot.building.height < 6 else 6
    if soldier := world.find(target, Soldier):
        return soldier.armor + (soldier.kind == "infantry" and ground_under(world, target) in _COVER)
    return build_of(world, target).armor


def clash_of(world: World, blow: Blow, target: Entity) -> Clash:
    monster, per_die, notes = world.find(target, Monster), blow.per_die, list[Modifier]()
    weak = monster is not None and blow.type == monster.build.weakness
    if monster is None or blow.against == "armor":
        defence = armor_of(world, target)
    else:
        defence = (
            monster.build.power
            if blow.against == "power"
            else getattr(world.get(target, Vitals), blow.against)
        )
    if blow.pierce:
        floor = -(-defence // 2) if world.the(Options).pierce_floor == "half" else 1
        notes.append(
            Modifier("DAM-power-armor-piercing", "Pierced", max(floor, defence - blow.pierce) - defence)
        )
        defence += notes[-1].amount
    if weak:
        notes.append(Modifier("DAM-weakness-roll", f"Weak to {blow.type}", 0))
    else:
        per_die = (*per_die, *hooks.ask(world, target, hooks.Dampers()))
    return Clash(blow.dice, per_die, max(1, defence), tuple(notes), weak)


def absorbs(world: World, target: Entity, blow: Blow) -> bool:
    return blow.type in hooks.ask(world, target, hooks.Absorbs())


def losses_from(world: World, blow: Blow, target: Entity) -> Chances:
    return CERTAINLY_NONE if absorbs(world, target, blow) else clash_of(world, blow, target).chances


def forecast_of(world: World, blow: Blow, target: Entity, losses: Chances | None = None) -> Forecast:
    """`losses` stands in for those of the one blow, where there are more."""
    clash = clash_of(world, blow, target)
    losses = losses_from(world, blow, target) if losses is None else losses
    sixes = "sixes count 5" if clash.weak else "sixes explode"
    pools = (
        Pool(
            blow.label,
            clash.dice,
            None,
            clash.per_die,
            f"{counted(clash.dice, 'die')}{f', {clash.plus:+} each' * bool(clash.plus)}",
        ),
        Pool(
            blow.against.upper(),
            clash.defence,
            None,
            clash.defence_notes,
            f"{counted(clash.defence, 'die')}, {sixes}",
        ),
    )
    if blow.against == "movement":
        slowed = {2 * damage: chance for damage, chance in losses.items()}
        return Forecast(
            "to slow",
            loss_results(slowed, world.get(target, Vitals).movement, "Stuck"),
            pools,
            wear=mean(losses),
        )
    if blow.against == "power":
        cap = world.the(Options).scare_cap or 9
        return Forecast("to scare", loss_results(losses, cap, f"{cap} rounds"), pools, wear=mean(losses))
    if world.has(target, Lot):
        return Forecast("to fell", loss_results(losses, 1, "Falls"), pools)
    facts = (f"It absorbs {blow.type}, and would be healed",) * absorbs(world, target, blow)
    return Forecast("to hurt", loss_results(losses, health_of(world, target)), pools, facts, losses)
