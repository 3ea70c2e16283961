import math

import pygame
import pytest
from msgspec.structs import replace

from game.ai.players import NORMAL, thinkers_for
from game.engine.match import Outcome
from game.engine.world import TABLE
from game.rules.invasion.book import INVASION
from game.scenes.career.awards import AwardsScene
from game.scenes.career.ending import EndingScene
from game.scenes.career.tour import TourScene
from game.scenes.result import ResultScene
from game.scenes.stack import Speed
from game.storage.careers import pay_careers, tour_lineup, tour_of
from game.storage.monsters import save_monster
from game.storage.sheets import read_sheet
from tests.storage.test_sheets import keep

STOPS = tour_of("invasion").stops


def on_tour(stops_won):
    return save_monster(replace(read_sheet(keep("gravok.toml")), tours={"invasion": stops_won}))


def ended(lineup, *winners):
    world = lineup.rules.start(lineup.terms).world
    world.put(TABLE, Outcome(winners, "INV-scenario-monster-vs-monster"))
    return world


def career_of(filed):
    return read_sheet(filed.path).sheet.builds["invasion"].career


@pytest.mark.parametrize("number", range(len(STOPS) + 1))
def test_every_stop_can_be_played(number):
    lineup = tour_lineup("invasion", on_tour(number), 1)
    assert INVASION.read_options(lineup.options) == lineup.options
    assert not any(INVASION.faults(seat.sheet.builds["invasion"]) for seat in lineup.seats)
    assert lineup.start()[0].advance(math.inf) is not None


def test_rivals_only_get_stronger():
    growth = [tour_of("invasion").stop(number).growth for number in range(2 * len(STOPS))]
    assert growth == sorted(growth)
    last = tour_lineup("invasion", on_tour(len(STOPS) - 1), 1).seats[1].sheet.builds["invasion"]
    assert last.hits > INVASION.reborn(last).hits


def test_a_win_pays_once_and_moves_the_tour_on():
    filed = on_tour(1)
    lineup = tour_lineup("invasion", filed, 1)
    first, again = (pay_careers(lineup, ended(lineup, 0))[0] for _ in range(2))
    assert (first.trouble, again.awards) == ("", ())
    career = career_of(filed)
    assert (career.battles, career.wins, career.mp, career.kaiju_points) == (1, 1, 3, STOPS[1].prize)
    assert read_sheet(filed.path).tours == {"invasion": 2}


def test_a_loss_counts_but_wins_no_prize():
    filed = on_tour(1)
    lineup = tour_lineup("invasion", filed, 1)
    pay_careers(lineup, ended(lineup, 1))
    assert (career_of(filed).battles, career_of(filed).kaiju_points) == (1, 0)
    assert read_sheet(filed.path).tours == {"invasion": 1}


def test_a_sheet_that_has_gone_is_reported_and_not_made_again():
    filed = on_tour(1)
    lineup = tour_lineup("invasion", filed, 1)
    filed.path.unlink()
    assert "gravok.toml" in pay_careers(lineup, ended(lineup, 0))[0].trouble
    assert not filed.path.exists()


def test_the_last_stop_leads_through_the_awards_to_the_ending_and_the_lab(game):
    filed = on_tour(len(STOPS) - 1)
    giant = INVASION.seasoned(filed.sheet.builds["invasion"], 40)
    save_monster(replace(filed, sheet=replace(filed.sheet, builds={"invasion": giant})))
    game.set_speed(Speed.INSTANT)
    game.click_on("CAREER", "tile-1", "fight")
    battle = game.top
    battle.showing.computers.thinkers = thinkers_for("invasion", [NORMAL, NORMAL])
    battle.playback.referee.play_out()
    game.until(lambda: isinstance(game.top, ResultScene))
    for following in (AwardsScene, EndingScene, EndingScene, TourScene):
        game.press(pygame.K_ESCAPE)
        assert isinstance(game.top, following)
    assert game.top.stops_won == len(STOPS)
    before = career_of(filed)
    game.click_on("lab", "INV-power-cunning", "save", "back")
    assert career_of(filed).kaiju_points == before.kaiju_points - 1
    assert game.top.filed.sheet.builds["invasion"].all_powers[-1].id == "cunning"


def test_a_tour_battle_that_is_continued_leads_back_to_its_tour(game, words):
    on_tour(1)
    game.set_speed(Speed.INSTANT)
    game.click_on("CAREER", "tile-1", "fight")
    game.asked()
    game.stack.close(game.stack.scenes[1])
    game.click_on("CONTINUE")
    battle = game.top
    battle.showing.computers.thinkers = thinkers_for("invasion", [NORMAL, NORMAL])
    battle.playback.referee.play_out()
    game.until(lambda: isinstance(game.top, ResultScene))
    game.press(pygame.K_ESCAPE)
    game.frames(20)
    assert "they buy dice" in words()
    game.press(pygame.K_ESCAPE)
    assert isinstance(game.top, TourScene)
    assert game.top.filed.sheet.builds["invasion"].career.battles == 1
