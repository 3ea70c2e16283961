"""Packets of damage, and what they do to monsters and buildings."""

from typing import NamedTuple

from msgspec.structs import replace

from game.engine.requests import Rule
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield, Lot, raze
from game.field.figures import Place
from game.rules.cast import Tally, are_enemies, on_table
from game.rules.events import Battered, Damaged, Defeated, Drained, Healed, Noted, Released
from game.rules.invasion.components import Blood, Guarding, Held, Hits, Lock, Prone, Protection, Tough
from game.rules.invasion.hooks import POWERS, Backlash, Packet
from game.rules.invasion.options import Options
from game.rules.odds import Modifier

_HITS_PER_BLOOD_TOKEN = 5


class Harm(NamedTuple):
    lost: int
    worn: int


def defence(world: World, figure: Entity) -> int:
    layers = world.get(figure, Protection).layers
    return world.get(figure, Tough).current + sum(layer.current for layer in layers)


def harm(total: int, against: int) -> Harm:
    if total > against:
        return Harm(total - against, min(2, against))
    return Harm(0, min(1, total))


def sturdy(world: World, building: Entity) -> int:
    return min(6, int(world.get(building, Lot).building.height) // 2 + 1)


def deal(world: World, *packets: Packet) -> Rule[None]:
    """Packets dealt together all land before anybody is defeated."""
    for packet in packets:
        yield from (_batter if world.has(packet.target, Lot) else _wound)(world, packet)
    for packet in packets:
        yield from _defeat_if_spent(world, packet.target, packet.cause)
    for packet in packets:
        for returned in POWERS.ask(world, packet.target, Backlash(packet)):
            if on_table(world, returned.target):
                yield from deal(world, returned)


def bleed(world: World, figure: Entity) -> Rule[None]:
    if lost := world.get(figure, Blood).tokens // 2:
        before = world.get(figure, Hits).current
        world.change(figure, Hits, current=before - lost)
        yield Drained(figure, "bleeding", before, before - lost, rule="INV-damage-bleeding")
        yield from _defeat_if_spent(world, figure, None)


def restore_hits(world: World, figure: Entity, amount: int, rule: str) -> Rule[None]:
    hits = world.get(figure, Hits)
    if hits.current < hits.full:
        after = world.change(figure, Hits, current=min(hits.full, hits.current + amount)).current
        yield Healed(figure, "HITS", hits.current, after, rule=rule)


def end_lock(world: World, figure: Entity, rule: str = "INV-lock-end") -> Rule[None]:
    """End whatever lock the figure is in, at either end of it."""
    held = world.find(figure, Held)
    holder = held.holder if held else figure
    if lock := world.find(holder, Lock):
        world.remove(holder, Lock)
        world.remove(lock.victim, Held)
        yield Released(holder, lock.victim, rule=rule)


def _wound(world: World, packet: Packet) -> Rule[None]:
    figure, against = packet.target, defence(world, packet.target)
    if packet.total <= 0:
        return
    lost, worn = harm(packet.total, against)
    before = world.get(figure, Hits).current
    world.change(figure, Hits, current=before - lost)
    layers = world.get(figure, Protection).layers
    shields = (Modifier(layer.rule, layer.label, layer.current) for layer in layers if layer.current)
    verdict = Modifier(
        "INV-damage-through" if lost else "INV-damage-absorbed", "TOUGH", _tough(world, figure)
    )
    reasons = (*packet.modifiers, *shields, verdict)
    _wear(world, figure, worn)
    if packet.cause is not None and are_enemies(world, packet.cause, figure):
        taken = min(lost, max(0, before))
        world.change(packet.cause, Tally, damage=world.get(packet.cause, Tally).damage + taken)
    yield Damaged(
        figure, packet.total, against, worn, before, before - lost, rule=packet.rule, modifiers=reasons
    )
    if (tokens := lost // _HITS_PER_BLOOD_TOKEN) and world.the(Options).bleeding and before > lost:
        world.put(figure, Blood(world.get(figure, Blood).tokens + tokens))
        yield Noted(figure, f"takes {tokens} blood token{'s' * (tokens > 1)}", rule="INV-damage-bleeding")


def _tough(world: World, figure: Entity) -> int:
    return world.get(figure, Tough).current


def _wear(world: World, figure: Entity, amount: int) -> None:
    layers = []
    for layer in world.get(figure, Protection).layers:
        taken = min(amount, layer.current)
        layers.append(replace(layer, current=layer.current - taken))
        amount -= taken
    world.put(figure, Protection(tuple(layers)))
    world.change(figure, Tough, current=_tough(world, figure) - amount)


def _batter(world: World, packet: Packet) -> Rule[None]:
    building, strength = packet.target, sturdy(world, packet.target)
    if building not in world.the(Battlefield).standing:
        return
    fell = packet.total > strength
    reasons = (*packet.modifiers, Modifier("INV-building-sturdy", "STURDY", strength))
    yield Battered(building, packet.total, strength, fell, rule="INV-building-destroy", modifiers=reasons)
    if fell:
        raze(world, building)
        if packet.cause is not None:
            world.change(packet.cause, Tally, buildings=(*world.get(packet.cause, Tally).buildings, building))


def _defeat_if_spent(world: World, figure: Entity, cause: Entity | None) -> Rule[None]:
    if on_table(world, figure) and world.get(figure, Hits).current <= 0:
        yield from defeat(world, figure, cause)


def defeat(world: World, figure: Entity, cause: Entity | None) -> Rule[None]:
    yield from end_lock(world, figure)
    yield Defeated(figure, cause, rule="INV-damage-defeat")
    world.remove(figure, Place, Prone, Guarding)
    if cause is not None and are_enemies(world, cause, figure):
        world.change(cause, Tally, defeats=(*world.get(cause, Tally).defeats, figure))
