"""A side question can be answered once and for all, and that can be taken back."""

import pygame
import pytest
from msgspec.structs import replace

from game.engine.decisions import Choice, Decision, Option
from game.rules.invasion.components import Hits, Purse
from game.scenes.battle.habits import Habits
from game.scenes.battle.scene import BattleScene
from game.storage.records.showing import load_showing
from game.systems.ai import Situation
from tests.records.matches import written
from tests.scenes.driver import town

TOUCHING = town(spawns=((10, 8), (12, 8)))


def about_venom(decision):
    return decision.passing == "strike"


def about_a_reroll(decision):
    return decision.seat == 0 and decision.options[0].id == "reroll"


def venomous(game):
    return game.show("destroy", "terminus", "marrowgore", map=TOUCHING), about_venom


def rich(game):
    battle = game.fight("carillon", "morchella", map=TOUCHING)
    game.turn_of(0)
    match = battle.playback.referee.match
    for figure in list(match.world.all(Purse)):
        match.world.change(figure, Purse, mp=99)
        match.world.put(figure, Hits(200, 200))
    return battle, about_a_reroll


def play_on(game, battle, wanted):
    """Until the rules next ask it. Returns the answer that a habit gave, if one did."""
    playback, given = battle.playback, []
    decide = playback.decide

    def spy(choice):
        if wanted(playback.question):
            given.append(choice.option)
        decide(choice)

    playback.decide = spy
    while not given:
        game.until(lambda: battle.helm or given, 300)
        if not given:
            if wanted(decision := battle.helm.orders.decision):
                break
            decide(battle.showing.computers.deputy(Situation(playback.world.copy(), decision, 0)))
            game.frames()
    del playback.decide
    return next(iter(given), None)


@pytest.mark.parametrize("start", [venomous, rich])
@pytest.mark.parametrize("by_mouse", [False, True])
def test_one_press_answers_for_good_and_another_has_it_asked_again(game, words, start, by_mouse):
    battle, wanted = start(game)
    passing = game.asked(wanted).passing
    assert f"always {passing.label.lower()} (g)" in words()
    button = next(each for each in battle.always_buttons() if each.option is passing)
    game.click(button.box.center) if by_mouse else game.press(pygame.K_g)
    assert play_on(game, battle, wanted) == passing.id
    game.asked(lambda decision: decision.seat == 0 and not decision.prompt)
    assert "ask me again (g)" in words()
    game.click((10, 280)) if by_mouse else game.press(pygame.K_g)
    assert "ask me again" not in words()
    assert play_on(game, battle, wanted) is None


def test_a_save_keeps_the_answers(game, words, tmp_path):
    battle, wanted = venomous(game)
    passing = game.asked(wanted).passing
    game.press(pygame.K_g)
    loaded = BattleScene(battle.stack, load_showing(written(battle.showing, tmp_path / "save")))
    battle.close()
    battle.stack.push(loaded)
    assert play_on(game, loaded, wanted) == passing.id
    assert f"always {passing.label.lower()}" in words()


def test_an_undo_stops_at_a_question_that_has_a_habit(game):
    battle = game.show("destroy", "terminus", "marrowgore")
    orders = game.asked(lambda decision: decision.passing == "stay")
    game.click(next(each.box.center for each in battle.always_buttons() if each.option is orders.passing))
    game.until(lambda: battle.helm)
    assert battle.helm.orders.decision != orders.decision
    game.press(pygame.K_z)
    game.frames(3)
    assert battle.helm.orders.decision.prompt == orders.decision.prompt


def test_a_turn_cannot_be_answered_for_good(game):
    battle = game.fight("carillon", "morchella")
    orders = game.turn_of(0)
    game.press(pygame.K_g)
    assert (battle.always_buttons(), battle.helm.orders) == ([], orders)


def test_a_habit_covers_one_figures_one_question_and_only_while_its_answer_is_open():
    pay, decline = Option("pay", "Pay", "one"), Option("pass", "Pass", "one")
    asked, habits = Decision(0, 5, "Pay for this?", (pay, decline), passing="pass"), Habits([])
    habits.form(asked, pay)
    assert habits.answer(replace(asked, prompt="Pay for that?")) == Choice("pay")
    assert habits.answer(replace(asked, actor=6)) is None
    assert habits.answer(replace(asked, options=(replace(pay, rule="another"), decline))) is None
    assert habits.answer(replace(asked, options=(replace(pay, refusal="Too dear"), decline))) is None
    habits.drop(1)
    assert habits.answer(asked) == Choice("pay")
