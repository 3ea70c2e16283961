"""South walls. Every style marks each inch of height, so that a player can count the storeys."""

from pygame import Rect

from game.art.city.buildings.site import Site, dark_tone, wall_tone
from game.art.palette import CREAM, CYAN, GOLD, INK, RED, Colour, shade
from game.art.projection import RISE

LAMPLIGHT: Colour = (255, 218, 130)
UNLIT: Colour = (42, 42, 72)
NEON: tuple[Colour, ...] = ((255, 110, 176), CYAN, GOLD, (150, 240, 140))
_PANES = (LAMPLIGHT, (240, 170, 90), UNLIT, UNLIT, (54, 60, 96), (54, 60, 96))
_AWNINGS = (RED, (62, 164, 154), (236, 168, 64), (84, 128, 210))


def spaced(start: int, length: int, size: int, pitch: int) -> range:
    """Where things of this size begin when as many as fit are centred in the length."""
    count = max(0, (length - size) // pitch + 1)
    first = start + (length - (count - 1) * pitch - size) // 2
    return range(first, first + count * pitch, pitch)


def storeys(wall: Rect) -> range:
    """The top of each whole inch of wall above the ground floor."""
    return range(wall.bottom - 2 * RISE, wall.top - 1, -RISE)


def windows(site: Site, wall: Rect, colour: Colour) -> None:
    size, pitch = site.chance.choice(((2, 4), (3, 5), (3, 5)))
    for top in storeys(wall):
        site.rect(shade(colour, 0.96), wall.x, top + RISE - 1, wall.width - 2, 1)
        for x in spaced(wall.x + 2, wall.width - 5, size, pitch):
            for y in (top + 2, top + 6):
                site.rect(site.chance.choice(_PANES), x, y, size, 2)


def tall_windows(site: Site, wall: Rect, colour: Colour, ground_floor: bool = False) -> None:
    for top in [*storeys(wall), *([wall.bottom - RISE] if ground_floor and wall.height >= RISE else [])]:
        site.rect(dark_tone(colour), wall.x + 1, top + RISE - 1, wall.width - 2, 1)
        for x in spaced(wall.x + 2, wall.width - 5, 3, 6):
            pane = site.chance.choice(_PANES)
            site.rect(pane, x, top + 3, 3, 4)
            site.rect(shade(pane, 0.78), x, top + 3, 3, 1)
            site.rect(shade(colour, 1.1), x, top + 7, 3, 1)


def balconies(site: Site, wall: Rect, colour: Colour) -> None:
    for top in storeys(wall):
        for x in spaced(wall.x + 1, wall.width - 3, 7, 9):
            site.rect(site.chance.choice(_PANES), x + 1, top + 2, 5, 4)
            site.rect(dark_tone(colour), x + 3, top + 2, 1, 4)
            site.rect(shade(colour, 1.14), x, top + 6, 7, 2)
            site.rect(dark_tone(colour), x, top + 8, 8, 1)
            if site.chance.random() < 0.3:
                site.rect(
                    site.chance.choice(((86, 150, 86), RED, CREAM)),
                    x + site.chance.randrange(5),
                    top + 5,
                    2,
                    2,
                )


def glazing(site: Site, wall: Rect, glass: Colour) -> None:
    """A curtain wall with the evening sky sliding across it."""
    for top in storeys(wall):
        site.rect(shade(glass, 0.56), wall.x + 1, top + 1, wall.width - 3, 8)
        for y in (top + 2, top + 6):
            busy = site.chance.choice((0.04, 0.1, 0.5))
            for x in spaced(wall.x + 2, wall.width - 5, 3, 4):
                sheen = (1.5, 1.24, 1, 0.84, 0.84, 1)[(x + y) // 9 % 6]
                site.rect(LAMPLIGHT if site.chance.random() < busy else shade(glass, sheen), x, y, 3, 3)


def doorway(site: Site, wall: Rect, colour: Colour) -> None:
    """The ground floor of somewhere that is not a shop."""
    if wall.height < RISE:
        return
    for x in spaced(wall.x + 2, wall.width - 5, 3, 5):
        if abs(x + 2 - wall.centerx) > 5:
            site.rect(site.chance.choice(_PANES), x, wall.bottom - 7, 3, 4)
    site.rect(UNLIT, wall.centerx - 4, wall.bottom - 6, 7, 6)
    for x in (wall.centerx - 3, wall.centerx):
        site.rect(LAMPLIGHT, x, wall.bottom - 5, 2, 5)
    site.rect(site.chance.choice(_AWNINGS), wall.centerx - 5, wall.bottom - 8, 9, 2)
    site.rect(wall_tone(colour), wall.centerx - 1, wall.bottom - 5, 1, 5)


def shopfronts(site: Site, wall: Rect) -> None:
    if wall.height < RISE:
        return
    count = max(1, wall.width // 20)
    length = wall.width // count
    for left in range(wall.x, wall.x + count * length, length):
        site.rect((36, 32, 56), left + 1, wall.bottom - 6, length - 3, 6)
        for x in spaced(left + 2, length - 5, 4, 5):
            site.rect((255, 226, 156), x, wall.bottom - 4, 4, 3)
            site.rect(site.chance.choice(_AWNINGS), x + site.chance.randrange(3), wall.bottom - 2)
        awning = site.chance.choice(_AWNINGS)
        for stripe, x in enumerate(range(left + 1, left + length - 2, 2)):
            cloth = CREAM if stripe % 2 else awning
            site.rect(cloth, x, wall.bottom - 8, 2, 2)
            site.rect(shade(cloth, 0.76), x, wall.bottom - 6, 2, 1)


def neon_blade(site: Site, wall: Rect) -> None:
    """A hanging sign in a script that nobody can read."""
    letters = min(4, (wall.height - RISE - 4) // 5)
    if letters < 2:
        return
    x, glow = wall.right - 6, site.chance.choice(NEON)
    site.rect(INK, x, wall.y + 2, 6, letters * 5 + 3)
    for letter in range(letters):
        y = wall.y + 4 + letter * 5
        site.rect(glow, x + 1, y + site.chance.randrange(2), 4, 1)
        site.rect(glow, x + site.chance.randint(1, 4), y, 1, 4)
        site.rect(glow, x + site.chance.randint(1, 2), y + 3, 3, 1)
