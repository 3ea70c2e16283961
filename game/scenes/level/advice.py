"""The panel that says what would come of the thing pointed at."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from game.art.lettering import Face, wrapped, write, write_paragraph, write_to_fit
from game.art.level.marks import air_mark, death_mark, perch_mark, stamp
from game.art.palette import CREAM, CYAN, DIM, EDGE, FAINT, GOLD, GREEN, PANEL, RED
from game.engine.world import Entity, World
from game.field.board import Board, Landscape, Square
from game.rules.cast import are_enemies, name_of
from game.rules.codex import look_up
from game.rules.counting import counted
from game.rules.level.components import Activation, Frozen, Item, LitBombs, Loot, Pawn, occupants
from game.rules.level.fights import Scuffle, opponents, scuffle
from game.rules.level.gadgets import blast_of
from game.rules.level.routes import PlannedRoute
from game.rules.level.steps import Posture
from game.ui.panels import Line, draw_panel

_LANDSCAPE_RULES = {
    Landscape.BOX: "SGL-box-bump",
    Landscape.LADDER: "SGL-move-ladder",
    Landscape.START: "SGL-enter-opening",
}


class Advice(NamedTuple):
    title: str = ""
    lines: Sequence[Line] = ()
    fight: tuple[str, Scuffle] | None = None  # a caption, and the odds
    danger: bool = False
    legend: bool = False  # of the marks on the board


def rule_advice(rule: str) -> Advice:
    entry = look_up(rule)
    return Advice(entry.title, [Line(entry.text, CREAM, Face.BODY)])


def square_advice(world: World, square: Square | None) -> Advice | None:
    """Whatever is there explains itself."""
    if square is None:
        return None
    if (figure := occupants(world).get(square)) is not None:
        pawn = world.get(figure, Pawn)
        lines = [Line(f"{pawn.hp} HP" + ", frozen" * world.has(figure, Frozen), CREAM, Face.BODY)]
        if pawn.held:
            lines += [Line(pawn.held.label, CYAN, Face.BODY), *rule_advice(pawn.held.rule).lines]
        return Advice(name_of(world, figure), lines)
    if square in world.the(LitBombs).squares:
        return rule_advice(Item.BOMB.rule)
    if item := dict(world.the(Loot).lying).get(square):
        return rule_advice(item.rule)
    rule = _LANDSCAPE_RULES.get(world.the(Board).at(square) or Landscape.AIR)
    return rule_advice(rule) if rule else None


def peril_of(world: World, route: PlannedRoute) -> str:
    """Why the player must confirm this route, if they must."""
    figure = world.the(Activation).figure
    if route.fatal:
        return "Into the pit!"
    if route.doomed:
        return "No way back!"
    victims = (victim for stride in route.strides for victim in stride.victims)
    return "Kills a friend!" if any(not are_enemies(world, figure, each) for each in victims) else ""


def best_fight(world: World, posture: Posture) -> tuple[Entity, Scuffle] | None:
    """The likeliest attack that the active character could make from there."""
    activation, around, fights = world.the(Activation), posture.around, []
    near = [] if activation.acted else opponents(world, activation.figure, around, posture.at)
    for (_, row), (other, held) in around.crowd.items():
        if other in near and are_enemies(world, activation.figure, other):
            above = (row - posture.at[1]) * around.down
            fights.append((other, scuffle(above, posture.held, held, world.has(other, Frozen))))
    return max(fights, key=lambda fight: fight[1].ways[0], default=None)


def route_advice(world: World, route: PlannedRoute) -> Advice:
    steps, peril = len(route.strides), peril_of(world, route)
    fight = None if route.fatal else best_fight(world, route.strides[-1].after)
    return Advice(
        peril or f"{counted(steps, 'step')}, {route.steps_left} left",
        list(dict.fromkeys(_consequences(world, route))),
        fight and (f"Then attack {name_of(world, fight[0])}", fight[1]),
        bool(peril),
    )


def _consequences(world: World, route: PlannedRoute) -> Iterator[Line]:
    end = route.strides[-1].after
    if route.fatal:
        yield Line("This character dies, whatever its HP.", CREAM, Face.BODY)
    elif route.doomed:
        yield Line("From there, every way leads to the pit.", CREAM, Face.BODY)
    else:
        yield Line("Lands safely", GREEN, Face.BODY) if route.lands else Line("In mid-air", GOLD, Face.BODY)
    if any(end.at in blast_of(end.around, bomb) for bomb in end.around.bombs):
        yield Line("INSIDE THE BOMB'S BLAST", RED)
    for stride in route.strides:
        yield from (Line(f"KILLS {name_of(world, victim).upper()}", GOLD) for victim in stride.victims)
        if stride.pushed is not None:
            yield Line(f"PUSHES {name_of(world, stride.pushed).upper()}")
        if stride.box:
            yield Line("BUMPS A BOX" if stride.draws else "BUMPS A BOX FOR NOTHING", CYAN)
        if stride.grabs:
            who = "THEY GRAB" if stride.pushed is not None else "GRABS"
            yield Line(f"{who} {stride.item.label.upper() if stride.item else 'THE NEW ITEM'}", CYAN)


def draw_advice(canvas: Surface, box: Rect, advice: Advice) -> None:
    draw_panel(canvas, box, (66, 26, 44) if advice.danger else PANEL, RED if advice.danger else EDGE)
    room = box.inflate(-10, -6)
    write_to_fit(canvas, advice.title, Rect(room.x, room.y, room.width, 14), RED if advice.danger else GOLD)
    floor = _draw_odds(canvas, room, *advice.fight) if advice.fight else room.bottom
    floor = _draw_legend(canvas, room) if advice.legend else floor
    y = room.y + 18
    for text, colour, face, _ in advice.lines:
        if text and y + face.capitals <= floor:
            fits = len(wrapped(text, room.width, face)) * face.line <= floor - y + 4
            space = Rect(room.x, y, room.width, floor - y)
            y = write_paragraph(canvas, text, space, colour, face if fits else Face.SMALL)


def _draw_legend(canvas: Surface, room: Rect) -> int:
    """At the foot of the room. Returns the y of its top."""
    meanings = ((perch_mark(), "Footing"), (air_mark(), "Mid-air"), (death_mark(), "Certain death"))
    top = room.bottom - 16 * len(meanings)
    for n, (mark, meaning) in enumerate(meanings):
        stamp(canvas, mark, (room.x + 7, top + 16 * n + 7))
        write(canvas, meaning, (room.x + 18, top + 16 * n + 2), DIM)
    return top - 2


def _draw_odds(canvas: Surface, room: Rect, caption: str, odds: Scuffle) -> int:
    """At the foot of the room. Returns the y of its top."""
    sides = (("YOU", odds.attack, GREEN), ("THEM", odds.defence, RED))
    facts = [(f"{who} +{each.amount} {each.label}", ink) for who, bonuses, ink in sides for each in bonuses]
    facts += [("FROZEN: CANNOT HURT YOU", CYAN)] * odds.harmless
    top = room.bottom - 37 - 8 * len(facts)
    write(canvas, caption.upper(), (room.x, top), CREAM, Face.SMALL, width=room.width)
    win, tie, lose = odds.ways
    shares = (win, tie + lose, 0) if odds.harmless else (win, tie, lose)
    left = 0
    for n, (share, word, ink) in enumerate(
        zip(shares, ("WIN", "TIE", "LOSE"), (GREEN, DIM, RED), strict=True)
    ):
        start, end = (room.x + room.width * edge // 36 for edge in (left, left + share))
        canvas.fill(ink, (start, top + 8, max(0, end - start - 1), 6))
        left, x = left + share, room.x + room.width * (2 * n + 1) // 6
        write(canvas, f"{share / 36:.0%}", (x, top + 17), ink if share else FAINT, align="centre")
        write(canvas, word, (x, top + 29), ink if share else FAINT, Face.SMALL, align="centre")
    for n, (fact, ink) in enumerate(facts):
        write(canvas, fact.upper(), (room.x, top + 38 + 8 * n), ink, Face.SMALL, width=room.width)
    return top - 2
