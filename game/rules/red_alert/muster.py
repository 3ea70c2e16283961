"""A force as the builder shows it."""

from functools import partial

from msgspec.structs import replace

from game.rules.blueprints import Dial, Edit, judged
from game.rules.cards import Gauge, Tag
from game.rules.musters import Fittings, Muster, Squad
from game.rules.red_alert.blueprint import FIRST_GUN, budget_trait, weapon_of
from game.rules.red_alert.cards import profile_card
from game.rules.red_alert.designs import TYPES, Build, Design
from game.rules.red_alert.judging import FAIR_UNITS, MOST_ADVANCED, limit_faults, pool_for
from game.rules.red_alert.likeness import appearance_of
from game.rules.red_alert.profiles import unit_profile
from game.rules.red_alert.sheets import LONGEST_NAME
from game.rules.red_alert.upgrades import UPGRADES
from game.rules.rulebook import Billing

_FAIR = "RED-force-fair"


def muster(build: Build, billing: Billing) -> Muster:
    """Fair Play is shown and not enforced, since a match may switch it off."""
    pool, loose = pool_for(build, billing), billing._replace(options={**billing.options, "fair_play": "off"})
    limits = (
        Gauge("Units (Fair Play)", _FAIR, build.headcount, FAIR_UNITS * (pool // 100)),
        Gauge("Massive (Fair Play)", _FAIR, build.massive, pool // 100),
        Gauge("Advanced weapons", "RED-force-tech-limit", build.advanced, MOST_ADVANCED),
    )
    fresh = {
        kind: Design(f"{kind.capitalize()} {len(build.units) + 1}", kind, guns=(FIRST_GUN,)) for kind in TYPES
    }
    recruits = (
        (Tag(kind.capitalize(), f"RED-unit-{kind}"), _with(build, loose, len(build.units), it))
        for kind, it in fresh.items()
    )
    squads = tuple(_squad(build, loose, slot) for slot in range(len(build.units)))
    return Muster(
        squads,
        Gauge("Points", "RED-force-points", build.points, pool),
        limits,
        tuple(recruits),
        (budget_trait(build),),
    )


def _swapped(build: Build, slot: int, *design: Design) -> Build:
    return replace(build, units=(*build.units[:slot], *design, *build.units[slot + 1 :]))


def _with(build: Build, billing: Billing, slot: int, *design: Design) -> Edit:
    return judged(_swapped(build, slot, *design), lambda changed: limit_faults(changed, billing))


def _squad(build: Build, billing: Billing, slot: int) -> Squad:
    design = build.units[slot]
    more = _with(build, billing, slot, replace(design, count=design.count + 1))
    fewer = Edit(_swapped(build, slot, *[replace(design, count=design.count - 1)] * bool(design.count)))
    copies = Dial(design.name, f"RED-unit-{design.type}", design.count, design.count + 1, more, fewer)
    return Squad(
        copies,
        design.price,
        appearance_of(design),
        profile_card(unit_profile(design)),
        partial(_fittings, build, billing, slot),
    )


def _fittings(build: Build, billing: Billing, slot: int) -> Fittings:
    design, dials = build.units[slot], []

    def changed(**fields: object) -> Edit:
        return _with(build, billing, slot, replace(design, **fields))

    for name, upgrade in (pair for pair in UPGRADES.items() if pair[1].only in ("", design.type)):
        copies, others = design.upgrades.count(name), tuple(each for each in design.upgrades if each != name)
        up, down = (changed(upgrades=(*others, *[name] * (copies + step))) for step in (1, -1))
        down = down if copies else Edit(refusal="It does not have that.")
        dials.append(
            Dial(f"{upgrade.name} ({upgrade.price})", f"RED-upgrade-{name}", copies, upgrade.most, up, down)
        )
    weapons = tuple(
        weapon_of(design.guns, n, gun.price, lambda guns: changed(guns=guns))
        for n, gun in enumerate(design.guns)
    )
    return Fittings(
        tuple(dials),
        weapons,
        changed(guns=(*design.guns, FIRST_GUN)),
        lambda name: _swapped(build, slot, replace(design, name=name[:LONGEST_NAME].strip() or design.name)),
    )
