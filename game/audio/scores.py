"""The tunes, in the notation of `notation.py`."""

from game.audio import instruments as band
from game.audio.cues import Music
from game.audio.notation import Part, Score, Section

_CRASH = Part(band.cymbal, "x | . | . | .", 0.3, 0.4)


def _overture() -> Score:
    """A fanfare and a march in C. The monster enters in the minor, and the march sees it off."""
    fanfare = """G4 - - C5 C5 C5 E5 - - - - - | Ab4 - - C5 C5 C5 Eb5 - - - - - |
        Bb4 - - D5 D5 D5 F5 - - D5 - F5 | G5 - - - - - . G4"""
    opening = "C5 - - G4 C5 D5 E5 G5 | E5 - - - C5 - A4 - |"
    question = f"""{opening} A4 - - C5 F5 - E5 C5 | D5 - - - - - G4 - |
        C5 - - G4 C5 D5 E5 G5 | G#5 - - - E5 - B4 - | A5 - E5 C5 D5 - F#5 A5 | G5 - - - - - . G4"""
    answer = f"""{opening} A4 - - C5 F5 - G5 A5 | Ab5 - - - F5 - C5 - |
        G5 - - E5 C#5 - E5 G5 | F5 - - D5 B4 - D5 G5 | Eb5 - C5 Eb5 F5 - D5 F5 | E5 - G5 - C6 - . ."""
    monster = """G5 - - - Eb5 - C5 - | C6 - - - - - Ab5 G5 | F5 - - - Ab5 - C6 - | B5 - - - G5 - - - |
        G5 - - - Eb5 - G5 - | Ab5 - - - F5 - Db5 - | C5 - F5 - Eb5 - Ab5 - | G5 - - - F5 - D5 B4"""
    answer_chords = "C | Am | F | Fm | C A7 | Dm G | Ab Bb | C"
    pad = Part(band.strings, "x x", 0.26, -0.5, "G3")
    march = (
        Part(band.tuba, "1 - . . 5 - . . | 1 - . . 1 . 5 .", 0.85, 0, "E2"),
        Part(band.horn, ". . x . . . x . | . . x . . . x x", 0.3, 0.45, "G3"),
        Part(band.kick, "x . x .", 0.55),
        Part(band.snare, ". . . . x . o o . . o . x . o . | . . . . x . o o x . o o x o o o", 0.4, 0.2),
    )
    call = (
        Part(band.trumpet, fanfare, 0.9, 0.1),
        Part(band.horn, fanfare, 0.5, -0.3, octave=-1),
        Part(band.strings, "x", 0.3, -0.5, "G3"),
        Part(band.tuba, "1 - - .", 0.7, 0, "E2"),
        Part(band.timpani, "1 . . 1 | 1 . . 1 | 1 . . 1 | 1 1 1 1 1 1 1 .", 0.6, -0.2, "F2"),
        _CRASH,
    )
    lurking = (
        Part(band.theremin, monster, 0.6, 0.1),
        Part(band.piano, "1 5 8 5 3 5 8 5", 0.3, 0.5, "G3"),
        Part(band.tuba, "1 - - - - - . 1", 0.65, 0, "E2"),
        Part(band.timpani, "1 . . . | 1 . . 1", 0.55, -0.2, "F2"),
        pad,
    )
    tune = Part(band.trumpet, answer, 0.95, 0.1)
    tutti = (Part(band.bell, answer, 0.25, 0.5, octave=1), Part(band.horn, answer, 0.45, -0.3, octave=-1))
    sections = (
        Section("C | Ab | Bb | G", call),
        Section("C | Am | F | G | C | E7 | Am D7 | G", (Part(band.trumpet, question, 0.95, 0.1), *march)),
        Section(answer_chords, (tune, pad, *march)),
        Section("Cm | Ab | Fm | G | Cm | Db | Fm Ab | G7", lurking),
        Section(answer_chords, (tune, *tutti, pad, _CRASH, *march)),
    )
    return Score(126, sections, echo=0.2)


