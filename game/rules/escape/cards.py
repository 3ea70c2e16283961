"""What a screen says about a figure, an army or a building, and what it draws on the map."""

from collections.abc import Iterator
from functools import cache

from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Battlefield
from game.field.figures import position
from game.rules.cards import Arcs, FigureCard, Gauge, Tag
from game.rules.cast import Force, name_of, units_of
from game.rules.escape import components as c
from game.rules.escape import hooks
from game.rules.escape.armies import BLAST, KINDS, PERSONNEL, STRIKES, UNITS, Army, rule_of
from game.rules.escape.attacks import life_of, marker_box
from game.rules.escape.builds import ATTRIBUTES, Build, tag_of
from game.rules.escape.city import building_of, site
from game.rules.escape.combat import is_charged
from game.rules.escape.figures import (
    activity,
    build_of,
    cargo_of,
    is_airborne,
    is_civilian,
    is_monster,
    kind_name,
    level_of,
    side_of,
    soldiers_of,
    victim_of,
)
from game.rules.escape.room import top_speed
from game.rules.escape.science import WONDERS
from game.rules.escape.scripts import script_of
from game.rules.escape.shooting import hurl_attack
from game.rules.events import Stance
from game.rules.marks import Circle, Hazard, Hue, Mark, Zone
from game.rules.rulebook import Sheet

_ARCS = Arcs(2.1, 2.1)  # what matters is the back: more than 120 degrees off its facing
_TRAITS = {
    "close-assault": "ESC-ability-close-assault",
    "crowd-control": "ESC-crowd-controlled",
    PERSONNEL: "ESC-ability-personnel",
    "targeting": "ESC-bombard-spotter",
    "transport": "ESC-transport-board",
    "firepower": "ESC-ability-firepower",
    "bombardment": "ESC-bombard-hit",
    BLAST: "ESC-ability-long-range",
}
_STATES = (
    (c.Cocooned, Stance.COCOONED, Tag("Cocooned", "ESC-power-cocoon")),
    (c.Prone, Stance.PRONE, Tag("Down", "ESC-core-knockdown")),
    (c.Bond, Stance.ENTANGLED, Tag("Entangled", "ESC-core-entangle")),
    (c.Held, Stance.HELD, Tag("Held", "ESC-core-escape")),
    (c.Shaken, Stance.PANICKED, Tag("Shaken", "ESC-panic-check")),
    (c.Inside, Stance.INSIDE, None),
    (c.Blocking, Stance.GUARDING, Tag("Block", "ESC-core-block")),
    (c.Ghostly, None, Tag("Incorporeal", "ESC-power-incorporeal")),
    (c.Enraged, None, Tag("Enraged", "ESC-alliance-rage")),
    (c.Sapped, None, Tag("Sapped", "ESC-wonder-anti-regeneration")),
)


def monster_card(build: Build) -> FigureCard:
    defences = (Gauge("TOUGHNESS", "ESC-core-derived", build.toughness, build.toughness),)
    scores = [Gauge(each.upper(), "ESC-core-attributes", build.score(each), 10) for each in ATTRIBUTES]
    points = (
        Gauge("EVADE", "ESC-core-to-hit", build.evade, 0),
        Gauge("MOVE", "ESC-core-move", build.move, 0),
    )
    life = Gauge("LIFE", "ESC-core-derived", build.life, build.life)
    return FigureCard(
        life,
        defences,
        tuple(scores),
        tuple(map(tag_of, build.powers)),
        (),
        Stance.STANDING,
        points=points,
        arcs=_ARCS,
    )


@cache
def kind_card(kind: str) -> FigureCard:
    it, rule = KINDS[kind], rule_of(kind)
    numbers = {
        "ATTACK": it.attack or None,
        "EVADE": it.evade or None,
        "MORALE": it.morale or None,
        "MOVE": it.flying or it.swimming or it.move,
    }
    weapon = [Tag(f"{it.weapon.capitalize()} {it.dice}d", _TRAITS[it.weapon])] if it.weapon else []
    tags = (
        *weapon,
        *(Tag(each.replace("-", " ").title(), _TRAITS[each]) for each in it.traits),
        *[Tag("Flying", "ESC-ability-flying")] * bool(it.flying),
    )
    scores = tuple(
        Gauge(label, rule, value, 15 if label in ("EVADE", "MOVE") else 6) for label, value in numbers.items()
    )
    return FigureCard(
        Gauge("LIFE", rule, it.life, it.life),
        (Gauge("TOUGHNESS", rule, it.toughness, it.toughness),),
        scores,
        tags,
        (),
        Stance.STANDING,
    )


def _army_card(counts: dict[str, int], left: int, full: int) -> FigureCard:
    tags = tuple(Tag(f"{UNITS[kind].name} x{count}", rule_of(kind)) for kind, count in counts.items())
    return FigureCard(
        Gauge("UNITS", "ESC-army-defeat", left, max(1, full)), (), (), tags, (), Stance.STANDING
    )


