"""Groups share one face, no box is left blank, and what is asked about is shown."""

import re

import pygame
import pytest

from game.art import lettering
from game.art.lettering import Face, wrapped
from game.engine.match import Outcome
from game.rules.cast import Tally, leaders, units_of
from game.rules.catalogue import MONSTER_GAMES
from game.rules.marks import Strip
from game.scenes.battle.card_row import draw_cards
from game.scenes.battle.cards import Tab
from game.scenes.headlines import front_page
from game.scenes.lab.builder import BuilderScene
from game.scenes.lab.chips import ActionChip, Chip, shelve
from game.scenes.lab.layout import ABOUT, SHELVES
from game.scenes.level.scene import LevelScene
from game.scenes.tips import TipsScene
from game.storage.lineup import stock_lineup
from game.storage.monsters import stock_sheets
from game.storage.sheets import Filed, is_force


def assert_shelved_in_full(game):
    chips = [widget for widget in game.top.form.widgets if isinstance(widget, Chip)]
    assert {chip.face for chip in chips} == {Face.BODY}
    for chip in chips:
        assert chip.need() <= chip.box.width, chip.label
        assert SHELVES.contains(chip.box)
        assert len(chip.box.collidelistall([each.box for each in chips])) == 1


def assert_all_explained(game):
    assert [each.id for each in game.top.form.widgets if not (each.topic and each.hint)] == []
    assert [
        each.hint for each in game.top.form.widgets if len(wrapped(each.hint, ABOUT.width - 10)) > 3
    ] == []


@pytest.mark.parametrize("name", MONSTER_GAMES)
def test_every_stock_monsters_powers_fit_in_the_usual_face_and_all_has_headed_help(game, name):
    for sheet in (each for each in stock_sheets(name).values() if not is_force(each)):
        game.stack.push(BuilderScene(game.stack, MONSTER_GAMES[name], Filed(sheet)))
        assert_shelved_in_full(game)
        assert_all_explained(game)
        game.top.close()


def test_shelves_that_overflow_go_small_together():
    labels = ["Tail", *["A weapon with a long name"] * 30]
    chips = shelve([ActionChip(label, pygame.Rect(), label, print) for label in labels])
    assert {chip.face for chip in chips} == {Face.SMALL}
    assert all(SHELVES.contains(chip.box) for chip in chips)


@pytest.mark.parametrize("kind", ["vehicle", "aircraft", "infantry"])
def test_a_force_is_explained_from_empty_to_armed(game, words, kind):
    game.click_on("MONSTER LAB", "red-alert", "Forces", "tile-0")
    said = words()
    assert "nobody has enlisted" in said
    assert "it has no units." in said
    assert_all_explained(game)
    game.click_on(f"RED-unit-{kind}")
    assert_shelved_in_full(game)
    assert_all_explained(game)
    assert "blast 1 (6 in)" in words()


def test_a_refusal_is_shown_without_its_rules_id(game, words):
    game.click_on("MONSTER LAB", "red-alert", "tile-1", "new-RED-build-powers")
    assert "(RED-" in game.top.form.focused.refusal
    assert ("may cost 200" in (said := words()), "(red-" in said) == (True, False)
    game.click_on("weapon-0", "Damage")
    game.press(pygame.K_LEFT, pygame.K_ESCAPE)
    game.point(game.widget("score-3").box.center)
    game.press(*[pygame.K_RIGHT] * 6)  # spends what that saved
    game.click_on("weapon-0", "Damage")
    assert ("may cost 200" in game.top.hint(), "(RED-" in game.top.hint()) == (True, False)


def test_the_rosters_stand_is_never_bare(game, words, monkeypatch):
    game.click_on("MONSTER LAB")
    assert "your monster here" in words()
    shown = []
    monkeypatch.setattr("game.scenes.lab.roster.draw_showcase", lambda *given: shown.append(given))
    game.click_on("destroy")
    assert shown


def test_tabs_that_are_too_wide_go_small_together(game, monkeypatch):
    game.fight("carillon", "morchella")
    orders, faces, render = game.turn_of(0), {}, lettering._render
    labels = ["Auto", *(f"Invent a very long thing {n}" for n in range(5))]
    orders.tabs = [Tab(label, orders.option, False, bool) for label in labels]
    monkeypatch.setattr(
        lettering,
        "_render",
        lambda text, face, *more: faces.update({text: face}) or render(text, face, *more),
    )
    draw_cards(game.canvas, orders, (-1, -1))
    assert {faces[label] for label in labels} == {Face.SMALL}


def test_the_scores_on_a_figure_panel_are_cut_short_together(game, words):
    game.show("destroy", "terminus", "marrowgore")
    game.asked()
    assert re.search(r"str \d+ arm \d+ pow \d+ mov \d+", words())
    game.fight("carillon", "morchella")
    assert "stomp blast brawl roar" in words()


def test_the_edge_that_is_chosen_or_pointed_at_is_marked_and_brought_into_view(game, words):
    battle = game.show("red-alert")
    game.asked(lambda decision: decision.prompt == "Which edge is yours?")
    seen = []
    for _ in range(4):
        game.frames(12)
        assert "you would set out here" in words()
        [strip] = (mark for mark in battle.helm.markers.previewed if isinstance(mark, Strip))
        seen.append(strip.start.blend(strip.end, 0.5))
        game.press(pygame.K_TAB)
    north, east, south, west = seen
    assert (north.y, west.x) == (3, 3)
    assert north.y < east.y < south.y
    assert west.x < north.x < east.x


def test_the_front_page_does_not_say_that_a_killer_dealt_nothing(game):
    playback = game.show("escape", players=("human", "normal")).playback
    world = playback.referee.match.world.copy()
    monster, army = leaders(world)
    world.put(monster, Tally(0, tuple(units_of(world, army))[:2]))
    _, killer, idle = front_page(playback.lineup, world, [], Outcome((0,), ""), None).table
    assert (killer[2:4], idle[2:4]) == (("-", "2"), ("0", "0"))


def test_building_a_board_has_a_card_of_its_own_even_for_a_player_who_knows_the_game(game, words):
    game.stack.preferences.seen.remove("level/build")
    game.stack.push(LevelScene(game.stack, stock_lineup(("human", "human"), 1, "level", "build")))
    game.until(lambda: isinstance(game.top, TipsScene), 50)
    assert "place one piece" in words()
    game.press(pygame.K_RETURN)
    assert isinstance(game.top, LevelScene)
