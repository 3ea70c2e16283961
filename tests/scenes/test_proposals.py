"""What the battle screen proposes before the player has chosen, and what it says of the goal."""

import pygame
import pytest
from msgspec.structs import replace

from game.art.lettering import Face, wrapped
from game.art.palette import GREEN, RED
from game.art.projection import project
from game.field.battlefield import Battlefield
from game.field.figures import Place, gap_inches, position
from game.field.geometry import Point
from game.rules.cast import name_of, units_of
from game.rules.escape import components as escape
from game.rules.escape.book import ESCAPE
from game.rules.escape.figures import kind_name
from game.rules.escape.scenarios.cradle import egg_of
from game.rules.odds import Forecast, loss_results
from game.scenes.battle.aiming import AlongRoute, Pointing
from game.scenes.battle.goals import briefing, standings
from game.scenes.battle.layout import VIEWPORT
from game.scenes.battle.orders import Orders
from game.ui.window import CANVAS
from tests.scenes.driver import town
from tests.scenes.test_other_games import giving_orders

ARMY_SIDE = ("normal", "human")


def at_the_nest(game):
    battle = game.show("escape", "lanthorn", "egg-hunters", players=ARMY_SIDE, scenario="robbing-the-cradle")
    return battle, game.asked(giving_orders)


def test_a_truck_sent_to_the_egg_drives_up_to_it(game):
    _, orders = at_the_nest(game)
    world, aiming = orders.world, orders.aiming
    truck = next(it for it in units_of(world, orders.decision.actor) if kind_name(world, it) == "truck")
    egg = egg_of(world)
    nest = position(world, egg)
    world.change(truck, Place, at=Point(nest.x, nest.y + 4))
    aiming.click(Pointing(position(world, truck), truck))
    aiming.hover(Pointing(nest, egg))
    assert aiming.preview.label == "Move"
    world.change(truck, Place, at=aiming.draft.errands[0].way[-1])
    assert gap_inches(world, truck, egg) <= 1
    aiming.click(Pointing(position(world, truck), truck))
    aiming.hover(Pointing(nest, egg))
    assert aiming.preview.label == "Load the egg"


def test_an_army_begins_with_a_unit_that_can_do_harm_and_warns_of_one_that_cannot(game):
    battle = game.show("escape", "lanthorn", "town-garrison", players=ARMY_SIDE, map=town())
    orders = game.asked(giving_orders)
    first = orders.aiming.staff.groups(orders.world)[0][0]
    assert name_of(orders.world, first) == "Infantry"
    assert orders.forecast.chance > 0
    assert not orders.summary.detail
    orders.aiming.click(Pointing(position(orders.world, first), first))
    orders.refresh()
    assert battle.helm.orders.forecast.chance == 0
    assert orders.summary.detail == "This shot can do no harm"


def test_a_monster_alone_is_offered_a_move_or_a_blow_and_not_the_end_of_its_turn(game):
    game.show("invasion", "lanthorn", players=("human",), scenario="nightmare-awakening")
    orders = game.asked(lambda decision: decision.passing is not None)
    assert orders.option is not orders.passing
    assert orders.attacks
    game.press(pygame.K_SPACE)
    assert "You can still attack" in game.top.helm.warning


def test_a_shuffle_of_under_an_inch_gives_way_to_ending_the_turn(game):
    game.fight("lanthorn", "carillon")
    orders = game.asked()
    world, decision = orders.world, orders.decision
    other = next(each for each in world.all(Place) if name_of(world, each) != name_of(world, decision.actor))
    here, gap = position(world, decision.actor), gap_inches(world, decision.actor, other)
    there = position(world, other)
    world.change(other, Place, at=there.step(there.bearing(here), gap - 0.9))
    assert isinstance(orders.aiming, AlongRoute)
    spent = replace(decision, options=(orders.option, orders.passing))
    assert Orders(world, spent).option is orders.passing


def test_an_attack_that_can_do_nothing_is_not_one_to_be_reminded_of(game, monkeypatch):
    game.fight("lanthorn", "carillon", map=town(spawns=((6, 8), (9, 8))))
    orders = game.asked()
    hopeless = Forecast("to hurt", loss_results({0: 1.0}, 10))
    assert orders.attacks
    for option in orders.attacks:
        monkeypatch.setattr(type(option.aim), "forecast", lambda *_: hopeless)
    assert not Orders(orders.world, orders.decision).unspent


def test_losses_past_the_limit_turn_red(game):
    battle, orders = at_the_nest(game)
    stage = battle.playback.stage
    assert standings(stage)[0].colour != RED
    for unit in units_of(stage.world, orders.decision.actor):
        stage.world.put(unit, escape.Fate(None))
    assert standings(stage)[0].colour == RED


@pytest.mark.parametrize("scenario", ESCAPE.scenarios, ids=lambda scenario: scenario.id)
def test_a_briefing_is_in_the_large_face_and_fits_the_screen(game, scenario):
    players = ("human",) * scenario.seats.start
    stage = game.show("escape", players=players, scenario=scenario.id).playback.stage
    wide, narrow = briefing(stage, scenario, 330), briefing(stage, scenario, 170)
    assert wide.box.height <= VIEWPORT.height - 40
    assert (
        len(wrapped(scenario.briefing, 160, Face.BODY)) * Face.BODY.line
        < narrow.box.height
        < CANVAS.height - 16
    )


def test_the_map_marks_each_unit_with_a_dot_of_its_colour(game):
    battle, orders = at_the_nest(game)
    game.press(pygame.K_v)
    actors = [battle.playback.stage.actors[it] for it in units_of(orders.world, orders.decision.actor)]
    assert {game.canvas.get_at(game.top._place(it.footing))[:3] for it in actors} == {actors[0].colour}


def test_the_map_shows_the_edge_that_the_egg_must_reach(game):
    _, orders = at_the_nest(game)
    field = orders.world.the(Battlefield)
    game.press(pygame.K_v)
    assert game.canvas.get_at(game.top._place(project(Point(5, field.depth - 0.5))))[:3] == GREEN


def test_rearranging_an_army_does_not_speak_of_enemies(game):
    battle = game.show("escape", "lanthorn", "egg-hunters", players=ARMY_SIDE)
    game.asked(lambda decision: decision.passing == "ready")
    game.click_card("Rearrange")
    assert battle.helm.orders.refusal == "Point at where it should start"


def test_a_card_of_weapons_opens_at_one_that_reaches_a_rival(game):
    game.show("red-alert", "testcard", "mecha-squad", players=("human", "normal"))
    orders = game.asked(lambda decision: any(each.card == "Powers" for each in decision.options))
    game.click_card("Powers")
    assert orders.card.lead.label == "Pulse 3 (9 in)"
    assert (orders.option.label, orders.refusal) == ("Blast 3 (24 in)", "")
