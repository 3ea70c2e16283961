"""A figure's card, small enough for the corner of a screen."""

from pygame import Rect, Surface

from game.art.figures import figure_portrait
from game.art.lettering import Face, measure, write, write_to_fit
from game.art.palette import CREAM, CYAN, DIM, FAINT, GOLD, INK, Colour, shade
from game.rules.cards import FigureCard
from game.rules.looks import Appearance
from game.ui.panels import draw_meter, draw_panel


def draw_figure_panel(
    canvas: Surface, box: Rect, name: str, appearance: Appearance, card: FigureCard, colour: Colour
) -> None:
    draw_panel(canvas, box)
    frame = Rect(box.x + 2, box.y + 2, 40, box.height - 4)
    canvas.fill(shade(colour, 0.3), frame)
    canvas.blit(figure_portrait(appearance, frame.size, colour), frame)
    left, right = frame.right + 4, box.right - 4
    health = write(
        canvas, f"{card.health.value}/{card.health.full}", (right, box.y + 4), CREAM, align="right"
    )
    write_to_fit(canvas, name, Rect(left, box.y + 2, health.left - left - 3, 13), colour)
    draw_meter(
        canvas, Rect(left, box.y + 17, right - left, 5), card.health.value or 0, card.health.full, colour
    )
    defences = "  ".join(
        f"{each.label} {each.value}" + (f"/{each.full}" if each.value != each.full else "")
        for each in card.defences
        if each.value is not None
    )
    write(canvas, defences, (left, box.y + 25), CYAN, Face.SMALL, width=right - left + 2)
    for row, gauge in enumerate(reversed(card.points)):
        at = (frame.x + 2, frame.bottom - 7 - 7 * row)
        write(canvas, f"{gauge.label} {gauge.value}", at, GOLD, Face.SMALL, outline=INK)
    pitch = (right - left + 4) // max(1, len(card.scores))
    # Beside a word that is cut short, whole ones would run together.
    whole = all(measure(score.label, Face.SMALL) <= pitch - 2 for score in card.scores)
    for column, score in enumerate(card.scores):
        x = left + column * pitch
        write(
            canvas,
            score.label if whole or len(score.label) <= 4 else score.label[:3],
            (x, box.y + 34),
            FAINT if score.value is None else DIM,
            Face.SMALL,
            width=pitch - 2,
        )
        if score.value is not None and 3 * score.full > pitch - 4:  # too many pips to count
            right_of = write(canvas, str(score.value), (x, box.y + 41), GOLD, Face.SMALL).right + 1
            meter = Rect(right_of, box.y + 42, x + pitch - 5 - right_of, 3)
            draw_meter(canvas, meter, score.value, score.full, GOLD)
        elif score.value is not None:
            draw_meter(canvas, Rect(x, box.y + 41, pitch - 5, 4), score.value, score.full, GOLD)
