"""What a screen says about a monster or a building."""

from collections.abc import Iterator

from game.engine.world import Entity, World
from game.rules.events import Stance
from game.rules.hooks import Bought, Powers
from game.rules.invasion.components import Blood, Guarding, Held, Hits, Lock, Prone, Protection, Scores, Tough
from game.rules.invasion.damage import sturdy
from game.rules.invasion.deployment import muster
from game.rules.invasion.hooks import POWERS, Statuses
from game.rules.rulebook import FigureCard, Gauge, Sheet, Tag

_STANCES = ((Prone, Stance.PRONE), (Held, Stance.HELD), (Lock, Stance.HOLDING), (Guarding, Stance.GUARDING))


def figure_card(world: World, figure: Entity) -> FigureCard:
    hits, tough, scores = world.get(figure, Hits), world.get(figure, Tough), world.get(figure, Scores)
    layers = reversed(world.get(figure, Protection).layers)
    return FigureCard(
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
        tuple(_power_tag(bought) for bought in world.get(figure, Powers).bought),
        (*_statuses(world, figure), *POWERS.ask(world, figure, Statuses())),
        next((stance for kind, stance in _STANCES if world.has(figure, kind)), Stance.STANDING),
    )


def sheet_card(sheet: Sheet) -> FigureCard:
    world = World()
    return figure_card(world, muster(world, sheet, sheet.name))


def building_card(world: World, building: Entity) -> Tag:
    return Tag(f"STURDY {sturdy(world, building)}", "INV-building-sturdy")


def _power_tag(bought: Bought) -> Tag:
    power = POWERS[bought.id]
    level = f" {bought.level}" if power.levels > 1 else ""
    kind = f" ({bought.type.replace('-', ' ')})" if bought.type else ""
    return Tag(f"{power.name}{level}{kind}", power.rule)


def _statuses(world: World, figure: Entity) -> Iterator[Tag]:
    if world.has(figure, Prone):
        yield Tag("Prone", "INV-prone")
    if world.has(figure, Guarding):
        yield Tag("Guard", "INV-action-guard")
    if held := world.find(figure, Held):
        yield Tag(f"Held {world.get(held.holder, Lock).score}", "INV-lock-victim")
    if world.has(figure, Lock):
        yield Tag("Holding", "INV-lock-holder")
    if tokens := world.get(figure, Blood).tokens:
        yield Tag(f"Blood {tokens}", "INV-damage-bleeding")
