from math import dist, pi, tau

import numpy as np
import pygame
import pytest

from game.art.monsters import (
    HEADS,
    HIDES,
    PLANS,
    SWATCHES,
    Animation,
    check_look,
    frame,
    portrait,
    random_look,
)
from game.art.palette import ELEMENTS
from game.engine.dice import Dice
from game.errors import InputError
from game.rules.looks import Appearance, Feature, Look, Part
from game.storage.monsters import stock_sheets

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
def test_every_part_shows_on_every_plan_and_grows_with_its_level(plan):
    bare = placed(monster(plan))
    for part in Part:
        small, large = (placed(monster(plan, Feature(part, level))) for level in (1, 3))
        assert changed(bare, small) >= 12, part
        assert changed(small, large) >= 5, part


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


def colours(appearance, animation=Animation.IDLE, progress=0.0):
    image = frame(appearance, animation, progress, SOUTH_EAST).image
    opaque = pygame.surfarray.array3d(image)[pygame.surfarray.array_alpha(image) > 0]
    return set(map(tuple, opaque.tolist()))


@pytest.mark.parametrize("part", [Part.EMITTER, Part.WARD])
def test_two_copies_of_a_part_each_show_their_element(part):
    assert {ELEMENTS["acid"][1], ELEMENTS["laser"][1]} <= colours(
        monster("saurian", Feature(part, 1, "acid"), Feature(part, 1, "laser"))
    )


@pytest.mark.parametrize("part", [Part.EMITTER, Part.WARD])
def test_an_unknown_element_shines_like_none(part):
    unknown, none = (placed(monster("ape", Feature(part, 1, element))) for element in ("custard", ""))
    assert changed(unknown, none) == 0 < changed(none, placed(monster("ape")))


def test_each_ward_looks_different():
    wards = [*ELEMENTS, "lava"]
    assert len({placed(monster("ape", Feature(Part.WARD, 1, ward))).tobytes() for ward in wards}) == len(
        wards
    )


def test_each_level_of_heads_adds_a_face():
    def eye_pixels(*features):
        image = frame(monster("robot", *features, eye="#01fe02"), Animation.IDLE, 0, SOUTH).image
        return (pygame.surfarray.array3d(image) == (1, 254, 2)).all(axis=2).sum()

    counts = [eye_pixels(), *(eye_pixels(Feature(Part.HEADS, level)) for level in range(1, 5))]
    assert counts == sorted(set(counts))


def test_only_the_shell_hide_carries_the_belfry():
    assert len(colours(monster("arthropod", hide="shell")) - colours(monster("arthropod"))) > 10
    assert len(colours(monster("arthropod", hide="fur")) - colours(monster("arthropod"))) < 3


@every_plan
def test_a_swimmer_sits_low_and_a_burrower_leaves_only_a_mound(plan):
    standing = -extent(monster(plan), Animation.IDLE, 0, SOUTH_EAST).top
    assert 15 < -extent(monster(plan), Animation.SWIM, 0.5, SOUTH_EAST).top < standing - 10
    assert changed(placed(monster(plan), Animation.BURROW, 0), placed(monster(plan))) == 0
    gone = placed(monster(plan, *EVERYTHING), Animation.BURROW, 1)
    assert changed(gone, placed(monster(), Animation.BURROW, 1)) == 0
    assert 0 < np.count_nonzero(gone) < 600


@every_plan
def test_every_head_and_hide_fits_every_plan(plan):
    assert len({placed(monster(plan, head=head)).tobytes() for head in HEADS}) == len(HEADS)
    assert len({placed(monster(plan, hide=hide)).tobytes() for hide in HIDES}) == len(HIDES)


@every_plan
def test_every_animation_moves_every_plan(plan):
    for animation in Animation:
        start, middle = (placed(monster(plan), animation, progress) for progress in (0, 0.5))
        assert changed(start, middle) > 100, animation


@every_plan
def test_no_two_animations_are_alike(plan):
    assert len({placed(monster(plan), animation, 0.5).tobytes() for animation in Animation}) == len(Animation)


@every_plan
def test_nothing_is_clipped_and_every_point_is_in_the_picture(plan):
    views = [(monster(plan), animation, SOUTH_EAST) for animation in Animation]
    # A body with every part is slow to draw, so each plan takes a quarter of the animations.
    share = list(enumerate(Animation))[list(PLANS).index(plan) % 4 :: 4]
    views += [(monster(plan, *EVERYTHING), animation, turn * tau * 3 / 16) for turn, animation in share]
    for figure, animation, facing in views:
        image, *points = frame(figure, animation, 0.5, facing)
        assert image.get_rect().inflate(-2, -2).contains(image.get_bounding_rect()), animation
        assert all(image.get_rect().collidepoint(point) for point in points), animation
        assert set(pygame.surfarray.array_alpha(image).tobytes()) == {0, 255}


@every_plan
def test_falling_lying_and_rising_join_up(plan):
    figure = monster(plan)
    lying = placed(figure, Animation.PRONE, 0)
    assert changed(placed(figure, Animation.FALL, 1), lying) == 0
    assert changed(placed(figure, Animation.RISE, 0), lying) == 0


@pytest.mark.parametrize("animation", [a for a in Animation if not a.loops])
def test_actions_return_to_rest_unless_they_end_elsewhere(animation):
    ends_elsewhere = animation in (Animation.GRAB, Animation.FALL, Animation.DIE, Animation.BURROW)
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
    with pytest.raises(InputError, match=message):
        check_look(look)


def test_a_colour_typed_by_name_gets_the_nearest_swatch_as_a_hint():
    with pytest.raises(InputError, match="Did you mean '#3c78d8', which is cobalt"):
        check_look(Look(skin="Cobolt"))


def test_the_swatches_hold_the_default_and_stock_colours():
    for look in (Look(), *(sheet.look for sheet in stock_sheets("invasion").values())):
        check_look(look)
        assert all(getattr(look, field) in colours.values() for field, colours in SWATCHES.items()), look


def test_random_looks_repeat_with_their_seed_and_reach_every_choice():
    looks = [random_look(Dice(seed)) for seed in range(150)]
    assert random_look(Dice(7)) == looks[7]
    for field, choices in {
        "plan": PLANS,
        "head": HEADS,
        "hide": HIDES,
        "skin": SWATCHES["skin"].values(),
    }.items():
        assert {getattr(look, field) for look in looks} == set(choices)
    assert all(dist(pygame.Color(look.skin), pygame.Color(look.accent)) > 60 for look in looks)
