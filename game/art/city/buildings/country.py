"""The buildings of deserts, islands and villages. Their kinds are only looks."""

from pygame import Rect

from game.art.city.buildings import facades, roofs
from game.art.city.buildings.facades import LAMPLIGHT, UNLIT, spaced
from game.art.city.buildings.site import Site, dark_tone
from game.art.palette import CREAM, GOLD, INK, RED, Colour, shade
from game.art.projection import RISE

_CLAY: tuple[Colour, ...] = ((214, 160, 116), (230, 204, 168), (204, 134, 104), (226, 184, 132))
_SHUTTERS: tuple[Colour, ...] = ((58, 150, 156), (72, 110, 180), (170, 66, 62))
_TIMBER: Colour = (104, 68, 58)
_THATCH: Colour = (196, 158, 88)
_TEMPLE: Colour = (186, 176, 140)
_MOSS = ((84, 130, 76), (112, 152, 84))


def adobe(site: Site) -> None:
    colour, paint = site.chance.choice(_CLAY), site.chance.choice(_SHUTTERS)
    roof, wall = site.block(colour, site.plot, site.rise)
    deck = roof.inflate(-4, -4)
    site.fill(shade(colour, 0.94), deck)
    site.rect(shade(colour, 0.72), deck.x, deck.y, deck.width, 2)
    site.speckle([shade(colour, 0.86), colour], deck.width, deck.x, deck.y + 2, deck.width, deck.height - 2)
    for x in spaced(wall.x + 1, wall.width - 3, 1, 4):
        site.rect(_TIMBER, x, wall.y + 1, 1, 2)
    for foot in range(wall.bottom, wall.y + RISE - 1, -RISE):
        for n, x in enumerate(spaced(wall.x + 2, wall.width - 5, 5, 9)):
            is_door = foot == wall.bottom and n == 1
            site.rect(paint, x, foot - 6, 5, 6 if is_door else 4)
            site.rect(
                _TIMBER if is_door else site.chance.choice((LAMPLIGHT, UNLIT)),
                x + 1,
                foot - 5,
                3,
                2 + 3 * is_door,
            )
    if min(deck.size) < 20:
        return
    x = site.chance.choice((deck.x + 2, deck.right - 13))
    if site.chance.random() < 0.35:
        site.dome(site.chance.choice((CREAM, (84, 176, 172))), deck.centerx, deck.centery + 2, 9)
        return
    _, room = site.block(colour, Rect(x, deck.y + 7, 11, 8), 6)
    site.rect(_TIMBER, room.x + 3, room.y + 2, 3, 4)
    for stripe in range(5):
        site.rect(
            CREAM if stripe % 2 else site.chance.choice((RED, paint)),
            deck.centerx - 5 + 2 * stripe,
            deck.bottom - 8,
            2,
            6,
        )


def hut(site: Site) -> None:
    roof, wall = site.block((168, 122, 84), site.plot, site.rise)
    for x in range(wall.x + 2, wall.right - 2, 3):
        site.rect(_TIMBER, x, wall.y, 1, wall.height)
    site.rect(INK, wall.centerx - 3, wall.y + wall.height // 3, 6, wall.height - wall.height // 3)
    site.rect(LAMPLIGHT, wall.centerx - 1, wall.bottom - 3, 2, 3)
    straw = shade(_THATCH, site.chance.choice((1, 0.9, 1.08)))
    ridge, hip = roof.y + roof.height // 3, min(roof.width // 2 - 2, roof.height // 2)
    site.fill(shade(straw, 0.9), roof)
    site.rect(shade(straw, 1.1), roof.x, roof.y, roof.width, ridge - roof.y)
    left, right = (roof.x + hip, ridge), (roof.right - 1 - hip, ridge)
    site.polygon(shade(straw, 1.2), roof.topleft, left, (roof.x, roof.bottom))
    site.polygon(
        shade(straw, (0.66, 0.62, 0.72)), (roof.right - 1, roof.y), right, (roof.right - 1, roof.bottom)
    )
    for y in [*range(ridge + 4, roof.bottom - 3, 5), roof.bottom - 1]:
        inset = hip * (roof.bottom - y) // (roof.bottom - ridge)
        for x in range(roof.x + inset, roof.right - inset, 2):
            site.rect(shade(straw, 0.68), x, y, 1, site.chance.randint(1, 3))
    site.line(_TIMBER, (left[0] - 2, ridge - 4), left, right, (right[0] + 2, ridge - 4))


def pyramid(site: Site) -> None:
    """A step for each inch of height, with a stair up the south side to a shrine."""
    steps = max(2, site.rise // RISE)
    stair = max(2, site.width // 12)
    for step in range(steps):
        share = step / steps * 0.8
        plot = site.plot.inflate(-2 * round(site.width * share / 2), -2 * round(site.depth * share / 2))
        roof, wall = site.block(_TEMPLE, plot, site.rise // steps, site.rise // steps * step)
        site.speckle([shade(_TEMPLE, 0.98), *_MOSS], roof.width, *roof)
        for x in spaced(wall.x + 1, wall.width - 3, 3, 6):
            site.frame(dark_tone(_TEMPLE), x, wall.centery - 1, 3, 3)
        site.speckle(_MOSS, wall.width // 5, *wall)
    for y in range(wall.y, site.depth):
        site.rect(shade(_TEMPLE, 1.2 if y % 2 else 0.8), wall.centerx - stair, y, 2 * stair, 1)
    for x in (wall.centerx - stair - 1, wall.centerx + stair):
        site.rect(dark_tone(_TEMPLE), x, wall.y, 1, site.depth - wall.y)
    _, shrine = site.block((186, 104, 84), roof.inflate(-roof.width // 2, -roof.height // 2), 9)
    site.rect(INK, shrine.centerx - 3, shrine.y + 3, 5, 6)
    site.rect(GOLD, shrine.centerx - 1, shrine.y + 6, 1, 3)


def church(site: Site) -> None:
    colour, slate = (226, 218, 204), (92, 100, 136)
    roof, wall = site.block(colour, site.plot, site.rise)
    for x in spaced(wall.x + 16, wall.width - 19, 3, 7):
        site.rect(
            site.chance.choice((GOLD, (226, 110, 110), (110, 160, 226))), x, wall.y + 4, 3, wall.height - 7
        )
        site.rect(GOLD, x + 1, wall.y + 3)
    roofs.pitched_roof(site, roof, slate)
    top, front = site.block(colour, Rect(0, site.depth - 12, 14, 12), site.rise + min(site.depth, 36) - 2)
    site.rect(_TIMBER, front.x + 4, front.bottom - 7, 5, 7)
    site.rect(UNLIT, front.x + 4, front.y + 3, 5, 6)
    site.rect(GOLD, front.x + 5, front.y + 5, 3, 3)
    facades.tall_windows(site, Rect(front.x, front.y + 12, front.width, front.height - 12), colour)
    apex = top.centerx, top.y - 10
    site.fill(shade(slate, 0.6), top)
    site.polygon(shade(slate, 1.3), top.topleft, apex, (top.x, top.bottom - 1))
    site.polygon(shade(slate, 0.6), (top.right - 1, top.y), apex, (top.right - 1, top.bottom - 1))
    site.polygon(slate, (top.x, top.bottom - 1), apex, (top.right - 1, top.bottom - 1))
    site.rect(GOLD, apex[0], apex[1] - 4, 1, 5)
