"""Writes the front page from what happened."""

from collections.abc import Sequence

from game.art.newspaper import FrontPage
from game.engine.dice import Dice
from game.engine.match import Outcome
from game.engine.requests import Event
from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.rules import events as ev
from game.rules.cast import Force, Round, Tally, Unit, leaders, name_of, seat_of
from game.scenes.battle.words import title_of
from game.storage.lineup import Lineup
from game.tiled.scenery import CityMap

_VICTORIES = ("{} triumphs!", "{} stands alone!", "City bows to {}!")
_AMID_RUINS = ("{} rules the ruins!",)
_QUOTES = (
    "The mayor insists that the trams will run on Monday.",
    "Insurers could not be reached for comment.",
    "A spokesman calls the day a learning experience.",
    "Scientists say that they did warn everybody.",
)


def front_page(
    lineup: Lineup[CityMap], world: World, log: Sequence[Event], outcome: Outcome, photographed: Event | None
) -> FrontPage:
    dice, rounds = Dice(lineup.seed), world.the(Round).number
    winners = [figure for figure in leaders(world) if seat_of(world, figure) in outcome.winners]
    verdict = lineup.book.verdict(world, outcome)
    fallen = [event.building for event in log if isinstance(event, ev.Battered) and event.fell]
    rows = [
        _row(lineup, world, figure) for figure in sorted(leaders(world), key=lambda each: each not in winners)
    ]
    return FrontPage(
        paper=f"The {lineup.map.city.title or 'City'} Bugle",
        dateline=lineup.book.scenario(lineup.scenario).title,
        headline=(verdict.headline or _headline(world, winners, dice, bool(fallen))).upper(),
        subhead=verdict.subhead
        or _reason(world, log, outcome, rounds)
        or f"{lineup.book.goal(world)}, after round {rounds}",
        story=" ".join(
            filter(
                None,
                (
                    verdict.story,
                    _wreckage(world, fallen),
                    "" if verdict.story else _worst_blow(world, log),
                    dice.pick(_QUOTES),
                ),
            )
        ),
        caption=_caption(world, photographed),
        table=(("Side" if world.all(Unit) else "Monster", "Left", "Dealt", "K.O.", "Razed"), *rows),
    )


def _headline(world: World, winners: list[Entity], dice: Dice, ruined: bool) -> str:
    if not winners:
        return "Nobody wins!" if len(leaders(world)) > 1 else "City survives!"
    names = [name_of(world, figure) for figure in winners]
    if len(names) == 1 and world.has(winners[0], Force):
        return f"{names[0]} saves the day!"
    if len(names) == 1:
        return dice.pick(_VICTORIES + _AMID_RUINS * ruined).format(names[0])
    return f"{names[0]} and {names[1] if len(names) == 2 else 'friends'} win!"


def _reason(world: World, log: Sequence[Event], outcome: Outcome, rounds: int) -> str:
    if outcome.timed_out:
        verdict = "the most damage dealt decides it" if outcome.winners else "the judges cannot part them"
        return f"Time runs out after round {rounds}, and {verdict}"
    exits = (event for event in reversed(log) if isinstance(event, ev.Defeated | ev.Departed))
    last = next((event for event in exits if not world.has(event.figure, Unit)), None)
    if last is None:
        beaten = [each for each in world.all(Force) if seat_of(world, each) not in outcome.winners]
        return f"{name_of(world, beaten[-1])} is wiped out in round {rounds}" if beaten else ""
    if isinstance(last, ev.Departed):
        return f"{name_of(world, last.figure)} {last.text} in round {rounds}"
    by = "" if last.by is None else f" to {name_of(world, last.by)}"
    return f"{name_of(world, last.figure)} falls{by} in round {rounds}"


def _wreckage(world: World, fallen: list[Entity]) -> str:
    if not fallen:
        return "By some miracle, every building still stands."
    worst = max(
        fallen, key=lambda each: (bool((site := world.get(each, Lot).building).landmark), site.height)
    )
    if len(fallen) == 1:
        return f"Nothing is left of {title_of(world, worst)}."
    return f"{len(fallen)} buildings lie in ruins, {title_of(world, worst)} among them."


def _worst_blow(world: World, log: Sequence[Event]) -> str:
    blows = [event for event in log if isinstance(event, ev.Damaged) and event.after < event.before]
    if not blows:
        return ""
    worst = max(blows, key=lambda blow: blow.before - blow.after)
    return f"One blow alone took {worst.before - worst.after} off {name_of(world, worst.figure)}."


def _caption(world: World, moment: Event | None) -> str:
    match moment:
        case ev.Damaged(figure):
            return f"{name_of(world, figure)} takes the hit of the day."
        case ev.Battered(building):
            return f"The last moments of {title_of(world, building)}."
    return "The scene this afternoon."


def _row(lineup: Lineup[CityMap], world: World, figure: Entity) -> tuple[str, ...]:
    health, tally = lineup.book.figure_card(world, figure).health, world.find(figure, Tally) or Tally()
    # Units that fall to any hit have no health to count.
    dealt = "-" if tally.defeats and not tally.damage else tally.damage
    figures = (health.value or "-", dealt, len(tally.defeats), len(tally.buildings))
    return name_of(world, figure), *map(str, figures)
