"""How the design is doing against the roster."""

from pygame import Rect, Surface

from game.ai.ratings import interval
from game.art.figures import figure_portrait
from game.art.lettering import Face, write, write_paragraph
from game.art.palette import CREAM, DIM, EMPTY, GOLD, GREEN, INK, RED
from game.rules.rulebook import Rulebook
from game.scenes.lab.sparring import Score, Sparring
from game.ui.panels import draw_panel

_ROWS = 6


def draw_sparring(canvas: Surface, box: Rect, book: Rulebook, sparring: Sparring, *, legal: bool) -> None:
    draw_panel(canvas, box)
    write(canvas, "HOW IT FIGHTS", (box.x + 5, box.y + 5), GOLD)
    total = sparring.total
    if sparring.broken or not legal:
        excuse = "The sparring partners have gone home." if legal else "Only a legal design can spar."
        write_paragraph(canvas, excuse, box.inflate(-12, -50), DIM)
        return
    if total.bouts:
        low, high = interval(*total)
        rate = write(canvas, f"{total.wins / total.bouts:.0%}", (box.right - 5, box.y + 5), align="right")
        for row, text in enumerate(
            (f"{low:.0%} TO {high:.0%}", f"IN {total.bouts} BOUT{'S' * (total.bouts > 1)}")
        ):
            write(canvas, text, (rate.left - 5, box.y + 4 + 7 * row), DIM, Face.SMALL, align="right")
    else:
        write(canvas, "WARMING UP", (box.right - 5, box.y + 8), DIM, Face.SMALL, align="right")
    pitch = (box.width - 6) // -(-len(sparring.scores) // _ROWS)
    for place, (name, score) in enumerate(sparring.scores.items()):
        column, row = divmod(place, _ROWS)
        cell, rival = (
            Rect(box.x + 4 + column * pitch, box.y + 20 + row * 16, pitch - 4, 15),
            sparring.partners[name],
        )
        canvas.fill(INK, (*cell.topleft, 18, 15))
        canvas.blit(figure_portrait(book.appearance(rival), (18, 15)), cell)
        write(canvas, rival.name.upper(), (cell.x + 21, cell.y + 1), DIM, Face.SMALL, width=cell.width - 40)
        _draw_score(canvas, Rect(cell.x + 21, cell.y + 8, cell.width - 21, 4), score)


def _draw_score(canvas: Surface, bar: Rect, score: Score) -> None:
    """The win rate as a bar, with its margin as a whisker beneath."""
    canvas.fill(EMPTY, bar)
    if score.bouts:
        rate, (low, high) = score.wins / score.bouts, interval(*score)
        canvas.fill(
            GREEN if rate >= 0.5 else RED, (*bar.topleft, max(1, round(rate * bar.width)), bar.height)
        )
        canvas.fill(DIM, (bar.x + round(low * bar.width), bar.bottom + 1, round((high - low) * bar.width), 1))
        write(canvas, f"{rate:.0%}", (bar.right + 1, bar.y - 7), CREAM, Face.SMALL, align="right")
    canvas.fill(CREAM, (bar.centerx, bar.y, 1, bar.height))
