"""Packets of damage, and what they do to monsters and buildings."""

from typing import NamedTuple

from msgspec.structs import replace

from game.engine.requests import Roll, Rule
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield, Lot, raze
from game.field.figures import Buried, Place
from game.rules.cast import Tally, are_enemies, on_table
from game.rules.counting import counted
from game.rules.events import Battered, Damaged, Defeated, Drained, Healed, Noted, Released, Rolled
from game.rules.invasion.components import (
    Airborne,
    Below,
    Blood,
    Fallen,
    Guarding,
    Held,
    Hits,
    Lock,
    Prone,
    Protection,
    Scores,
    Sinking,
    Tough,
)
from game.rules.invasion.hooks import POWERS, Backlash, Bracing, Dealt, Packet, Softening
from game.rules.invasion.options import Options
from game.rules.invasion.scale import scale
from game.rules.odds import Modifier

_HITS_PER_BLOOD_TOKEN = 5
_SCARS = "INV-option-battle-scars"
_SCAR_TABLE = {2: "brawl", 3: "brawl", 4: "stomp", 5: "stomp", 6: "roar"}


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
    height = int(world.get(building, Lot).building.height)
    return min(6, max(1, height) if scale(world).small else height // 2 + 1)


def softening(world: World, packet: Packet) -> Modifier | None:
    answers = POWERS.ask(world, packet.target, Softening(packet)) if packet.element else ()
    return min(answers, key=lambda modifier: modifier.amount, default=None)


def felt(world: World, packet: Packet) -> int:
    """The total that reaches the target's defence."""
    cut = softening(world, packet) if packet.element else None
    return packet.total + (cut.amount if cut else 0)


def deal(world: World, *packets: Packet) -> Rule[None]:
    """Packets dealt together all land before anybody is defeated."""
    for packet in packets:
        yield from (_batter if world.has(packet.target, Lot) else _wound)(world, packet)
    for packet in packets:
        yield from _defeat_if_spent(world, packet.target, packet.cause)
    for packet in packets:
        if packet.cause is not None and on_table(world, packet.cause) and not world.has(packet.target, Lot):
            yield from POWERS.announce(world, packet.cause, Dealt(packet))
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
    figure = packet.target
    if cut := softening(world, packet):
        packet = replace(packet, total=packet.total + cut.amount, modifiers=(*packet.modifiers, cut))
        if packet.total <= 0:
            yield Noted(figure, "is unharmed", rule=cut.rule)
    if packet.total <= 0:
        return
    yield from POWERS.announce(world, figure, Bracing(packet))
    against = defence(world, figure)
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
        yield Noted(figure, f"takes {counted(tokens, 'blood token')}", rule="INV-damage-bleeding")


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


def take_off_table(world: World, figure: Entity) -> None:
    world.remove(figure, Place, Prone, Guarding, Airborne, Below, Buried, Sinking)


def defeat(world: World, figure: Entity, cause: Entity | None) -> Rule[None]:
    yield from end_lock(world, figure)
    yield Defeated(figure, cause, rule="INV-damage-defeat")
    take_off_table(world, figure)
    if cause is not None and are_enemies(world, cause, figure):
        world.change(cause, Tally, defeats=(*world.get(cause, Tally).defeats, figure))
    world.put(
        figure, Fallen((yield from _roll_scar(world, figure)) if world.the(Options).battle_scars else "")
    )


def _roll_scar(world: World, figure: Entity) -> Rule[str]:
    """Returns the score that drops, if any does."""
    faces: tuple[int, ...] = yield Roll(1)
    if (scar := _SCAR_TABLE.get(faces[0])) is None:
        faces += yield Roll(1)
        scar = "tough" if faces[1] in (1, 6) else "blast"
    yield Rolled(figure, "Scar", faces, faces[-1], routine=True, rule=_SCARS)
    spare = (
        world.get(figure, Tough).full
        if scar == "tough"
        else (getattr(world.get(figure, Scores), scar) or 0) - 1
    )
    yield Noted(figure, f"loses 1 {scar.upper()} for good" if spare > 0 else "escapes a scar", rule=_SCARS)
    return scar if spare > 0 else ""
