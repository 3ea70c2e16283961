"""Spends little on a picture that is only waiting for the player."""

_RESTING_FRAME = 1 / 12  # idle animations have no more frames than this
_ALERT_SECONDS = 1.5  # long enough for the camera to settle and for a page to spin in
_LONGEST_FRAME = 0.1  # after a stall, animations carry on instead of jumping


class Pacing:
    """Input is read at the full rate either way, so the first press after a rest is never late."""

    def __init__(self) -> None:
        self._calm_for = self._owed = 0.0

    @property
    def resting(self) -> bool:
        return self._calm_for > _ALERT_SECONDS

    def wake(self) -> None:
        self._calm_for = 0.0

    def due(self, dt: float) -> float | None:
        """The seconds that this frame must play, or None if it can be left out."""
        self._calm_for, self._owed = self._calm_for + dt, self._owed + dt
        if self.resting and self._owed < _RESTING_FRAME:
            return None
        owed, self._owed = self._owed, 0.0
        return min(owed, _LONGEST_FRAME)
