"""Monsters that stand toe to toe can still be seen, read and clicked."""

import pygame
import pytest

from game.art.palette import GOLD, WHITE
from game.field.figures import position
from game.rules.cast import rivals_of
from game.scenes.battle.elbow_room import label_shifts
from game.scenes.battle.labels import label_box
from tests.scenes.driver import town

ONE_BEHIND_THE_OTHER, SIDE_BY_SIDE = ((10, 10), (10, 7.9)), ((10, 8), (12.1, 8))


def facing_off(game, spawns, monster="testcard"):
    stage = game.fight(monster, "lanthorn", map=town(spawns=spawns)).playback.stage
    orders = game.turn_of(0)
    mine = orders.decision.actor
    return orders, stage.actors[mine], stage.actors[rivals_of(orders.world, mine)[0]]


def pixels_of(actor, colour, **drawing):
    picture = pygame.Surface((480, 260))
    actor.draw(picture, (0, 0), **drawing)
    return pygame.mask.from_threshold(picture, colour, (1, 1, 1)).count()


def test_a_monster_steps_aside_from_one_behind_it_and_its_base_stays_put(game):
    orders, near, far = facing_off(game, ONE_BEHIND_THE_OTHER)
    assert not near.box.colliderect(far.box)
    assert near.footing[0] == far.footing[0]
    assert position(orders.world, orders.decision.actor) == (10, 10)


@pytest.mark.parametrize("spawns", [ONE_BEHIND_THE_OTHER, SIDE_BY_SIDE])
def test_labels_keep_off_each_other_and_off_the_nearer_body(game, spawns):
    _, near, far = facing_off(game, spawns)
    mine, theirs = (label_box(each).move(label_shifts([near, far])[each], 0) for each in (near, far))
    assert not mine.colliderect(theirs)
    assert not theirs.colliderect(near.box)


def test_a_click_reaches_a_target_through_the_attacker(game):
    orders, _, far = facing_off(game, ONE_BEHIND_THE_OTHER, "oubliette")
    stage = game.top.playback.stage
    spots = ((x, y) for x in range(far.box.left, far.box.right) for y in range(far.box.top, far.box.bottom))
    hidden = next(spot for spot in spots if stage.figure_at(spot) == orders.decision.actor)
    helm = game.top.helm
    assert orders.card.name in ("Blast", "Brawl")
    game.click(pygame.Rect(hidden, (1, 1)).move(stage.camera.origin).topleft)
    assert (helm.warning, game.top.helm is helm) == ("", False)


def test_a_camouflaged_target_is_outlined_and_not_filled(game):
    _, _, far = facing_off(game, SIDE_BY_SIDE)
    plain = pixels_of(far, GOLD, outline=GOLD)
    far.card = far.card._replace(veiled=True)
    assert 0 < pixels_of(far, GOLD, outline=GOLD) <= plain


def test_a_photograph_never_catches_the_white_flash_of_a_hit(game):
    _, _, far = facing_off(game, SIDE_BY_SIDE)
    far.flash()
    lit = pixels_of(far, WHITE)
    photo = game.top.playback.stage.snapshot(far.box.center, (200, 150))
    assert pygame.mask.from_threshold(photo, WHITE, (1, 1, 1)).count() < lit / 4


def test_no_step_back_is_proposed_to_a_monster_in_contact(game):
    game.show("destroy", "terminus", "quorum", map=town(spawns=((10, 8), (12, 8))))
    orders = game.asked(lambda decision: not decision.reaction)
    game.click_card("Move")
    assert orders.card.name == "Move"
    assert orders.route is None
