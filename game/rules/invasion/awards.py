"""What a battle does to a career."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.match import Outcome
from game.engine.world import Entity, World
from game.rules.cast import Tally, name_of, seat_of
from game.rules.counting import counted
from game.rules.invasion.builds import Build
from game.rules.invasion.careers import MP_PER_KAIJU_POINT, Advance
from game.rules.invasion.components import Bill, Fallen, Purse, Retreating
from game.rules.invasion.damage import sturdy
from game.rules.invasion.hooks import Sum, bonuses
from game.rules.invasion.options import Options
from game.rules.invasion.points import staked
from game.rules.rulebook import Aftermath, Award

_AWARDS, _RETREAT, _DEFEAT = "INV-mp-awards", "INV-retreat-award", "INV-mp-defeat"
_DEMOLITION = (
    ("small", (1, 2, 3), 3),
    ("large", (4, 5), 2),
    ("huge", (6,), 1),
)  # STURDY, and how many to an MP


def _earnings(world: World, figure: Entity, won: bool) -> Iterator[Award]:
    if world.has(figure, Retreating):
        yield Award("Ran away", _RETREAT, 1)
        return
    tally = world.get(figure, Tally)
    yield Award("Took part", _AWARDS, 1)
    if won:
        yield Award("Won", _AWARDS, 2)
    yield from (Award(f"Defeated {name_of(world, enemy)}", "INV-mp-credit", 1) for enemy in tally.defeats)
    flattened = Counter(sturdy(world, building) for building in tally.buildings)
    for size, strengths, share in _DEMOLITION:
        if (count := sum(flattened[strength] for strength in strengths)) >= share:
            yield Award(f"Flattened {counted(count, f'{size} building')}", "INV-mp-buildings", count // share)
    yield from (Award(bonus.label, bonus.rule, bonus.amount) for bonus in bonuses(world, figure, Sum.AWARD))


def aftermath(build: Build, world: World, figure: Entity) -> Aftermath:
    """The awards add up to the change from the MP that it ended with. A one-off battle changes nothing."""
    if not world.the(Bill).career:
        return Aftermath(build, ())
    purse, fallen, career = world.get(figure, Purse), world.find(figure, Fallen), build.career
    won = seat_of(world, figure) in world.the(Outcome).winners
    awards = list(_earnings(world, figure, won))
    earned = sum(award.points for award in awards)
    mp, kaiju_points = purse.mp + staked(world, figure) + earned, purse.kaiju_points
    if fallen or world.has(figure, Retreating):
        awards.append(Award("Lost half its MP", _DEFEAT if fallen else _RETREAT, -(mp // 2)))
        mp -= mp // 2
    if fallen and kaiju_points:
        awards.append(Award(f"Lost {_kaiju_points(kaiju_points)}", _DEFEAT))
        kaiju_points = 0
    scars = (fallen.scar,) if fallen and fallen.scar else ()
    awards += (Award(f"Scarred: {scar.upper()} -1", "INV-option-battle-scars") for scar in scars)
    if mp >= MP_PER_KAIJU_POINT:
        gained, left = divmod(mp, MP_PER_KAIJU_POINT) if world.the(Options).mp_overflow == "keep" else (1, 0)
        awards.append(Award(f"Gained {_kaiju_points(gained)}", "INV-kaiju-gain", left - mp))
        mp, kaiju_points = left, kaiju_points + gained
    career = replace(
        career,
        mp=mp,
        lifetime_mp=career.lifetime_mp + earned,
        kaiju_points=kaiju_points,
        battles=career.battles + 1,
        wins=career.wins + won,
        advances=career.advances + (Advance("hits"),) * purse.growths,
        scars=career.scars + scars,
    )
    return Aftermath(replace(build, career=career), tuple(awards))


def _kaiju_points(count: int) -> str:
    return counted(count, "Kaiju Point")
