import pygame
import pytest

from game.rules.events import Attacked, Moved
from game.scenes.battle.scene import BattleScene
from game.scenes.battle.words import subject_of
from game.scenes.stack import Speed
from game.storage.monsters import own_monsters
from game.ui.intents import Command
from game.ui.pad_buttons import BUTTON_NAMES

rule = pytest.mark.rule


class Stick:
    def __init__(self, index):
        self.index = index

    def get_instance_id(self):
        return 40 + self.index


def plug(game, index):
    pygame.event.post(pygame.Event(pygame.JOYDEVICEADDED, device_index=index))
    game.frames()


def reach(game, widget):
    for _ in game.top.form.widgets:
        if game.top.form.focus != widget:
            game.push_button("RIGHTSHOULDER")
    game.push_button("A")


def test_every_command_has_a_button():
    assert set(BUTTON_NAMES) == set(Command)


def test_a_pad_alone_builds_names_and_saves_a_monster(game):
    for widget in ("MONSTER LAB", "tile-0", "INV-power-armor", "name"):
        reach(game, widget)
    game.push_button("DPAD_RIGHT", "A", "DPAD_DOWN", "A")
    reach(game, "Done")
    reach(game, "save")
    [filed] = own_monsters()[0]
    assert (filed.sheet.name, filed.sheet.builds["invasion"].powers[0].id) == ("Bo", "armor")


@rule("UX-pad-hotplug")
def test_a_pad_joins_drops_out_returns_and_is_passed_round(game, monkeypatch, words):
    monkeypatch.setattr("pygame.joystick.Joystick", Stick)
    monkeypatch.setattr("game.ui.pads.controller.is_controller", lambda index: False)
    battle = game.fight("trifle", "quorum", speed=Speed.INSTANT)
    first = game.asked().decision.seat
    plug(game, 0)
    plug(game, 0)
    assert "controller is ready" in words()
    pygame.event.post(
        pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=40, button=pygame.CONTROLLER_BUTTON_DPAD_UP)
    )
    pygame.event.post(pygame.Event(pygame.JOYDEVICEREMOVED, instance_id=40))
    game.frames()
    cursor = battle.helm.orders.aiming.cursor
    game.frames(10)
    assert (battle.helm.orders.aiming.cursor, "unplugged" in words()) == (cursor, True)
    plug(game, 1)
    for seat in (first, 1 - first):
        orders = game.asked(lambda decision: decision.passing == "end")
        assert orders.decision.seat == seat
        game.push_button("A", pad=41)
        game.until(lambda: battle.helm)
        while battle.helm is None or battle.helm.orders.decision.seat == seat:
            game.push_button("X", pad=41) if battle.helm else game.frames()
    assert isinstance(game.top, BattleScene)
    assert (
        len({subject_of(event) for event in battle.playback.log if isinstance(event, Moved | Attacked)}) == 2
    )
