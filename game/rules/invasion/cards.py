"""What a screen says about a monster or a building."""

from collections.abc import Iterator

from game.engine.world import TABLE, Entity, World
from game.field.figures import Buried
from game.rules.cards import FigureCard, Gauge, Tag
from game.rules.events import Stance
from game.rules.hooks import Powers
from game.rules.invasion.advances import power_tag
from game.rules.invasion.careers import MP_PER_KAIJU_POINT
from game.rules.invasion.components import (
    Airborne,
    Below,
    Blood,
    Cowed,
    Guarding,
    Held,
    Hits,
    Lock,
    Prone,
    Protection,
    Purse,
    Retreating,
    Scores,
    Sheltered,
    Sinking,
    Tough,
)
from game.rules.invasion.damage import sturdy
from game.rules.invasion.deployment import muster
from game.rules.invasion.depths import MOST_TURNS_BELOW
from game.rules.invasion.hazards import FATAL_DEPTH
from game.rules.invasion.hooks import POWERS, Shows, Statuses
from game.rules.invasion.options import options_from
from game.rules.invasion.points import EXTRA_DIE, staked
from game.rules.rulebook import Sheet

_STANCES = (
    (Prone, Stance.PRONE),
    (Held, Stance.HELD),
    (Lock, Stance.HOLDING),
    (Guarding, Stance.GUARDING),
    (Buried, Stance.UNDERGROUND),
    (Below, Stance.SUBMERGED),
    (Airborne, Stance.AIRBORNE),
)
_MARKS = (
    (Prone, Tag("Prone", "INV-prone")),
    (Guarding, Tag("Guard", "INV-action-guard")),
    (Lock, Tag("Holding", "INV-lock-holder")),
    (Airborne, Tag("Airborne", "INV-move-fly")),
    (Retreating, Tag("Retreating", "INV-retreat-move")),
    (Sheltered, Tag("Lying low", "INV-mp-strike-shield")),
)


def figure_card(world: World, figure: Entity) -> FigureCard:
    hits, tough, scores = world.get(figure, Hits), world.get(figure, Tough), world.get(figure, Scores)
    layers = reversed(world.get(figure, Protection).layers)
    purse = world.get(figure, Purse)
    points = (
        Gauge("MP", "INV-stat-mp", purse.mp, max(purse.mp, MP_PER_KAIJU_POINT)),
        Gauge("KP", "INV-kaiju-heal", purse.kaiju_points, purse.kaiju_points),
    )
    card = FigureCard(
        Gauge("HITS", "INV-stat-hits", max(0, hits.current), hits.full),
        (
            Gauge("TOUGH", "INV-stat-tough", tough.current, tough.full),
            *(Gauge(layer.label, layer.rule, layer.current, layer.full) for layer in layers),
        ),
        (
            Gauge("STOMP", "INV-stat-stomp", scores.stomp, 4),
            Gauge("BLAST", "INV-stat-blast", scores.blast, 4),
            Gauge("BRAWL", "INV-stat-brawl", scores.brawl, 4),
            Gauge("ROAR", "INV-stat-roar", scores.roar, 4),
        ),
        tuple(power_tag(bought) for bought in world.get(figure, Powers).bought),
        (*_statuses(world, figure), *POWERS.ask(world, figure, Statuses())),
        next((stance for kind, stance in _STANCES if world.has(figure, kind)), Stance.STANDING),
        points=tuple(gauge for gauge in points if gauge.value),
    )
    for fields in POWERS.ask(world, figure, Shows()):
        card = card._replace(**fields)
    return card


def sheet_card(sheet: Sheet) -> FigureCard:
    world = World()
    world.put(TABLE, options_from({}))
    return figure_card(world, muster(world, sheet, sheet.name))


def building_card(world: World, building: Entity) -> Tag:
    return Tag(f"STURDY {sturdy(world, building)}", "INV-building-sturdy")


def _statuses(world: World, figure: Entity) -> Iterator[Tag]:
    yield from (tag for kind, tag in _MARKS if world.has(figure, kind))
    if held := world.find(figure, Held):
        yield Tag(f"Held {world.get(held.holder, Lock).score}", "INV-lock-victim")
    if below := world.find(figure, Below):
        yield Tag(f"Under {below.turns}/{MOST_TURNS_BELOW}", "INV-move-surface")
    if sinking := world.find(figure, Sinking):
        yield Tag(f"Sunk {sinking.depth}/{FATAL_DEPTH}", "INV-hazard-tar")
    if cowed := world.find(figure, Cowed):
        yield Tag(f"Cowed -{cowed.dice}", "INV-option-intimidate")
    if dice := staked(world, figure):
        yield Tag(f"Dice +{dice}", EXTRA_DIE)
    if tokens := world.get(figure, Blood).tokens:
        yield Tag(f"Blood {tokens}", "INV-damage-bleeding")
