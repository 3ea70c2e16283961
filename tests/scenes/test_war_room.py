"""The lab for the other games, the force builder, and setting their battles up."""

import pygame
import pytest

from game.engine.dice import Dice
from game.rules.catalogue import MONSTER_GAMES
from game.rules.rulebook import USUAL
from game.scenes.battle.scene import BattleScene
from game.storage.careers import tour_lineup, tour_of
from game.storage.casting import role_of
from game.storage.home import user_folder
from game.storage.monsters import own_sheets, stock_sheets
from game.storage.sheets import Filed
from tests.storage.test_sheets import keep

rule = pytest.mark.rule


def saved(game):
    return [filed.sheet.builds[game] for filed in own_sheets()[0]]


@rule("UX-builder")
def test_an_army_is_raised_within_its_budget_saved_and_tried_out(game):
    game.click_on("MONSTER LAB", "escape", "Forces", "tile-0", *["more-6"] * 6)
    assert "30" in game.widget("more-6").refusal
    game.click_on("fewer-6", "squad-0", "Idol", "save")
    [army] = saved("escape")
    assert (army.units, army.idol) == ({"battle-tank": 4, "infantry": 1}, True)
    assert [path.suffix for path in user_folder("forces").iterdir()] == [".toml"]
    game.press(pygame.K_t)
    assert (game.top.lineup.seats[0].player, game.top.lineup.seats[0].sheet.builds["escape"]) == (
        "human",
        army,
    )


@rule("UX-builder")
def test_a_unit_is_designed_armed_named_and_copied(game):
    game.click_on("MONSTER LAB", "red-alert", "Forces", "tile-0", "RED-unit-vehicle", "RED-upgrade-skimmer")
    builder = game.top
    plain = builder.parade.muster.squads[0].appearance
    game.click_on("weapon-0", "Class", "Technology", "Damage", "done", "Rename")
    game.type("Zoë's Hover")
    game.press(pygame.K_RETURN, pygame.K_ESCAPE)
    game.click_on("more-0", "more-0", "save")
    [force] = saved("red-alert")
    [design] = force.units
    [gun] = design.guns
    assert (design.name, design.count, design.upgrades) == ("Zoë's Hover", 3, ("skimmer",))
    assert (gun.kind, gun.damage, bool(gun.tech)) == ("burstgun", 2, True)
    assert builder.parade.muster.squads[0].appearance != plain
    game.click_on("squad-0", "weapon-0", "remove")
    assert builder.build.units[0].guns == ()
    game.press(*[pygame.K_z] * 10)
    assert builder.build.units == ()


def test_a_red_alert_monster_can_bring_units(game):
    game.click_on("MONSTER LAB", "red-alert", "tile-0", "Its units...", "RED-unit-infantry")
    game.press(pygame.K_ESCAPE, pygame.K_ESCAPE)
    game.click_on("score-0", "save")
    [build] = saved("red-alert")
    assert (build.headcount, build.monster is None) == (1, False)


def test_a_monster_from_another_game_starts_from_a_like_build(game):
    keep("gravok.toml")
    game.click_on("MONSTER LAB", "destroy", "tile-1", "save")
    [filed] = own_sheets()[0]
    assert list(filed.sheet.builds) == ["invasion", "destroy"]
    assert "blast" in filed.sheet.builds["destroy"].owned


@pytest.mark.parametrize("source", MONSTER_GAMES.values(), ids=list(MONSTER_GAMES))
def test_every_like_build_is_legal(source):
    for seed in range(8):
        model = source.physique(source.random_build(Dice(seed), USUAL))
        assert not [
            fault
            for book in MONSTER_GAMES.values()
            for fault in book.faults(book.like_build(model, Dice(seed)))
        ]


@pytest.mark.parametrize("name", MONSTER_GAMES)
def test_every_scenario_is_ready_to_fight_as_the_set_up_casts_it(game, name):
    game.click_on("SET UP A BATTLE", name)
    setup, book = game.top, MONSTER_GAMES[name]
    for scenario in book.scenarios:
        assert (setup.lineup.scenario, game.widget("fight").refusal) == (scenario.id, "")
        for seat, seating in enumerate(setup.lineup.seats):
            assert scenario.role(seat) in ("either", role_of(book, seating.sheet))
        game.click_on("scenario")
    game.click_on("fight")
    assert isinstance(game.top, BattleScene)


def test_a_smaller_budget_recasts_the_seats_and_a_preset_sets_its_options(game):
    game.click_on("SET UP A BATTLE", "red-alert", "rules", "points", "done")
    assert all(seat.sheet.builds["red-alert"].points <= 100 for seat in game.top.lineup.seats)
    game.click_on("destroy", "rules", "balanced", "done")
    assert game.top.lineup.options == {"pierce_floor": "half", "min_attribute": "3"}


@rule("DAM-variant-experience")
def test_every_stop_of_the_destroy_tour_can_be_fought(game):
    for won in range(2 * len(tour_of("destroy").stops)):
        lineup = tour_lineup("destroy", Filed(stock_sheets("destroy")["haaragh"], tours={"destroy": won}), 1)
        assert (lineup.options["campaign"], lineup.start()[0].match.outcome) == ("on", None)
    game.click_on("CAREER", "destroy", "tile-1", "fight")
    assert (game.top.lineup.game, game.top.lineup.tour_stop) == ("destroy", 0)


def test_a_poster_and_a_front_page_are_saved_as_pictures(game):
    game.click_on("MONSTER LAB", "tile-1", "poster", "poster", "back", "back")
    battle = game.show("invasion", players=("normal", "normal"), round_limit="1")
    game.until(lambda: game.top is not battle)
    game.frames(10)
    game.click_on("Keep it")
    pictures = [pygame.image.load(path) for path in user_folder("pictures").iterdir()]
    assert len(pictures) == 3
    assert all(
        picture.width >= 900 and len(set(pygame.image.tobytes(picture, "RGB"))) > 20 for picture in pictures
    )
