"""The marquee round the title screen and the front page round a result."""

import itertools
from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.art import lettering, newspaper
from game.art.lettering import Face, wrapped
from game.art.marquee import BOARD, draw_marquee
from game.art.newspaper import PAGE_SIZE, PHOTO_SIZE, FrontPage, draw_spinning, print_page

BATTLE = (1, 200, 3)
HEADING = ("MONSTER", "DEALT", "TAKEN", "WRECKED", "FATE")
PAGE = FrontPage(
    paper="The Harbour City Herald",
    dateline="Saturday, June 12, 1954",
    headline="Gravok triumphs!",
    subhead="Half the city in ruins",
    story="Gravok stood alone last night after a battle that flattened 23 buildings. " * 2,
    caption="Gravok, moments before the end.",
    table=(HEADING, ("Gravok", "17", "3", "12", "Won"), ("Trivern", "5", "15", "8", "Fell")),
)
CROWDED = FrontPage(
    paper="The Metropolitan Evening Telegraph and Shipping Gazette",
    dateline="Saturday, June 12, 1954 - Harbour City - Super Game Level",
    headline=f"{'W' * 20} and {'M' * 20} share the spoils",
    subhead="Half the city lies in ruins after twelve rounds of terror, "
    "and the other half is not answering its phone",
    story=PAGE.story * 3,
    caption=PAGE.caption * 4,
    table=(HEADING, *[("W" * 20, "117", "133", "112", "Round 12")] * 6),
)


def marquee(seconds):
    canvas = pygame.Surface((640, 360))
    canvas.fill(BATTLE)
    draw_marquee(canvas, seconds)
    return pygame.surfarray.array3d(canvas)


def test_the_marquee_never_covers_the_battle_or_darkens_the_board():
    for seconds in np.arange(0, 7, 0.23):
        frame = marquee(float(seconds))

        assert (frame[50:590, 105:305] == BATTLE).all()
        assert frame[BOARD.left : BOARD.right, BOARD.top : BOARD.bottom].min() > 140


def test_the_marquee_hides_the_battle_above_and_below_and_its_bulbs_chase():
    now, soon = marquee(3), marquee(3.12)
    battle = (now == BATTLE).all(axis=2)

    assert not battle[:, :88].any()
    assert not battle[:, 305:].any()
    assert (now[:, :24] != soon[:, :24]).any()
    assert (marquee(3) == now).all()


def printed(page, photo=None):
    return print_page(page, photo or pygame.Surface(PHOTO_SIZE))


@pytest.fixture
def lines(monkeypatch):
    """Each line of type set straight onto the page: what it says, its face and the box of its ink."""
    found, write = [], lettering.write

    def record(sheet, text, at, colour, face=Face.BODY, **options):
        if sheet.size == PAGE_SIZE:
            proof = pygame.Surface(PAGE_SIZE, pygame.SRCALPHA)
            write(proof, text, at, colour, face, **options)
            said = lettering.shortened(text, options.get("width", 9999), face)
            found.append((said, face, proof.get_bounding_rect()))
        return write(sheet, text, at, colour, face, **options)

    monkeypatch.setattr(lettering, "write", record)
    monkeypatch.setattr(newspaper, "write", record)
    return found


@pytest.mark.parametrize("page", [PAGE, CROWDED], ids=["ordinary", "crowded"])
def test_no_words_are_lost_overprinted_or_off_the_page(page, lines):
    assert printed(page).size == PAGE_SIZE

    everything = " ".join(said for said, _, _ in lines)
    for text in (
        page.paper,
        page.dateline.upper(),
        page.subhead,
        page.story,
        page.caption,
        *itertools.chain(*page.table),
    ):
        assert text.strip() in everything
    assert not any(said.endswith("..") for said, _, _ in lines)
    boxes = [box for _, _, box in lines]
    assert pygame.Rect((0, 0), PAGE_SIZE).inflate(-10, -10).contains(boxes[0].unionall(boxes))
    assert not any(one.colliderect(other) for one, other in itertools.combinations(boxes, 2))


def test_an_ordinary_story_is_in_the_body_face_even_over_a_full_table(lines):
    printed(replace(PAGE, table=CROWDED.table))

    assert {face for said, face, _ in lines if "flattened" in said} == {Face.BODY}


def test_a_headline_steps_down_and_keeps_between_its_rules():
    blank = pygame.surfarray.array3d(printed(replace(PAGE, headline="")))
    ink_per_word = []
    for words in (1, 4, 7, 12, 20):
        page = pygame.surfarray.array3d(printed(replace(PAGE, headline="Équal, " * words)))
        xs, ys = (page != blank).any(axis=2).nonzero()
        ink_per_word.append(len(xs) / words)

        assert xs.min() >= 12 and xs.max() < PAGE_SIZE[0] - 12
        assert ys.min() >= 52 and ys.max() < 105
    assert ink_per_word == sorted(ink_per_word, reverse=True)
    assert ink_per_word[0] > 8 * ink_per_word[-1]


@pytest.mark.parametrize("size", [PHOTO_SIZE, (640, 360), (31, 77)])
def test_the_photo_keeps_its_lights_and_darks_at_any_size(size):
    photo = pygame.Surface(size)
    photo.fill((40, 40, 60))
    photo.fill((90, 160, 90), (size[0] // 2, 0, *size))
    page = pygame.surfarray.array3d(printed(PAGE, photo))

    assert page[170:270, 150:260].mean() > page[30:130, 150:260].mean() + 100


def test_the_page_spins_up_from_nothing_and_lands_pixel_for_pixel():
    page, areas = printed(PAGE), []
    for progress in (0, 0.3, 0.7, 1):
        canvas = pygame.Surface((640, 360))
        draw_spinning(canvas, page, (320, 180), progress)
        areas.append(pygame.surfarray.array3d(canvas).any(axis=2).sum())
    flat = pygame.Surface((640, 360))
    flat.blit(page, (320 - PAGE_SIZE[0] // 2, 180 - PAGE_SIZE[1] // 2))

    assert 0 == areas[0] < areas[1] < areas[2] < areas[3]
    assert pygame.image.tobytes(canvas, "RGB") == pygame.image.tobytes(flat, "RGB")


def test_a_long_path_is_wrapped_at_its_slashes_with_nothing_added_or_lost():
    path = "C:\\Users\\somebody/kaiju-matinee/pictures/a-very-fine-poster.png"
    lines = wrapped(f"Saved as {path}", 170)
    assert (len(lines) > 2, "".join(lines)) == (True, f"Saved as {path}")
