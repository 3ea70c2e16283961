"""The map browser's cards, its preview and the notes beneath that."""

from dataclasses import dataclass
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.art.city.miniature import place_in_thumbnail
from game.art.lettering import Face, wrapped, write, write_paragraph
from game.art.palette import CREAM, DIM, EDGE, FAINT, GOLD, GREEN, INK, PANEL, RED, WHITE, Colour
from game.field.geometry import Box
from game.rules.counting import counted
from game.scenes.maps.exhibits import Exhibit, Viewing
from game.scenes.maps.layout import NOTES, PICTURE, PREVIEW, THUMBNAIL_SIZE
from game.tiled.report import Remark
from game.ui.panels import WARM, draw_panel
from game.ui.widgets import Button

_MOST_MARKS = 99


@dataclass
class Card(Button):
    exhibit: Exhibit
    selected: bool

    def draw(self, canvas: Surface, focused: bool) -> None:
        draw_panel(
            canvas, self.box, WARM if self.selected else PANEL, GOLD if focused or self.selected else EDGE
        )
        frame, viewing = Rect((self.box.x + 2, self.box.y + 2), THUMBNAIL_SIZE), self.exhibit.viewing
        canvas.fill(INK, frame)
        if viewing and viewing.small:
            canvas.blit(viewing.small, frame)
        if viewing and viewing.survey.remarks:
            first = viewing.survey.remarks[0]
            if first.is_fault:
                canvas.fill((70, 62, 100), frame, pygame.BLEND_RGB_MULT)
                write_paragraph(
                    canvas, _sentence(first), frame.inflate(-4, -14).move(0, 6), CREAM, Face.SMALL
                )
            _tag(canvas, _name(first).upper(), frame.topleft, _colour(first))
        colour = GOLD if self.selected else CREAM
        at = self.box.centerx, frame.bottom + 2
        write(
            canvas,
            self.label or self.exhibit.title,
            at,
            colour,
            Face.SMALL,
            align="centre",
            width=frame.width,
        )


def draw_preview(canvas: Surface, viewing: Viewing, shown: int, blink: bool) -> None:
    """The city, with its spawns and a numbered frame round whatever each remark is about."""
    draw_panel(canvas, PREVIEW, INK)
    draft = viewing.survey.draft
    if viewing.picture is None or draft is None:
        write(
            canvas, "NO PICTURE", (PREVIEW.centerx, PREVIEW.centery - 10), FAINT, Face.LARGE, align="centre"
        )
        return

    def on_screen(place: Box) -> Rect:
        box = place_in_thumbnail(draft.city, PICTURE.size, place).move(PICTURE.topleft).inflate(8, 8)
        return box.clamp(PICTURE.inflate(-16, -16))

    canvas.blit(viewing.picture, PICTURE)
    canvas.set_clip(PICTURE)
    for seat, spawn in enumerate(draft.city.spawns[:6], 1):
        x, y = on_screen(Box.around(spawn, spawn)).center
        pygame.draw.circle(canvas, INK, (x, y), 6)
        pygame.draw.circle(canvas, GREEN, (x, y), 5)
        write(canvas, str(seat), (x, y - 3), INK, Face.SMALL, align="centre")
    for number, remark in enumerate(viewing.survey.remarks):
        if remark.place and (number < _MOST_MARKS or number == shown):
            box, colour = on_screen(remark.place), WHITE if number == shown and blink else _colour(remark)
            pygame.draw.rect(canvas, INK, box.inflate(2, 2), 4)
            pygame.draw.rect(canvas, colour, box, 2)
            _tag(canvas, str(number + 1), (box.x, box.y - 8), colour)
    canvas.set_clip(None)


def draw_notes(canvas: Surface, exhibit: Exhibit, shown: int) -> None:
    viewing, text = exhibit.viewed(), NOTES.inflate(-12, -10)
    remarks, draft = viewing.survey.remarks, viewing.survey.draft
    body = Rect(text.x, text.y + 15, text.width, text.height - 22)
    draw_panel(canvas, NOTES, edge=_colour(remarks[0]) if remarks else EDGE)
    footnote = f"Cannot host {', '.join(viewing.unhosted)}." if viewing.unhosted else ""
    if remarks:
        remark = remarks[shown]
        write(canvas, f"{_name(remark)} {shown + 1} of {len(remarks)}", text.topleft, _colour(remark))
        _write_all(canvas, _sentence(remark), body)
        footnote = "/".join(Path(str(exhibit.source)).parts[-2:])
    elif draft:
        city = draft.city
        size = f"{city.width} x {city.depth} inches, {counted(len(city.buildings), 'building')}"
        figures = write(canvas, size, (text.right, text.y + 3), DIM, Face.SMALL, align="right")
        write(canvas, city.title, text.topleft, GOLD, width=figures.x - text.x - 6)
        _write_all(canvas, draft.description or f"{exhibit.source}", body)
    write(canvas, footnote, (text.x, text.bottom - 6), DIM, Face.SMALL, width=text.width)


def _write_all(canvas: Surface, text: str, box: Rect) -> None:
    """In small letters if the end would be lost, for that is where the cure is."""
    lines = wrapped(text, box.width)
    whole = len(lines) <= 3 and " ".join(lines) == text
    write_paragraph(canvas, text, box, CREAM, Face.BODY if whole else Face.SMALL)


def _tag(canvas: Surface, text: str, corner: tuple[int, int], colour: Colour) -> None:
    at = corner[0] + 2, corner[1] + 2
    canvas.fill(colour, write(canvas, text, at, INK, Face.SMALL).inflate(4, 4))
    write(canvas, text, at, INK, Face.SMALL)


def _sentence(remark: Remark) -> str:
    return f"{remark.sentence[0].upper()}{remark.sentence[1:]}."


def _name(remark: Remark) -> str:
    return "Fault" if remark.is_fault else "Warning"


def _colour(remark: Remark) -> Colour:
    return RED if remark.is_fault else GOLD
