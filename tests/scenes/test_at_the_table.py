"""The curtain, threats, hints, conceding and changing seats."""

import pygame
import pytest

from game.field.figures import position
from game.rules.cast import rivals_of
from game.rules.catalogue import GAMES, MONSTER_GAMES
from game.rules.events import RoundBegan, TurnBegan
from game.rules.level.components import Activation, square_of
from game.scenes.battle.curtain import CurtainScene
from game.scenes.codex.scene import CodexScene
from game.scenes.launch import scene_for
from game.scenes.stack import Speed
from game.storage.records.showing import load_showing
from tests.records.matches import played_to, showing_of, written

rule = pytest.mark.rule


def opened(game, name, count=4, players=("human", "normal")):
    game.set_speed(Speed.INSTANT)
    game.stack.push(scene := scene_for(game.stack, played_to(showing_of(name, players=players), count)))
    game.frames(15)
    return scene


@rule("UX-seat-curtain")
def test_the_curtain_falls_between_humans_with_secrets_and_needs_a_fresh_press(game, tmp_path):
    battle = game.show("escape", "kilnback", "vesperine")
    orders = game.asked(lambda decision: decision.options[0].id == "walk")
    seat = orders.decision.seat
    while game.top is battle:
        assert battle.showing.viewer == seat
        game.press(pygame.K_SPACE) if battle.helm else game.frames()
    assert isinstance(game.top, CurtainScene)
    assert f"Player {2 - seat}" in game.top.who
    game.press(pygame.K_RETURN, pygame.K_SPACE)
    assert (game.top.opaque, battle.showing.viewer, battle.helm) == (True, seat, None)
    assert load_showing(written(battle.showing, tmp_path / "save")).viewer is None
    game.frames(6)
    game.press(pygame.K_RETURN)
    assert (game.top, battle.showing.viewer) == (battle, 1 - seat)


@rule("UX-seat-curtain")
@pytest.mark.parametrize(
    ("name", "players"), [("destroy", ("human", "human")), ("escape", ("human", "normal"))]
)
def test_there_is_no_curtain_without_secrets_between_humans(game, name, players):
    battle = game.show(name, players=players)
    for _ in range(25):
        game.press(pygame.K_RETURN if battle.helm and not battle.helm.orders.passing else pygame.K_SPACE)
        assert not isinstance(game.top, CurtainScene)


@rule("UX-threat-view")
@pytest.mark.parametrize("name", MONSTER_GAMES)
def test_one_key_shows_where_enemies_can_strike(game, name):
    battle = game.show(name, players=("human", "normal"), seed=2)
    orders = game.asked(lambda it: it.passing == "end" and rivals_of(battle.playback.world, it.actor))
    world, book = battle.playback.world, battle.lineup.book
    reaches = [
        (it, mark) for it in rivals_of(world, orders.decision.actor) for mark in book.threat(world, it)
    ]
    assert reaches
    assert all(mark.centre == position(world, rival) and mark.radius > 2 for rival, mark in reaches)
    game.press(pygame.K_x)
    assert battle.threats is not None
    game.press(pygame.K_x)
    assert battle.threats is None


@rule("UX-threat-view")
def test_the_platformer_marks_the_squares_that_foes_could_attack(game):
    scene = opened(game, "level", 12)
    game.press(pygame.K_x)
    world = scene.playback.world
    foes = [square_of(world, foe) for foe in rivals_of(world, world.the(Activation).figure)]
    distances = [min(max(abs(x - fx), abs(y - fy)) for fx, fy in foes) for x, y in scene.threats]
    assert 1 in distances
    assert 5 <= max(distances) <= 7


@pytest.mark.parametrize("name", MONSTER_GAMES)
def test_a_hint_sets_up_what_hard_would_do_and_plays_nothing(game, name):
    battle = game.show(name, players=("human", "normal"), seed=2)
    orders = game.asked(lambda decision: decision.passing == "end")
    referee, computers = battle.playback.referee, battle.showing.computers
    decisions = referee.decisions
    game.press(pygame.K_h)
    assert orders.choice == computers.hint(referee.match, orders.decision, decisions)
    assert (referee.decisions, battle.notice.text[:5]) == (decisions, "Hint:")


@pytest.mark.parametrize("name", GAMES)
def test_conceding_gives_the_other_side_the_win(game, name):
    scene = opened(game, name)
    scene.pause()
    game.click_on("Seats and conceding", "concede", "Concede")
    game.until(lambda: scene.showing.referee.match.outcome)
    assert scene.showing.referee.match.outcome.winners == (1,)


@pytest.mark.parametrize("name", GAMES)
def test_a_seat_is_handed_to_the_computer_and_another_is_taken_over(game, name):
    scene = opened(game, name)
    scene.pause()
    game.click_on("Seats and conceding", "seat-0", "seat-1", "seat-1", "close")
    assert [seat.player for seat in scene.lineup.seats] == ["random", "human"]
    game.until(lambda: scene.showing.question)
    assert scene.showing.question.seat == 1


@rule("UX-rules-at-hand")
@pytest.mark.parametrize("name", GAMES)
def test_the_codex_opens_at_the_rule_in_hand_and_is_searched(game, name, words):
    scene = opened(game, name)
    game.press(pygame.K_F1)
    codex = game.top
    assert isinstance(codex, CodexScene)
    assert (codex.row.rule, codex.tab.game.id) == (scene.rule_at_hand(), name)
    setting = GAMES[name].settings[0]
    assert setting.label in [row.title for row in codex.tabs[0].rows]
    game.type("zzzz")
    assert "no rule here" in words()
    game.press(pygame.K_ESCAPE)
    game.type("fall")
    assert 0 < len(codex.tab.rows) < 40
    assert "fall" in words()


@rule("UX-rules-at-hand")
def test_a_power_in_a_dossier_opens_its_page(game):
    game.show("destroy", "haaragh", "haaragh")
    game.asked()
    game.press(pygame.K_i)
    game.click(next(it for it in game.top.form.widgets if it.rule == "DAM-power-burrowing").box.center)
    assert game.top.row.rule == "DAM-power-burrowing"


@pytest.mark.parametrize("name", GAMES)
def test_the_computer_finishes_one_turn_and_gives_the_seat_back(game, name):
    scene = opened(game, name)
    referee, before = scene.showing.referee, len(scene.showing.referee.log)
    game.press(pygame.K_c)
    game.until(lambda: scene.showing.question)
    assert any(isinstance(event, TurnBegan | RoundBegan) for event in referee.log[before:])
