"""The morning after: a battle's result as a front page."""

from dataclasses import dataclass
from itertools import zip_longest

import numpy as np
import pygame
from pygame import Rect

from game.art.dither import thresholds
from game.art.lettering import Face, measure, wrapped, write, write_paragraph
from game.art.palette import INK, Colour
from game.art.projection import Pixel

PHOTO_SIZE = 272, 150
PAGE_SIZE = 580, 322

_PAPER: Colour = (234, 224, 196)
_FOXED: Colour = (216, 202, 170)
_FADED: Colour = (110, 100, 96)
_PRINT: Colour = (36, 30, 38)
_STAMP: Colour = (186, 48, 44)
_HALFTONE = (_PRINT, (70, 62, 64), _FADED, (154, 142, 126), (196, 184, 158), _PAPER)
_MARGIN = 12
_TYPE = Rect(_MARGIN, 0, PAGE_SIZE[0] - 2 * _MARGIN, PAGE_SIZE[1] - 10)  # the printed width of the page
_HEADLINE = Rect(_TYPE.x, 53, _TYPE.width, 50)
_PHOTO = Rect((_TYPE.x + 1, 131), PHOTO_SIZE)
_COLUMN = Rect(_PHOTO.right + 12, _PHOTO.y, _TYPE.right - _PHOTO.right - 12, _TYPE.bottom - _PHOTO.y)
_CELL_GAP = 7


@dataclass(frozen=True)
class FrontPage:
    paper: str
    dateline: str
    headline: str
    subhead: str
    story: str
    caption: str
    table: tuple[tuple[str, ...], ...]  # the heading, then a row for each monster: its name and its figures


def print_page(page: FrontPage, photo: pygame.Surface) -> pygame.Surface:
    """The page at PAGE_SIZE. A photo of any size but PHOTO_SIZE is scaled and cropped to it."""
    sheet = _newsprint()
    _print_masthead(sheet, page)
    _print_headline(sheet, page.headline.upper())
    _rule(sheet, _HEADLINE.bottom + 2)
    _print_centred(
        sheet, page.subhead, Rect(_TYPE.x, _HEADLINE.bottom + 3, _TYPE.width, 19), Face.BODY, Face.SMALL
    )
    _rule(sheet, _PHOTO.y - 6)
    sheet.fill(_PRINT, _PHOTO.inflate(2, 2))
    sheet.blit(_halftone(photo), _PHOTO)
    _print_prose(sheet, page.caption, Rect(_TYPE.x, _PHOTO.bottom + 5, _PHOTO.width + 2, 26))
    sheet.fill(_FADED, (_COLUMN.x - 6, _COLUMN.y - 1, 1, _COLUMN.height + 1))
    table_top = _print_table(sheet, page.table, len(wrapped(page.story, _COLUMN.width)) * Face.BODY.line)
    story = Rect(_COLUMN.topleft, (_COLUMN.width, table_top - _COLUMN.y - 5))
    below = _print_prose(sheet, page.story, story)
    _print_small_print(sheet, Rect(story.x, below + 2, story.width, story.bottom - below - 2))
    return sheet


def draw_spinning(
    canvas: pygame.Surface, page_surface: pygame.Surface, centre: Pixel, progress: float
) -> None:
    """The page whirls up out of the distance as `progress` runs from 0 to 1, and lands pixel for pixel."""
    if progress <= 0:
        return
    if progress < 1:
        page_surface = pygame.transform.scale_by(page_surface, 0.03 + 0.97 * progress**1.7)
        page_surface = pygame.transform.rotate(page_surface, 1080 * (1 - progress) ** 1.4)
    canvas.blit(page_surface, page_surface.get_rect(center=centre))


def _newsprint() -> pygame.Surface:
    """A blank sheet, browned and pinked at the edges, lying on the rest of the paper."""
    sheet = pygame.Surface(PAGE_SIZE, pygame.SRCALPHA)
    width, height = PAGE_SIZE[0] - 3, PAGE_SIZE[1] - 3
    for colour, depth in ((INK, 3), (_HALFTONE[3], 2), (_HALFTONE[4], 1), (_PAPER, 0)):
        sheet.fill(colour, (depth, depth, width, height))
    x, y = np.indices((width, height))
    edge = np.minimum(np.minimum(x, width - 1 - x), np.minimum(y, height - 1 - y))
    flecks = np.random.default_rng(1954).random((width, height)) < 0.012
    pygame.surfarray.pixels3d(sheet)[:width, :height][
        flecks | (thresholds(width, height) < 0.7 - edge / 8)
    ] = _FOXED
    pygame.surfarray.pixels_alpha(sheet)[:width:4, 0] = 0
    return sheet


