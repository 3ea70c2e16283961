from math import pi, tau

import numpy as np
import pygame
import pytest

from game.art.monsters import HEADS, HIDES, PLANS, Animation, frame, portrait
from game.art.palette import ELEMENTS
from game.errors import InputError
from game.rules.looks import Appearance, Feature, Look, Part

EAST, SOUTH_EAST, SOUTH, WEST = 0, pi / 4, pi / 2, pi
EVERYTHING = tuple(Feature(part, 5) for part in Part)
every_plan = pytest.mark.parametrize("plan", PLANS)


def monster(plan="saurian", *features, **look):
    return Appearance(Look(plan=plan, **look), features)


def placed(appearance, animation=Animation.IDLE, progress=0.0, facing=SOUTH_EAST):
    """The frame's pixels on a stage, with its feet always in the same place."""
    image, (x, y), _, _ = frame(appearance, animation, progress, facing)
    stage = pygame.Surface((200, 200), pygame.SRCALPHA)
    stage.blit(image, (100 - x, 130 - y))
    return pygame.surfarray.array2d(stage)


def changed(a, b):
    return np.count_nonzero(a != b)


def extent(appearance, animation, progress, facing):
    """What the figure covers, measured from its feet."""
    image, (x, y), _, _ = frame(appearance, animation, progress, facing)
    return image.get_bounding_rect().move(-x, -y)


@every_plan
@pytest.mark.parametrize("part", Part)
def test_every_part_shows_on_every_plan(plan, part):
    assert changed(placed(monster(plan)), placed(monster(plan, Feature(part)))) >= 12


@every_plan
@pytest.mark.parametrize("part", Part)
def test_parts_grow_with_their_level(plan, part):
    assert changed(placed(monster(plan, Feature(part, 1))), placed(monster(plan, Feature(part, 3)))) >= 5


@every_plan
def test_each_weapon_looks_different(plan):
    weapons = [(), *((Feature(Part.WEAPON, 1, d),) for d in ("claws", "bite", "kick", "tail-whip", "stomp"))]
    assert len({placed(monster(plan, *weapon)).tobytes() for weapon in weapons}) == len(weapons)


@pytest.mark.parametrize("element", ELEMENTS)
def test_an_emitter_glows_in_its_elements_colour_at_the_muzzle(element):
    image, _, (x, y), _ = frame(
        monster("saurian", Feature(Part.EMITTER, 2, element)), Animation.BLAST, 0.6, EAST
    )
    assert ELEMENTS[element][1] in [tuple(image.get_at((x + step, y)))[:3] for step in range(-3, 4)]


@every_plan
def test_every_head_and_hide_fits_every_plan(plan):
    assert len({placed(monster(plan, head=head)).tobytes() for head in HEADS}) == len(HEADS)
    assert len({placed(monster(plan, hide=hide)).tobytes() for hide in HIDES}) == len(HIDES)


@every_plan
@pytest.mark.parametrize("animation", Animation)
def test_every_animation_moves_every_plan(plan, animation):
    start, middle = (placed(monster(plan), animation, progress) for progress in (0, 0.5))
    assert changed(start, middle) > 100


@every_plan
def test_no_two_animations_are_alike(plan):
    assert len({placed(monster(plan), animation, 0.5).tobytes() for animation in Animation}) == len(Animation)


@every_plan
def test_nothing_is_clipped_and_every_point_is_in_the_picture(plan):
    for turn, animation in enumerate(Animation):
        image, *points = frame(monster(plan, *EVERYTHING), animation, 0.5, turn * tau * 3 / 16)
        assert image.get_rect().inflate(-2, -2).contains(image.get_bounding_rect()), animation
        assert all(image.get_rect().collidepoint(point) for point in points), animation
        assert set(np.unique(pygame.surfarray.array_alpha(image))) == {0, 255}


@every_plan
def test_falling_lying_and_rising_join_up(plan):
    figure = monster(plan)
    lying = placed(figure, Animation.PRONE, 0)
    assert changed(placed(figure, Animation.FALL, 1), lying) == 0
    assert changed(placed(figure, Animation.RISE, 0), lying) == 0


@pytest.mark.parametrize("animation", [a for a in Animation if not a.loops])
def test_actions_return_to_rest_unless_they_end_elsewhere(animation):
    ends_elsewhere = animation in (Animation.GRAB, Animation.FALL, Animation.DIE)
    assert (changed(placed(monster(), animation, 1), placed(monster())) > 0) == ends_elsewhere


@every_plan
@pytest.mark.parametrize("facing", [EAST, SOUTH, WEST, -SOUTH])
def test_monsters_stand_tall_and_die_lying_down(plan, facing):
    standing = -extent(monster(plan), Animation.IDLE, 0, facing).top
    assert 50 <= standing <= 80
    assert -extent(monster(plan), Animation.DIE, 1, facing).top < 0.7 * standing


@every_plan
def test_blows_and_beams_go_the_way_it_faces(plan):
    figure = monster(plan)
    winding, landing = (extent(figure, Animation.STRIKE, progress, EAST) for progress in (0.3, 0.5))
    assert landing.right > max(winding.right, 32)
    east, south, west = (frame(figure, Animation.BLAST, 0.6, facing) for facing in (EAST, SOUTH, WEST))
    assert east.muzzle[0] > east.chest[0] > east.feet[0]
    assert west.muzzle[0] < west.chest[0] < west.feet[0]
    assert south.muzzle[1] - south.feet[1] > east.muzzle[1] - east.feet[1]
    assert all(view.image.get_at(view.chest).a == 255 for view in (east, south, west))


def test_near_moments_and_facings_share_a_frame():
    first = frame(monster(), Animation.WALK, 0, EAST)
    assert frame(monster(), Animation.WALK, 2.01, tau - 0.02) is first
    assert frame(monster(), Animation.WALK, 0.25, EAST) is not first
    assert frame(monster(), Animation.DIE, 1.7, EAST) is frame(monster(), Animation.DIE, 1, EAST)


@every_plan
@pytest.mark.parametrize("size", [(22, 17), (44, 43), (64, 64)])
def test_a_portrait_is_filled_by_a_face(plan, size):
    picture = portrait(monster(plan, eye="#01fe02"), size)
    assert picture.size == size
    assert 0.5 < pygame.surfarray.array_alpha(picture).mean() / 255 < 1
    assert (pygame.surfarray.array3d(picture) == (1, 254, 2)).all(axis=2).any()


@pytest.mark.parametrize(
    ("look", "message"),
    [
        (Look(plan="saurain"), "no body plan called 'saurain'. Did you mean 'saurian'"),
        (Look(head="teapot"), "no head called 'teapot'"),
        (Look(hide="tweed"), "no hide called 'tweed'"),
        (Look(belly="green"), "belly colour must look like"),
    ],
)
def test_a_bad_look_is_explained(look, message):
    with pytest.raises(InputError, match=message):
        frame(Appearance(look), Animation.IDLE, 0, EAST)
    with pytest.raises(InputError, match=message):
        portrait(Appearance(look), (22, 17))