def _battle() -> Score:
    """In E minor: the monster's theme, the army's reply, and a lull in which to think."""
    monster = """E4 - - - B4 - - A4 | G4 - F#4 G4 E4 - - - | E4 - - - C5 - - B4 | B4 - A4 G4 F#4 - - - |
        E4 - - - B4 - - C5 | D5 - - - B4 - G4 - | C5 - B4 A4 A4 - F4 A4 | B4 - - - D#4 - F#4 -"""
    army = """G4 - C5 - E5 - - D5 | D5 - - - A4 - F#4 A4 | B4 - D5 - G5 - - F#5 | E5 - - - B4 - - - |
        C5 - E5 - A5 - - G5 | G5 - E5 - B4 - E5 - | F5 - - E5 C5 - A4 C5 | B4 - - - D#5 - F#5 -"""
    lull = """E5 - - - - - C5 - | B4 - - - - - . . | E5 - - - A5 - - - | G5 - - - - - . . |
        G5 - - - E5 - C5 - | A4 - C5 - E5 - - - | F5 - - - C5 - A4 - | B4 - - - - - . ."""
    monster_chords, army_chords = "Em | Em | C | B | Em | G | Am F | B", "C | D | G | Em | Am | Em | F | B7"
    pad = Part(band.strings, "x x", 0.24, 0.5, "G3")
    tread = (
        Part(band.strings, "1 . 1 1 8 . 1 . 1 . 1 1 5 . 1 .", 0.55, -0.45, "B2"),
        Part(band.tuba, "1 - . 1 - . 1 .", 0.8, 0, "D2"),
        Part(band.kick, "x . . x . . x .", 0.6),
        Part(band.tom, ". . x . . o . o | . . x . . o x x", 0.45, 0.3),
    )
    drill = (
        Part(band.tuba, "1 . 1 . 5 . 1 .", 0.85, 0, "D2"),
        Part(band.horn, "x - . x . . x .", 0.28, -0.45, "G3"),
        Part(band.kick, "x . x .", 0.6),
        Part(band.snare, "x . o o x . o . x . o o x o o o", 0.36, 0.25),
        _CRASH,
    )
    waiting = (
        Part(band.theremin, lull, 0.5, -0.1),
        Part(band.piano, "1 5 8 5 1 5 8 3", 0.36, -0.5, "E3"),
        Part(band.tuba, "1 - - .", 0.55, 0, "D2"),
        Part(band.timpani, "1 . . 1 . . . .", 0.5, 0.2, "E2"),
        pad,
    )
    theme = Part(band.horn, monster, 0.95, 0.1)
    above = Part(band.strings, monster, 0.5, -0.2, octave=1)
    sections = (
        Section("Em | Em | F | Em", (Part(band.horn, "x - - . . . . .", 0.36, 0.3, "E3"), *tread)),
        Section(monster_chords, (theme, *tread)),
        Section(army_chords, (Part(band.trumpet, army, 0.85, 0.1), *drill)),
        Section("Am | Em | Am | Em | C | Am | F | B", waiting),
        Section(monster_chords, (theme, above, pad, _CRASH, *tread)),
        Section(army_chords, (Part(band.strings, army, 0.8), Part(band.bell, army, 0.3, 0.4), pad, *drill)),
    )
    return Score(132, sections, echo=0.18)


def _level() -> Score:
    """A skipping tune in F, for an old console."""
    verse = """A5 . F5 A5 . C6 A5 . | D5 . F5 A5 - . F5 . | D5 F5 Bb5 . A5 G5 F5 . | G5 - . E5 C5 . . . |
        A5 . F5 A5 . C6 A5 . | C#6 . A5 G5 - E5 G5 . | F5 D5 F5 Bb5 G5 E5 G5 C6 | A5 - F5 . F5 . . ."""
    bridge = """D5 - - F5 - - Bb5 - | G5 - - E5 - - C5 - | E5 - - A5 - - C6 - | A5 - G5 F5 D5 - . . |
        Bb4 D5 G5 - . G5 A5 Bb5 | C6 - G5 - E5 - . . | F5 . F5 Ab5 . F5 Db5 . | E5 G5 Bb5 - C6 . . ."""
    verse_chords, bridge_chords = "F | Dm | Bb | C | F | A7 | Bb C | F", "Bb | C | Am | Dm | Gm | C | Db | C7"
    rhythm = (
        Part(band.chip_bass, "1 . 8 . 5 . 8 5 | 1 . 8 1 . 5 8 .", 0.65, 0, "E2"),
        Part(band.kick, "x . . . x . . . | x . . x . x . .", 0.55),
        Part(band.snare, ". x . x", 0.35, -0.15),
        Part(band.hat, "o x o x o x o x", 0.22, 0.4),
    )
    offbeats = Part(band.chip, ". x . x . x . x", 0.2, -0.5, "A3")
    ripple = Part(band.chip, "1 3 5 8 5 3 1 3 5 8 5 3 1 3 5 3", 0.26, 0.5, "F3")
    sections = (
        Section(verse_chords, (Part(band.chip, verse, 0.85), offbeats, *rhythm)),
        Section(bridge_chords, (Part(band.chip, bridge, 0.75), ripple, *rhythm)),
        Section(verse_chords, (Part(band.bell, verse, 0.65, 0.2), offbeats, *rhythm)),
        Section(bridge_chords, (Part(band.clarinet, bridge, 0.55, octave=-1), ripple, offbeats, *rhythm)),
    )
    return Score(144, sections, echo=0.07)


def _newsreel() -> Score:
    """The morning after, in G. It suits the loser as well as the winner."""
    strain = """D5 - - B4 G4 - B4 D5 | D#5 - - - B4 - F#5 - | E5 - - G5 E5 - B4 - | D5 - - - F5 - - - |
        E5 - - G5 C5 - E5 - | Eb5 - - G5 C5 - Eb5 - |"""
    first = f"{strain} D5 - B4 D5 E5 - G#4 B4 | C#5 - E5 - D5 - C5 A4"
    second = f"{strain} C#5 E5 A5 G5 F#5 - D5 F#5 | G5 - D5 - G4 - . ."
    chords = "G | B7 | Em | G7 | C | Cm |"
    stride = (
        Part(band.tuba, "1 - . . 5 - . .", 0.8, 0, "D2"),
        Part(band.piano, ". . x . . . x .", 0.3, -0.45, "G3"),
        Part(band.kick, "x . x .", 0.4),
        Part(band.snare, ". . . x . o . . . x . o", 0.26, 0.3),
    )
    swell = (Part(band.bell, second, 0.2, 0.5, octave=1), Part(band.strings, "x x", 0.2, 0.4, "B3"))
    sections = (
        Section(f"{chords} G E7 | A7 D7", (Part(band.trumpet, first, 0.8, 0.1), _CRASH, *stride)),
        Section(f"{chords} A7 D7 | G", (Part(band.clarinet, second, 0.55, 0.1), *swell, *stride)),
    )
    return Score(112, sections, echo=0.15)


SCORES = {Music.TITLE: _overture(), Music.BATTLE: _battle(), Music.LEVEL: _level(), Music.RESULT: _newsreel()}
