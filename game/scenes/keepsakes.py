"""Pictures to show friends."""

import io

import pygame
from pygame import Surface

from game.art.poster import Bill, print_poster
from game.errors import InputError
from game.rules.rulebook import Rulebook, Sheet
from game.scenes.stack import SceneStack
from game.storage.home import create_file, user_folder

_SCALE = 3


def save_picture(stack: SceneStack, name: str, picture: Surface) -> None:
    content = io.BytesIO()
    pygame.image.save(pygame.transform.scale_by(picture, _SCALE), content, "png")
    try:
        stack.notice = f"Saved as {create_file(user_folder('pictures'), name, '.png', content.getvalue())}"
    except InputError as error:
        stack.notice = str(error)


def save_poster(stack: SceneStack, book: Rulebook, sheet: Sheet) -> None:
    card = book.sheet_card(sheet)
    gauges = (card.health, *card.defences, *card.scores)
    bill = Bill(
        sheet.name,
        book.title,
        sheet.story,
        tuple((gauge.label, "N/A" if gauge.value is None else str(gauge.value)) for gauge in gauges),
        tuple(power.label for power in card.powers),
    )
    save_picture(stack, f"{sheet.name} poster", print_poster(book.appearance(sheet), bill))