def _rule(sheet: pygame.Surface, y: int, weight: int = 1) -> None:
    sheet.fill(_PRINT, (_TYPE.x, y, _TYPE.width, weight))


def _print_masthead(sheet: pygame.Surface, page: FrontPage) -> None:
    left, right = Rect(_TYPE.x, 8, 74, 26), Rect(_TYPE.right - 74, 8, 74, 26)
    sheet.fill(_STAMP, left)
    pygame.draw.rect(sheet, _PAPER, left.inflate(-4, -4), 1)
    write(sheet, "EXTRA!", (left.centerx + 1, left.y + 8), _PAPER, align="centre")
    pygame.draw.rect(sheet, _PRINT, right, 1)
    for row, line in enumerate(("THE WEATHER", "Smoke, then dust.", "Falling bricks.")):
        write(sheet, line, (right.centerx + 1, right.y + 3 + row * 7), _PRINT, Face.SMALL, align="centre")
    between = Rect(left.right + 8, 7, right.left - left.right - 16, 26)
    name = _print_centred(sheet, page.paper, between, Face.LARGE, Face.BODY)
    for side, room in ((-1, name.left - between.left), (1, between.right - name.right)):
        start = name.right + 6 if side > 0 else name.left - 8
        for row, share in ((-4, 0.6), (0, 1), (4, 0.6)):
            if room > 20:
                y = between.centery + row
                pygame.draw.line(sheet, _PRINT, (start, y), (start + side * (room - 10) * share, y))
    _rule(sheet, 38)
    write(sheet, "LATE CITY FINAL", (_TYPE.x, 42), _PRINT, Face.SMALL)
    write(sheet, page.dateline.upper(), (_TYPE.centerx, 42), _PRINT, Face.SMALL, align="centre", width=400)
    write(sheet, "FIVE CENTS", (_TYPE.right, 42), _PRINT, Face.SMALL, align="right")
    _rule(sheet, 50, 2)


def _print_centred(sheet: pygame.Surface, text: str, box: Rect, *faces: Face) -> Rect:
    """One line in the first of the faces that fits."""
    face = next((face for face in faces if measure(text, face) <= box.width), faces[-1])
    at = box.centerx, box.centery - face.capitals // 2
    return write(sheet, text, at, _PRINT, face, align="centre", width=box.width)


def _print_headline(sheet: pygame.Surface, headline: str) -> None:
    """Wood type: each pixel of the body face becomes the biggest block at which the words still fit."""
    words = headline.split()
    splits = ((" ".join(words[:n]), " ".join(words[n:])) for n in range(len(words) + 1))
    one, two = _set_type((headline,)), _set_type(min(splits, key=lambda pair: max(map(measure, pair))))
    settings = [(one, block) for block in ((5, 4), (4, 4), (3, 4), (4, 3), (3, 3), (2, 3))]
    for letters, block in (*settings, (two, (2, 2)), (one, (2, 2)), (two, (1, 1))):
        if letters.width * block[0] <= _HEADLINE.width and letters.height * block[1] <= _HEADLINE.height:
            break
    letters = pygame.transform.scale_by(letters, block)
    sheet.blit(letters, letters.get_rect(center=_HEADLINE.center))


