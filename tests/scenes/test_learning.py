import pygame
import pytest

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
    game.click_on("TUTORIAL")
    return game.top


def attack(game, orders, prefix):
    orders.select(next(option for option in orders.attacks if option.id.startswith(prefix)))
    game.press(pygame.K_RETURN)


@rule("UX-learn-by-play")
def test_doing_as_the_coach_says_ends_each_lesson_and_then_the_battle(game, battle, words):
    keys = {0: [pygame.K_d], 1: [pygame.K_RETURN], 2: [pygame.K_z], 5: [pygame.K_SPACE], 6: [pygame.K_x]}
    keys |= {7: [pygame.K_l, pygame.K_ESCAPE], 8: [pygame.K_i, pygame.K_ESCAPE], 9: [pygame.K_h]}
    taught = []
    while battle.coach.left:
        orders = game.asked(lambda _: battle.coach.lesson)
        taught.append(place := LESSONS.index(battle.coach.lesson))
        assert f"lesson {len(taught)} of {len(LESSONS)}" in words()
        if place in keys:
            game.press(*keys[place])
        else:
            attack(game, orders, "blast" if place == 3 else "claws")
        game.until(lambda: LESSONS[taught[-1]] not in battle.coach.left, most=20)
    assert sorted(taught) == list(range(len(LESSONS)))
    with pytest.raises(AssertionError, match="never asked"):
        game.asked(lambda _: False)
    assert isinstance(game.top, ResultScene)


@rule("UX-learn-by-play")
def test_the_lessons_can_be_skipped_and_the_goal_is_one_key_away(game, battle, words):
    game.asked()
    game.press(pygame.K_BACKSPACE)
    assert (battle.coach.left, "lesson" in words()) == ([], False)
    game.press(pygame.K_v)
    assert "rounds left" in words()


@rule("UX-learn-by-play")
@pytest.mark.parametrize("name", tips())
def test_the_cards_for_a_game_are_shown_once(game, name):
    game.stack.preferences.seen.clear()
    scene = opened(game, name)
    assert isinstance(game.top, TipsScene)
    game.press(*[pygame.K_RETURN] * len(tips()[name]))
    assert game.top is scene
    scene.close()
    assert opened(game, name) is game.top
    assert name in App().stack.preferences.seen
