"""The exact odds of one attack between two fresh monsters."""

from game.engine.world import TABLE, World
from game.errors import InputError, pick_name
from game.field.geometry import SLACK
from game.rules.destroy.assaults import with_further_strikes
from game.rules.destroy.blows import close_blow, losses_from
from game.rules.destroy.charges import pace_of
from game.rules.destroy.options import options_from
from game.rules.destroy.powers.explosion import explosion_blow
from game.rules.destroy.purchases import POWERS
from game.rules.destroy.rounds import muster
from game.rules.destroy.shots import range_of, shot_blow
from game.rules.destroy.table import RADIUS, TOUCH
from game.rules.odds import Chances
from game.rules.rulebook import Sheet


def attack_odds(attacker: Sheet, target: Sheet, attack: str, inches: float, spend: int | None) -> Chances:
    """An assault may be a charge. Without `spend`, a power gets all the points that there are."""
    world, build, gap = World(), attacker.builds["destroy"], inches - 2 * RADIUS
    world.put(TABLE, options_from({}))
    figure, victim = (muster(world, sheet, sheet.name) for sheet in (attacker, target))
    harmful = [each for each in build.powers if POWERS[each.id].wounds or each.id == "explosion"]
    powers = {f"{each.type}-{each.id}": each for each in harmful if each.type and POWERS[each.id].tunable}
    powers |= {each.id: each for each in reversed(harmful)}
    attack = pick_name(attack, ("assault", *powers), f"attack of {attacker.name}")
    if gap < -SLACK:
        raise InputError(f"Their bases would overlap: --distance must be at least {2 * RADIUS:g}.")
    points = build.power if spend is None else spend
    if attack == "assault":
        reach, blow = (
            TOUCH + build.movement * pace_of(world, figure),
            close_blow(world, figure),
        )
    elif attack == "explosion":
        reach, blow = build.health - RADIUS, explosion_blow(world, figure)
    elif 1 <= points <= build.power:
        reach, blow = range_of(world, figure), shot_blow(figure, powers[attack], points)
    else:
        raise InputError(f"{attacker.name} can spend from 1 to {build.power} Power Points, not {spend}.")
    if gap > reach + SLACK:
        raise InputError(
            f"That attack reaches {reach + 2 * RADIUS:g} inches, centre to centre, not {inches:g}."
        )
    losses = losses_from(world, blow, victim)
    return with_further_strikes(world, figure, losses) if attack == "assault" else losses
