"""Puts dice and captions over the figures, where they hide none of each other."""

from pygame import Rect

from game.art.dice import DIE, Throw
from game.art.effects import Caption
from game.art.lettering import Face, measure
from game.art.palette import DIM, Colour
from game.art.projection import Pixel, shifted
from game.engine.world import Entity
from game.rules.events import Rolled
from game.scenes.battle.stage import Stage
from game.scenes.battle.words import verdicts


class Signs:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._taken: list[tuple[Rect, float]] = []  # where each is, and for how much longer

    def update(self, dt: float) -> None:
        self._taken = [(box, left - dt) for box, left in self._taken if left > dt]

    def caption(
        self, entity: Entity, text: str, colour: Colour, *, big: bool = False, delay: float = 0
    ) -> None:
        self.caption_at(self._stage.heart_of(entity), text, colour, big=big, delay=delay)

    def caption_at(
        self, at: Pixel, text: str, colour: Colour, *, big: bool = False, delay: float = 0
    ) -> None:
        face = Face.LARGE if big else Face.BODY
        at = self._free_spot(shifted(at, (0, -20)), (measure(text, face), face.capitals + 6), delay + 0.8)
        self._stage.signs.add(Caption(at, text, colour, big), delay)

    def roll(self, roll: Rolled) -> float:
        """Returns the seconds until the dice have been read."""
        if not roll.faces:
            self.caption(roll.figure, f"{roll.purpose}: no dice", DIM)
            return 0.3
        stage, seconds = self._stage, (0.9 if roll.routine else 1.5) + 0.36 * len(roll.bursts)
        faces, marks = zip(*verdicts(roll), strict=True)
        caption = _caption_of(roll)
        size = (max((DIE + 2) * min(12, len(marks)), measure(caption.upper(), Face.SMALL)) + 8, DIE + 15)
        if not roll.routine:
            stage.frame(roll.figure)
        at = self._free_spot(shifted(stage.box_of(roll.figure).midtop, (0, -22)), size, seconds)
        throw = Throw(at, faces, marks, caption, roll.sides, seconds, tuple(map(len, roll.bursts)))
        stage.signs.add(throw)
        return 0.16 if roll.routine else throw.lands + 0.12

    def _free_spot(self, wanted: Pixel, size: Pixel, seconds: float) -> Pixel:
        """The nearest place above or below at which nothing else is being shown."""
        box, view = Rect((0, 0), size), self._stage.camera.view
        box.center = wanted
        taken = [other for other, _ in self._taken]
        tries = [box.move(0, step).clamp(view) for step in (*range(0, -80, -5), *range(5, 140, 5))]
        box = next((each for each in tries if each.collidelist(taken) < 0), box)
        self._taken.append((box, seconds))
        return box.center


def _caption_of(roll: Rolled) -> str:
    if roll.against is not None:
        return f"{roll.purpose} {roll.result} v {roll.against}"
    summed = roll.need is None and (roll.modifiers or len(roll.throws[0].faces) > 1)
    return f"{roll.purpose} {roll.result}" if summed else roll.purpose
