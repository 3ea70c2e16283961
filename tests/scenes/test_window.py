import os
import shutil
import subprocess
import sys
import time

import numpy as np
import pygame
import pytest

from game.scenes.setup import SetupScene
from game.ui.controls import Controls
from game.ui.intents import Command, Numbered
from game.ui.window import largest_scale


@pytest.mark.rule("UX-crisp-scale")
@pytest.mark.parametrize(
    ("size", "scale"),
    [
        ((1366, 768), 2),
        ((1920, 1080), 3),
        ((2560, 1440), 4),
        ((3840, 2160), 6),
        ((3440, 1440), 4),
        ((701, 999), 1),
    ],
)
def test_the_canvas_is_scaled_whole_and_clicks_follow_it(game, size, scale):
    screen = pygame.display.set_mode(size)
    screen.fill("white")
    game.frames()
    left, top = (size[0] - 640 * scale) // 2, (size[1] - 360 * scale) // 2
    shown = pygame.surfarray.array2d(screen.subsurface(left, top, 640 * scale, 360 * scale)) & 0xFFFFFF
    drawn = pygame.surfarray.array2d(game.canvas) & 0xFFFFFF
    assert np.array_equal(shown, drawn.repeat(scale, 0).repeat(scale, 1))
    if left:
        assert screen.get_at((left - 1, top)) == pygame.Color("black")
    box = game.widget("SET UP A BATTLE").box
    last_pixel = (left + box.right * scale - 1, top + box.bottom * scale - 1)
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=last_pixel, button=1))
    game.frames()
    assert isinstance(game.top, SetupScene)


@pytest.mark.parametrize(
    ("key", "position", "meaning"),
    [
        (ord("&"), pygame.KSCAN_1, Numbered(1)),
        (ord("z"), pygame.KSCAN_W, Command.PAN_UP),
        (ord("д"), pygame.KSCAN_L, Command.LOG),
    ],
)
def test_keys_work_on_other_layouts(key, position, meaning):
    event = pygame.Event(pygame.KEYDOWN, key=key, scancode=position)
    assert list(Controls(lambda at: at).read(event)) == [meaning]


@pytest.mark.parametrize(
    ("desktop", "scale"),
    [((1024, 768), 1), ((1280, 720), 2), ((1366, 768), 2), ((1920, 1080), 2), ((1920, 1200), 3)],
)
def test_the_first_window_is_never_tiny_on_a_desktop_that_can_hold_twice_the_size(
    monkeypatch, desktop, scale
):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    assert largest_scale() == scale


def without_display():
    return {
        name: value
        for name, value in os.environ.items()
        if "DISPLAY" not in name and name != "SDL_VIDEODRIVER"
    }


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_it_says_so():
    ran = subprocess.run(
        [sys.executable, "-m", "game"], env=without_display(), capture_output=True, text=True
    )
    assert ran.returncode == 2
    assert "no display" in ran.stderr
    assert "Traceback" not in ran.stderr


@pytest.fixture
def x_server(tmp_path):
    """A virtual display, and the file in which it keeps its picture."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    arguments = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1400x800x24",
        "-fbdir",
        tmp_path,
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield (
                {**without_display(), "DISPLAY": f":{server.stdout.readline().strip()}"},
                tmp_path / "Xvfb_screen0",
            )
        finally:
            server.terminate()


def test_the_real_window_plays_a_battle_to_the_front_page_and_quits(x_server):
    environment, framebuffer = x_server

    def xdotool(*arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(
            command, env=environment, check=True, capture_output=True, text=True, timeout=60
        ).stdout

    def brightness(x, y):
        """Of a canvas pixel, in a window at the screen's corner."""
        picture = np.frombuffer(framebuffer.read_bytes()[-1400 * 800 * 4 :], np.uint8).reshape(800, 1400, 4)
        return picture[2 * y, 2 * x, :3].mean()

    def wait_for(seen, meanwhile=()):
        for _ in range(600):
            if seen():
                return
            assert game.poll() is None
            if meanwhile:
                xdotool(*meanwhile)
            time.sleep(0.1)
        raise AssertionError("The window never showed it")

    def letter_board():
        return brightness(525, 316) > 170 and brightness(300, 2) != brightness(300, 110)

    def newsprint():
        return all(brightness(33, y) > 170 for y in (60, 160, 310))

    # Fixed dice: some battles ask what Space cannot answer, such as how to break a lock.
    script = (
        "import runpy, secrets; secrets.randbelow = lambda _: 7; runpy.run_module('game', {}, '__main__')"
    )
    with subprocess.Popen([sys.executable, "-c", script], env=environment) as game:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--pid", game.pid).split()[0]
            xdotool("windowmove", window, 0, 0, "mousemove", 640, 300, "windowfocus", window)
            wait_for(letter_board)
            xdotool("key", "Return")
            wait_for(lambda: not letter_board())
            xdotool("key", "f", "f")
            wait_for(newsprint, meanwhile=("key", "space", "space"))
            xdotool("key", "Escape")
            wait_for(letter_board)
            xdotool("mousemove", 2 * 520, 2 * 327, "click", 1)
            assert game.wait(timeout=30) == 0
        finally:
            game.kill()
