"""Spending Kaiju Points between battles."""

from msgspec.structs import replace

from game.errors import InputError
from game.rules.cards import Tag
from game.rules.hooks import Bought
from game.rules.invasion.builds import Build, faults, new_powers
from game.rules.invasion.careers import ABILITIES, LEVEL, MOST_HITS, Advance
from game.rules.invasion.hooks import POWERS


def _with(build: Build, advance: Advance) -> Build:
    return replace(build, career=replace(build.career, advances=(*build.career.advances, advance)))


def _every_advance(build: Build) -> list[Advance]:
    new = (bought for power in POWERS.values() for bought in new_powers(power))
    return [
        *map(Advance, ("hits", "tough", *ABILITIES)),
        *(Advance(LEVEL, power=number) for number in range(1, len(build.all_powers) + 1)),
        *(Advance(bought.id, bought.type, bought.against) for bought in new),
    ]


def advance_refusal(build: Build, advance: Advance) -> str:
    """Why the monster cannot grow in this way, however many Kaiju Points it has."""
    if advance not in _every_advance(build):
        return "A Kaiju Point cannot buy that."
    return _limit(build, advance)


def _limit(build: Build, advance: Advance) -> str:
    if advance.id == "hits" and build.hits >= MOST_HITS:
        return f"HITS cannot grow past {MOST_HITS}."
    return " ".join(faults(_with(build, advance)))


def buy_advance(build: Build, advance: Advance) -> Build:
    if not build.career.kaiju_points:
        raise InputError("It has no Kaiju Point to spend.")
    if refusal := advance_refusal(build, advance):
        raise InputError(refusal)
    grown = _with(build, advance)
    return replace(grown, career=replace(grown.career, kaiju_points=build.career.kaiju_points - 1))


def power_tag(bought: Bought) -> Tag:
    power = POWERS[bought.id]
    level = f" {bought.level}" if power.levels > 1 else ""
    kind = ", ".join(word.replace("-", " ") for word in (bought.type, bought.against) if word)
    return Tag(f"{power.name}{level}{f' ({kind})' if kind else ''}", power.rule)
