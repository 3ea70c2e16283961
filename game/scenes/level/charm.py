"""Choosing whom a Charm brings back."""

from collections.abc import Sequence
from functools import partial

from game.art.level.teams import TEAMS
from game.engine.decisions import Choice, Decision
from game.rules.cast import name_of, seat_of
from game.scenes.level.playback import Playback
from game.scenes.menu import MenuScene
from game.scenes.stack import SceneStack
from game.ui.intents import Command, Intent
from game.ui.widgets import Button, Widget


class CharmScene(MenuScene):
    def __init__(self, stack: SceneStack, playback: Playback, decision: Decision) -> None:
        self._playback, world = playback, playback.world
        revive, decline = decision.options
        assert revive.aim is not None
        # A team's dead are all alike, so one of each will do.
        dead = {seat_of(world, figure): figure for figure in reversed(revive.aim.candidates(world))}
        answers = {
            f"Bring back {TEAMS[seat].name}'s {name_of(world, figure)}": Choice(revive.id, figure)
            for seat, figure in sorted(dead.items())
        }
        rest = {decline.label: Choice(decline.id)}
        self._answers = answers | rest if decision.seat in dead else rest | answers
        super().__init__(stack, f"A CHARM FOR {TEAMS[decision.seat].name.upper()}", len(self._answers))

    def widgets(self) -> Sequence[Widget]:
        return [
            Button(label, self.slot(n), label, partial(self._answer, choice))
            for n, (label, choice) in enumerate(self._answers.items())
        ]

    def handle(self, intent: Intent) -> None:
        if intent not in (Command.BACK, Command.PASS):  # it must be answered, and not by a late jump
            super().handle(intent)

    def _answer(self, choice: Choice) -> None:
        self._playback.decide(choice)
        self.close()
