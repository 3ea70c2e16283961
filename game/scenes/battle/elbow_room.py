"""Keeps monsters that stand close, and their labels, from hiding each other. Their bases stay true."""

from collections.abc import Sequence
from itertools import combinations

from game.scenes.battle.actors import Actor
from game.scenes.battle.labels import label_box

_SHOULDERS, _HEIGHT = 32, 56  # of a body, in pixels


def make_way(monsters: Sequence[Actor]) -> None:
    """Where one is in front of another, each stands to one side of its base."""
    leans = dict.fromkeys(monsters, 0)
    for west, east in combinations(sorted(monsters, key=lambda each: each.footing), 2):
        overlap = _SHOULDERS - (east.footing[0] - west.footing[0])
        if overlap > 0 and abs(east.feet[1] - west.feet[1]) < _HEIGHT:
            leans[west] -= overlap // 2
            leans[east] += overlap // 2
    for actor, lean in leans.items():
        actor.wanted_lean = max(-actor.radius, min(actor.radius, lean))


def label_shifts(monsters: Sequence[Actor]) -> dict[Actor, int]:
    """How far east each label goes, to be off its neighbours' bodies and labels."""
    boxes = {actor: label_box(actor) for actor in sorted(monsters, key=lambda each: each.feet)}
    for west, east in combinations(boxes, 2):
        left, right = boxes[west], boxes[east]
        if west.footing[1] < east.footing[1] and left.colliderect(east.box):
            left.right = east.box.left
        if east.footing[1] < west.footing[1] and right.colliderect(west.box):
            right.left = west.box.right
        if left.colliderect(right):
            left.right = right.left = (left.right + right.left) // 2
    return {actor: box.x - label_box(actor).x for actor, box in boxes.items()}
