"""Every power's listing, with whatever it offers or sets off."""

from game.rules.escape.powers import body, forms, travel, weapons

__all__ = ["body", "forms", "travel", "weapons"]
