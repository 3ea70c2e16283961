"""Changes of form: Incorporeal, Cocoon and Food Source."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.engine.decisions import Choice, Decision, Option
from game.engine.requests import Offer, Rule
from game.engine.world import Entity, World
from game.rules.aims import Rebuild
from game.rules.blueprints import Blueprint
from game.rules.cast import seat_of
from game.rules.escape import components as c
from game.rules.escape import hooks
from game.rules.escape.armies import PERSONNEL
from game.rules.escape.attacks import life_of
from game.rules.escape.blueprint import blueprint_within
from game.rules.escape.builds import ATTRIBUTES, POWERS, Build, Listing, monster_faults
from game.rules.escape.components import Design
from game.rules.escape.figures import (
    activity,
    build_of,
    has_trait,
    level_of,
    note,
    redress,
    reveal,
    turn_number,
)
from game.rules.escape.harm import Cause, drop_all, release
from game.rules.escape.measure import Wet, wetness
from game.rules.events import Drained, Entered, Noted, Posed, Stance
from game.rules.hooks import Owned
from game.rules.looks import Part

INCORPOREAL = POWERS.add(Listing("incorporeal", Part.WISPS, 5))
COCOON = POWERS.add(Listing("cocoon", Part.COILS, 5))
FOOD_SOURCE = POWERS.add(Listing("food-source", Part.FANGS, 3))
_REBUILD = "ESC-power-cocoon-rebuild"
GHOST_COST, COCOON_TURNS = 3, 4


class Moult(Rebuild, frozen=True):
    pool: int
    only_grows: bool = False

    def faults(self, build: Build) -> list[str]:
        old: Build = self.build
        if any(each.id not in POWERS for each in build.powers):
            return ["There is no such power."]
        shrinks = any(build.score(it) < old.score(it) for it in ATTRIBUTES) or any(
            build.level(it) < old.level(it) for it in old.owned
        )
        return ["Food only adds to a monster."] * (self.only_grows and shrinks) or monster_faults(
            build, self.pool
        )

    def blueprint(self, build: Build) -> Blueprint:
        return blueprint_within(build, self.pool, self.faults)

    def candidates(self, world: World) -> list[str]:
        raised = (replace(self.build, **{each: self.build.score(each) + 1}) for each in ATTRIBUTES)
        return [self.value_of(build) for build in (*raised, self.build) if not self.faults(build)]


@INCORPOREAL.on(hooks.Upkeep)
def choose_form(world: World, owned: Owned, _: hooks.Upkeep) -> Rule[None]:
    monster = owned.owner
    before = life_of(world, monster)
    options = (
        Option("solid", "Be solid", INCORPOREAL.rule),
        Option(
            "ghostly",
            "Be incorporeal",
            INCORPOREAL.rule,
            note="3 Life",
            refusal="It has too little Life" * (before <= GHOST_COST),
        ),
    )
    choice: Choice = yield Decision(
        seat_of(world, monster), monster, "Which form?", options, "solid", "solid"
    )
    if choice.option == "solid":
        world.remove(monster, c.Ghostly)
        return
    yield from reveal(world, monster, "incorporeal")
    cause = Cause(monster, "Dropped", INCORPOREAL.rule)
    if held := world.find(monster, c.Held):
        yield from release(world, held.holder, cause)
    yield from drop_all(world, monster, cause)
    world.remove(monster, c.Bond)
    world.put(monster, c.Ghostly())
    left = life_of(world, monster)
    world.change(monster, c.Life, left=max(min(1, left), left - GHOST_COST))
    yield Drained(monster, "fading", left, life_of(world, monster), rule=INCORPOREAL.rule)


@COCOON.answers(hooks.ActionOffers)
def offer_to_spin(world: World, owned: Owned, asked: hooks.ActionOffers) -> Iterator[Offer]:
    monster = owned.owner
    if not world.get(monster, Design).cocooned:
        unfit = (
            activity(world, monster).moved
            or world.has(monster, c.Held)
            or level_of(world, monster)
            or wetness(world, monster) is not Wet.DRY
        )
        why = asked.refusal or "That takes a whole activation on land" * bool(unfit)
        yield Offer(
            Option("cocoon", "Cocoon", COCOON.rule, "Defend", "4 Turns", why, final=True),
            partial(_spin, world, monster),
        )


def _spin(world: World, monster: Entity, _: None) -> Rule[None]:
    yield from reveal(world, monster, "cocoon")
    yield from drop_all(world, monster, Cause(monster, "Dropped", COCOON.rule))
    world.change(monster, Design, cocooned=True)
    world.put(monster, c.Cocooned(turn_number(world) + COCOON_TURNS))
    yield Posed(monster, Stance.COCOONED, rule=COCOON.rule)


def life_after_moult(world: World, monster: Entity, build: Build) -> int:
    missing = build_of(world, monster).life - life_of(world, monster)
    return max(1, min(build.life, build.life - missing + 3 * build.health))


@COCOON.on(hooks.Stirring)
def emerge(world: World, owned: Owned, _: hooks.Stirring) -> Rule[None]:
    monster = owned.owner
    if not (cocooned := world.find(monster, c.Cocooned)):
        return
    if turn_number(world) < cocooned.until:
        note(world, monster, done=True)
        return
    design = world.get(monster, Design)
    kept = replace(design.build, powers=tuple(each for each in design.build.powers if each.id != "cocoon"))
    while monster_faults(kept, design.pool):  # what it gained by eating is gone
        best = max(ATTRIBUTES, key=kept.score)
        kept = (
            replace(kept, **{best: kept.score(best) - 1})
            if kept.score(best) > 1
            else replace(kept, powers=kept.powers[:-1])
        )
    aim = Moult(kept, design.pool)
    choice: Choice = yield Decision(
        seat_of(world, monster),
        monster,
        "What comes out?",
        (Option("rebuild", "Rebuild", _REBUILD, aim=aim),),
    )
    build: Build = aim.build_of(choice.value)
    world.put(monster, c.Life(life_after_moult(world, monster, build)))
    world.change(monster, Design, build=build, shown=(), food=0, jaded=0)
    world.remove(monster, c.Cocooned)
    if not build.level(INCORPOREAL.id):
        world.remove(monster, c.Ghostly)
    redress(world, monster)
    yield Entered(monster, rule=_REBUILD)


@FOOD_SOURCE.on(hooks.Wounded)
def eat(world: World, owned: Owned, wounded: hooks.Wounded) -> Rule[None]:
    monster = owned.owner
    if has_trait(world, wounded.target, PERSONNEL):
        yield from reveal(world, monster, FOOD_SOURCE.id)
        world.change(monster, Design, food=world.get(monster, Design).food + 1)
        note(world, monster, fed=True)
        yield Noted(monster, "has a meal", rule=FOOD_SOURCE.rule)


@FOOD_SOURCE.answers(hooks.FreeOffers)
def offer_to_grow(world: World, owned: Owned, _: hooks.FreeOffers) -> Iterator[Offer]:
    monster = owned.owner
    doing, design = activity(world, monster), world.get(monster, Design)
    if design.food and (doing.fed or not (doing.moved or doing.acted)):
        aim = Moult(design.build, design.build.points + design.food, only_grows=True)
        yield Offer(
            Option("grow", "Grow", FOOD_SOURCE.rule, "Other", f"{design.food} food", aim=aim),
            partial(_grow, world, monster, aim),
        )


def _grow(world: World, monster: Entity, aim: Moult, value: str) -> Rule[None]:
    old, new = build_of(world, monster), aim.build_of(value)
    if new != old:
        world.change(monster, Design, build=new, food=aim.pool - new.points)
        world.change(monster, c.Life, left=life_of(world, monster) + new.life - old.life)
        redress(world, monster)
        yield Noted(monster, "grows", rule=FOOD_SOURCE.rule)
