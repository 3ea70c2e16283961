"""What opens every activation."""

from game.engine.requests import Roll, Rule
from game.engine.world import Entity, World
from game.field.figures import position
from game.rules.cast import on_table
from game.rules.escape import components as c
from game.rules.escape import hooks
from game.rules.escape.attacks import life_of
from game.rules.escape.diplomacy import mind_for_rolls
from game.rules.escape.figures import (
    activity,
    bearer,
    build_of,
    cargo_of,
    is_monster,
    kind_name,
    level_of,
    morale_of,
    note,
    reveal,
    units_called,
)
from game.rules.escape.harm import Cause, after_loss, release, restore, roll_total
from game.rules.escape.hazards import burn_figure, check
from game.rules.escape.marching import flee
from game.rules.escape.measure import is_floundering, within
from game.rules.escape.urges import obey_lure, obey_rage
from game.rules.escape.wrestling import contest
from game.rules.events import Drained, Noted, Posed, Rolled, Stance

LURE_INCHES, _LURE_NEED = 10, 15


def take_upkeep(world: World, figure: Entity) -> Rule[None]:
    """Afterwards the figure's `Activity` says what it may still do."""
    if activity(world, figure).opened or not on_table(world, figure):
        return
    note(world, figure, opened=True)
    world.remove(figure, c.Blocking)
    if is_monster(world, figure):
        yield from _monster_upkeep(world, figure)
    else:
        yield from burn_figure(world, figure)
    if not on_table(world, figure) or activity(world, figure).done:
        return
    if shaken := world.find(figure, c.Shaken):
        yield from _check_morale(world, figure, shaken)
    if on_table(world, figure):
        yield from _struggle(world, figure)
    if on_table(world, figure) and world.has(figure, c.Prone):
        world.remove(figure, c.Prone)
        note(world, figure, stood=True, pinned=True)
        yield Posed(figure, Stance.STANDING, rule="ESC-core-knockdown")
    if on_table(world, figure) and is_monster(world, figure):
        yield from _feel_urges(world, figure)


def _monster_upkeep(world: World, monster: Entity) -> Rule[None]:
    yield from hooks.announce(world, monster, hooks.Stirring())
    if activity(world, monster).done:
        return
    yield from hooks.announce(world, monster, hooks.Upkeep())
    yield from burn_figure(world, monster)
    if on_table(world, monster) and is_floundering(world, monster) and not world.has(monster, c.Ghostly):
        before = life_of(world, monster)
        world.change(monster, c.Life, left=before - 3)
        yield Drained(monster, "drowning", before, max(0, before - 3), rule="ESC-core-floundering")
        yield from after_loss(world, monster, min(3, before), Cause(None, "Drowning", "ESC-core-floundering"))
    if not on_table(world, monster):
        return
    wounded = life_of(world, monster) < build_of(world, monster).life
    if wounded and level_of(world, monster) >= 0 and not world.has(monster, c.Ghostly):
        healing = dict(hooks.ask(world, monster, hooks.Healing()))
        yield from reveal(world, monster, *healing)
        yield from restore(world, monster, sum(healing.values()), "ESC-core-regeneration")
    if (dazed := world.find(monster, c.Dazed)) and not dazed.missed:
        world.put(monster, c.Dazed(missed=True))
        note(world, monster, done=True)
        yield Noted(monster, "sees stars", rule="ESC-core-dazed")
    else:
        world.remove(monster, c.Dazed)


def _check_morale(world: World, unit: Entity, shaken: c.Shaken) -> Rule[None]:
    world.remove(unit, c.Shaken)
    morale, faces = morale_of(world, unit), (yield Roll(1))
    yield Rolled(
        unit, "Morale", faces, int(faces[0] <= morale), need=morale, routine=True, rule="ESC-panic-check"
    )
    if faces[0] > morale:
        yield Posed(unit, Stance.PANICKED, rule="ESC-panic-effect")
        terror = (
            position(world, shaken.by)
            if shaken.by is not None and on_table(world, shaken.by)
            else shaken.wreck
        )
        yield from flee(world, unit, terror, "ESC-panic-effect")
        note(world, unit, done=True)


def _struggle(world: World, figure: Entity) -> Rule[None]:
    mighty = is_monster(world, figure) or kind_name(world, figure) == "flying-tank"
    if (
        (held := world.find(figure, c.Held))
        and mighty
        and (yield from contest(world, figure, held.holder)) > 0
    ):
        yield from release(world, held.holder, Cause(held.holder, "Dropped", "ESC-core-escape"))
    if bond := world.find(figure, c.Bond):
        dice = (
            (build_of(world, figure).strength + 1) // 2 if is_monster(world, figure) else 3 if mighty else 1
        )
        left = bond.strength - sum((yield from roll_total(figure, dice, "Struggle", "ESC-core-entangle")))
        world.put(figure, c.Bond(left))
        if left <= 0:
            world.remove(figure, c.Bond)
            note(world, figure, either=True)
            yield Noted(figure, "breaks free", rule="ESC-core-entangle")
    if world.has(figure, c.Bond) or (world.has(figure, c.Held) and not is_monster(world, figure)):
        note(world, figure, done=True)


def _feel_urges(world: World, monster: Entity) -> Rule[None]:
    rage = world.find(monster, c.Enraged)
    world.remove(monster, c.Enraged)
    if activity(world, monster).done or activity(world, monster).acted:
        return
    for idol in units_called(world, "idol", "egg"):
        near = bearer(world, idol)
        if (
            near is not None
            and cargo_of(world, monster) is None
            and within(world, monster, near, LURE_INCHES)
        ):
            mind = yield from mind_for_rolls(world, monster)
            if not (yield from check(monster, "Lure", mind, _LURE_NEED, "ESC-idol-lure")):
                yield from obey_lure(world, monster, near)
                return
    if rage is not None:
        yield from obey_rage(world, monster, rage.side)
