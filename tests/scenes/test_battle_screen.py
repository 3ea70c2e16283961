import pygame
import pytest

from game.art.dice import Throw
from game.art.palette import CYAN, RED
from game.field.battlefield import Battlefield
from game.field.figures import position
from game.field.geometry import Point
from game.rules.codex import look_up
from game.rules.events import Rolled
from game.rules.odds import Result, Tone, percent
from game.scenes.battle.layout import VIEWPORT
from game.scenes.battle.odds_panel import fitted
from game.scenes.log import LogScene
from game.scenes.pause import PauseScene
from game.scenes.stack import Speed
from tests.scenes.driver import town


def pixels(game, box):
    area = game.canvas.subsurface(box.clip(VIEWPORT))
    return [tuple(area.get_at((x, y)))[:3] for x in range(area.width) for y in range(area.height)]


@pytest.mark.rule("UX-move-preview")
def test_a_move_does_what_was_shown_round_a_building(game, words):
    game.fight("squallix", "carillon", map=town((8, 6, 10, 10, 3), spawns=((6, 8), (26, 8))))
    orders = game.turn_of(0)
    assert CYAN in pixels(game, VIEWPORT)
    game.point(game.on_screen(Point(9, 12)))
    route = orders.route
    assert len(route.way) > 1
    assert route.way[-1] == pytest.approx((9, 12), abs=0.07)
    assert f"{route.cost:.1f} of" in words()
    game.click(game.on_screen(Point(9, 12)))
    game.until(lambda: game.top.helm)
    assert position(game.top.playback.world, orders.decision.actor) == route.way[-1]


@pytest.mark.rule("UX-move-preview")
def test_the_arrows_steer_the_same_preview(game):
    game.fight("squallix", "carillon", map=town(spawns=((6, 8), (26, 8))))
    orders = game.turn_of(0)
    start = orders.route.way[-1]
    game.press(*[pygame.K_LEFT] * 4, pygame.K_UP)
    shown = orders.route.way[-1]
    assert shown == pytest.approx((start.x - 2, start.y - 0.5))
    game.press(pygame.K_RETURN)
    game.until(lambda: game.top.helm)
    assert position(game.top.playback.world, orders.decision.actor) == shown


@pytest.mark.rule("UX-odds-preview")
def test_an_attack_shows_both_pools_each_modifier_and_each_result_for_free(game, words):
    battle = game.fight("carillon", "morchella", map=town(spawns=((6, 8), (9, 8))))
    orders = game.turn_of(0)
    before = (battle.playback.referee.match.world.digest(), battle.playback.referee.dice.state)
    game.click_card("Grab")
    game.point((320, 30))
    game.press(pygame.K_4)
    text, forecast = words(), orders.forecast
    assert len(forecast.pools) == 2
    for pool in forecast.pools:
        assert f"{pool.dice} dice" in text
        assert all(f"{mod.label.lower()} {mod.amount:+}" in text for mod in pool.modifiers)
    assert all(f"{percent(result.chance)} {result.label.lower()}" in text for result in forecast.results)
    assert "beaten: a free strike" in text
    game.press(pygame.K_1)
    assert (battle.playback.referee.match.world.digest(), battle.playback.referee.dice.state) == before


def test_many_results_are_pooled_without_losing_any_chance():
    results = (Result("Miss", 0.1, Tone.BAD), *(Result(str(n), 0.05, Tone.GOOD) for n in range(1, 19)))
    bars = fitted(results, 110)
    assert len(bars) < 9
    assert bars[0] == results[0]
    assert bars[-1].label.endswith("18")
    assert sum(bar.chance for bar in bars) == pytest.approx(1)


def test_a_near_certainty_is_not_called_certain():
    assert [percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)] == ["0", "<1", "50", ">99", "100"]


@pytest.mark.rule("UX-why-not")
def test_a_refused_card_gives_its_reason_and_does_nothing(game, words):
    battle = game.fight("lanthorn", "carillon")
    orders = game.turn_of(0)
    game.press(pygame.K_4)
    assert "too far: the gap is 8.0 in" in words()
    game.press(pygame.K_RETURN)
    assert battle.helm.orders is orders


