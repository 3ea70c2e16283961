"""Every power, each whole in one place."""

from game.rules.invasion.powers import (
    blast_attack,
    body,
    chameleon_skin,
    extra_head,
    flying,
    force_field,
    knacks,
    leaping,
    memory_decay,
    swimming,
    teleport,
    toxic_cloud,
    tunneling,
)

__all__ = [
    "blast_attack",
    "body",
    "chameleon_skin",
    "extra_head",
    "flying",
    "force_field",
    "knacks",
    "leaping",
    "memory_decay",
    "swimming",
    "teleport",
    "toxic_cloud",
    "tunneling",
]
