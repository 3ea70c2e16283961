"""Random builds under every advanced rule, with each option that comes up shown and taken by the keys."""

import os

import pygame
import pytest
from msgspec.structs import replace

from game.engine.dice import Dice
from game.rules.invasion.book import INVASION
from game.scenes.battle.card_row import card_boxes, tab_boxes
from game.scenes.battle.scene import BattleScene
from game.scenes.stack import Speed
from game.storage.lineup import Seating, invent_sheets, stock_lineup
from game.storage.maps import stock_map
from game.ui.window import CANVAS

OPTIONS = {"ram": "on", "intimidate": "on", "start_mp": "10", "round_limit": "5", "reactions": "always"}


@pytest.mark.parametrize("seed", range(int(os.environ.get("KAIJU_SOAK", 2))))
def test_every_option_can_be_seen_and_taken(game, seed):
    dice, scenario = Dice(seed), INVASION.scenarios[seed % 3]
    sheets = invent_sheets("invasion", min(3, scenario.seats[-1]), seed)
    seats = tuple(Seating("human", sheet, team) for team, sheet in enumerate(sheets))
    options = {**OPTIONS, "flight": dice.pick(("lands", "lingers"))}
    city = stock_map(dice.pick(("volcano", "harbour", "river")))
    lineup = replace(
        stock_lineup(["human"], seed), scenario=scenario.id, seats=seats, options=options, map=city
    )
    game.set_speed(Speed.INSTANT)
    game.stack.push(battle := BattleScene(game.stack, lineup))
    shown = set()
    while True:
        game.until(lambda: battle.helm or game.top is not battle)
        if game.top is not battle:
            break
        orders, takeable = battle.helm.orders, []
        for option in orders.decision.options:
            orders.select(option)
            takeable += (
                [option] * (1 if option is orders.passing else 4) * bool(orders.choice and not option.final)
            )
            if (option.id, bool(option.refusal)) not in shown:
                shown.add((option.id, bool(option.refusal)))
                game.frames()
                assert all(CANVAS.contains(box) for _, box in (*card_boxes(orders), *tab_boxes(orders)))
        orders.select(dice.pick(takeable))
        decisions = battle.playback.referee.decisions
        game.press(pygame.K_RETURN)
        assert battle.playback.referee.decisions > decisions
    assert battle.playback.referee.match.outcome
