"""Body plans. Each module reads the shared pose channels in its own way and offers the same anchors."""

from game.art.monsters.anatomy import Plan
from game.art.monsters.plans import (
    ape,
    arthropod,
    beast,
    bird,
    blob,
    hand,
    moth,
    plant,
    ray,
    robot,
    saurian,
    serpent,
)

PLANS: dict[str, Plan] = {
    "saurian": saurian.PLAN,
    "arthropod": arthropod.PLAN,
    "plant": plant.PLAN,
    "ray": ray.PLAN,
    "ape": ape.PLAN,
    "serpent": serpent.PLAN,
    "bird": bird.PLAN,
    "moth": moth.PLAN,
    "robot": robot.PLAN,
    "blob": blob.PLAN,
    "hand": hand.PLAN,
    "beast": beast.PLAN,
}
