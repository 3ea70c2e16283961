"""The parts that powers grow on a body's anchors. Higher levels grow bigger, or more."""

from collections import Counter
from collections.abc import Iterable

from game.art.monsters.anatomy import Anchors, Face
from game.art.monsters.parts import body, head, lights, oddities
from game.art.monsters.parts.growth import Growth
from game.art.monsters.poses import Pose
from game.rules.looks import Feature, Part

_TOP_LEVEL = 5  # past this a part would swallow its owner
_GROWERS = body.GROWERS | head.GROWERS | lights.GROWERS | oddities.GROWERS


def grow(features: Iterable[Feature], anchors: Anchors, faces: list[Face], pose: Pose) -> None:
    """Extra heads are already among the faces, because other parts grow on them."""
    grown: Counter[Part] = Counter()
    for feature in features:
        if feature.part is not Part.HEADS:
            level = max(1, min(feature.level, _TOP_LEVEL))
            _GROWERS[feature.part](Growth(anchors, faces, pose, level, feature.detail, grown[feature.part]))
            grown[feature.part] += 1
