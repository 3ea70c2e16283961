"""The buildings that fill a city's streets. Their kinds are only looks."""

from pygame import Rect

from game.art.city.buildings import facades, roofs
from game.art.city.buildings.facades import LAMPLIGHT, NEON, UNLIT, spaced
from game.art.city.buildings.site import PAINT_RED, Site, dark_tone
from game.art.palette import CREAM, GOLD, INK, Colour, shade
from game.art.projection import RISE

MASONRY: tuple[Colour, ...] = (
    (184, 128, 104), (204, 182, 146), (176, 98, 92), (128, 160, 154), (206, 150, 140), (158, 146, 182),
    (208, 164, 104),
)  # fmt: skip
CLADDING: tuple[Colour, ...] = ((152, 160, 184), (108, 138, 172), (190, 186, 190))
GLASS: tuple[Colour, ...] = ((72, 110, 158), (62, 124, 138), (92, 98, 160))
_TILES: tuple[Colour, ...] = ((184, 92, 70), (84, 104, 146), (76, 130, 122), (156, 78, 84))
_TRADES = (
    "RAMEN",
    "BOOKS",
    "RADIO",
    "CAFE",
    "TOYS",
    "FISH",
    "DINER",
    "JAZZ",
    "BANK",
    "TEA",
    "SODA",
    "HATS",
    "BAR",
)


def ordinary(site: Site) -> None:
    choices = (
        (shop, shop, house, apartments) if site.rise <= 2 * RISE else (apartments, apartments, office, shop)
    )
    site.chance.choice(choices)(site)


def house(site: Site) -> None:
    colour = site.chance.choice(((236, 218, 184), (226, 190, 170), (196, 210, 204)))
    roof, wall = site.block(colour, site.plot, site.rise)
    facades.tall_windows(site, wall, colour, ground_floor=True)
    door = min(7, wall.height - 1)
    for x in spaced(wall.x + 2, wall.width - 5, 3, 6)[1::5]:
        site.rect((112, 62, 58), x, wall.bottom - door, 3, door)
    tiles = site.chance.choice(_TILES)
    roofs.pitched_roof(site, roof, tiles)
    for x in spaced(roof.x + 5, roof.width - 10, 6, 11) if roof.height > 20 else ():
        y = roof.bottom - 10
        site.rect(shade(tiles, 0.6), x + 1, y, 7, 6)
        site.rect(shade(colour, 0.84), x, y, 6, 5)
        site.rect(site.chance.choice((LAMPLIGHT, UNLIT)), x + 2, y + 1, 2, 3)
        site.polygon(shade(tiles, 1.3), (x - 1, y), (x + 2, y - 3), (x + 3, y - 3), (x + 6, y))
    x, y = roof.x + site.chance.randint(3, roof.width - 7), roof.y + roof.height // 4
    site.rect(shade(tiles, 0.62), x + 2, y, 5, 3)
    site.rect((132, 84, 84), x, y - 3, 4, 5)
    site.rect((214, 170, 146), x, y - 5, 4, 3)
    site.rect(INK, x + 1, y - 4, 2, 1)


def shop(site: Site) -> None:
    colour = site.chance.choice(MASONRY)
    roof, wall = site.block(colour, site.plot, site.rise)
    facades.tall_windows(site, wall, colour)
    facades.shopfronts(site, wall)
    roofs.cluttered_roof(site, roof, colour)
    if site.chance.random() < 0.75:
        site.sign(
            _TRADES[site.street_number % len(_TRADES)],
            site.chance.choice(NEON),
            roof.centerx,
            roof.bottom - 6,
        )


def apartments(site: Site) -> None:
    colour = site.chance.choice(MASONRY)
    roof, wall = site.block(colour, site.plot, site.rise)
    site.chance.choice((facades.balconies, facades.balconies, facades.windows))(site, wall, colour)
    if site.chance.random() < 0.5:
        facades.shopfronts(site, wall)
        facades.neon_blade(site, wall)
    else:
        facades.doorway(site, wall, colour)
    roofs.cluttered_roof(site, roof, colour)


def office(site: Site) -> None:
    colour = site.chance.choice(CLADDING)
    roof, wall = site.block(colour, site.plot, site.rise)
    facades.glazing(site, wall, site.chance.choice(GLASS))
    facades.doorway(site, wall, colour)
    roofs.cluttered_roof(site, roof, colour)


def hotel(site: Site) -> None:
    colour = site.chance.choice(MASONRY)
    roof, wall = site.block(colour, site.plot, site.rise)
    facades.windows(site, wall, colour)
    facades.doorway(site, wall, colour)
    deck, _ = roofs.flat_roof(site, roof, colour)
    pool = Rect(deck.x + 3, deck.y + 4, deck.width - 6, deck.height - 13)
    if pool.height > 4:
        site.fill(CREAM, pool)
        site.fill((72, 170, 200), pool.inflate(-2, -2))
        site.rect((48, 124, 170), pool.x + 1, pool.y + 1, pool.width - 2, 1)
        site.speckle([(170, 228, 238)], 6, *pool.inflate(-4, -4))
    site.sign("HOTEL", site.chance.choice(NEON), roof.centerx, roof.bottom - 6)


def cinema(site: Site) -> None:
    colour = (170, 76, 96)
    roof, wall = site.block(colour, site.plot, site.rise)
    facades.tall_windows(site, wall, colour)
    facades.doorway(site, wall, colour)
    roofs.cluttered_roof(site, roof, colour)
    marquee = Rect(wall.x + 1, wall.bottom - 19, wall.width - 3, 11)
    site.fill(INK, marquee.inflate(2, 2))
    site.fill(PAINT_RED, marquee)
    for x in range(marquee.x, marquee.right, 2):
        for y in (marquee.y, marquee.bottom - 1):
            site.rect(GOLD, x, y)
    site.sign("MATINEE" if site.width > 40 else "FILM", INK, marquee.centerx, marquee.y + 2, CREAM)


def warehouse(site: Site) -> None:
    colour = site.chance.choice(((170, 106, 88), (140, 146, 160)))
    roof, wall = site.block(colour, site.plot, site.rise)
    facades.windows(site, wall, colour)
    door = min(8, wall.height - 1)
    for x in spaced(wall.x + 1, wall.width - 3, 10, 14):
        site.rect(dark_tone(colour), x, wall.bottom - door, 10, door)
        site.rect(LAMPLIGHT, x + 1, wall.bottom - door + 1, 8, door - 1)
        for slat in range(site.chance.choice((3, door - 1, door - 1))):
            site.rect(
                shade((168, 172, 184), 0.8 if slat % 2 else 1), x + 1, wall.bottom - door + 1 + slat, 8, 1
            )
    roofs.sheet_roof(site, roof, site.chance.choice(((108, 146, 150), (170, 122, 100), (132, 140, 168))))
