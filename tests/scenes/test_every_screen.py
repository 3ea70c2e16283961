"""What must hold on every screen: the text fits, and nothing that a player can press breaks it."""

import os
from itertools import combinations

import pygame
import pytest
from pygame import Rect, Surface

from game.art import lettering
from game.engine.dice import Dice
from game.scenes.title import TitleScene
from game.ui.window import CANVAS
from tests.scenes.walks import LONG, WALKS

SOAK = int(os.environ.get("KAIJU_SOAK", "1"))
KEYS = [
    *map(ord, "abcdefghijklmnopqrstuvwxyz123456789 "),
    *[pygame.K_RETURN, pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_TAB] * 4,
    *(pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_F1, pygame.K_F2),
]
walks = pytest.mark.parametrize("walk", WALKS, ids=lambda walk: walk.__name__)


class Proof(Surface):
    """A canvas that knows what is written on it and has not been painted over."""

    lines, letters = (), ()  # of a subsurface

    def __init__(self, letters):
        super().__init__(CANVAS.size)
        self.letters, self.lines = letters, []

    def blit(self, source, dest=(0, 0), *more, **named):
        if source in self.letters:
            ink = source.get_bounding_rect().move(dest[0], dest[1])
            if ink and self.get_clip() == CANVAS:  # what is written on the table scrolls out of view
                self.lines.append((self.letters[source], ink, source, dest))
        elif not source.get_flags() & pygame.SRCALPHA:
            self._cover(source.get_rect(topleft=(dest[0], dest[1])))
        return super().blit(source, dest, *more, **named)

    def fill(self, colour, rect=None, special_flags=0):
        self._cover(Rect(rect or CANVAS))
        return super().fill(colour, rect, special_flags)

    def _cover(self, box):
        if box.height > 4:
            self.lines = [line for line in self.lines if not box.clip(self.get_clip()).colliderect(line[1])]


@pytest.mark.rule("UX-text-fits")
@walks
def test_with_the_longest_names_no_text_is_clipped_or_overlaps(game, monkeypatch, walk):
    letters, render, faults = {}, lettering._render, set()

    def spy(text, face, colour, outline):
        picture = render(text, face, colour, outline)
        letters[picture] = text
        return picture

    monkeypatch.setattr(lettering, "_render", spy)
    for _ in walk(game):
        game.stack.draw(proof := Proof(letters))
        where = type(game.top).__name__
        assert proof.lines, where
        faults |= {(where, text) for text, ink, *_ in proof.lines if not CANVAS.contains(ink)}
        for (one, box, picture, at), (other, ink, second, there) in combinations(proof.lines, 2):
            if box.colliderect(ink) and (one, at) != (other, there):
                masks = map(pygame.mask.from_surface, (picture, second))
                if next(masks).overlap_area(next(masks), (there[0] - at[0], there[1] - at[1])) > 2:
                    faults.add((where, one, other))
    assert not faults


def prod(game, dice):
    at = dice.below(640), dice.below(360)
    match dice.below(12):
        case 0 | 1 | 2:
            game.click(at)
        case 3:
            game.point(at)
        case 4:
            game.push_button(
                dice.pick(("A", "B", "X", "Y", "START", "DPAD_UP", "LEFTSHOULDER")), pad=dice.below(2)
            )
        case 5:
            kind, fields = dice.pick(
                (
                    (pygame.MOUSEWHEEL, {"x": 0, "y": dice.pick((-1, 1))}),
                    (pygame.TEXTINPUT, {"text": dice.pick(("é", LONG, "\0"))}),
                    (pygame.JOYDEVICEADDED, {"device_index": dice.below(2)}),
                    (pygame.JOYDEVICEREMOVED, {"instance_id": dice.below(2)}),
                    (
                        pygame.CONTROLLERAXISMOTION,
                        {"instance_id": 0, "axis": dice.below(6), "value": dice.pick((0, 32767))},
                    ),
                    (pygame.WINDOWFOCUSLOST, {}),
                )
            )
            pygame.event.post(pygame.Event(kind, **fields))
            game.frames()
        case 6 if not dice.below(4):
            pygame.display.set_mode(dice.pick(((640, 360), (701, 399), (300, 200))))
        case _:
            game.press(dice.pick(KEYS))


@pytest.mark.rule("UX-keys")
@pytest.mark.parametrize("seed", range(SOAK))
@walks
def test_random_input_breaks_no_screen_and_there_is_always_a_way_back(game, walk, seed):
    dice, stack = Dice(seed), game.stack
    screens = {tuple(stack.scenes): None for _ in walk(game)}
    for scenes in screens:
        stack.scenes = list(scenes)
        for _ in range(25):
            if stack.scenes:
                prod(game, dice)
        for _ in range(40):
            if len(stack.scenes) > 1:
                ids = [widget.id for widget in getattr(getattr(game.top, "form", None), "widgets", ())]
                if way_out := next((id for id in ("leave", "Throw them away") if id in ids), None):
                    game.top.form.focus = way_out
                game.press(pygame.K_RETURN if way_out else pygame.K_ESCAPE)
        assert [type(scene) for scene in stack.scenes] in ([], [TitleScene])
