"""A forecast: the chance of each result in a panel, and the dice behind it in a note."""

from itertools import groupby

from pygame import Rect, Surface

from game.art.lettering import Face, measure, write
from game.art.palette import CREAM, CYAN, DIM, GOLD, GREEN, RED
from game.rules import odds
from game.rules.odds import Forecast, Result, Tone, percent
from game.ui.panels import Line

_TONES = {Tone.BAD: RED, Tone.FAIR: GOLD, Tone.GOOD: CYAN}
_TALLEST = 17


def _width(result: Result) -> int:
    return max(measure(result.label.upper(), Face.SMALL), measure(percent(result.chance), Face.SMALL), 7) + 2


def fitted(results: tuple[Result, ...], room: int) -> list[Result]:
    """The results, with runs of numbered ones pooled until their bars fit."""
    bars = list(results)
    for run in range(2, len(results) + 1):
        if sum(map(_width, bars)) <= room:
            break
        bars = []
        for numbered, group in groupby(results, key=lambda result: result.label.isdigit()):
            alike = list(group)
            for pool in (
                alike[n : n + (run if numbered else 1)] for n in range(0, len(alike), run if numbered else 1)
            ):
                label = pool[0].label if len(pool) == 1 else f"{pool[0].label}-{pool[-1].label}"
                bars.append(Result(label, sum(result.chance for result in pool), pool[0].tone))
    return bars


def draw_forecast(canvas: Surface, box: Rect, forecast: Forecast) -> None:
    chance, aim = forecast.chance, forecast.goal
    fair = [result for result in forecast.results if result.tone is Tone.FAIR]
    if not chance and len(fair) == 1:  # the best that can happen is more use to know than a flat 0%
        chance, aim = fair[0].chance, f"to {fair[0].label}"
    write(canvas, f"{percent(chance)}%", (box.x + 4, box.y + 15))
    goal = write(canvas, aim.upper(), (box.x + 4, box.y + 30), DIM, Face.SMALL)
    if odds.mean(forecast.losses):
        write(canvas, f"AVG {odds.mean(forecast.losses):.1f}", (box.x + 4, box.y + 39), DIM, Face.SMALL)
    left = max(goal.right, box.x + 38) + 2
    room = box.right - 2 - left
    bars = fitted(forecast.results, room)
    spare = min(12, (room - sum(map(_width, bars))) // len(bars))
    x, floor = box.right - 2 - sum(_width(bar) + spare for bar in bars), box.bottom - 10
    for bar in bars:
        width = _width(bar) + spare
        height = max(1, round(_TALLEST * bar.chance / max(each.chance for each in bars)))
        canvas.fill(_TONES[bar.tone], (x + 1, floor - height, width - 2, height))
        write(
            canvas,
            percent(bar.chance),
            (x + width // 2 + 1, floor - height - 7),
            CREAM,
            Face.SMALL,
            align="centre",
        )
        write(canvas, bar.label.upper(), (x + width // 2 + 1, floor + 2), DIM, Face.SMALL, align="centre")
        x += width


def workings(forecast: Forecast) -> list[Line]:
    """Each side's dice with every modifier, then the facts, then any return blow."""
    lines = []
    for pool in forecast.pools:
        if pool.need is None:
            lines.append(Line(f"{pool.label}: {pool.reads}".upper(), GOLD))
        else:
            dice = f"{pool.dice} {'DIE' if pool.dice == 1 else 'DICE'}"
            lines.append(
                Line(f"{pool.label}, {pool.reads or f'{pool.need} or less'}".upper(), GOLD, figure=dice)
            )
            lines += [] if pool.reads else [Line("Score", figure=str(pool.need))]
        helps = -1 if pool.reads.endswith("or more") else 1  # those change the number to be reached
        for modifier in pool.modifiers:
            colour = GREEN if modifier.amount * helps > 0 else RED if modifier.amount else DIM
            lines.append(Line(modifier.label, colour, figure=f"{modifier.amount:+}"))
    lines += [Line(fact, DIM) for fact in forecast.facts]
    if risk := odds.at_least(forecast.risk, 1):
        most = max(
            loss for loss, chance in forecast.risk.items() if loss == 1 or chance >= min(risk, 1) / 200
        )
        lines.append(Line(f"Return blow: {percent(risk)}% to lose {'up to ' * (most > 1)}{most}", RED))
    return lines
