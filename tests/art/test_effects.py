import itertools
import math
import random
from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.art.dice import DIE, SMALL_DIE, THROW_LANDS, Throw, draw_die, draw_small_die
from game.art.effects import (
    AIRSTRIKE_LANDS,
    Airstrike,
    Beam,
    Blaze,
    Bleed,
    Caption,
    Charge,
    Collapse,
    Deflect,
    Dust,
    Effects,
    Flak,
    Gust,
    Impact,
    Mend,
    Shout,
    Slash,
    Splash,
)
from game.art.palette import CREAM, ELEMENTS, GOLD, RED, WHITE

SIZE = (320, 240)
AT = (160, 130)
WEST = (40, 140)
STYLES = ("claws", "bite", "kick", "tail-whip", "stomp")
BRIEF = [
    *(Beam(WEST, AT, element, 3) for element in ELEMENTS),
    *(Slash(AT, style, 0.4) for style in STYLES),
    *(kind(AT) for kind in (Deflect, Flak, Mend, Bleed, Shout)),
    Charge(AT, "fire"),
    Impact(AT, 5),
    Gust(WEST, AT),
    Dust(AT, 4),
    Splash(AT, 2),
    Collapse(pygame.Rect(140, 120, 40, 32), 40),
    Airstrike(AT, True),
    Caption(AT, "-3", GOLD, big=True),
    Throw(AT, (1, 6, 3), (False, True, None), "Blast"),
]
every_effect = pytest.mark.parametrize("effect", [*BRIEF, Blaze(AT, 2)], ids=repr)


def picture(effect, age, origin=(0, 0), clip=None):
    canvas = pygame.Surface(SIZE)
    canvas.set_clip(clip)
    effect.draw(canvas, origin, age)
    return pygame.surfarray.array3d(canvas)


def marked(*arguments, **options):
    return picture(*arguments, **options).any(axis=2)


def coloured(pixels, colour):
    return (pixels == colour).all(axis=2)


def shown(effects):
    canvas = pygame.Surface(SIZE)
    effects.draw(canvas, (0, 0))
    return pygame.surfarray.array3d(canvas)


def prime(effect):
    return min(effect.seconds, 2) * 0.4


@every_effect
def test_an_effect_depends_on_nothing_but_its_arguments_and_age(effect):
    luck = random.getstate()
    first = picture(effect, prime(effect))
    earlier = picture(effect, prime(effect) / 3)

    assert first.any()
    assert (first != earlier).any()
    assert (picture(replace(effect), prime(effect)) == first).all()
    assert random.getstate() == luck


@every_effect
def test_an_effect_scrolls_with_the_table(effect):
    here, scrolled = marked(effect, prime(effect)), marked(effect, prime(effect), origin=(12, -8))
    inside = np.s_[16:-16, 16:-16]

    # Corners of polygons may round the other way.
    assert (np.roll(here, (12, -8), (0, 1)) != scrolled)[inside].sum() < here.sum() * 0.02


@every_effect
def test_no_frame_of_an_effect_escapes_the_clip(effect):
    canvas, clip = pygame.Surface(SIZE), pygame.Rect(100, 110, 70, 60)
    canvas.set_clip(clip)
    for age in np.linspace(0, min(effect.seconds, 2), 25):
        effect.draw(canvas, (0, 0), float(age))

    touched = pygame.surfarray.array3d(canvas).any(axis=2)
    assert touched[100:170, 110:170].sum() == touched.sum() > 0
    assert canvas.get_clip() == clip


@pytest.mark.parametrize(
    "effect", [*(Beam(AT, AT, element, 1) for element in ELEMENTS), Gust(AT, AT)], ids=repr
)
def test_a_blast_at_no_distance_still_shows(effect):
    assert marked(effect, 0.2).any()


@pytest.mark.parametrize("element", ["", "custard"])
def test_an_unknown_element_gets_a_plain_beam(element):
    assert coloured(picture(Beam(WEST, AT, element, 3), 0.25), WHITE)[60:140].any(axis=1).all()
    assert marked(Charge(AT, element), 0.2).any()


def test_each_element_has_a_shape_of_its_own(monkeypatch):
    for element in ELEMENTS:
        monkeypatch.setitem(ELEMENTS, element, (RED, RED))
    shafts = [picture(Beam(WEST, (300, 140), element, 3), 0.25)[60:230, :, 0] > 200 for element in ELEMENTS]

    for one, other in itertools.combinations(shafts, 2):
        assert (one & other).sum() < 0.8 * (one | other).sum()


@pytest.mark.parametrize("element", ELEMENTS)
def test_power_thickens_a_beam(element):
    weak, strong = (picture(Beam(WEST, (300, 140), element, power), 0.25)[60:230] for power in (1, 5))

    assert (strong.max(axis=2) > 170).sum() > 1.3 * (weak.max(axis=2) > 170).sum()


@pytest.mark.parametrize("kind", [Impact, Dust, Splash, Blaze])
def test_a_bigger_size_covers_more(kind):
    assert marked(kind(AT, 4), 0.12).sum() > 1.3 * marked(kind(AT, 1), 0.12).sum()


