"""Films a few seconds of each game as it plays, for the README's animation."""

import argparse
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame
from PIL import Image

from game.ai.players import NORMAL
from game.cli.match_arguments import Booking
from game.rules import events as ev
from game.scenes.launch import scene_for
from game.storage.boards import DEFAULT_BOARD, find_board
from tools.tours.studio import Studio

_FRAME = 1 / 15


def film(studio: Studio, seconds: float) -> Iterator[Image.Image]:
    canvas = studio.app.window.canvas
    for _ in range(round(seconds / _FRAME)):
        studio.wait(_FRAME)
        studio.stack.draw(canvas)
        yield Image.frombytes("RGB", canvas.size, pygame.image.tobytes(canvas, "RGB"))


def shots(studio: Studio) -> Iterator[list[Image.Image]]:
    scene = studio.fight("lanthorn", "carillon", "squallix", human=-1)
    studio.play_to(scene, lambda event: isinstance(event, ev.Attacked) and bool(event.element))
    yield list(film(studio, 5))
    scene = studio.fight("fumarilla", "science-patrol", game="red-alert", scenario="hold-the-city", human=-1)
    studio.wait(9)  # until the briefing has gone
    studio.play_to(scene, lambda event: isinstance(event, ev.Attacked))
    yield list(film(studio, 3.5))
    booking = Booking("level", "ready-made", find_board(DEFAULT_BOARD), (NORMAL,) * 3, (), (0, 1, 2), {})
    studio.stack.push(scene_for(studio.stack, booking.lineup(studio.seed)))
    studio.wait(25)
    yield list(film(studio, 3))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="an animated PNG, GIF or WebP")
    parser.add_argument("--seed", type=int, default=1)
    arguments, frames = parser.parse_args(), list[Image.Image]()
    with tempfile.TemporaryDirectory() as os.environ["KAIJU_HOME"]:
        for shot in shots(Studio(arguments.seed)):
            # One palette a shot, so that what stands still is not stored again.
            strip = Image.new("RGB", (640, 360 * 4))
            for row in range(4):
                strip.paste(shot[row * len(shot) // 4], (0, 360 * row))
            palette = strip.quantize(255, Image.Quantize.FASTOCTREE)
            frames += (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in shot)
    frames[0].save(arguments.file, save_all=True, append_images=frames[1:], duration=1000 * _FRAME, loop=0)


if __name__ == "__main__":
    main()
