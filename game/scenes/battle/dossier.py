"""All about one figure in the battle, with the rule behind each score, power and status."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Surface

from game.art.showcase import draw_showcase
from game.engine.world import Entity
from game.field.figures import Place
from game.rules.cards import Tag
from game.rules.cast import Identity, leaders, name_of, seat_of, units_of
from game.rules.codex import look_up
from game.scenes.battle.playback import Playback
from game.scenes.codex.scene import open_codex
from game.scenes.menu import MenuScene
from game.scenes.stack import SceneStack
from game.storage.records.showing import Showing
from game.systems.ai import StandingOrder
from game.ui.intents import Command, Intent
from game.ui.widgets import Button, Chooser, Widget

_ROWS, _COLUMNS = 9, 3


class DossierScene(MenuScene):
    def __init__(self, stack: SceneStack, playback: Playback, figure: Entity) -> None:
        self._playback, self._figure = playback, figure
        self._seconds = 0.0
        super().__init__(stack, "DOSSIER", _ROWS, width=600, columns=_COLUMNS, hint_lines=4)
        if (asked := playback.question) and asked.reaction and asked.actor == figure:
            self.form.focus = "reactions"

    def handle(self, intent: Intent) -> None:
        super().handle(Command.BACK if intent is Command.INSPECT else intent)

    def widgets(self) -> Sequence[Widget]:
        world = self._playback.world
        card = self._playback.lineup.book.figure_card(world, self._figure)
        pools = [
            Tag(f"{each.label} {each.value} of {each.full}", each.rule)
            for each in (card.health, *card.defences)
            if each.value is not None
        ]
        points = [Tag(f"{each.label} {each.value}", each.rule) for each in card.points]
        scores = [
            Tag(f"{each.label} {'N/A' if each.value is None else each.value}", each.rule)
            for each in card.scores
        ]
        tags = [*pools, *scores]
        slots = [*range(1, min(1 + len(tags), _ROWS - 1)), *range(_ROWS, _ROWS * _COLUMNS - 1)]
        who = Chooser(
            "figure",
            self.slot(0),
            list(dict.fromkeys([*leaders(world), self._figure, *world.all(Place)])),
            self._figure,
            self._choose,
            lambda figure: name_of(world, figure),
            hint="Point at anything here to read its rule.",
        )
        return [
            who,
            *(
                Button(
                    f"tag-{slot}",
                    self.slot(slot),
                    tag.label,
                    partial(open_codex, self.stack),
                    hint=look_up(tag.rule).text,
                    rule=tag.rule,
                )
                for slot, tag in zip(slots, (*tags, *points, *card.statuses, *card.powers), strict=False)
            ),
            *self._standing_order(),
            Button("close", self.slot(_ROWS * _COLUMNS - 1), "Close", self.close),
        ]

    def _standing_order(self) -> Iterator[Widget]:
        showing = self._playback.showing
        if isinstance(showing, Showing) and seat_of(self._playback.world, self._figure) in showing.humans:
            world, orders = self._playback.world, showing.computers.standing_orders
            # An order to a force is an order to all its units.
            obeying = [self._figure, *units_of(world, self._figure)]
            yield Chooser(
                "reactions",
                self.slot(_ROWS - 1),
                list(StandingOrder),
                orders.get(self._figure, StandingOrder.ASK),
                lambda order: orders.update(dict.fromkeys(obeying, order)),
                str.capitalize,
                "Reactions",
                hint="When it could react: ask you, let the computer decide, or always pass.",
            )

    def update(self, dt: float) -> None:
        self._seconds += dt

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        stand = self.slot(2 * _ROWS).union(self.slot(_ROWS * _COLUMNS - 2))
        appearance = self._playback.world.get(self._figure, Identity).appearance
        if not any(widget.box.colliderect(stand) for widget in self.form.widgets):
            draw_showcase(canvas, stand, appearance, self._seconds)

    def _choose(self, figure: Entity) -> None:
        self._figure = figure
