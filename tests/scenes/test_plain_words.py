"""What the screens say is true, whole, and in the order that it is read."""

import pygame
import pytest
from msgspec.structs import replace

from game.art.lettering import Face, write
from game.art.palette import GREEN, RED
from game.engine.match import Outcome
from game.field.battlefield import Lot
from game.field.geometry import Point
from game.rules.cast import name_of, units_of
from game.rules.events import Battered
from game.rules.odds import Forecast, Modifier, Pool
from game.scenes.battle.layout import VIEWPORT
from game.scenes.battle.odds_panel import workings
from game.scenes.battle.offstage import badges
from game.scenes.battle.words import describe
from game.scenes.headlines import front_page
from game.scenes.menu import QuestionScene
from game.storage.lineup import stock_lineup
from game.storage.maps import stock_map
from game.storage.monsters import save_monster, stock_sheets
from game.storage.sheets import Filed
from tests.scenes.driver import town

TOUCHING = town(spawns=((10, 8), (12, 8)))


def test_a_reaction_names_the_seat_and_what_the_pass_key_will_do(game, words):
    battle = game.show("destroy", "terminus", "marrowgore", map=TOUCHING)
    orders = game.asked(lambda decision: decision.reaction and decision.passing == "strike")
    said = words()
    assert "terminus (p1): how will it strike" in said
    assert "space: strike." in said
    game.press(pygame.K_i)
    assert game.top.form.focused.id == "reactions"
    game.press(pygame.K_LEFT)
    assert orders.decision.actor in battle.showing.computers.standing_orders


def test_a_card_warns_of_a_parting_blow_in_full(game, words):
    game.show("destroy", "terminus", "quorum", map=TOUCHING)
    game.asked(lambda decision: any(option.note == "Draws a strike" for option in decision.open_options))
    assert "move draws a strike" in words()


def test_a_power_is_explained_in_battle_without_its_price_in_the_lab(game, words):
    game.show("destroy", "testcard", "quorum", map=town((14, 0, 16, 16, 9), spawns=((3, 8), (27, 8))))
    game.asked(lambda decision: any(option.id == "force-field-2" for option in decision.open_options))
    game.click_card("Protect")
    said = words()
    assert "each 2 pp takes 1" in said
    assert "2 points" not in said


def test_a_gap_that_is_out_of_reach_is_not_rounded_into_it(game):
    game.fight("carillon", "morchella", map=town(spawns=((6, 8), (14, 8))))
    orders = game.turn_of(0)
    for gap, shown in ((2.04, "2.1"), (2, "2.0")):
        rival = 14 if orders.aiming.aim.origin(orders.world).x < 10 else 6
        orders.aiming.point(Point(rival + (gap + 2) * (-1 if rival == 14 else 1), 8))
        assert f"gap of {shown} in" in orders.aiming.summary().detail


@pytest.mark.parametrize(("reads", "colour"), [("d10, 7 or more", RED), ("3d6 +1 against 9", GREEN)])
def test_a_modifier_is_green_only_if_it_helps(reads, colour):
    pool = Pool("Shot", 1, None, (Modifier("", "Range", 1),), reads)
    assert workings(Forecast("to hurt", (), (pool,)))[1].colour == colour


def test_nobody_rules_the_ruins_of_an_unharmed_city():
    lineup = stock_lineup(("human", "human"), 1)
    world = lineup.rules.start(lineup.terms).world
    outcome = Outcome((0,), "INV-scenario-monster-vs-monster")
    pages = [front_page(replace(lineup, seed=seed), world, [], outcome, None) for seed in range(30)]
    assert not any("RUINS" in page.headline for page in pages)


def test_a_question_comes_above_its_answers(game):
    game.stack.push(question := QuestionScene(game.stack, "SURE?", "A long question. " * 12, {"Yes": print}))
    assert game.widget("Yes").box.top > question.box.top + 26 + 3 * 14
    assert question.box.contains(game.widget("Cancel").box)


def test_a_monster_from_another_game_is_offered_and_not_shown_as_broken(game, words):
    sheet = stock_sheets("destroy")["haaragh"]
    save_monster(Filed(sheet))
    game.click_on("MONSTER LAB")
    said = words().split()
    assert ("convert" in said, "?" in said) == (True, False)


def test_the_lab_leaves_rule_ids_out_of_its_faults(game):
    game.click_on("MONSTER LAB", "red-alert", "Forces", "tile-0")
    assert game.top.faults == ["It has no units."]


def test_a_monster_out_of_view_has_a_badge_on_that_side(game):
    battle = game.fight("carillon", "morchella", map=stock_map("metropolis"))
    orders, stage = game.turn_of(0), battle.playback.stage
    mine = orders.decision.actor
    assert mine not in badges(stage, [])
    stage.camera.look_at(stage.camera.limits.bottomright)
    game.frames(20)
    badge = badges(stage, [])[mine]
    assert VIEWPORT.contains(badge)
    assert badge.centerx <= VIEWPORT.centerx or badge.centery < VIEWPORT.centery
    assert game.canvas.get_at(badge.midleft)[:3] == stage.actors[mine].colour
    assert not badges(stage, [badge])[mine].colliderect(badge)


def test_a_force_is_shown_which_unit_may_fall_back(game):
    game.show("red-alert", players=("human", "human"), seed=2)
    orders = game.asked(lambda decision: decision.suggested == "fall-back")
    assert orders.decision.prompt == f"{name_of(orders.world, game.top.helm.subject)} is under attack"


@pytest.mark.parametrize(("text", "lit"), [("8", 13), ("9", 12), ("88", 26)])
def test_small_digits_are_drawn_square(game, text, lit):
    picture = pygame.Surface((20, 10))
    write(picture, text, (2, 2), RED, Face.SMALL)
    assert pygame.mask.from_threshold(picture, RED, (1, 1, 1)).count() == lit


def test_a_building_that_falls_without_a_roll_is_logged_without_numbers(game):
    world = game.fight("carillon", "morchella", map=town((8, 2, 10, 4, 3))).playback.world
    [building] = world.all(Lot)
    assert describe(world, Battered(building, 0, 0, True, rule="")) == "The building is flattened"


def test_an_army_is_first_shown_where_most_of_it_stands(game):
    stage = game.show("escape", scenario="countdown-to-doomsday").playback.stage
    orders = game.asked(lambda decision: "where you want it" in decision.prompt)
    units = [each for each in units_of(orders.world, orders.decision.actor) if each in stage.actors]
    assert 2 * sum(stage.camera.view.colliderect(stage.box_of(each)) for each in units) >= len(units) > 2


@pytest.mark.parametrize(("name", "sandy"), [("desert", True), ("suburb", False)])
def test_the_minimap_is_the_colour_of_the_country(game, name, sandy):
    battle = game.fight("carillon", "morchella", map=stock_map(name))
    game.turn_of(0)
    red, green, *_ = pygame.transform.average_color(game.canvas, battle.minimap.box)
    assert (red > green) == sandy