def sheet_card(sheet: Sheet) -> FigureCard:
    build = sheet.builds["escape"]
    if not isinstance(build, Army):
        return monster_card(build)
    units = 1 + sum(count for kind, count in build.units.items() if kind not in STRIKES)
    return _army_card(build.units, units, units)


def figure_card(world: World, figure: Entity) -> FigureCard:
    if world.has(figure, Force):
        soldiers, strikes = soldiers_of(world, figure), world.find(figure, c.Strikes)
        kinds = [*(kind_name(world, each) for each in soldiers), *(strikes.unused if strikes else ())]
        ever = sum(not is_civilian(world, each) for each in units_of(world, figure))
        saved = world.get(figure, c.Command).points
        card = _army_card({kind: kinds.count(kind) for kind in kinds}, len(soldiers), ever)
        return card._replace(points=(Gauge("SAVED", "ESC-reinforce-buy", saved, 0),) * bool(saved))
    monstrous, level = is_monster(world, figure), level_of(world, figure)
    card = monster_card(build_of(world, figure)) if monstrous else kind_card(kind_name(world, figure))
    states = [(stance, tag) for kind, stance, tag in _STATES if world.has(figure, kind)]
    halfway = (perch := world.find(figure, c.Perched)) is not None and level < site(world, perch.building).top
    usual = (
        Stance.UNDERGROUND
        if level < 0
        else Stance.CLINGING
        if halfway
        else Stance.AIRBORNE
        if is_airborne(world, figure)
        else Stance.STANDING
    )
    phase, doing = world.find(TABLE, c.Phase), activity(world, figure)
    master = controlled.force if (controlled := world.find(figure, c.Controlled)) else side_of(world, figure)
    return card._replace(
        health=card.health._replace(value=life_of(world, figure)),
        statuses=(*(tag for _, tag in states if tag), *_statuses(world, figure)),
        stance=next(
            (stance for stance, _ in states if stance), Stance.HOLDING if victim_of(world, figure) else usual
        ),
        veiled=world.has(figure, c.Ghostly),
        ready=not monstrous
        and phase is not None
        and phase.side == master
        and not doing.done
        and not doing.acted,
        burning=world.has(figure, c.Burning),
    )


def _statuses(world: World, figure: Entity) -> Iterator[Tag]:
    if (dazed := world.find(figure, c.Dazed)) and not dazed.missed:
        yield Tag("Dazed", "ESC-core-dazed")
    if (cargo := cargo_of(world, figure)) is not None:
        yield Tag(
            f"+{name_of(world, cargo)}",
            "ESC-idol-carry" if is_monster(world, figure) else "ESC-transport-aboard",
        )
    if not is_charged(world, figure, BLAST):
        yield Tag("Recharging", "ESC-core-blast")
    if level_of(world, figure) == c.HIGH:
        yield Tag("High", "ESC-altitude-levels")
    if lab := world.find(figure, c.Laboratory):
        yield from (Tag(WONDERS[each].name, f"ESC-wonder-{each}") for each in lab.weapons)
        yield from [
            Tag(f"{lab.points}/{WONDERS[lab.project].cost if lab.project else '?'}", "ESC-wonder-invent")
        ] * bool(lab.points)
    if (design := world.find(figure, c.Design)) and design.food:
        yield Tag(f"Food {design.food}", "ESC-power-food-source")


def building_card(world: World, building: Entity) -> Tag:
    it = site(world, building)
    return Tag(f"TOUGHNESS {it.toughness}{', key' * it.key}{', tall' * bool(it.top)}", it.rule)


def marks(world: World) -> Iterator[Mark]:
    field = world.the(Battlefield)
    for fire in world.the(c.Fires).markers:
        roofs = (
            it.height
            for it in field.near(marker_box(fire)).values()
            if not it.footprint.distance(fire.centre)
        )
        yield Zone(Hazard.FIRE, marker_box(fire), altitude=max(roofs, default=0.0))
    for ruin, reactor in world.all(c.Reactor).items():
        if not reactor.safe:
            yield Zone(Hazard.RADIATION, building_of(world, ruin).footprint, 3 * reactor.melted)
    yield from script_of(world).marks(world)


def threat(world: World, figure: Entity) -> Iterator[Mark]:
    """A monster's blows and shots, and the range within which a unit would fire with no penalty."""
    if is_monster(world, figure):
        at, move = position(world, figure), top_speed(world, figure)
        shots = hooks.ask(world, figure, hooks.Shots()) or [hurl_attack(world, figure)]
        yield Circle(at, move + 2, Hue.DANGER)
        yield Circle(at, move + 1 + max(shot.reach for shot in shots), Hue.WARNING, False)
    elif (kind := KINDS[kind_name(world, figure)]).weapon:
        yield Circle(position(world, figure), max(kind.move, kind.flying) + 6, Hue.DANGER)
