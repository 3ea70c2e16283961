"""A monster's Invasion build, what follows from it, and what is wrong with it."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.engine.dice import Dice
from game.engine.world import World
from game.rules.hooks import Bought, Power, Powers, Question
from game.rules.invasion.careers import (
    ABILITIES,
    HITS_PER_POINT,
    LEVEL,
    MOST_ABILITY,
    MOST_HITS,
    MOST_TOUGH,
    Career,
)
from game.rules.invasion.components import Lineage, Scores
from game.rules.invasion.hooks import CLASSES, POWERS, Doubts, Faults, Shoots

NO_BLAST: Literal["N/A"] = "N/A"
FIXED_POWER_ROLL = 4


class Build(Struct, frozen=True):
    """The fields are the monster as it was built. The properties are the monster as it is now."""

    stomp: int
    blast: int | Literal["N/A"]
    brawl: int
    roar: int
    power_roll: int
    powers: tuple[Bought, ...] = ()
    kind: str = "rogue-anomaly"  # its class
    career: Career = Career()

    @property
    def first_scores(self) -> Scores:
        return Scores(self.stomp, None if self.blast == NO_BLAST else self.blast, self.brawl, self.roar)

    @property
    def scores(self) -> Scores:
        first, growth = self.first_scores, self.career.growth
        blast = None if first.blast is None else first.blast + growth("blast")
        return Scores(
            first.stomp + growth("stomp"), blast, first.brawl + growth("brawl"), first.roar + growth("roar")
        )

    @property
    def _first_tough(self) -> int:
        return (self.first_scores.blast or 0) + self.brawl + 1

    @property
    def tough(self) -> int:
        return self._first_tough + self.career.growth("tough")

    @property
    def hits(self) -> int:
        grown = HITS_PER_POINT * self.career.growth("hits")
        return min(MOST_HITS, 2 * self._first_tough + self.brawl + 3 + grown)

    @property
    def all_powers(self) -> tuple[Bought, ...]:
        powers = list(self.powers)
        for advance in self.career.advances:
            if advance.id in POWERS:
                powers.append(Bought(advance.id, 1, advance.type, advance.against))
            elif advance.id == LEVEL and 1 <= advance.power <= len(powers):
                bought = powers[advance.power - 1]
                powers[advance.power - 1] = replace(bought, level=bought.level + 1)
        return tuple(powers)

    @property
    def ability_points(self) -> int:
        return 11 if self.blast == NO_BLAST else 9

    @property
    def ability_points_left(self) -> int:
        return self.ability_points - self.stomp - (self.first_scores.blast or 0) - self.brawl - self.roar

    @property
    def power_points(self) -> int:
        return self.roar + self.power_roll

    @property
    def power_points_left(self) -> int:
        return self.power_points - sum(bought.level for bought in self.powers)


def powers_at_fixed_roll(build: Build) -> tuple[Bought, ...]:
    """Without the levels, last listed first, that only a roll above the fixed one paid for."""
    powers = list(build.all_powers)
    excess = build.power_roll - FIXED_POWER_ROLL - build.power_points_left
    for slot in reversed(range(len(build.powers))):
        lost = max(0, min(excess, build.powers[slot].level))
        powers[slot], excess = replace(powers[slot], level=powers[slot].level - lost), excess - lost
    return tuple(bought for bought in powers if bought.level)


def new_powers(power: Power) -> list[Bought]:
    """Every way in which it can be bought at level 1."""
    return [Bought(power.id, 1, *choices) for choices in product(power.types or ("",), power.foes or ("",))]


def faults(build: Build) -> list[str]:
    """Why the build is illegal, in sentences."""
    found = [*_score_faults(build), *_career_faults(build)]
    if build.kind not in CLASSES:
        found.append(f"There is no class called {build.kind!r}.")
    if not 1 <= build.power_roll <= 6:
        found.append(f"The power roll is one die, so it must be from 1 to 6, not {build.power_roll}.")
    if build.power_points_left < 0:
        cost = build.power_points - build.power_points_left
        found.append(f"The powers cost {cost}, and ROAR plus the power roll is only {build.power_points}.")
    return list(dict.fromkeys((*found, *_power_faults(build))))


def _score_faults(build: Build) -> Iterator[str]:
    for ability in ABILITIES:
        first, now = getattr(build.first_scores, ability), getattr(build.scores, ability)
        least = 1 if ability == "stomp" else 0
        if first is not None and not least <= first <= MOST_ABILITY:
            yield f"{ability.upper()} must be from {least} to {MOST_ABILITY}, not {first}."
        elif now is not None and not least <= now <= MOST_ABILITY:
            yield f"The career takes {ability.upper()} to {now}, outside {least} to {MOST_ABILITY}."
    if build.ability_points_left < 0:
        spent = build.ability_points - build.ability_points_left
        yield f"The scores add up to {spent}, and only {build.ability_points} points are allowed."


def _career_faults(build: Build) -> Iterator[str]:
    career = build.career
    for name in ("mp", "lifetime_mp", "kaiju_points", "battles", "wins"):
        if getattr(career, name) < 0:
            yield f"The career's {name.replace('_', '-')} cannot be negative."
    if career.wins > career.battles >= 0:
        yield f"The career has {career.wins} wins from only {career.battles} battles."
    if build.blast == NO_BLAST and career.growth("blast"):
        yield "A BLAST of N/A can never change."
    if career.growth("tough") and not 0 <= build.tough <= MOST_TOUGH:
        yield f"The career takes TOUGH to {build.tough}, and it must stay from 0 to {MOST_TOUGH}."
    owned = len(build.powers)
    for advance in career.advances:
        owned += advance.id in POWERS
        if advance.id == LEVEL and not 1 <= advance.power <= owned:
            yield f"An advance adds a level to power number {advance.power}, which the monster did not have."


def _power_faults(build: Build) -> Iterator[str]:
    powers = build.all_powers
    if unknown := [bought.id for bought in powers if bought.id not in POWERS]:
        yield from (f"There is no power called {name!r}." for name in unknown)
        return
    for bought in (*build.powers, *powers):
        power = POWERS[bought.id]
        if not 1 <= bought.level <= power.levels:
            levels = f"levels 1 to {power.levels}" if power.levels > 1 else "no levels"
            yield f"{power.name} has {levels}, so it cannot be level {bought.level}."
        for what, chosen, allowed in (
            ("type", bought.type, power.types),
            ("class", bought.against, power.foes),
        ):
            if chosen not in (allowed or ("",)):
                yield (
                    f"{power.name} needs a {what}: {', '.join(allowed)}."
                    if allowed
                    else f"{power.name} takes no {what}."
                )
    for name, copies in Counter(bought.id for bought in powers).items():
        power = POWERS[name]
        if power.copies is None:
            continue
        if copies > power.copies:
            times = "once" if power.copies == 1 else f"{power.copies} times"
            yield f"{power.name} can be bought only {times}."
        elif copies > len({bought.type for bought in powers if bought.id == name}):
            yield f"Each {power.name} must be of a different type."
    yield from _ask_powers(build, Faults())


def warnings(build: Build) -> list[str]:
    """What is legal but of no use, in sentences. A build with faults has none."""
    if faults(build):
        return []
    found = [
        f"{left} {what} point{' is' if left == 1 else 's are'} unspent, and will be lost."
        for left, what in ((build.ability_points_left, "ability"), (build.power_points_left, "power"))
        if left
    ]
    shoots = bool(_ask_powers(build, Shoots()))
    if build.scores.blast and not shoots:
        found.append("Without a BLAST Attack it cannot shoot, and BLAST only makes it tougher.")
    if not build.scores.brawl and not (shoots and build.scores.blast):
        found.append("With BRAWL 0 and nothing to fire, it cannot attack.")
    return list(dict.fromkeys((*found, *_ask_powers(build, Doubts(build.career.mp)))))


def _ask_powers(build: Build, question: Question[str]) -> list[str]:
    world = World()
    return POWERS.ask(
        world, world.spawn(Powers(build.all_powers), build.scores, Lineage(build.kind)), question
    )


@cache
def _full_lines() -> list[Build]:
    """Every way to spend all the ability points."""
    return [
        build
        for stomp, blast, brawl, roar in product(range(1, 5), (None, *range(5)), range(5), range(5))
        if not (
            build := Build(stomp, NO_BLAST if blast is None else blast, brawl, roar, 1)
        ).ability_points_left
    ]


def random_build(dice: Dice) -> Build:
    """Legal, with every point spent, and able to have any power."""
    build = replace(dice.pick(_full_lines()), power_roll=dice.below(6) + 1, kind=dice.pick(CLASSES))
    while build.power_points_left:
        power = dice.pick(list(POWERS.values()))
        level = 1 + dice.below(min(power.levels, build.power_points_left))
        grown = replace(build, powers=(*build.powers, replace(dice.pick(new_powers(power)), level=level)))
        build = build if faults(grown) else grown
    return build
