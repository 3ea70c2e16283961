"""The nine items, as they lie on the board and as they are carried."""

from functools import cache

import pygame
from pygame import Surface

from game.art.level.pixels import outlined, painted
from game.art.palette import CREAM, CYAN, GOLD, RED, WHITE, Colour

_INKS: dict[str, Colour] = {
    "w": WHITE, "c": CREAM, "y": GOLD, "o": (214, 130, 44), "r": RED, "R": (160, 40, 56),
    "p": (255, 160, 160), "b": (196, 132, 76), "B": (120, 72, 52), "s": (200, 204, 222),
    "S": (120, 120, 156), "d": (84, 84, 122), "D": (50, 48, 80), "i": CYAN, "I": (56, 140, 206),
    "g": (130, 216, 100), "G": (52, 140, 76), "v": (196, 140, 250), "V": (120, 72, 190),
    "t": (222, 116, 76), "T": (250, 164, 116),
}  # fmt: skip
_ITEMS = {
    "brick": """..TTTTTTTTTT .TTBTTBTTBTR TTTTTTTTTTRR ttttttttttRR
        tTttttttttRR ttttttRtttRR ttttttttttR.""",
    "bomb": """........yw. .......b.y. ....SSb.... ..dddddD... .ddwdddDD.. ddwddddDDD. dddddddDDD.
        ddddddDDDD. DdddDDDDDD. .DDDDDDDD.. ..DDDDDD...""",
    "charm": """..gg...gg.. .gwgg.gggG. .gggg.gggG. ..gggGggG.. ....GyG.... ..gggGggg.. .ggggGgggG.
        .gggGGGgGG. ..GG.G.GG.. ......G....""",
    "freeze-gun": """...ii....... .sswwsss.i.w swsiissssiii sssIISSSSIII .SSSSSSS.I.w .VvV.S......
        .VvVS....... VvV......... VVV.........""",
    "gravity-switch": """..w.....vvV. .wii....vvV. wiiiI...vvV. .iiI....vvV. .iiI....vvV. .iiI....vvV.
        .iiI....vvV. .iiI...wvvvV .iiI....vvV. .iiI.....V..""",
    "hammer": """wsssssssssS sssysssyssS sssysssyssS SSSoSSSoSSS ....bbB.... ....bbB.... ....bbB....
        ....rrR.... ....rrR.... ....rrR....""",
    "heart": """.rrr...rrr. rpwrr.rrrrR rprrrrrrrrR rrrrrrrrrrR rrrrrrrrrRR .rrrrrrrRR. ..rrrrrRR..
        ...rrrRR... ....rRR.... .....R.....""",
    "helmet": """c..........c c...ssss...c cc.swsssS.cc .ccwssssScc. ..ssssssSS.. ..ssssssSS.. .yyyyyyyyoo.
        .yoyyoyyooo. .....sS..... .....sS.....""",
    "super-boots": """w..cccc.... ww.rrrR.... wwwrprR.... .wwrrrR.... ..srrrrrr.. ...rrrrrprR ...yyyyyyyo
        ....s...s.. ...S.s.S.s. ....s...s.. ...SSS.SSS.""",
}
ITEM_NAMES = tuple(_ITEMS)


@cache
def item_sprite(name: str) -> Surface:
    return outlined(painted(_ITEMS[name].split(), _INKS))


@cache
def carried_sprite(name: str) -> Surface:
    """Small enough to hold without hiding its holder."""
    return outlined(pygame.transform.scale_by(painted(_ITEMS[name].split(), _INKS), 0.62))
