import pygame
import pytest

from game.engine.decisions import Choice
from game.field.battlefield import Lot
from game.rules.events import Battered, Damaged
from game.scenes.app import App
from game.scenes.result import ResultScene
from game.scenes.stack import Speed
from game.scenes.tips import TipsScene, tips
from game.scenes.tutorial import LESSONS
from tests.scenes.test_at_the_table import opened

rule = pytest.mark.rule


@pytest.fixture
def battle(game):
    game.set_speed(Speed.INSTANT)
    game.click_on("TUTORIAL", "OK")
    return game.top


def smash(game, orders):
    orders.select(next(option for option in orders.decision.open_options if option.id.startswith("blast")))
    lots = (each for each in orders.option.aim.candidates(orders.world) if orders.world.has(each, Lot))
    orders.adopt(Choice(orders.option.id, next(lots)))
    game.press(pygame.K_RETURN)


def attack(game, orders, prefix):
    orders.select(next(option for option in orders.attacks if option.id.startswith(prefix)))
    game.press(pygame.K_RETURN)


@rule("UX-learn-by-play")
def test_doing_as_the_coach_says_ends_each_lesson_and_then_the_battle(game, battle, words):
    keys = {0: [pygame.K_d], 2: [pygame.K_RETURN], 3: [pygame.K_z], 10: [pygame.K_SPACE], 6: [pygame.K_x]}
    keys |= {5: [pygame.K_l, pygame.K_ESCAPE], 1: [pygame.K_i, pygame.K_ESCAPE], 7: [pygame.K_h]}
    keys |= {11: [pygame.K_1, pygame.K_DOWN, pygame.K_DOWN, pygame.K_RETURN]}
    taught = []
    while battle.coach.left:
        orders = game.asked(lambda _: battle.coach.lesson)
        taught.append(place := LESSONS.index(battle.coach.lesson))
        assert f"lesson {len(taught)} of {len(LESSONS)}" in words()
        if place in keys:
            game.press(*keys[place])
        elif place == 8:
            smash(game, orders)
        else:
            attack(game, orders, "blast" if place == 4 else "claws")
        game.until(lambda: LESSONS[taught[-1]] not in battle.coach.left, most=20)
    assert sorted(taught) == list(range(len(LESSONS)))
    assert taught[-1] == len(LESSONS) - 1
    with pytest.raises(AssertionError, match="never asked"):
        game.asked(lambda _: False)
    assert isinstance(game.top, ResultScene)
    assert battle.playback.referee.match.outcome.winners == (0,)


def test_the_tutorial_says_who_you_are_before_anything_happens(game, words):
    game.click_on("TUTORIAL")
    battle = game.stack.scenes[-2]
    game.frames(50)
    assert "you are lanthorn" in words()
    assert not battle.playback.referee.log
    game.set_speed(Speed.INSTANT)
    game.click_on("OK")
    game.asked()
    kinds = {type(event) for event in battle.playback.referee.log}
    assert (Battered in kinds, Damaged in kinds) == (True, False)


@rule("UX-learn-by-play")
def test_the_lessons_can_be_skipped_and_the_goal_is_one_key_away(game, battle, words):
    game.asked()
    game.press(pygame.K_BACKSPACE)
    assert (battle.coach.left, "lesson" in words()) == ([], False)
    game.press(pygame.K_v)
    assert "rounds left" in words()


@rule("UX-learn-by-play")
@pytest.mark.parametrize("name", [name for name in tips() if "/" not in name])
def test_the_cards_for_a_game_are_shown_once(game, name):
    game.stack.preferences.seen.clear()
    scene = opened(game, name)
    assert isinstance(game.top, TipsScene)
    game.press(*[pygame.K_RETURN] * len(tips()[name]))
    assert game.top is scene
    scene.close()
    assert opened(game, name) is game.top
    assert name in App().stack.preferences.seen


def test_a_pupil_who_walks_off_without_looking_round_is_not_held_at_the_first_lesson(game, battle):
    game.asked()
    game.press(pygame.K_RETURN)
    game.asked()
    assert battle.coach.lesson is LESSONS[1]
