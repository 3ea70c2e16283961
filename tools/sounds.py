"""Write every sound to a folder, with sheets of waveforms and spectrograms, and print their levels."""

import argparse
import time
import wave
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pygame

from game.art.lettering import Face, write
from game.art.palette import CREAM, CYAN, GOLD, INK, RED, WHITE
from game.audio.cues import Beam, Cue, Roar, Sfx
from game.audio.effects import render
from game.audio.effects.beams import BEAMS
from game.audio.levels import EFFECT_PEAK, Pcm, as_pcm, average_loudness, loudness
from game.audio.orchestra import perform
from game.audio.scores import SCORES
from game.audio.synth import RATE, Wave
from game.rules.catalogue import MONSTER_GAMES
from game.storage.monsters import stock_sheets

_SHEET_WIDTH = 1600
_WAVE_HEIGHT, _LABEL = 40, 12
_RANGE = 65  # decibels from black to white
_HEAT = np.array((INK, (90, 40, 130), RED, GOLD, WHITE))


def cue_groups() -> Iterator[tuple[str, dict[str, Cue]]]:
    yield "effects", {sfx.value: sfx for sfx in Sfx}
    yield "beams", {f"beam-{element}": Beam(element) for element in BEAMS}
    book = MONSTER_GAMES["invasion"]
    looks = {name: book.appearance(sheet) for name, sheet in stock_sheets(book.id).items()}
    roars: dict[str, Cue] = {f"roar-{name}": Roar.of(look) for name, look in looks.items()}
    yield "roars", roars | {f"dying-{name}": Roar.of(look, dying=True) for name, look in looks.items()}


def spectrogram(mono: Wave, size: tuple[int, int], window: int) -> pygame.Surface:
    """From 40 Hz at the foot to 16 kHz at the top, an octave to each equal step."""
    padded = np.pad(mono, window // 2)
    starts = np.linspace(0, len(mono) - 1, size[0]).astype(int)
    spectra = np.abs(np.fft.rfft([padded[at : at + window] * np.hanning(window) for at in starts]))
    rows = np.rint(np.geomspace(16_000, 40, size[1]) * window / RATE).astype(int)
    heat = 1 + 20 * np.log10(spectra[:, rows] / spectra.max() + 1e-9) / _RANGE
    channels = [np.interp(heat, np.linspace(0, 1, len(_HEAT)), channel) for channel in _HEAT.T]
    return pygame.surfarray.make_surface(np.dstack(channels).astype(np.uint8))


def chart(label: str, mono: Wave, size: tuple[int, int], window: int) -> pygame.Surface:
    picture = pygame.Surface((size[0], _LABEL + _WAVE_HEIGHT + size[1]))
    write(picture, label.upper(), (2, 3), CREAM, Face.SMALL)
    middle, scale = _LABEL + _WAVE_HEIGHT / 2, _WAVE_HEIGHT / 2 / EFFECT_PEAK
    for x, piece in enumerate(np.array_split(mono.astype(float), size[0])):
        pygame.draw.line(picture, CYAN, (x, middle - scale * piece.max()), (x, middle - scale * piece.min()))
    picture.blit(spectrogram(mono, size, window), (0, _LABEL + _WAVE_HEIGHT))
    return picture


def save_sheet(path: Path, charts: list[pygame.Surface]) -> None:
    width, height = charts[0].width + 4, charts[0].height + 4
    columns = _SHEET_WIDTH // width
    sheet = pygame.Surface((_SHEET_WIDTH, height * -(-len(charts) // columns)))
    sheet.fblits([(each, (n % columns * width, n // columns * height)) for n, each in enumerate(charts)])
    pygame.image.save(sheet, path)


def save_wav(path: Path, pcm: Pcm) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((pcm.ndim, 2, RATE, len(pcm), "NONE", ""))
        file.writeframes(pcm.tobytes())


def report(name: str, sound: Wave, level: float, making: float) -> str:
    peak = 20 * np.log10(np.abs(sound).max())
    print(f"{name:20} {len(sound) / RATE:7.2f} {level:8.1f} {peak:7.1f} {making * 1000:7.0f}")
    return f"{name}  {len(sound) / RATE:.1f} s  {level:.0f} dB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    pygame.font.init()
    print(f"{'':20} seconds level dB peak dB  CPU ms")
    for group, cues in cue_groups():
        charts = []
        for name, cue in cues.items():
            began, mono = time.process_time(), render(cue)
            making = time.process_time() - began
            save_wav(folder / f"{name}.wav", as_pcm(mono))
            size = (156, 90) if group == "effects" else (262, 160)
            charts.append(chart(report(name, mono, loudness(mono), making), mono, size, 1024))
        save_sheet(folder / f"{group}.png", charts)
    charts = []
    for name, score in SCORES.items():
        began, loop = time.process_time(), perform(score)
        making, stereo = time.process_time() - began, loop / 32768
        save_wav(folder / f"music-{name}.wav", loop)
        label = report(f"music-{name}", stereo, average_loudness(stereo), making)
        charts.append(chart(label, stereo.mean(axis=1), (_SHEET_WIDTH - 4, 280), 4096))
    save_sheet(folder / "music.png", charts)


if __name__ == "__main__":
    main()
