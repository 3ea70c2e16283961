"""How the design is doing against the roster."""

from pygame import Rect, Surface

from game.ai.ratings import interval
from game.art.figures import figure_portrait
from game.art.lettering import Face, write, write_paragraph
from game.art.palette import CREAM, DIM, EMPTY, GOLD, GREEN, INK, RED
from game.rules.rulebook import Rulebook
from game.scenes.lab.sparring import Score, Sparring
from game.ui.panels import draw_panel

_COLUMNS = 6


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
        write(canvas, f"{total.wins / total.bouts:.0%}", (box.right - 5, box.y + 5), align="right")
        summary = f"WINS {low:.0%} TO {high:.0%}, FROM {total.bouts} BOUT{'S' * (total.bouts > 1)}"
    else:
        summary = "WARMING UP"
    write(canvas, summary, (box.x + 5, box.y + 18), DIM, Face.SMALL)
    pitch = (box.width - 6) // _COLUMNS
    for place, (name, score) in enumerate(sparring.scores.items()):
        row, column = divmod(place, _COLUMNS)
        frame = Rect(box.x + 4 + column * pitch, box.y + 26 + row * 39, pitch - 2, 23)
        draw_panel(canvas, frame, INK, EMPTY)
        picture = frame.inflate(-2, -2)
        canvas.blit(figure_portrait(book.appearance(sparring.partners[name]), picture.size), picture)
        _draw_score(canvas, Rect(frame.x, frame.bottom + 1, frame.width, 3), score)
    if rates := {name: score.wins / score.bouts for name, score in sparring.scores.items() if score.bouts}:
        hardest = sparring.partners[min(rates, key=rates.__getitem__)].name
        at = box.x + 5, box.bottom - 9
        write(canvas, f"Hardest rival: {hardest}".upper(), at, DIM, Face.SMALL, width=box.width - 10)


def _draw_score(canvas: Surface, bar: Rect, score: Score) -> None:
    """The win rate as a bar, with its margin as a whisker beneath."""
    canvas.fill(EMPTY, bar)
    if score.bouts:
        rate, (low, high) = score.wins / score.bouts, interval(*score)
        canvas.fill(
            GREEN if rate >= 0.5 else RED, (*bar.topleft, max(1, round(rate * bar.width)), bar.height)
        )
        canvas.fill(DIM, (bar.x + round(low * bar.width), bar.bottom + 1, round((high - low) * bar.width), 1))
        write(canvas, f"{rate:.0%}", (bar.centerx + 1, bar.bottom + 3), CREAM, Face.SMALL, align="centre")
    canvas.fill(DIM, (bar.centerx, bar.y, 1, bar.height))
