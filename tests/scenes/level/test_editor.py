import pygame
import pytest

from game.scenes.level.editor import EASEL, ZOOM, EditorScene
from game.scenes.level.gallery import GalleryScene
from game.storage.characters import stock_characters, user_characters


@pytest.fixture
def chosen(game):
    """Opens the gallery, and collects whoever is chosen there."""
    taken = []
    game.stack.push(GalleryScene(game.stack, 0, stock_characters()["dodo"], taken.append))
    return taken


def pixel(x, y):
    return EASEL.x + x * ZOOM + 5, EASEL.y + y * ZOOM + 5


def drag_to(game, at):
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(1, 0, 0)))
    game.frames()


def own():
    return [file.character for file in user_characters()]


@pytest.mark.rule("UX-builder", "UX-keys")
def test_a_character_is_drawn_named_saved_and_chosen_by_mouse_alone(game, chosen):
    game.click_on("New", "ink y", "Mirror")
    game.click(pixel(0, 13))
    drag_to(game, pixel(3, 13))
    game.click_on("name", "B", "O", "Done", "save", "take")
    assert chosen == own()
    assert (chosen[0].name, chosen[0].rows[13]) == ("Bo", "yyyy......yyyy")


@pytest.mark.rule("UX-keys")
def test_a_character_is_drawn_and_saved_by_keys_alone(game, chosen):
    while game.top.form.focus != "New":
        game.press(pygame.K_TAB)
    game.press(pygame.K_RETURN, pygame.K_SPACE, *[pygame.K_RIGHT] * 3, pygame.K_SPACE, pygame.K_LEFT)
    game.press(pygame.K_BACKSPACE, pygame.K_LEFT, pygame.K_PAGEDOWN, pygame.K_RETURN)
    game.press(pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_RETURN)
    assert chosen == own()
    assert chosen[0].rows[7] == ".......tu.t..."


def test_undo_takes_back_a_whole_stroke_and_redo_brings_it_again(game, chosen):
    game.click_on("New")
    sketch = game.top.sketch
    game.click(pixel(0, 5))
    drag_to(game, pixel(6, 5))
    drag_to(game, pixel(13, 5))
    game.click_on("Fill", "ink w")
    game.click(pixel(0, 0))
    assert sketch.rows[4:7] == ("w" * 14, "t" * 14, "." * 14)
    game.click_on("Undo", "Undo")
    assert game.top.character.blank
    game.click_on("Redo")
    assert sketch.rows[4:6] == ("." * 14, "t" * 14)


@pytest.mark.rule("UX-builder")
def test_leaving_or_shutting_the_window_asks_about_an_unsaved_drawing(game, chosen):
    game.click_on("Copy", "Flip", "back", "Throw it away")
    assert own() == []
    game.click_on("Copy", "Flip", "back", "Cancel")
    drawn = game.top.character
    pygame.event.post(pygame.Event(pygame.QUIT))
    game.frames()
    game.click_on("Save it")
    assert own() == [drawn]
    assert not game.stack.scenes


def test_a_folder_that_cannot_be_written_leaves_the_drawing_on_the_easel(game, chosen, home):
    home.parent.mkdir(exist_ok=True)
    home.write_text("in the way")
    game.click_on("Copy", "Flip", "save")
    assert "could not be written" in game.top.hint()
    game.click_on("OK")
    assert isinstance(game.top, EditorScene)
    assert game.top.unsaved


def test_ones_own_character_can_be_edited_and_deleted_but_not_a_ready_made_one(game, chosen):
    assert game.widget("Delete").refusal
    assert game.widget("Edit").refusal
    game.click_on("Copy", "save", "Edit", "Flip", "save")
    assert [each.rows[0] for each in own()] == [stock_characters()["dodo"].rows[0][::-1]]
    game.click_on("Delete", "Delete")
    assert own() == []


def test_a_crash_keeps_the_unsaved_drawing(game, chosen):
    game.click_on("Copy", "Flip")
    assert "dodo-2.toml" in game.top.rescue()
    assert own() == [game.top.character]
