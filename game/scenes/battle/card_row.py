"""The cards along the bottom, and the tabs of the chosen one."""

from pygame import Rect, Surface

from game.art.lettering import Face, measure, wrapped, write
from game.art.palette import CREAM, DIM, EDGE, FAINT, GOLD, INK, PANEL
from game.art.projection import Pixel
from game.scenes.battle.cards import Card, Tab
from game.scenes.battle.layout import BOTTOM_BAR, CARD_ROW, VIEWPORT
from game.scenes.battle.orders import Orders
from game.ui.bindings import key_name
from game.ui.intents import Command
from game.ui.panels import WARM, draw_panel

_TAB_HEIGHT, _TAB_PADDING, _MARGIN = 17, 11, 2


def card_boxes(orders: Orders) -> list[tuple[Card, Rect]]:
    """Each is as wide as its name needs, and they share out what is left."""
    needs = list(map(_width, orders.cards, _faces_for(orders)))
    count = len(needs)
    spare = min(CARD_ROW.width + 1 - sum(needs), 40 * count)
    edges = [CARD_ROW.x + sum(needs[:n]) + spare * n // count for n in range(count + 1)]
    return [
        (card, Rect(edges[n], CARD_ROW.y, edges[n + 1] - edges[n] - 1, CARD_ROW.height))
        for n, card in enumerate(orders.cards)
    ]


def _width(card: Card, face: Face) -> int:
    return max(26, measure(card.name.upper() if face is Face.SMALL else card.name, face))


def _faces_for(orders: Orders) -> list[Face]:
    """If their names would touch, the cards that cannot be played go small first, and then all."""
    cards = orders.cards
    for faces in ([Face.BODY] * len(cards), [Face.BODY if it.open_options else Face.SMALL for it in cards]):
        if sum(map(_width, cards, faces)) + _MARGIN * len(cards) <= CARD_ROW.width:
            return faces
    return [Face.SMALL] * len(cards)


def _face_of(tabs: list[Tab]) -> Face:
    fits = sum(measure(tab.label) + _TAB_PADDING for tab in tabs) <= VIEWPORT.width
    return Face.BODY if fits else Face.SMALL


def tab_boxes(orders: Orders) -> list[tuple[Tab, Rect]]:
    if not (tabs := orders.tabs):
        return []
    face = _face_of(tabs)
    widths = [measure(tab.label, face) + _TAB_PADDING for tab in tabs]
    while sum(widths) > VIEWPORT.width:
        widths[widths.index(max(widths))] -= 4
    row = Rect(0, BOTTOM_BAR.y - _TAB_HEIGHT, sum(widths), _TAB_HEIGHT)
    row.centerx = next(box for card, box in card_boxes(orders) if card is orders.card).centerx
    row.left = max(CARD_ROW.left, min(row.left, CARD_ROW.right - row.width))
    row.clamp_ip(VIEWPORT)
    return [
        (tab, Rect(row.x + sum(widths[:n]), row.y, widths[n] - 1, row.height)) for n, tab in enumerate(tabs)
    ]


def draw_cards(canvas: Surface, orders: Orders, pointer: Pixel) -> None:
    faces = _faces_for(orders)
    for number, (card, box) in enumerate(card_boxes(orders), start=1):
        chosen, face = card is orders.card, faces[number - 1]
        option = orders.lead_of(card)
        _draw_box(canvas, box, chosen, pointer)
        write(canvas, str(number), (box.x + 3, box.y + 3), GOLD if chosen else FAINT, Face.SMALL)
        colour = FAINT if not card.open_options else GOLD if chosen else CREAM
        name, at = (
            card.name.upper() if face is Face.SMALL else card.name,
            (box.centerx + 1, box.centery - 2 - face.capitals // 2),
        )
        write(canvas, name, at, colour, face, align="centre", width=box.width)
        note = key_name(Command.PASS) if option is orders.passing else "" if option.refusal else option.note
        _write_note(canvas, note.upper(), box)
    face = _face_of(orders.tabs)
    for tab, box in tab_boxes(orders):
        _draw_box(canvas, box, tab.chosen, pointer)
        colour = FAINT if tab.option.refusal else GOLD if tab.chosen else CREAM
        at = box.centerx, box.centery - face.capitals // 2
        write(canvas, tab.label, at, colour, face, align="centre", width=box.width - 2)


def _write_note(canvas: Surface, note: str, card: Rect) -> None:
    width = card.width - 1
    lines = wrapped(note, width, Face.SMALL)
    if len(lines) != 2 or " ".join(lines) != note:
        lines = (note,)
    for row, line in enumerate(lines):
        at = (card.centerx + 1, card.y + 38 - 3 * len(lines) + 7 * row)
        write(canvas, line, at, DIM, Face.SMALL, align="centre", width=width)


def _draw_box(canvas: Surface, box: Rect, chosen: bool, pointer: Pixel) -> None:
    edge = GOLD if chosen else CREAM if box.collidepoint(pointer) else EDGE
    draw_panel(canvas, box, WARM if chosen else PANEL if box.top >= BOTTOM_BAR.top else INK, edge)
