"""What the match is for, and how it stands."""

from pygame import Rect, Surface

from game.art.lettering import Face
from game.art.palette import CREAM, DIM, GOLD, RED
from game.rules.cast import Round
from game.rules.rulebook import Scenario
from game.scenes.battle.layout import VIEWPORT
from game.scenes.battle.stage import Stage
from game.ui.panels import Line, Note


def standings(stage: Stage) -> list[Line]:
    return [
        Line(
            each.label.upper(),
            RED if 0 < each.full < (each.value or 0) else CREAM,
            figure=f"{each.value or 0}/{each.full}" if each.full else str(each.value or 0),
        )
        for each in stage.book.standings(stage.world)
    ]


def briefing(stage: Stage, scenario: Scenario, width: int) -> Note:
    this_round = stage.world.the(Round)
    left = (
        f"Rounds left after this: {this_round.limit - max(1, this_round.number)}" if this_round.limit else ""
    )
    lines = [Line(scenario.title, GOLD, Face.BODY), Line(scenario.briefing, CREAM, Face.BODY)]
    return Note([*lines, Line(stage.book.goal(stage.world), GOLD), *standings(stage), Line(left, DIM)], width)


class Scoreboard:
    """The scenario's score, in the corner of the view."""

    def __init__(self, stage: Stage) -> None:
        self._stage, self._version = stage, -1
        self._note: Note | None = None

    @property
    def box(self) -> Rect:
        return self._note.box if self._note else Rect(0, 0, 0, 0)

    def draw(self, canvas: Surface) -> None:
        if self._version != self._stage.version:
            lines, self._version = standings(self._stage), self._stage.version
            self._note = Note(lines, 120) if lines else None
        if self._note is not None:
            self._note.box.topleft = VIEWPORT.x + 2, VIEWPORT.y + 2
            self._note.draw(canvas)
