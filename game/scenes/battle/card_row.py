"""The cards along the bottom, and the tabs of the chosen one."""

from pygame import Rect, Surface

from game.art.lettering import Face, measure, write, write_to_fit
from game.art.palette import CREAM, DIM, EDGE, FAINT, GOLD, INK, PANEL
from game.art.projection import Pixel
from game.scenes.battle.cards import Card, Tab
from game.scenes.battle.layout import BOTTOM_BAR, CARD_ROW, VIEWPORT
from game.scenes.battle.orders import Orders
from game.ui.bindings import key_name
from game.ui.intents import Command
from game.ui.panels import WARM, draw_panel

_TAB_HEIGHT, _MARGIN = 17, 2


def card_boxes(orders: Orders) -> list[tuple[Card, Rect]]:
    """Each is as wide as its name needs, and they share out what is left."""
    face = _face_for(orders)
    needs = [
        max(26, measure(card.name.upper() if face is Face.SMALL else card.name, face))
        for card in orders.cards
    ]
    count = len(needs)
    spare = min(CARD_ROW.width + 1 - sum(needs), 40 * count)
    edges = [CARD_ROW.x + sum(needs[:n]) + spare * n // count for n in range(count + 1)]
    return [
        (card, Rect(edges[n], CARD_ROW.y, edges[n + 1] - edges[n] - 1, CARD_ROW.height))
        for n, card in enumerate(orders.cards)
    ]


def _face_for(orders: Orders) -> Face:
    """The same for all the cards, and small if their names would touch."""
    needs = sum(max(26, measure(card.name)) + _MARGIN for card in orders.cards)
    return Face.BODY if needs <= CARD_ROW.width else Face.SMALL


def tab_boxes(orders: Orders) -> list[tuple[Tab, Rect]]:
    if not (tabs := orders.tabs):
        return []
    widths = [measure(tab.label) + 11 for tab in tabs]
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
    face = _face_for(orders)
    for number, (card, box) in enumerate(card_boxes(orders), start=1):
        chosen = card is orders.card
        option = orders.option if chosen else card.lead
        _draw_box(canvas, box, chosen, pointer)
        write(canvas, str(number), (box.x + 3, box.y + 3), GOLD if chosen else FAINT, Face.SMALL)
        colour = FAINT if not card.open_options else GOLD if chosen else CREAM
        name, at = (
            card.name.upper() if face is Face.SMALL else card.name,
            (box.centerx + 1, box.centery - 2 - face.capitals // 2),
        )
        write(canvas, name, at, colour, face, align="centre", width=box.width)
        note = key_name(Command.PASS) if option is orders.passing else "" if option.refusal else option.note
        write(
            canvas,
            note.upper(),
            (box.centerx + 1, box.y + 35),
            DIM,
            Face.SMALL,
            align="centre",
            width=box.width - 1,
        )
    for tab, box in tab_boxes(orders):
        _draw_box(canvas, box, tab.chosen, pointer)
        colour = FAINT if tab.option.refusal else GOLD if tab.chosen else CREAM
        write_to_fit(canvas, tab.label, box.inflate(-2, 0), colour, "centre")


def _draw_box(canvas: Surface, box: Rect, chosen: bool, pointer: Pixel) -> None:
    edge = GOLD if chosen else CREAM if box.collidepoint(pointer) else EDGE
    draw_panel(canvas, box, WARM if chosen else PANEL if box.top >= BOTTOM_BAR.top else INK, edge)
