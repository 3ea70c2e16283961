"""Music as text.

Bars are parted by `|`, and the words in a bar share its time equally. `-` holds the last word and `.` rests.
A tune's words are notes, such as `Eb5`. An accompaniment's follow the chords: `1`, `3`, `5` and `8` are
steps of the chord, `x` is all of it, and `o` is all of it softly.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.audio.instruments import Instrument

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10)}
_GHOST = 0.45


class Word(NamedTuple):
    text: str
    start: float  # in bars
    length: float


class Note(NamedTuple):
    key: int  # as in MIDI: middle C is 60
    start: float
    length: float
    force: float = 1.0


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    text: str  # repeated until the section is full
    gain: float
    pan: float = 0.0
    floor: str = ""  # an accompaniment's lowest note; a drum has none
    octave: int = 0  # moves a tune


@dataclass(frozen=True)
class Section:
    chords: str
    parts: tuple[Part, ...]

    @property
    def bars(self) -> int:
        return self.chords.count("|") + 1

    def chord_at(self, bar: float) -> list[int]:
        """Its keys in the lowest octave, root first."""
        name = [word.text for word in words(self.chords) if word.start <= bar + 1e-6][-1]
        root, quality = _split(name)
        return [root + step for step in _QUALITIES[quality]]

    def notes(self, part: Part) -> Iterator[Note]:
        repeats = self.bars // (part.text.count("|") + 1)
        for text, start, length in words("|".join([part.text] * repeats)):
            for key in self._keys(part, text, start):
                yield Note(key + 12 * part.octave, start, length, _GHOST if text == "o" else 1.0)

    def _keys(self, part: Part, text: str, start: float) -> list[int]:
        if text[0] in _LETTERS:
            return [key_of(text)]
        if not part.floor:
            return [0]
        floor, chord = key_of(part.floor), self.chord_at(start)
        if text in "xo":
            return [floor + (key - floor) % 12 for key in chord]
        root = floor + (chord[0] - floor) % 12
        return [root + {"1": 0, "3": chord[1] - chord[0], "5": 7, "8": 12}[text]]


@dataclass(frozen=True)
class Score:
    tempo: int  # beats a minute, four to the bar
    sections: tuple[Section, ...]
    echo: float

    @property
    def bar_seconds(self) -> float:
        return 240 / self.tempo


def words(text: str) -> list[Word]:
    found: list[Word] = []
    for number, bar in enumerate(text.split("|")):
        steps = bar.split()
        for place, step in enumerate(steps):
            if step == "-":
                found[-1] = found[-1]._replace(length=found[-1].length + 1 / len(steps))
            else:
                found.append(Word(step, number + place / len(steps), 1 / len(steps)))
    return [word for word in found if word.text != "."]


def key_of(note: str) -> int:
    semitone, octave = _split(note)
    return semitone + 12 * (int(octave) + 1)


def pitch_of(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def _split(name: str) -> tuple[int, str]:
    """The semitones above C, and the rest of the name."""
    accidental = {"#": 1, "b": -1}.get(name[1:2], 0)
    return _LETTERS[name[0]] + accidental, name[1 + abs(accidental) :]
