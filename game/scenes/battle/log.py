"""A battle's lines, on the log screen and under the table."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.art.dice import SMALL_DIE, draw_small_die
from game.art.lettering import write_to_fit
from game.art.palette import CREAM, FAINT, GOLD
from game.engine.requests import Event
from game.engine.world import World
from game.rules import events as ev
from game.scenes.battle.labels import colour_of
from game.scenes.battle.words import describe, subject_of, verdicts
from game.scenes.log import ROW, LogScene
from game.scenes.stack import SceneStack


def draw_line(canvas: Surface, row: Rect, world: World, event: Event, *, faded: bool = False) -> None:
    dice = verdicts(event)[:14] if isinstance(event, ev.Rolled) else []
    right = row.right - len(dice) * (SMALL_DIE + 1) - 2
    if isinstance(event, ev.Rolled):
        for n, (face, success) in enumerate(dice):
            draw_small_die(canvas, (right + n * (SMALL_DIE + 1), row.y + 3), face, success, event.sides)
    if (subject := subject_of(event)) is not None:
        canvas.fill(colour_of(world, subject), (row.x + 1, row.y + 2, 2, row.height - 4))
    heading = isinstance(event, ev.RoundBegan | ev.TurnBegan)
    colour = FAINT if faded else GOLD if heading else CREAM
    write_to_fit(
        canvas, describe(world, event), Rect(row.x + 7, row.y, right - row.x - 9, row.height), colour
    )


def draw_latest(canvas: Surface, box: Rect, world: World, log: Sequence[Event]) -> None:
    events = [event for event in log if describe(world, event)][-(box.height // ROW) :]
    for n, event in enumerate(events):
        row = Rect(box.x + 2, box.y + 3 + n * ROW, box.width - 4, ROW)
        draw_line(canvas, row, world, event, faded=n < len(events) - 2)


def log_scene(stack: SceneStack, world: World, log: Sequence[Event], title: str) -> LogScene:
    return LogScene(
        stack,
        title,
        log,
        partial(describe, world),
        lambda canvas, row, event: draw_line(canvas, row, world, event),
    )
