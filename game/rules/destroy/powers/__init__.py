"""Every power, each whole in one place."""

from game.rules.destroy.powers import body, explosion, leaps, melee, rays, wards

__all__ = ["body", "explosion", "leaps", "melee", "rays", "wards"]
