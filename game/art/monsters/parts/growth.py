"""What a part is given to grow from."""

from collections.abc import Callable
from typing import NamedTuple

from game.art.monsters.anatomy import Anchors, Face
from game.art.monsters.poses import Pose


class Growth(NamedTuple):
    body: Anchors
    faces: list[Face]  # the body's own comes first
    pose: Pose
    level: int
    detail: str
    copy: int  # how many of the same part came before

    @property
    def size(self) -> float:
        return 0.85 + 0.15 * self.level


Grower = Callable[[Growth], None]