@pytest.mark.rule("UX-why-not")
def test_blocked_sight_marks_the_blocker(game, words):
    battle = game.fight("lanthorn", "carillon", map=town((10, 7, 12, 9, 7), (10, 13, 12, 15, 1)))
    orders = game.turn_of(0)
    game.press(pygame.K_2)
    text = words()
    assert "no line of sight" in text
    assert "in the way" in text
    stage = battle.playback.stage
    assert orders.blocker == next(iter(stage.world.the(Battlefield).standing))
    assert tuple(game.canvas.get_at(stage.box_of(orders.blocker).move(stage.camera.origin).center))[:3] == RED


@pytest.mark.rule("UX-see-behind")
def test_a_monster_behind_a_tower_is_seen_picked_and_labelled(game):
    def enemy_on_screen(*buildings):
        battle = game.fight("lanthorn", "carillon", map=town(*buildings))
        orders, stage = game.turn_of(0), battle.playback.stage
        game.press(pygame.K_2)
        actor = stage.actors[orders.target]
        sprite = pygame.Surface((2000, 1000), pygame.SRCALPHA)
        actor.draw(sprite, stage.camera.origin)
        box = actor.box.move(stage.camera.origin)
        spots = [(x, y) for x in range(box.left, box.right) for y in range(box.top, box.bottom)]
        body = [spot for spot in spots if sprite.get_at(spot).a]
        assert stage.figure_at(actor.box.center) == orders.target
        assert actor.colour in pixels(game, pygame.Rect(box.left, box.bottom + 6, box.width, 5))
        return sum(game.canvas.get_at(spot) == sprite.get_at(spot) for spot in body) / len(body)

    assert enemy_on_screen((14, 9, 18, 12, 10)) > 0.6 * enemy_on_screen()


@pytest.mark.rule("UX-dice-shown")
def test_each_roll_is_thrown_on_the_table_and_kept_in_the_log(game, words, monkeypatch):
    thrown, battle = [], game.fight("lanthorn", "carillon", speed=Speed.FAST)
    monkeypatch.setattr(
        "game.scenes.battle.signs.Throw", lambda *what: thrown.append(what[1]) or Throw(*what)
    )
    game.turn_of(0)
    game.press(pygame.K_2, pygame.K_RETURN)
    game.until(lambda: battle.helm)
    rolls = [event for event in battle.playback.log if isinstance(event, Rolled)]
    assert thrown == [roll.faces for roll in rolls if roll.faces]
    game.press(pygame.K_l)
    assert isinstance(game.top, LogScene)
    assert [event for event in game.top.events if isinstance(event, Rolled)] == rolls
    while getattr(game.top.events[game.top.chosen], "rule", "") != "INV-blast-fire":
        game.press(pygame.K_UP)
    text = words()
    assert look_up("INV-blast-fire").title.lower() in text
    assert "medium range" in text


def test_ending_a_turn_with_an_attack_unused_asks_first(game, words):
    battle = game.fight("lanthorn", "carillon")
    orders = game.turn_of(0)
    game.press(pygame.K_SPACE)
    assert battle.helm.orders is orders
    assert "you can still attack" in words()
    game.press(pygame.K_SPACE)
    assert battle.helm is None or battle.helm.orders is not orders


def test_a_second_press_after_a_skip_does_not_answer_the_question(game):
    battle = game.fight("lanthorn", "carillon", speed=Speed.NORMAL)
    game.press(pygame.K_RETURN, pygame.K_RETURN)
    assert battle.helm is not None
    assert battle.playback.referee.decisions == 0


def test_pausing_stops_the_battle_and_escape_backs_out_one_step(game):
    battle = game.fight("lanthorn", "carillon", players=("normal", "normal"), speed=Speed.NORMAL)
    game.frames(3)
    game.press(pygame.K_ESCAPE)
    shown = len(battle.playback.log)
    game.click_on("restart")
    game.frames(20)
    game.press(pygame.K_ESCAPE)
    assert isinstance(game.top, PauseScene)
    assert len(battle.playback.log) == shown
    game.press(pygame.K_ESCAPE)
    assert game.top is battle
