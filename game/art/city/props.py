"""The trees, cars and boats of a map, which stand until something steps on them."""

import math

from pygame import Surface

from game.art.city.cutouts import TileCutter, frame_at, timing
from game.art.city.ground import Ground
from game.art.city.wreckage import flattened
from game.art.projection import Pixel, project_box, unproject
from game.tiled.scenery import Prop

_LARGEST = 2048  # pixels a side, so that a wildly stretched tile object cannot use up the memory
_AFLOAT = "boat"
_TRACELESS = {_AFLOAT, "crowd"}  # one sinks and the other runs away


class StandingProp:
    def __init__(self, prop: Prop, cutter: TileCutter, ground: Ground) -> None:
        self._ground, self._kind = ground, prop.kind
        self.box = project_box(prop.box)
        self.box.size = max(1, min(_LARGEST, self.box.width)), max(1, min(_LARGEST, self.box.height))
        self._frames, self._timing = cutter.frames(prop.tile, self.box.size), timing(prop.tile)
        self._body = self._frames[0].get_bounding_rect().move(self.box.topleft)
        self.foot = self._body.bottom - min(3, self._body.height // 2)
        self.position = unproject((self._body.centerx, self.foot))
        if self._kind not in _TRACELESS and self._body:
            ground.shade(self, self._shadow())

    def draw(self, seconds: float, canvas: Surface, origin: Pixel) -> None:
        bob = round(0.7 * math.sin(seconds * 1.7 + self.box.x)) if self._kind == _AFLOAT else 0
        canvas.blit(self._frames[frame_at(self._timing, seconds)], self.box.move(origin[0], origin[1] + bob))

    def flatten(self) -> None:
        self.remove()
        if self._kind not in _TRACELESS and self._body:
            wreck = flattened(self._frames[0].subsurface(self._body.move(-self.box.x, -self.box.y)))
            self._ground.mark(self, wreck, wreck.get_rect(midbottom=self._body.midbottom).topleft)

    def remove(self) -> None:
        self._ground.clear(self)

    def _shadow(self) -> list[Pixel]:
        body = self._body
        x, y = body.centerx + min(4, body.height // 5), body.bottom - 2
        across, down = body.width / 2 - 0.5, min(3, 1 + body.width / 8)
        turns = (step * math.tau / 12 for step in range(12))
        return [(round(x + across * math.cos(turn)), round(y + down * math.sin(turn))) for turn in turns]
