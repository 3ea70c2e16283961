"""Heads. Each is built round its neck joint, looks along x, and fits any plan."""

from game.art.monsters.anatomy import Head
from game.art.monsters.heads import creatures, things

HEADS: dict[str, Head] = {
    "angler": creatures.angler,
    "stalks": creatures.stalks,
    "morel": creatures.morel,
    "cyclops": creatures.cyclops,
    "beak": creatures.beak,
    "lamprey": creatures.lamprey,
    "owl": creatures.owl,
    "crater": things.crater,
    "telly": things.telly,
    "dollop": things.dollop,
    "idol": things.idol,
    "gourd": things.gourd,
}