@pytest.mark.parametrize("style", STYLES)
def test_a_stroke_follows_the_attackers_facing(style):
    assert (marked(Slash(AT, style, 0), 0.04) != marked(Slash(AT, style, math.pi), 0.04)).sum() > 50


def test_missiles_burst_on_the_target_when_they_land_and_only_if_they_hit():
    def flash(hit, age):
        return coloured(picture(Airstrike(AT, hit), age), WHITE)[148:173, 118:143].sum()

    assert flash(True, AIRSTRIKE_LANDS + 0.02) > 150
    assert flash(True, AIRSTRIKE_LANDS - 0.05) < 40
    assert flash(False, AIRSTRIKE_LANDS + 0.02) < 40


@pytest.mark.parametrize("corner", [(-50, -50), (400, -50), (-50, 300), (400, 300)])
@pytest.mark.parametrize(
    "effect", [Caption(AT, "Stunned", GOLD, True), Throw(AT, [6] * 14, [None] * 14, "Armour")]
)
def test_words_and_dice_are_kept_whole_inside_the_clip(effect, corner):
    pushed = marked(replace(effect, at=corner), 0.6, clip=pygame.Rect(20, 30, 280, 150))

    assert pushed.sum() == marked(effect, 0.6).sum()


def test_an_effect_waits_for_its_delay_and_leaves_when_it_is_over():
    effects, impact = Effects(), Impact(AT, 3)
    effects.add(impact, delay=0.25)
    assert not shown(effects).any()

    effects.update(0.375)
    assert (shown(effects) == picture(impact, 0.125)).all()

    effects.update(impact.seconds)
    assert len(effects) == 0


def test_finishing_leaves_only_the_fires_and_lights_those_that_wait():
    effects = Effects()
    for effect in BRIEF:
        effects.add(effect)
    effects.add(Blaze(AT, 2), delay=5)
    effects.finish()
    effects.update(600)

    assert (shown(effects) == picture(Blaze(AT, 2), 600)).all()
    assert shown(effects).any()


@pytest.mark.parametrize("sign", [Caption(AT, "-3", GOLD), Throw(AT, (2, 5), (None, None), "Bite")])
def test_words_and_dice_are_drawn_over_later_effects(sign):
    effects = Effects()
    effects.add(sign)
    effects.add(Collapse(pygame.Rect(140, 120, 40, 32), 40))
    effects.update(0.6)
    alone = picture(sign, 0.6)

    assert (shown(effects) == alone)[alone.any(axis=2)].all()


def die(draw, *arguments):
    canvas = pygame.Surface((20, 20), pygame.SRCALPHA)
    draw(canvas, (2, 3), *arguments)
    return canvas


@pytest.mark.parametrize(("draw", "size", "pip_area"), [(draw_die, DIE, 4), (draw_small_die, SMALL_DIE, 1)])
@pytest.mark.parametrize("sides", [3, 6])
@pytest.mark.parametrize("success", [True, False, None])
def test_a_die_shows_its_pips_and_a_failure_is_light_on_dark(draw, size, pip_area, sides, success):
    one = die(draw, 1, success, sides)
    middle = 2 + size // 2, 3 + size // 2
    pip, ground = one.get_at(middle), one.get_at((middle[0] + 2, middle[1]))

    assert one.get_bounding_rect() == (2, 3, size, size)
    assert (pip.grayscale().r > ground.grayscale().r) == (success is False)
    for face in range(1, sides + 1):
        assert (
            coloured(pygame.surfarray.array3d(die(draw, face, success, sides)), pip[:3]).sum()
            == face * pip_area
        )


@pytest.mark.parametrize(("face", "sides"), [(0, 6), (7, 6), (4, 3), (11, 10)])
def test_a_face_that_no_die_has_is_refused(face, sides):
    with pytest.raises(ValueError, match="no picture"):
        die(draw_die, face, None, sides)


def test_thrown_dice_lie_in_order_with_their_true_faces_once_landed():
    faces = (4, 1, 6, 2, 5)
    landed = picture(Throw(AT, faces, [None] * 5, "Brawl"), THROW_LANDS)

    for n, face in enumerate(faces):
        x, y = AT[0] + (n - 2) * 16 - DIE // 2, AT[1] - DIE // 2
        expected = pygame.surfarray.array3d(die(draw_die, face, None))[3:14, 4:15]
        assert (landed[x + 1 : x + 12, y + 1 : y + 12] == expected).all()


def test_successes_light_up_only_after_the_dice_land():
    throw = Throw(AT, (6, 6), (True, True), "")

    assert not coloured(picture(throw, THROW_LANDS - 0.01), GOLD).any()
    assert coloured(picture(throw, THROW_LANDS + 0.01), GOLD).any()


def test_a_throw_of_no_dice_still_shows_its_caption():
    assert coloured(picture(Throw(AT, (), (), "No armour"), 0.5), CREAM).any()
