"""Attacks in anybody's move, and who is asked when."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule, choose, nothing
from game.engine.world import TABLE, Entity, World
from game.field.figures import Place, position
from game.field.geometry import SLACK, Point
from game.rules.cast import Round, are_enemies, name_of, on_table, seat_of
from game.rules.destroy import hooks
from game.rules.destroy.assaults import Assault, assault_offer
from game.rules.destroy.components import Allowance, Go, Submerged, build_of, in_order, points_of
from game.rules.destroy.options import Options
from game.rules.destroy.shots import range_of, shot_offers
from game.rules.destroy.table import RADIUS, TOUCH, Arc, arc_towards, eye_at, eye_of, monsters, screen
from game.rules.destroy.targeting import Foes

WINDOWS = "DAM-turn-windows"


def attack_offers(world: World, figure: Entity) -> Iterator[Offer]:
    yield assault_offer(world, Assault(figure))
    yield from shot_offers(world, figure)
    yield from hooks.ask(world, figure, hooks.AttackOffers())


def could_hit(world: World, watcher: Entity, mover: Entity, spot: Point, altitude: float) -> bool:
    """Whether the mover would be a legal target there. Quick, as it is asked each quarter of an inch."""
    gap, reach = position(world, watcher).distance(spot) - 2 * RADIUS, TOUCH
    if not world.has(watcher, Submerged) and not world.has(mover, Submerged):
        for inches, all_round in hooks.ask(world, watcher, hooks.Reaches()):
            if all_round and gap <= inches:
                return True
            reach = reach if all_round else max(reach, inches)
        if points_of(world, watcher) and build_of(world, watcher).has_rays:
            reach = max(reach, range_of(world, watcher) - sum(hooks.ask(world, mover, hooks.Concealment())))
    if gap > reach + SLACK or arc_towards(world, watcher, spot) is not Arc.FRONT:
        return False
    return gap <= TOUCH or screen(world, eye_of(world, watcher), eye_at(world, spot, altitude)) is None


def watchers(world: World, mover: Entity) -> list[Entity]:
    """Those for whom it is worth stopping a move."""
    asked = () if world.the(Options).reactions == "always" else world.the(Go).asked
    return [
        each
        for each in in_order(world)
        if on_table(world, each)
        and world.get(each, Allowance).attack
        and each not in asked
        and are_enemies(world, each, mover)
    ]


def first_chance(world: World, mover: Entity, watching: list[Entity]) -> Rule[bool]:
    """The window in mid-leg. Returns whether anybody attacked."""
    before = _attacks_left(world)
    if not world.the(Go).charged and not world.the(Go).fleeing:
        yield from _ask(world, mover, watching, "A first chance: fire before they can?", "Walk on")
    for watcher in watching:
        yield from _ask(world, watcher, [mover], f"{name_of(world, mover)} comes into reach", later=True)
    return _attacks_left(world) != before


def open_window(world: World, *, closing: bool = False) -> Rule[bool]:
    """The others' say, the mover having had its own. Returns whether anybody attacked."""
    go, before, this_round = world.the(Go), _attacks_left(world), world.the(Round)
    if not go.window and not closing:
        return False
    world.change(TABLE, Go, window=False)
    to_come = [each for each in this_round.order[this_round.begun :] if each in in_order(world)]
    last = closing and not to_come and not world.the(Options).army
    for other in (each for each in in_order(world) if each != go.figure):
        if closing and other in go.waiting:
            world.change(TABLE, Go, asked=tuple(each for each in world.the(Go).asked if each != other))
        prompt = "Last chance to attack this turn" if last else f"{name_of(world, go.figure)} is in reach"
        yield from _ask(world, other, monsters(world) if last else [go.figure], prompt, later=not closing)
    return _attacks_left(world) != before


def last_window(world: World) -> Rule[None]:
    """After the army has had its phase."""
    for figure in in_order(world):
        yield from _ask(world, figure, None, "Last chance to attack this turn")


def _attacks_left(world: World) -> int:
    return sum(allowance.attack for allowance in world.all(Allowance).values())


def _ask(
    world: World,
    figure: Entity,
    targets: list[Entity] | None,
    prompt: str,
    hold: str = "Hold",
    later: bool = False,
) -> Rule[None]:
    """Only if it has a shot at one of the targets, or with None at any figure."""
    go, always = world.find(TABLE, Go), world.the(Options).reactions == "always"
    if not on_table(world, figure) or (not always and go and figure in go.asked):
        return
    if not always and not world.get(figure, Allowance).attack:
        return
    foes = [each for each in Foes(figure).figures(world) if targets is None or each in targets]
    if not always and targets is not None:
        places = {foe: world.get(foe, Place) for foe in foes}
        foes = [foe for foe, it in places.items() if could_hit(world, figure, foe, it.at, it.altitude)]
        if not foes:
            return
    offers = list(attack_offers(world, figure))
    shot = next((offer.option for offer in offers if _bears_on(world, offer.option, foes)), None)
    if shot is None and not always:
        return
    if go:
        world.change(TABLE, Go, asked=(*go.asked, figure))
    again = partial(_ask_again, world, figure, targets, prompt)
    cares = hooks.ask(world, figure, hooks.CareOffers(in_window=True))
    offers += [Offer(it.option, partial(_then, it.play, again)) for it in cares]
    if later and not always:
        offers.append(
            Offer(Option("later", "Wait", WINDOWS, note="Ask as it stops"), partial(_wait, world, figure))
        )
    offers.append(Offer(Option("hold", hold, "DAM-turn-attack", note="Keep the attack"), nothing))
    reacting = go is None or go.figure != figure
    yield from choose(
        seat_of(world, figure),
        figure,
        prompt,
        offers,
        suggested=shot.id if shot else "",
        passing="hold",
        reaction=reacting,
    )


def _bears_on(world: World, option: Option, foes: list[Entity]) -> bool:
    aim = option.aim
    return not option.refusal and isinstance(aim, Foes) and any(not aim.objection(world, foe) for foe in foes)


def _then(play: Callable[[None], Rule[None]], after: Callable[[], Rule[None]], value: None) -> Rule[None]:
    yield from play(value)
    yield from after()


def _ask_again(world: World, figure: Entity, targets: list[Entity] | None, prompt: str) -> Rule[None]:
    if go := world.find(TABLE, Go):
        world.change(TABLE, Go, asked=tuple(each for each in go.asked if each != figure))
    yield from _ask(world, figure, targets, prompt)


def _wait(world: World, figure: Entity, _: None) -> Rule[None]:
    world.change(TABLE, Go, waiting=(*world.the(Go).waiting, figure))
    return nothing()
