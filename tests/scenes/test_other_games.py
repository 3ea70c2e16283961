"""Destroy, Escape and Red Alert, played through the window's own events."""

import pygame
import pytest
from msgspec.structs import replace

from game.field.figures import position
from game.rules import events as ev
from game.rules.cast import Round, leaders, rivals_of, seat_of, units_of
from game.rules.escape import components as escape
from game.rules.escape.builds import Bought
from game.scenes.battle.commanding import Commanding
from game.scenes.lab.rebuild import RebuildScene
from game.scenes.result import ResultScene
from game.storage.monsters import find_sheet
from tests.scenes.driver import town

rule = pytest.mark.rule


def giving_orders(decision):
    return decision.options[0].id == "orders"


def logged(battle, kind, since=0):
    return [event for event in battle.playback.referee.log[since:] if isinstance(event, kind)]


@rule("DAM-turn-windows", "UX-reaction-calm")
def test_a_game_of_destroy_is_played_to_its_end_with_an_interrupt(game):
    table = town(spawns=((4, 8), (26, 8)))
    battle = game.show("destroy", "haaragh", "marrowgore", players=("human", "normal"), map=table, seed=2)
    me, interrupts = leaders(battle.playback.world)[0], 0
    while game.top is battle:
        game.until(lambda: battle.helm or game.top is not battle)
        if game.top is not battle:
            break
        orders, before = battle.helm.orders, len(battle.playback.referee.log)
        if orders.decision.reaction and orders.attacks and battle.playback.acting != me:
            assert orders.target == battle.playback.acting
            camera = battle.playback.stage.camera
            game.press(pygame.K_v, pygame.K_ESCAPE, pygame.K_d)  # a look round answers nothing
            assert battle.helm.orders is orders
            camera.settle()
            game.press(pygame.K_RETURN)
            game.frames(3)
            interrupts += me in [event.attacker for event in logged(battle, ev.Attacked, before)]
        else:
            game.press(pygame.K_SPACE)
    assert interrupts
    assert isinstance(game.top, ResultScene)


@rule("UX-end-turn-guard")
@pytest.mark.parametrize(
    "cast", [("escape", "kilnback", "iron-brigade"), ("red-alert", "cinderback", "home-guard")], ids=str
)
def test_one_press_deploys_an_army_with_no_warning(game, cast):
    battle = game.show(*cast, players=("normal", "human"))
    game.asked(lambda decision: decision.passing == "ready")
    game.press(pygame.K_SPACE)
    assert battle.helm is None  # it has been answered


@rule("UX-end-turn-guard")
def test_an_army_turn_of_escape_takes_a_click_for_each_group(game):
    battle = game.show("escape", "kilnback", "iron-brigade", players=("normal", "human"), map=town())
    game.asked(lambda decision: decision.passing == "deploy" or "where you want" in decision.prompt)
    game.press(pygame.K_SPACE)
    orders = game.asked(giving_orders)
    world, turn = battle.playback.world, battle.playback.world.the(Round).number
    force, (monster,) = orders.decision.actor, rivals_of(world, orders.decision.actor)
    game.press(pygame.K_SPACE)
    assert "no orders" in battle.helm.warning
    game.press(pygame.K_n)
    group, before = battle.helm.orders.aiming.group, len(battle.playback.referee.log)
    battle.playback.stage.frame(monster)
    battle.playback.stage.camera.settle()
    game.click(game.figure_on_screen(monster))
    game.until(lambda: battle.helm and battle.helm.orders is not orders)
    acted = {it.figure for it in logged(battle, ev.Moved, before)} | {
        it.attacker for it in logged(battle, ev.Attacked, before)
    }
    assert acted & set(group)
    assert acted <= set(group) < set(units_of(world, force))
    game.press(pygame.K_c)
    game.until(lambda: battle.playback.world.the(Round).number > turn)
    assert {it.attacker for it in logged(battle, ev.Attacked, before)} - {*group, monster}
    game.asked()
    assert not battle.showing.computers.delegated


def test_a_turn_of_red_alert_is_planned_changed_and_then_played(game):
    battle = game.show("red-alert", "cinderback", "home-guard", players=("normal", "human"))
    orders = game.asked(giving_orders)
    aiming, world, referee = orders.aiming, battle.playback.world, battle.playback.referee
    assert isinstance(aiming, Commanding)
    decisions, points = referee.decisions, aiming.staff.budget(world, ()).value
    game.press(pygame.K_RETURN)
    [first] = aiming.made
    assert aiming.staff.budget(world, (first,)).value < points
    game.press(pygame.K_z)
    assert (aiming.made, aiming.group) == ({}, first.group)
    game.frames(12)
    start, (monster,) = position(world, first.group[0]), rivals_of(world, orders.decision.actor)
    goal = start.step(start.bearing(position(world, monster)), 4)
    game.point(game.on_screen(goal))
    game.click(game.on_screen(goal))
    [plan] = aiming.made
    assert referee.decisions == decisions
    before = len(referee.log)
    game.press(pygame.K_SPACE)
    game.until(lambda: plan.group[0] in [event.figure for event in logged(battle, ev.Moved, before)])
    game.frames()
    assert position(battle.playback.world, plan.group[0]) == plan.errands[0].way[-1] != start


@rule("ESC-power-cocoon-rebuild")
def test_a_monster_comes_out_of_its_cocoon_as_the_lab_made_it(game):
    sheet = find_sheet("escape", "kilnback")
    build = replace(sheet.builds["escape"], strength=3, powers=(Bought("cocoon", 1),))
    battle = game.show(
        "escape", replace(sheet, builds={"escape": build}), "trifle", players=("human", "random")
    )
    orders = game.asked(lambda decision: "cocoon" in [option.id for option in decision.open_options])
    me = orders.decision.actor
    orders.select(next(option for option in orders.decision.options if option.id == "cocoon"))
    game.press(pygame.K_RETURN, pygame.K_RETURN)
    while not isinstance(game.top, RebuildScene):
        game.press(pygame.K_SPACE) if battle.helm else game.frames()
    game.press(pygame.K_RIGHT)
    game.click_on("back")
    game.press(pygame.K_RETURN, pygame.K_RIGHT, pygame.K_RIGHT)
    game.click_on("done")
    grown = battle.playback.referee.match.world.get(me, escape.Design).build
    assert (seat_of(battle.playback.world, me), grown.strength, grown.powers) == (0, 5, ())
