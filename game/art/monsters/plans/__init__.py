"""Body plans. Each module reads the shared pose channels in its own way and offers the same anchors."""

from game.art.monsters.anatomy import Plan
from game.art.monsters.plans import arthropod, plant, ray, saurian

PLANS: dict[str, Plan] = {
    "saurian": saurian.PLAN,
    "arthropod": arthropod.PLAN,
    "plant": plant.PLAN,
    "ray": ray.PLAN,
}
