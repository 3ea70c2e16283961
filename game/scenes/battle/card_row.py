"""The cards along the bottom, and the tabs for the variants of the chosen one."""

from pygame import Rect, Surface

from game.art.lettering import Face, measure, write, write_to_fit
from game.art.palette import CREAM, DIM, EDGE, FAINT, GOLD, INK, PANEL
from game.art.projection import Pixel
from game.engine.decisions import Option
from game.scenes.battle.layout import BOTTOM_BAR, CARD_ROW, VIEWPORT
from game.scenes.battle.orders import Card, Orders
from game.ui.panels import WARM, draw_panel

_TAB_HEIGHT = 17


def card_boxes(orders: Orders) -> list[tuple[Card, Rect]]:
    """Each is as wide as its name needs, and they share out what is left."""
    needs = [max(26, measure(card.name)) for card in orders.cards]
    count = len(needs)
    spare = min(CARD_ROW.width + 1 - sum(needs), 40 * count)
    edges = [CARD_ROW.x + sum(needs[:n]) + spare * n // count for n in range(count + 1)]
    return [
        (card, Rect(edges[n], CARD_ROW.y, edges[n + 1] - edges[n] - 1, CARD_ROW.height))
        for n, card in enumerate(orders.cards)
    ]


def tab_boxes(orders: Orders) -> list[tuple[Option, Rect]]:
    options = orders.card.options
    if len(options) == 1:
        return []
    widths = [min(measure(option.label) + 11, VIEWPORT.width // len(options)) for option in options]
    row = Rect(0, BOTTOM_BAR.y - _TAB_HEIGHT, sum(widths), _TAB_HEIGHT)
    row.centerx = next(box for card, box in card_boxes(orders) if card is orders.card).centerx
    row.left = max(CARD_ROW.left, min(row.left, CARD_ROW.right - row.width))
    row.clamp_ip(VIEWPORT)
    return [
        (option, Rect(row.x + sum(widths[:n]), row.y, widths[n] - 1, row.height))
        for n, option in enumerate(options)
    ]


def draw_cards(canvas: Surface, orders: Orders, pointer: Pixel) -> None:
    for number, (card, box) in enumerate(card_boxes(orders), start=1):
        chosen = card is orders.card
        option = orders.option if chosen else card.lead
        _draw_box(canvas, box, chosen, pointer)
        write(canvas, str(number), (box.x + 3, box.y + 3), GOLD if chosen else FAINT, Face.SMALL)
        colour = FAINT if not card.open_options else GOLD if chosen else CREAM
        write_to_fit(canvas, card.name, box.move(0, -2), colour, "centre")
        note = "Space" if option is orders.passing else "" if option.refusal else option.note
        write(
            canvas,
            note.upper(),
            (box.centerx + 1, box.y + 35),
            DIM,
            Face.SMALL,
            align="centre",
            width=box.width - 1,
        )
    for option, box in tab_boxes(orders):
        _draw_box(canvas, box, option is orders.option, pointer)
        colour = FAINT if option.refusal else GOLD if option is orders.option else CREAM
        write(canvas, option.label, (box.centerx + 1, box.y + 3), colour, align="centre", width=box.width - 2)


def _draw_box(canvas: Surface, box: Rect, chosen: bool, pointer: Pixel) -> None:
    edge = GOLD if chosen else CREAM if box.collidepoint(pointer) else EDGE
    draw_panel(canvas, box, WARM if chosen else PANEL if box.top >= BOTTOM_BAR.top else INK, edge)
