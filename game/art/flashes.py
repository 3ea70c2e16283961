"""Whether anything may flash, blink or flicker. Some players must not see that."""

_allowed = True


def allow_flashes(allowed: bool) -> None:
    global _allowed
    _allowed = allowed


def flashes_allowed() -> bool:
    return _allowed


def flicker(seconds: float, rate: float) -> int:
    """A count that goes up `rate` times a second, or stands still if flashes are off."""
    return int(seconds * rate) if _allowed else 0
