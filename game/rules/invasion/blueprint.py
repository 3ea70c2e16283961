"""An Invasion build as the lab shows it: free to change until its first career battle, then only to grow."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import cycle, islice

from msgspec.structs import replace

from game.engine.dice import Dice
from game.errors import InputError
from game.rules.blueprints import Blueprint, Dial, Edit, Shelf, Trait
from game.rules.cards import Tag
from game.rules.counting import counted
from game.rules.hooks import Bought, Power
from game.rules.invasion.advances import advance_refusal, buy_advance
from game.rules.invasion.builds import NO_BLAST, Build, faults, new_powers
from game.rules.invasion.careers import (
    ABILITIES,
    LEVEL,
    MOST_ABILITY,
    MOST_HITS,
    MOST_TOUGH,
    MP_PER_KAIJU_POINT,
    Advance,
    Career,
)
from game.rules.invasion.hooks import CLASSES, POWERS
from game.rules.rulebook import Aftermath, Award

_GISTS = {"stomp": "Moves it", "blast": "Fires beams", "brawl": "Hits and grabs", "roar": "Buys powers"}
_faults_of = lru_cache(1)(faults)
_FOR_GOOD = Edit(refusal="It has a career, so it can only grow. Copy it to start again.")


def blank_build(dice: Dice) -> Build:
    """The power roll is made here, once, and is kept with the build."""
    return Build(stomp=2, blast=2, brawl=2, roar=1, power_roll=dice.below(6) + 1)


def blueprint(build: Build) -> Blueprint:
    settled = build.career != Career()
    shelves = tuple(
        Shelf(power.name, power.rule, tuple(_power_dial(build, power, new) for new in new_powers(power)))
        for power in sorted(POWERS.values(), key=lambda power: power.name.casefold())
    )
    classes = {
        _class_tag(kind): _FOR_GOOD if settled else Edit(replace(build, kind=kind)) for kind in CLASSES
    }
    traits = (Trait("Class", _class_tag(build.kind), classes),)
    if settled:
        budget = f"Kaiju Points: {build.career.kaiju_points}"
        return Blueprint(tuple(_growth_dials(build)), budget, shelves, budget, traits, settled=True)
    return Blueprint(
        tuple(_score_dial(build, ability) for ability in ABILITIES),
        f"{build.ability_points_left} of {build.ability_points} points left",
        shelves,
        f"{build.power_points_left} of {build.power_points} points left",
        traits,
        power_source=f"ROAR {build.roar} and a roll of {build.power_roll}",
    )


def reborn(build: Build) -> Build:
    return replace(build, career=Career())


def record(build: Build) -> str:
    career = build.career
    if career == Career():
        return "No career yet."
    scars = f" Scars: {', '.join(career.scars).upper()}." if career.scars else ""
    return (
        f"Won {career.wins} of {career.battles}. MP {career.mp} of {MP_PER_KAIJU_POINT}. "
        f"Kaiju Points {career.kaiju_points}.{scars}"
    )


def rewarded(build: Build, points: int) -> Aftermath:
    career = replace(build.career, kaiju_points=build.career.kaiju_points + points)
    prize = Award(f"Prize: {counted(points, 'Kaiju Point')}", "INV-kaiju-spend")
    return Aftermath(replace(build, career=career), (prize,))


def seasoned(build: Build, points: int) -> Build:
    """As it would be after spending this many Kaiju Points evenly."""
    powers = (Advance(LEVEL, power=number + 1) for number in range(len(build.all_powers)))
    wishes = [Advance("hits"), Advance("tough"), Advance("brawl"), *powers, Advance("blast")]
    goal = len(build.career.advances) + points
    for wish in islice(cycle(wishes), points * len(wishes)):
        if len(build.career.advances) < goal and not advance_refusal(build, wish):
            build = buy_advance(rewarded(build, 1).build, wish)
    return build


def _class_tag(kind: str) -> Tag:
    return Tag(kind.replace("-", " ").capitalize(), "INV-class-choice")


def _if_legal(build: Build, changed: Build) -> Edit:
    """Only what the change itself breaks counts against it, so that a faulty build can still be mended."""
    old = _faults_of(build)
    return Edit(changed, " ".join(fault for fault in faults(changed) if fault not in old))


def _growth(build: Build, advance: Advance) -> Edit:
    try:
        return Edit(buy_advance(build, advance))
    except InputError as error:
        return Edit(refusal=str(error))


def _score_dial(build: Build, ability: str) -> Dial:
    level: int | None = getattr(build.scores, ability)
    up = _if_legal(build, replace(build, **{ability: 0 if level is None else level + 1}))
    if ability == "blast" and level == 0:
        down = Edit(replace(build, blast=NO_BLAST))
    elif level is None or level <= (ability == "stomp"):
        down = Edit(refusal=f"{ability.upper()} can go no lower.")
    else:
        down = Edit(replace(build, **{ability: level - 1}))
    return Dial(ability.upper(), f"INV-stat-{ability}", level, MOST_ABILITY, up, down, _GISTS[ability])


def _growth_dials(build: Build) -> Iterator[Dial]:
    scores = [(ability, getattr(build.scores, ability), MOST_ABILITY) for ability in ABILITIES]
    for name, level, most in (*scores, ("hits", build.hits, MOST_HITS), ("tough", build.tough, MOST_TOUGH)):
        yield Dial(name.upper(), f"INV-stat-{name}", level, most, _growth(build, Advance(name)), _FOR_GOOD)


def _power_dial(build: Build, power: Power, new: Bought) -> Dial:
    owned = build.all_powers
    slots = [slot for slot, bought in enumerate(owned) if replace(bought, level=1) == new]
    another = not slots or (power.copies is None and owned[slots[-1]].level >= power.levels)
    if build.career != Career():
        advance = Advance(new.id, new.type, new.against) if another else Advance(LEVEL, power=slots[-1] + 1)
        up, down = _growth(build, advance), _FOR_GOOD
    else:
        grown = replace(build, powers=(*owned, new)) if another else _relevelled(build, slots[-1], 1)
        up = _if_legal(build, grown)
        down = Edit(_relevelled(build, slots[-1], -1)) if slots else Edit(refusal="It has none to give back.")
    label = " against ".join(word.replace("-", " ") for word in (new.type, new.against) if word)
    level = sum(owned[slot].level for slot in slots)
    return Dial(label.capitalize() or power.name, power.rule, level, max(level, power.levels), up, down)


def _relevelled(build: Build, slot: int, step: int) -> Build:
    powers = list(build.powers)
    powers[slot] = replace(powers[slot], level=powers[slot].level + step)
    return replace(build, powers=tuple(bought for bought in powers if bought.level))
