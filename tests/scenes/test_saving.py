import pygame
import pytest
from pygame import K_ESCAPE, K_RETURN, K_SPACE, K_r, K_z

from game.field.figures import position
from game.rules.catalogue import GAMES
from game.rules.events import TurnBegan
from game.scenes.launch import scene_for
from game.scenes.match import MatchScene
from game.scenes.menu import QuestionScene
from game.scenes.saves.replay import ReplayScene
from game.scenes.stack import Speed
from game.storage.home import user_folder
from game.storage.records.shelf import save_game, saved_games
from game.systems.ai import StandingOrder
from tests.records.matches import finished, played_to, questions, showing_of, state


@pytest.mark.rule("UX-autosave")
def test_each_turn_is_saved_and_continue_is_one_click(game):
    battle = game.fight("lanthorn", "carillon")
    for seat in (0, 1, 0):
        game.turn_of(seat)
        battle.autosaver.finish()
    turns = sum(isinstance(event, TurnBegan) for event in battle.playback.log)
    assert len(saved_games()) == turns >= 3
    assert len(set(saved_games()[0].label.thumbnail)) > 20
    game.press(K_RETURN)
    game.until(lambda: battle.helm)
    game.press(K_ESCAPE)
    game.click_on("leave", "CONTINUE")
    assert game.top is not battle
    assert state(game.top.showing) == state(battle.showing)


@pytest.mark.rule("UX-autosave")
def test_an_unwritable_folder_is_a_warning_on_the_screen(game, home):
    home.parent.mkdir(exist_ok=True)
    home.write_text("a file where the folder should be")
    battle = game.fight("lanthorn", "carillon")
    game.until(lambda: battle.helm)
    battle.autosaver.finish()
    game.frames()
    assert "No autosave" in battle.notice.text


@pytest.mark.rule("UX-undo-move")
def test_one_key_takes_back_a_move_and_then_says_why_not(game):
    battle = game.fight("lanthorn", "carillon")
    actor, before = game.turn_of(0).decision.actor, state(battle.showing)
    start = position(battle.playback.world, actor)
    game.press(K_RETURN)
    game.until(lambda: battle.helm)
    assert position(battle.playback.world, actor) != start
    game.press(K_z)
    assert (state(battle.showing), battle.playback.stage.actors[actor].place.at) == (before, start)
    game.press(K_z)
    assert battle.notice.text == "No undo: dice have been rolled since."


@pytest.mark.rule("UX-recap")
def test_the_recap_starts_where_my_last_turn_ended(game):
    battle = game.fight("lanthorn", "morchella", players=("human", "normal"))
    game.turn_of(0)
    game.press(K_SPACE, K_SPACE)
    mine = game.turn_of(0).decision.actor
    game.press(K_r)
    turns = [event.figure for event in game.top.events if isinstance(event, TurnBegan)]
    assert (isinstance(game.top.events[0], TurnBegan), turns[0] != mine, turns[1:]) == (True, True, [mine])
    assert len(game.top.events) < len(battle.playback.log)


@pytest.mark.rule("UX-reaction-calm")
@pytest.mark.parametrize("order", list(StandingOrder))
def test_a_standing_order_answers_reactions(game, order):
    showing = showing_of("invasion")
    reaction = next(question for question in questions(showing) if question.reaction)
    game.stack.push(battle := scene_for(game.stack, showing))
    game.frames()
    game.press(pygame.K_i)
    game.click_on(*["reactions"] * list(StandingOrder).index(order), "close")
    game.frames(5)
    asked = battle.helm is not None and battle.helm.orders.decision is reaction
    assert asked == (order is StandingOrder.ASK)
    later = [each for each in questions(showing) if each.reaction and each.actor == reaction.actor]
    assert bool(later) == asked


def match_on(game):
    """It may be under the curtain."""
    return next(scene for scene in game.stack.scenes if isinstance(scene, MatchScene))


@pytest.mark.rule("UX-save-compat")
@pytest.mark.parametrize("name", GAMES)
def test_a_game_saved_from_the_pause_menu_is_listed_beside_a_bad_one_and_loads(game, name):
    showing = played_to(showing_of(name), 4)
    game.stack.push(scene_for(game.stack, showing))
    match = game.top
    game.frames()
    match.pause()
    game.click_on("Save")
    match.close()
    (user_folder("saves") / "bad.kaiju").write_text("?")
    game.click_on("SAVES", "save-1")
    assert isinstance(game.top, QuestionScene)
    assert "not a Kaiju Matinee record" in game.top.hint()
    game.click_on("Cancel", "save-0", "Play on")
    assert state(match_on(game).showing) == state(showing)


@pytest.mark.rule("UX-replay")
@pytest.mark.parametrize("name", GAMES)
def test_a_replay_pauses_steps_seeks_reaches_the_same_end_and_is_played_on(game, name):
    showing = finished(showing_of(name))
    save_game(showing)
    game.set_speed(Speed.INSTANT)
    game.click_on("SAVES", "save-0", "Watch the replay")
    replay = game.top.replay
    game.press(K_SPACE)
    game.frames(20)
    paused = replay.bookmark.beat
    game.frames(5)
    game.click_on("step")
    game.frames(20)
    events = [count for _, count in replay.archive.counts]
    assert replay.bookmark.beat > paused
    assert events[replay.bookmark.beat] == events[paused + 1]  # it goes on only past beats that show nothing
    game.click_on("later", "later", "later")
    later = replay.bookmark.beat
    game.click_on("earlier")
    assert paused < replay.bookmark.beat < later
    game.click((600, 21))
    game.press(K_SPACE)
    game.until(lambda: replay.at_end)
    game.frames(20)
    assert isinstance(game.top, ReplayScene)
    assert (replay.match.world, replay.differing) == (showing.referee.match.world, [])
    game.click((320, 21))
    game.click_on("play-on")
    assert state(finished(match_on(game).showing)) == state(showing)
