"""What scenes ask for sound."""


class Sound:
    """Silent. The app swaps in a `Mixer`, so tests and simulations never pay for synthesis."""

    def __init__(self) -> None:
        self.music_volume = self.effects_volume = 1.0

    def set_volumes(self, music: float, effects: float) -> None:
        """Each from 0 to 1."""
        self.music_volume, self.effects_volume = (min(max(volume, 0.0), 1.0) for volume in (music, effects))