def _set_type(lines: tuple[str, ...]) -> pygame.Surface:
    """Centred lines set as tight as their accents and commas allow, trimmed to their ink."""
    forme = pygame.Surface((_HEADLINE.width, 2 * Face.BODY.line * len(lines)), pygame.SRCALPHA)
    y = 0
    for line in lines:
        slug = pygame.Surface((forme.width, 2 * Face.BODY.line), pygame.SRCALPHA)
        write(slug, line, (slug.width // 2, Face.BODY.line // 2), _PRINT, align="centre", width=slug.width)
        ink = slug.get_bounding_rect()
        forme.blit(slug, (ink.x, y), ink)
        y += max(ink.height + 1, Face.BODY.capitals + 2)
    return forme.subsurface(forme.get_bounding_rect())


def _print_prose(sheet: pygame.Surface, text: str, box: Rect) -> int:
    """A paragraph in the body face, or the small one rather than lose its end. Returns the y below it."""
    needed = (len(wrapped(text, box.width)) - 1) * Face.BODY.line + Face.BODY.capitals
    return write_paragraph(sheet, text, box, _PRINT, Face.BODY if needed <= box.height else Face.SMALL)


def _print_small_print(sheet: pygame.Surface, box: Rect) -> None:
    """Fill what the story leaves with columns too fine to read, as a compositor would."""
    if box.height < 14:
        return
    sheet.fill(_PRINT, (box.x, box.y, box.width, 1))
    luck = np.random.default_rng(box.height)
    width = (box.width - 12) // 3
    for left in range(box.x, box.right - width + 1, width + 6):
        for y in range(box.y + 5, box.bottom - 1, 4):
            x, end = left, left + (width if luck.random() > 0.2 else width // 2)
            while x < end:
                word = min(int(luck.integers(3, 13)), end - x)
                sheet.fill(_HALFTONE[3], (x, y, word, 2))
                x += word + 2


def _print_table(sheet: pygame.Surface, table: tuple[tuple[str, ...], ...], story_height: int) -> int:
    """The figures, at the foot of the column, as large as they and the story allow. Returns their top."""
    if not table:
        return _COLUMN.bottom
    columns = list(zip_longest(*table, fillvalue=""))
    for face, pitch in ((Face.BODY, 14), (Face.SMALL, 9)):
        widths = [
            max(measure(head, Face.SMALL), *(measure(cell, face) for cell in cells), 0)
            for head, *cells in columns
        ]
        spare = _COLUMN.width - 6 - sum(widths) - _CELL_GAP * (len(widths) - 1)
        top = _COLUMN.bottom - 12 - pitch * (len(table) - 1)
        if spare >= 0 and top - _COLUMN.y >= story_height + 1:
            break
    gap = _CELL_GAP + min(14, max(0, spare) // len(widths))
    name_width = max(20, _COLUMN.width - 6 - sum(widths[1:]) - gap * (len(widths) - 1))
    sheet.fill(_PRINT, (_COLUMN.x, top, _COLUMN.width, 11))
    for row, cells in enumerate(zip(*columns, strict=True)):
        band = Rect(_COLUMN.x, top + 11 + (row - 1) * pitch, _COLUMN.width, pitch)
        y, colour, font = (band.y + 2, _PRINT, face) if row else (top + 3, _PAPER, Face.SMALL)
        if row and row % 2 == 0:
            sheet.fill(_FOXED, band)
        write(sheet, cells[0], (_COLUMN.x + 3, y), colour, font, width=name_width)
        right = _COLUMN.x + 4 + name_width
        for cell, width in zip(cells[1:], widths[1:], strict=True):
            right += gap + width
            write(sheet, cell, (right, y), colour, font, align="right")
    sheet.fill(_PRINT, (_COLUMN.x, _COLUMN.bottom - 1, _COLUMN.width, 1))
    return top


def _halftone(photo: pygame.Surface) -> pygame.Surface:
    """The photo in six tones of ink, with its contrast stretched so that a dusky city still prints."""
    cover = max(PHOTO_SIZE[0] / photo.width, PHOTO_SIZE[1] / photo.height)
    photo = pygame.transform.scale(photo, (round(photo.width * cover), round(photo.height * cover)))
    crop = Rect((0, 0), PHOTO_SIZE).move_to(center=photo.get_rect().center)
    colours = pygame.surfarray.array3d(photo.subsurface(crop))
    # Vivid things print lighter than their brightness alone, which lifts monsters and fire off the streets.
    light = colours @ np.array((0.3, 0.59, 0.11)) + np.ptp(colours, axis=2) * 0.3
    # The engraver's retouching: edges are sharpened before the screen breaks them up.
    padded = np.pad(light, 2, mode="edge")
    light += (light - (padded[4:, 2:-2] + padded[:-4, 2:-2] + padded[2:-2, 4:] + padded[2:-2, :-4]) / 4) * 0.4
    dark, bright = np.percentile(light, (3, 96))
    if bright - dark < 32:
        dark, bright = 0, 255
    light = ((light - dark) / (bright - dark)).clip(0, 1) ** 0.75
    tones = (light * (len(_HALFTONE) - 1) + 0.25 + thresholds(*PHOTO_SIZE) * 0.5).astype(int)
    return pygame.surfarray.make_surface(np.array(_HALFTONE)[tones])
