import pygame
import pytest

from game.field.figures import Place
from game.field.regions import Region
from game.rules.cast import Side
from game.rules.events import Moved
from game.rules.targets import Targets
from game.scenes.battle.card_row import card_boxes
from game.scenes.battle.scene import BattleScene
from game.scenes.battle.top_bar import BUTTONS
from game.scenes.result import ResultScene
from game.scenes.stack import Speed
from game.scenes.title import TitleScene
from game.ui.intents import Command
from tools import screenshots


def play_to_the_end(game, answer):
    battle = game.top
    for _ in range(4000):
        if game.top is not battle:
            return battle.playback
        if battle.helm:
            answer(battle.helm.orders)
        else:
            game.frames()
    raise AssertionError("The battle never ended")


@pytest.mark.rule("UX-quick-start")
def test_two_presses_make_the_first_move(game):
    assert isinstance(game.top, TitleScene)
    game.press(pygame.K_RETURN)
    game.until(lambda: game.top.helm)
    playback, mine = game.top.playback, game.top.helm.orders.decision.actor
    assert [seat.player for seat in playback.lineup.seats] == ["human", "normal"]
    before = len(playback.log)
    game.press(pygame.K_RETURN)
    assert any(isinstance(event, Moved) and event.figure == mine for event in playback.log[before:])


def test_keys_alone_play_from_the_title_to_the_result_and_a_rematch(game):
    game.press(pygame.K_RETURN, pygame.K_f, pygame.K_f)

    def answer(orders):
        game.press(pygame.K_RETURN if orders.choice else pygame.K_SPACE)

    playback = play_to_the_end(game, answer)
    assert isinstance(game.top, ResultScene)
    (winner,) = playback.referee.match.outcome.winners
    assert playback.lineup.seats[winner].sheet.name.upper() in game.top.page.headline
    game.press(pygame.K_r)
    assert isinstance(game.top, BattleScene)
    assert game.top.playback is not playback
    assert game.top.playback.lineup.seats == playback.lineup.seats
    assert len(game.stack.scenes) == 2


def test_the_mouse_alone_sets_up_and_plays_a_hot_seat_game(game):
    game.click_on("SET UP A BATTLE")
    game.click(game.widget("player@1").box.move(3, 8).topleft)
    while game.top.lineup.seats[1].player != "human":
        game.click_on("player@1")
    game.click_on("fight")
    game.click(BUTTONS[Command.BACK][1].center)
    game.click_on("settings", "human_speed", "human_speed", "computer_speed", "computer_speed", "done")
    game.click_on("resume")
    seats = set()

    def answer(orders):
        seats.add(orders.decision.seat)
        stage = game.top.playback.stage
        stage.camera.settle()
        if orders.choice and isinstance(orders.option.aim, Region):
            game.click(game.on_screen(orders.route.way[-1]))
        elif orders.choice and isinstance(orders.option.aim, Targets):
            game.click_card(orders.card.name)
        if game.top.helm and game.top.helm.orders is orders:
            wanted = orders.passing or orders.option
            game.click(next(box.center for card, box in card_boxes(orders) if wanted in card.options))

    playback = play_to_the_end(game, answer)
    assert seats == {0, 1}
    assert len(playback.world.all(Place)) < len(playback.world.all(Side))
    game.frames(10)
    game.click_on("Leave", "back")
    assert isinstance(game.top, TitleScene)


@pytest.mark.rule("UX-anim-speed")
def test_every_speed_and_skipping_give_the_same_battle_in_less_and_less_time(game):
    frames, ends = [], set()
    for speed, skip in (
        (Speed.NORMAL, False),
        (Speed.FAST, False),
        (Speed.INSTANT, False),
        (Speed.NORMAL, True),
    ):
        battle = game.fight(
            "lanthorn", "carillon", players=("normal", "normal"), speed=speed, round_limit="3"
        )
        frames.append(0)
        while battle.playback.referee.match.outcome is None:
            if skip:
                battle.handle(Command.CONFIRM)
            battle.update(1 / 30)
            frames[-1] += 1
        ends.add((battle.playback.world.digest(), tuple(battle.playback.log)))
        battle.close()
    assert len(ends) == 1
    assert frames[0] > 1.8 * frames[1] > 3 * frames[2]
    assert frames[3] < frames[0] / 4


@pytest.mark.rule("UX-anim-speed")
def test_computer_turns_have_a_speed_of_their_own(game):
    battle = game.fight("lanthorn", "carillon", players=("human", "normal"), speed=Speed.NORMAL)
    game.stack.preferences.computer_speed = Speed.FAST
    game.until(lambda: battle.helm)
    assert battle.playback.rate == 1
    mine = battle.playback.acting
    game.press(pygame.K_SPACE, pygame.K_SPACE)
    game.until(lambda: battle.playback.acting != mine or (battle.helm and game.press(pygame.K_SPACE)))
    assert battle.playback.rate > 1


def test_the_screenshot_tool_pictures_the_front_of_house(tmp_path):
    pictures = screenshots.take(tmp_path, "front-of-house", scale=1)
    assert len({picture.read_bytes() for picture in pictures}) == len(pictures) >= 3
