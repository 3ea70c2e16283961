"""Whether a monster or an army may play on some terms, and armies that may."""

from game.engine.dice import Dice
from game.rules.escape.armies import UNITS, Army, army_faults
from game.rules.escape.builds import POWERS, Build, monster_faults
from game.rules.escape.options import options_from
from game.rules.escape.perks import Perk
from game.rules.escape.scripts import SCRIPTS, Script
from game.rules.rulebook import BUDGET, USUAL, Billing, Role


def script_for(billing: Billing) -> Script:
    return SCRIPTS[billing.scenario or Script.scenario.id]


def pool_for(build: Build | Army, billing: Billing) -> int:
    """Outside a match and with no budget named, it is judged by the pool that it was designed for."""
    if not billing.scenario and BUDGET not in billing.options:
        return build.pool
    role = Role.FORCE if isinstance(build, Army) else Role.MONSTER
    return script_for(billing).pool(options_from(billing.options), role, billing.seat)


def faults(build: Build | Army, billing: Billing = USUAL, pool: int | None = None) -> list[str]:
    script, pool = script_for(billing), pool or pool_for(build, billing)
    if isinstance(build, Army):
        return [*limit_faults(build, billing, pool), *script.army_demands(build, billing.seat)]
    found = monster_faults(build, pool) or list(script.monster_demands(build))
    if not script.has_friends(options_from(billing.options)):
        needy = (POWERS[each.id] for each in build.givers(Perk.FRIEND))
        found += [
            f"{it.name} needs a crowd or an idol, and this game has neither ({it.rule})." for it in needy
        ]
    return found


def limit_faults(army: Army, billing: Billing, pool: int) -> list[str]:
    """Those that no further purchase could mend."""
    script, options = script_for(billing), options_from(billing.options)
    banned = [UNITS[kind].name for kind in army.units if kind not in script.for_sale(options, billing.seat)]
    rule = "ESC-army-fifties" if options.fifties else script.setup_rule
    return [*army_faults(army, pool), *[f"It may not have: {', '.join(banned)} ({rule})."] * bool(banned)]


def random_army(dice: Dice, billing: Billing) -> Army:
    script, army = script_for(billing), Army(idol=not dice.below(3), pool=pool_for(Army(), billing))
    for_sale = script.for_sale(options_from(billing.options), billing.seat)
    for kind in (*script.army_core(dice, billing.seat), *(dice.pick(for_sale) for _ in range(60))):
        larger = army.with_more(kind)
        army = army if limit_faults(larger, billing, army.pool) else larger
    return army
