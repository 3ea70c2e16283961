"""What scenes ask for sound."""

from game.audio.cues import Cue, Music


class Sound:
    """Silent. The app swaps in a `Mixer`, so tests and simulations never pay for synthesis."""

    def __init__(self) -> None:
        self.music_volume = self.effects_volume = 1.0

    def set_volumes(self, music: float, effects: float) -> None:
        """Each from 0 to 1."""
        self.music_volume, self.effects_volume = (min(max(volume, 0.0), 1.0) for volume in (music, effects))

    def play(self, cue: Cue, pan: float = 0.0, gain: float = 1.0) -> None:
        """`pan` runs from -1 on the left to 1 on the right."""

    def prepare(self, cue: Cue) -> None:
        """It will soon be played."""

    def hush(self) -> None:
        """Fade the effects out."""

    def update(self, dt: float, music: Music | None) -> None:
        """Called each frame, with the tune that should be playing."""

    def close(self) -> None:
        pass
