import pygame
import pytest
from pygame import K_BACKSPACE, K_ESCAPE, K_RETURN, K_RIGHT

from game.rules.looks import Part
from game.scenes.battle.scene import BattleScene
from game.scenes.lab import sparring
from game.scenes.lab.builder import BuilderScene
from game.scenes.lab.roster import RosterScene
from game.scenes.menu import QuestionScene
from game.storage.home import user_folder
from game.storage.monsters import own_monsters, stock_sheets
from tests.storage.test_sheets import keep


@pytest.fixture
def lab(game):
    game.click_on("MONSTER LAB", "tile-0")
    return game.top


def name_it(game, name):
    game.click_on("name")
    game.type(name)
    game.press(K_RETURN)


def saved():
    return [filed.sheet for filed in own_monsters()[0]]


@pytest.mark.rule("UX-builder")
def test_a_monster_is_built_named_saved_edited_copied_and_deleted(game, lab):
    game.press(K_RIGHT)
    assert (lab.build.stomp, lab.blueprint.score_budget) == (3, "1 of 9 points left")
    game.click_on("INV-power-armor")
    assert Part.PLATES in [feature.part for feature in lab.book.appearance(lab.sheet).features]
    name_it(game, "Zoë")
    game.click_on("save", "back")
    assert saved() == [lab.sheet]
    game.click_on("tile-1", "Edit", "hide", "save", "back")
    [edited] = saved()
    assert (edited.name, edited.look.hide != lab.sheet.look.hide) == ("Zoë", True)
    game.click_on("tile-1", "Copy", "save", "back")
    assert saved() == [edited, edited]
    game.click_on("tile-2", "Delete", "Delete it")
    assert saved() == [edited]


@pytest.mark.rule("UX-builder")
@pytest.mark.parametrize("leave", [pygame.Event(pygame.QUIT), pygame.Event(pygame.KEYDOWN, key=K_ESCAPE)])
def test_leaving_never_loses_a_design_silently(game, lab, leave):
    name_it(game, "Precious")
    pygame.event.post(leave)
    game.frames()
    game.click_on("Cancel")
    assert game.top is lab
    pygame.event.post(leave)
    game.frames()
    game.click_on("Save it")
    assert [sheet.name for sheet in saved()] == ["Precious"]
    assert lab not in game.stack.scenes
    assert bool(game.stack.scenes) == (leave.type != pygame.QUIT)


def test_a_folder_that_cannot_be_written_keeps_the_design_on_the_bench(game, lab):
    user_folder("monsters").parent.mkdir(parents=True, exist_ok=True)
    user_folder("monsters").write_text("in the way")
    name_it(game, "Homeless")
    game.click_on("back", "Save it")
    assert "could not be written" in game.top.hint()
    game.click_on("OK")
    assert game.top is lab


def test_an_illegal_design_cannot_be_saved_and_can_be_undone(game, lab):
    game.click_on("INV-power-blast-attack")
    game.press(K_RIGHT, K_ESCAPE)
    lab.form.focus = "score-1"
    game.press(*[pygame.K_LEFT] * 3)
    assert "N/A" in game.widget("save").refusal
    game.press(K_BACKSPACE)
    assert (lab.build.blast, game.widget("save").refusal) == (0, "")


def test_a_random_monster_goes_straight_into_a_test_fight(game, lab):
    blank = lab.build
    game.press(pygame.K_r, pygame.K_t)
    assert isinstance(game.top, BattleScene)
    assert game.top.playback.lineup.seats[0].sheet.builds["invasion"] == lab.build != blank


def test_the_worker_reports_real_bouts_and_starts_again_when_the_build_changes(game, lab):
    game.frames()
    assert lab.sparring._pipe.poll(60)
    game.frames()
    name, rival = next(iter(stock_sheets("invasion").items()))
    assert lab.sparring.scores[name] == sparring.bout("invasion", lab.sheet, rival, 0)
    game.click_on("hide")
    assert lab.sparring.total.bouts
    game.click_on("INV-power-armor")
    assert not lab.sparring.total.bouts
    game.click_on("back", "Throw them away")
    assert not lab.sparring._worker.is_alive()


def test_a_bad_sheet_is_listed_with_its_reason(game):
    keep("good.toml")
    keep("bad.toml", "name = ")
    game.click_on("MONSTER LAB", "tile-2")
    assert isinstance(game.top, QuestionScene)
    assert "bad.toml" in game.top.hint()
    game.click_on("OK", "tile-1", "Edit")
    assert isinstance(game.top, BuilderScene)


def test_set_up_casts_from_the_roster(game):
    keep("good.toml")
    game.click_on("SET UP A BATTLE", "sheet@0")
    assert isinstance(game.top, RosterScene)
    game.click_on("tile-1", "careers", "fight")
    first, second = game.top.playback.lineup.seats
    assert (first.sheet.name, first.career, second.career) == ("Gravök", "good.toml", "")
