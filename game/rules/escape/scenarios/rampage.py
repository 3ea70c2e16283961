"""Monster Rampage: a fight for points."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from game.engine.decisions import Option
from game.engine.match import Outcome
from game.engine.requests import Offer, Rule, choose, nothing
from game.engine.world import TABLE, Entity, World
from game.field.battlefield import Lot
from game.rules.cards import Gauge, Verdict
from game.rules.cast import Force, leaders, name_of, seat_of
from game.rules.escape import components as c
from game.rules.escape.city import SITES, building_of, designate, site
from game.rules.escape.figures import (
    cargo_of,
    has_lost_hq,
    is_civilian,
    is_monster,
    kind_name,
    kind_of,
    sides_in_play,
    turn_number,
)
from game.rules.escape.harm import roll_total
from game.rules.escape.options import Options
from game.rules.escape.scripts import MELTDOWN, Script, all_allied, has_melted, seats_of
from game.rules.rulebook import Role, Scenario
from game.rules.targets import Pick

_SETUP, _END = "ESC-rampage-setup", "ESC-rampage-end"
_MAY_LEAVE_FROM = 7


class Rampage(Script):
    scenario = Scenario(
        "monster-rampage",
        "Monster Rampage",
        _END,
        range(2, 7),
        2,
        (Role.MONSTER, Role.FORCE, Role.MONSTER),
        "downtown",
        "Monsters score for units, crowds and key buildings, and most for landmarks. The army scores for "
        "beating monsters, and pays for every loss to the city. The highest score wins, but a beaten "
        "monster's is halved.",
    )
    setup_rule = _SETUP
    reinforced = ends_by_agreement = True

    def allies_faced(self, options: Options, seats: int) -> int:
        return seats - 1 if options.allied_monsters else 1

    def prepare(self, world: World) -> list[tuple[str, Entity]]:
        if world.the(Options).allied_monsters:
            world.put(TABLE, c.Treaties(tuple(combinations(world.all(c.Design), 2))))
        if world.the(Options).key_buildings == "map":
            return []
        (force,) = world.all(Force)
        return [("landmark", force), *[("key", force)] * 3, *(("key", each) for each in world.all(c.Design))]

    def entrances(self, world: World) -> list[tuple[str, Entity]]:
        return [("entrances", TABLE)]

    def play_step(self, world: World, step: str, subject: Entity) -> Rule[None]:
        if step == "entrances":
            rolls = {}
            for monster in list(world.all(c.Design)):
                rolls[monster] = yield from roll_total(
                    monster, len(world.all(c.Design)) > 1, "Arrival", _SETUP
                )
            order = sorted(
                (each for each in rolls if not world.has(each, c.Left)), key=rolls.__getitem__, reverse=True
            )
            world.put(TABLE, c.Agenda(tuple(("enter", monster) for monster in order)))
            return
        offers = []
        for kind, it in SITES.items():
            plain = tuple(
                each
                for each in world.all(Lot)
                if not site(world, each).key and bool(site(world, each).top) == bool(it.top)
            )
            card = "Tall" if it.top else "Civic" if it.toughness > 12 else "Works"
            if plain and kind != "bridge":
                option = Option(
                    f"key-{kind}",
                    kind.replace("_", " ").capitalize(),
                    it.rule,
                    card,
                    aim=Pick(subject, plain),
                )
                offers.append(Offer(option, partial(_set_key, world, kind, step == "landmark")))
        if offers:
            yield from choose(
                seat_of(world, subject),
                subject,
                f"Choose {'the landmark' if step == 'landmark' else 'a key building'}",
                offers,
            )

    def may_leave(self, world: World, monster: Entity) -> bool:
        return turn_number(world) >= _MAY_LEAVE_FROM and cargo_of(world, monster) is not None

    def outcome(self, world: World, *, out_of_time: bool = False) -> Outcome | None:
        melted = has_melted(world)
        left = [side for side in sides_in_play(world) if not (melted and world.has(side, Force))]
        if not (all_allied(world, left) or out_of_time or world.the(c.Treaties).truce):
            return None
        quitters = [it for it, gone in world.all(c.Left).items() if not gone.with_idol]
        scores = {
            it: score_of(world, it)
            for it in leaders(world)
            if it not in quitters and not (melted and world.has(it, Force))
        }
        best = (side for side, score in scores.items() if score == max(scores.values()))
        return Outcome(seats_of(world, best), MELTDOWN if melted else _END, out_of_time)

    def goal(self, world: World) -> str:
        return "Most points wins"

    def standings(self, world: World) -> Iterator[Gauge]:
        for side in leaders(world):
            yield Gauge(
                name_of(world, side),
                f"ESC-rampage-{'monster' if is_monster(world, side) else 'army'}-score",
                score_of(world, side),
                0,
            )

    def verdict(self, world: World, outcome: Outcome) -> Verdict:
        if outcome.rule == MELTDOWN:
            return super().verdict(world, outcome)
        saved = any(seat_of(world, force) in outcome.winners for force in world.all(Force))
        tally = ", ".join(f"{each.label} {each.value}" for each in self.standings(world))
        return Verdict("CITY SAVED!" if saved else "CITY IN RUINS!", f"Final score: {tally}")


def _set_key(world: World, kind: str, landmark: bool, building: Entity) -> Rule[None]:
    designate(world, building, kind=kind, landmark=f"The Grand {kind.replace('_', ' ').title()}" * landmark)
    return nothing()


def prize_for(world: World, victim: Entity) -> int:
    """What a monster scores for destroying it."""
    if world.has(victim, Lot):
        return 10 if building_of(world, victim).landmark else 5 * site(world, victim).key
    if is_monster(world, victim):
        return world.get(victim, c.Design).pool
    return {"hq": 10, "crowd": 2}.get(kind_name(world, victim), kind_of(world, victim).cost or 1)


def scored_losses(world: World) -> dict[Entity, c.Fate]:
    """A bridge counts once, at its first loss."""
    losses: dict[Entity, c.Fate] = {}
    for victim, fate in world.all(c.Fate).items():
        segment = world.find(victim, c.Segment)
        losses.setdefault(segment.first if segment else victim, fate)
    return losses


def score_of(world: World, side: Entity) -> int:
    losses = scored_losses(world)
    if is_monster(world, side):
        score = sum(
            prize_for(world, each) for each, fate in losses.items() if fate.by == side and not fate.by_fire
        )
        gone = world.find(side, c.Left)
        return (score + 10 * (gone is not None and gone.with_idol)) // (1 + (side in losses))
    score = sum(
        prize_for(world, it) if fate.by == side and not fate.by_fire else 5
        for it, fate in losses.items()
        if is_monster(world, it)
    )
    score -= sum(
        site(world, each).key if world.has(each, Lot) else is_civilian(world, each) for each in losses
    )
    if any(reactor.melted for reactor in world.all(c.Reactor).values()):
        return 0
    return score // 2 if score > 0 and has_lost_hq(world, side) else score
