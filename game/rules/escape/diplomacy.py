"""Parleys, alliances and agreeing to stop."""

from collections.abc import Iterator
from functools import partial

from game.engine.decisions import Choice, Decision, Option
from game.engine.requests import Offer, Rule
from game.engine.world import TABLE, Entity, World
from game.rules.cast import Force, leaders, name_of, on_table, seat_of, team_of
from game.rules.escape import components as c
from game.rules.escape.components import Treaties
from game.rules.escape.figures import (
    activity,
    are_friends,
    bearer,
    build_of,
    foes_of,
    hq_of,
    is_monster,
    kind_name,
    note,
    perk,
    reveal_givers,
    side_of,
    sides_in_play,
)
from game.rules.escape.hazards import check
from game.rules.escape.measure import within
from game.rules.escape.perks import Perk
from game.rules.escape.scripts import script_of
from game.rules.events import Announced, Noted
from game.rules.targets import Pick

PARLEY, ALLIES, _ARMIES = "ESC-core-alliance", "ESC-core-allies", "ESC-alliance-human-human"
ALLIANCE_ROLL = 14
_LINK_INCHES = 10


def is_linked(world: World, monster: Entity) -> bool:
    friend = world.get(monster, c.Design).friend
    near = None if friend is None or not perk(world, monster, Perk.FRIEND) else bearer(world, friend)
    return near is not None and within(world, monster, near, _LINK_INCHES)


def mind_for_rolls(world: World, monster: Entity) -> Rule[int]:
    if linked := is_linked(world, monster):
        yield from reveal_givers(world, monster, Perk.FRIEND)
    return build_of(world, monster).mind + 4 * linked


def is_fresh(world: World, figure: Entity) -> bool:
    doing = activity(world, figure)
    stuck = any(world.has(figure, kind) for kind in (c.Held, c.Bond, c.Cocooned, c.Dazed))
    return not (doing.moved or doing.acted or doing.done or stuck)


def listeners(world: World, envoy: Entity) -> tuple[Entity, ...]:
    """Those who could parley with it."""
    if not is_fresh(world, envoy) or side_of(world, envoy) in world.the(Treaties).asked:
        return ()
    able = (
        it
        for it in foes_of(world, envoy)
        if is_monster(world, it) or (is_monster(world, envoy) and kind_name(world, it) == "scientist")
    )
    return tuple(each for each in able if is_fresh(world, each) and within(world, envoy, each, 3))


def _agrees(world: World, proposer: Entity, other: Entity, prompt: str, rule: str) -> Rule[bool]:
    options = (Option("accept", "Accept", rule), Option("refuse", "Refuse", rule))
    world.change(TABLE, Treaties, asked=(*world.the(Treaties).asked, side_of(world, proposer)))
    choice: Choice = yield Decision(
        seat_of(world, other),
        other,
        f"{name_of(world, proposer)} {prompt}",
        options,
        "refuse",
        "refuse",
        True,
    )
    if choice.option == "refuse":
        yield Announced(f"{name_of(world, other)} refuses {name_of(world, proposer)}.", rule=rule)
    return choice.option == "accept"


def parley(world: World, envoy: Entity, other: Entity) -> Rule[None]:
    if (yield from _agrees(world, envoy, other, "wants to parley", PARLEY)):
        world.change(TABLE, Treaties, parleys=(*world.the(Treaties).parleys, (envoy, other)))
        for each in (envoy, other):
            note(world, each, acted=True, pinned=True)
            yield Noted(each, "parleys", rule=PARLEY)


def close_parleys(world: World) -> Rule[None]:
    for pair in world.the(Treaties).parleys:
        if all(on_table(world, each) for each in pair):
            rule, willing = (
                PARLEY if all(is_monster(world, each) for each in pair) else "ESC-alliance-human-monster",
                [],
            )
            for each, other in (pair, pair[::-1]):
                bonus = (yield from mind_for_rolls(world, each)) if is_monster(world, each) else 5
                willing.append((yield from check(each, "Alliance", bonus, ALLIANCE_ROLL, rule)))
                if not willing[-1] and is_monster(world, each):
                    world.put(each, c.Enraged(side_of(world, other) or other))
                    yield Noted(each, "is enraged", rule="ESC-alliance-rage")
            if all(willing):
                yield from ally(world, side_of(world, pair[0]) or 0, side_of(world, pair[1]) or 0, rule)
    kept = [
        it
        for it in world.the(Treaties).alliances
        if not all(world.has(side, Force) for side in it) or all(hq_of(world, side) for side in it)
    ]
    world.change(TABLE, Treaties, alliances=tuple(kept), parleys=(), asked=())


def ally(world: World, one: Entity, other: Entity, rule: str) -> Rule[None]:
    world.change(TABLE, Treaties, alliances=(*world.the(Treaties).alliances, (one, other)))
    share_secrets(world)
    yield Announced(
        f"{name_of(world, one)} and {name_of(world, other)} are allies!", headline=True, rule=rule
    )


def share_secrets(world: World) -> None:
    for kind in (c.Design, c.Strikes, c.Laboratory):
        for owner in list(world.all(kind)):
            seats = frozenset(
                seat_of(world, side) for side in leaders(world) if are_friends(world, side, owner)
            )
            world.change(owner, kind, known_to=seats)


def _break_with(world: World, pair: tuple[Entity, Entity], _: None) -> Rule[None]:
    world.change(
        TABLE, Treaties, alliances=tuple(each for each in world.the(Treaties).alliances if each != pair)
    )
    share_secrets(world)
    yield Announced(
        f"{name_of(world, pair[0])} and {name_of(world, pair[1])} fall out.", headline=True, rule=ALLIES
    )


def _propose_alliance(world: World, force: Entity, other: Entity, _: None) -> Rule[None]:
    if (yield from _agrees(world, force, other, "proposes an alliance", _ARMIES)):
        yield from ally(world, force, other, _ARMIES)


def _propose_truce(world: World, side: Entity, _: None) -> Rule[None]:
    for other in sides_in_play(world):
        if team_of(world, other) != team_of(world, side) and not (
            yield from _agrees(world, side, other, "proposes to stop and count the score", "ESC-rampage-end")
        ):
            return
    world.change(TABLE, Treaties, truce=True)


def diplomacy_offers(world: World, side: Entity) -> Iterator[Offer]:
    """At the start of its phase."""
    script = script_of(world)
    for pair in (pair for pair in world.the(Treaties).alliances if side in pair):
        other = pair[pair[0] == side]
        option = Option(
            f"break-{other}",
            f"Break with {name_of(world, other)}",
            ALLIES,
            "Other",
            final=True,
            incidental=True,
        )
        yield Offer(option, partial(_break_with, world, pair))
    if side in world.the(Treaties).asked:
        return
    if is_monster(world, side) and (among := listeners(world, side)):
        yield Offer(
            Option("parley", "Parley", PARLEY, "Other", aim=Pick(side, among), final=True),
            partial(parley, world, side),
        )
    for other in world.all(Force) if world.has(side, Force) and script.armies_may_ally(world) else ():
        if not are_friends(world, side, other) and hq_of(world, side) and hq_of(world, other):
            option = Option(
                f"ally-{other}", f"Ally with {name_of(world, other)}", _ARMIES, "Other", final=True
            )
            yield Offer(option, partial(_propose_alliance, world, side, other))
    if script.ends_by_agreement:
        yield Offer(
            Option("truce", "Propose the end", "ESC-rampage-end", "Other", final=True),
            partial(_propose_truce, world, side),
        )
