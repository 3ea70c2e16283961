"""Toxic Cloud: poison paid for with movement."""

from collections.abc import Iterator, Mapping
from typing import Any

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule, nothing
from game.engine.world import Component, Entity, World
from game.field.figures import Buried, Place, position
from game.rules.cards import Tag
from game.rules.cast import on_table
from game.rules.events import Noted
from game.rules.hooks import Owned, Power
from game.rules.invasion.budget import POWER, give_up_moving
from game.rules.invasion.components import Turn
from game.rules.invasion.hazards import auras_at, burn
from game.rules.invasion.hooks import POWERS, Auras, Burnt, Hazard, Shows, Statuses, TurnOffers, TurnOpening
from game.rules.invasion.options import Options
from game.rules.invasion.scale import scale
from game.rules.looks import Part

_COST = "INV-power-toxic-cloud-cost"

TOXIC_CLOUD = POWERS.add(Power("INV-power-toxic-cloud", "Toxic Cloud", levels=4, part=Part.CLOUD))


class Cloud(Component, frozen=True):
    borrowed_move: bool  # it is paid for with next turn's movement
    done_with: tuple[Entity, ...] = ()


def fumes_of(world: World, vents: Owned) -> Hazard:
    inches = vents.level / 2 if scale(world).small else vents.level
    return Hazard("cloud", TOXIC_CLOUD.rule, 6, vents.level, vents.owner, inches)


def _hits_on_release(world: World) -> bool:
    return world.the(Options).cloud_hits == "release"


@TOXIC_CLOUD.answers(TurnOffers)
def offer_to_release(world: World, vents: Owned, _: TurnOffers) -> Iterator[Offer]:
    figure, turn = vents.owner, world.the(Turn)

    def release(_: object) -> Rule[None]:
        world.put(figure, Cloud(borrowed_move=turn.moved))
        if not turn.moved:
            give_up_moving(world)
        yield Noted(figure, "releases a toxic cloud", rule=TOXIC_CLOUD.rule)
        for other in sorted(world.all(Place)) if _hits_on_release(world) else ():
            if on_table(world, other) and not world.has(other, Buried):
                auras = auras_at(world, other, position(world, other))
                yield from burn(world, other, *(aura for aura in auras if aura.source == figure))

    if world.has(figure, Cloud):
        refusal = "Its cloud is out already"
    elif not turn.has_move and not turn.moved:
        refusal = "A cloud is paid for with a Move, and this turn has none"
    else:
        refusal = "Surface first" if world.has(figure, Buried) else turn.only_moving
    yield Offer(Option("cloud", "Toxic Cloud", _COST, POWER, "Cloud", refusal), release)


@TOXIC_CLOUD.answers(Auras)
def poison(world: World, vents: Owned, question: Auras) -> Iterator[Hazard]:
    if (cloud := world.find(vents.owner, Cloud)) and question.victim not in cloud.done_with:
        yield fumes_of(world, vents)


@TOXIC_CLOUD.on(Burnt)
def remember_victim(world: World, vents: Owned, moment: Burnt) -> Rule[None]:
    if _hits_on_release(world):
        world.change(vents.owner, Cloud, done_with=(*world.get(vents.owner, Cloud).done_with, moment.victim))
    return nothing()


@TOXIC_CLOUD.on(TurnOpening)
def disperse(world: World, vents: Owned, _: TurnOpening) -> Rule[None]:
    cloud = world.find(vents.owner, Cloud)
    world.remove(vents.owner, Cloud)
    if cloud and cloud.borrowed_move:
        give_up_moving(world)
        yield Noted(vents.owner, "is too drained to move", rule=_COST)


@TOXIC_CLOUD.answers(Shows)
def show_cloud(world: World, vents: Owned, _: Shows) -> Iterator[Mapping[str, Any]]:
    if world.has(vents.owner, Cloud) and not world.has(vents.owner, Buried):
        yield {"aura_inches": fumes_of(world, vents).reach_inches}


@TOXIC_CLOUD.answers(Statuses)
def name_cloud(world: World, vents: Owned, _: Statuses) -> Iterator[Tag]:
    if world.has(vents.owner, Cloud):
        yield Tag("Cloud", TOXIC_CLOUD.rule)
