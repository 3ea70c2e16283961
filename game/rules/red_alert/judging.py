"""Whether a build may play on some terms, and builds that may."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.dice import Dice
from game.rules.counting import counted
from game.rules.red_alert.designs import MOST_POWERS, SCORES, TYPES, Beast, Build, Design
from game.rules.red_alert.options import options_from
from game.rules.red_alert.upgrades import KNACKS, UPGRADES
from game.rules.red_alert.weapons import gun_faults, random_gun
from game.rules.rulebook import BUDGET, USUAL, Billing

MOST_ADVANCED, MOST_UNITS = 5, 500
FAIR_UNITS = 15  # for each full 100 points, with one Massive


def pool_for(build: Build, billing: Billing) -> int:
    """Outside a match and with no budget named, it is judged by the budget that it was designed for."""
    return (
        options_from(billing.options).points if billing.scenario or BUDGET in billing.options else build.pool
    )


def design_faults(build: Build) -> Iterator[str]:
    """Those that no terms would mend."""
    if build.monster:
        yield from _beast_faults(build.monster)
    for design in build.units:
        yield from (f"{design.name}: {fault}" for fault in _unit_faults(design))
    if build.advanced > MOST_ADVANCED:
        names = ", ".join(each.name for each in build.units if any(gun.tech for gun in each.guns))
        yield (
            f"{names}: a force may have {MOST_ADVANCED} advanced weapons, not "
            f"{build.advanced} (RED-force-tech-limit)."
        )
    if build.headcount > MOST_UNITS:
        yield f"It has {build.headcount} units, and a match can hold {MOST_UNITS}."


def _beast_faults(beast: Beast) -> Iterator[str]:
    for score, prices in SCORES.items():
        if (value := getattr(beast, score)) not in prices:
            name = score.replace("_", " ").capitalize()
            yield f"{name} must be from {min(prices)} to {max(prices)}, not {value} (RED-build-stats)."
    if len(beast.guns) > MOST_POWERS or sum(bool(gun.tech) for gun in beast.guns) > 1:
        yield f"A monster may have {MOST_POWERS} power attacks, one of them advanced (RED-build-powers)."
    yield from (fault for gun in beast.guns for fault in gun_faults(gun))
    yield from (
        f"{KNACKS[it].name} can be bought only once (RED-build-{it})."
        for it, n in Counter(beast.knacks).items()
        if n > 1
    )


def _unit_faults(design: Design) -> Iterator[str]:
    if design.count < 0:
        yield "its count cannot be negative."
    for upgrade, copies in Counter(design.upgrades).items():
        row = UPGRADES[upgrade]
        name, only, most, needs = row.name, row.only, row.most, row.needs
        if only not in ("", design.type):
            yield f"{name} is only for the type {only} (RED-force-upgrades)."
        if copies > most:
            yield f"{name} can be bought {'once' if most == 1 else f'{most} times'} (RED-force-upgrades)."
        if needs and needs not in design.upgrades:
            yield f"a {name} needs {UPGRADES[needs].name} (RED-upgrade-{upgrade})."
    if len(design.guns) > (mounts := TYPES[design.type].mounts):
        yield (f"it can carry {counted(mounts, 'weapon')}, not {len(design.guns)} (RED-unit-{design.type}).")
    yield from (fault for gun in design.guns for fault in gun_faults(gun))


def limit_faults(build: Build, billing: Billing = USUAL) -> list[str]:
    """Those that no further purchase could mend."""
    if found := list(design_faults(build)):
        return found
    pool, fair = pool_for(build, billing), billing.options.get("fair_play") != "off"
    if build.points > pool:
        found.append(
            f"It costs {build.points} points, and may cost {pool} "
            f"({'RED-force-points' if build.units else 'RED-build-budget'})."
        )
    if fair and build.headcount > (most := FAIR_UNITS * (pool // 100)):
        found.append(f"It has {build.headcount} units, and Fair Play allows {most} (RED-force-fair).")
    if fair and build.massive > pool // 100:
        names = ", ".join(each.name for each in build.units if each.perks.bulky)
        found.append(
            f"{names}: Fair Play allows {pool // 100} Massive units, not {build.massive} (RED-force-fair)."
        )
    return found


def faults(build: Build, billing: Billing = USUAL) -> list[str]:
    return limit_faults(build, billing) or ["It has no units (RED-core-victory)."] * (
        not build.monster and not build.headcount
    )


def warnings(build: Build) -> list[str]:
    idle = (
        it
        for it in build.units
        if not (it.guns or it.perks.blows or it.perks.ferried or it.perks.hoisted or it.perks.explodes)
    )
    return [f"{each.name} can do no harm." for each in idle]


def random_build(dice: Dice, billing: Billing = USUAL) -> Build:
    beast, pool = Beast(), pool_for(Build(), billing)
    for _ in range(min(200, pool // 3 + 4)):
        score = dice.pick((*SCORES, "wounds", "wounds", "wounds"))
        changed = dice.pick(
            (
                replace(beast, guns=(*beast.guns, random_gun(dice))),
                replace(beast, knacks=(*beast.knacks, dice.pick(tuple(KNACKS)))),
                *[replace(beast, **{score: getattr(beast, score) + 1})] * 8,
            )
        )
        beast = beast if faults(Build(changed, pool=pool)) else changed
    return Build(beast, pool=pool)


def random_force(dice: Dice, billing: Billing) -> Build:
    build = Build(pool=pool_for(Build(), billing))
    for number in range(1, 41):
        kind = dice.pick(tuple(TYPES))
        suited = [each for each, it in UPGRADES.items() if it.only in ("", kind)]
        upgrades = tuple(dict.fromkeys(dice.pick(suited) for _ in range(dice.below(4))))
        guns = tuple(random_gun(dice) for _ in range(1 + dice.below(min(2, TYPES[kind].mounts))))
        design = Design(f"{kind.capitalize()} {number}", kind, dice.pick((1, 2, 3, 3)), upgrades, guns)
        larger = replace(build, units=(*build.units, design))
        build = build if limit_faults(larger, billing) else larger
    return build
