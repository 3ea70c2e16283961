"""The choices that a monster lab offers: colours, a random look, and a check of a typed one."""

import colorsys
from collections.abc import Callable
from difflib import get_close_matches
from math import remainder

from game.art.monsters.heads import HEADS
from game.art.monsters.materials import parse_colour
from game.art.monsters.patterns import HIDES
from game.art.monsters.plans import PLANS
from game.engine.dice import Dice
from game.errors import InputError, fold, pick_name
from game.rules.looks import Look

SWATCHES: dict[str, dict[str, str]] = {
    "skin": {
        "cherry": "#d82c54", "lobster": "#dc5430", "rust": "#a8603c", "mustard": "#f0bc38",
        "tallow": "#f4dcac", "lime": "#98c840", "moss": "#3f8c5c", "lagoon": "#28a8a8",
        "cobalt": "#3c78d8", "storm": "#5458b8", "plum": "#7c48a0", "flamingo": "#f87ca8",
        "marble": "#d8dce8", "tuff": "#886c78",
    },
    "belly": {
        "cream": "#f8ecd8", "sand": "#f0d8b0", "peach": "#f4c48c", "toffee": "#c88c40",
        "butter": "#f4e078", "olive": "#b0b866", "celery": "#c4dcaa", "foam": "#a0e0d0",
        "mist": "#d0d8f0", "tin": "#a8b4c8", "lilac": "#c8a8e8", "blush": "#f8b8c0",
        "ash": "#d0bcb4", "slate": "#687090",
    },
    "accent": {
        "signal": "#e84c48", "coral": "#f08c78", "pumpkin": "#f07828", "walnut": "#a8603c",
        "gold": "#f0b030", "honey": "#fcc470", "bone": "#e8dcb8", "fern": "#5c9c48",
        "mint": "#8ce8b8", "frost": "#a8e0f8", "sapphire": "#4870d8", "violet": "#9860d8",
        "claret": "#b02c64", "soot": "#4c4460",
    },
    "eye": {
        "ruby": "#ff5050", "ember": "#ff9038", "amber": "#ffd23c", "lamplight": "#f6f08c",
        "venom": "#c8ff50", "emerald": "#50e868", "phosphor": "#78ffb0", "glacier": "#8cf0ff",
        "azure": "#60b0ff", "amethyst": "#c090ff", "orchid": "#ff78c8", "rose": "#ffb0b0",
        "pearl": "#f8f8f0", "silver": "#c0cce0",
    },
}  # fmt: skip


def check_look(look: Look) -> None:
    """Raise an InputError that names the first thing about the look that cannot be drawn."""
    pick_name(look.plan, PLANS, "body plan")
    if look.head:
        pick_name(look.head, HEADS, "head")
    pick_name(look.hide, HIDES, "hide")
    for field, swatches in SWATCHES.items():
        typed: str = getattr(look, field)
        try:
            parse_colour(typed, field)
        except InputError as error:
            for name in get_close_matches(fold(typed), swatches, n=1):
                raise InputError(f"{error} Did you mean {swatches[name]!r}, which is {name}?") from None
            raise


def random_look(dice: Dice) -> Look:
    """Any skin, with a belly near it in hue, and an accent and eyes that stand out from it."""
    skin = dice.pick(list(SWATCHES["skin"].values()))

    def among_best(field: str, merit: Callable[[str], float]) -> str:
        return dice.pick(sorted(SWATCHES[field].values(), key=merit)[-5:])

    belly = among_best(
        "belly", lambda colour: min(_light_gap(skin, colour), 0.25) * 2 - _hue_gap(skin, colour)
    )
    accent = among_best("accent", lambda colour: _hue_gap(skin, colour) + _light_gap(skin, colour))
    eye = among_best("eye", lambda colour: _hue_gap(skin, colour) + _light_gap(skin, colour))
    return Look(
        dice.pick(list(PLANS)), dice.pick(list(HEADS)), dice.pick(list(HIDES)), skin, belly, accent, eye
    )


def _shares(colour: str) -> list[float]:
    return [channel / 255 for channel in parse_colour(colour, "swatch")]


def _light_gap(a: str, b: str) -> float:
    return abs(colorsys.rgb_to_yiq(*_shares(a))[0] - colorsys.rgb_to_yiq(*_shares(b))[0])


def _hue_gap(a: str, b: str) -> float:
    """Up to 0.5, for opposites. Greys have little hue to differ in."""
    (hue_a, purity_a, _), (hue_b, purity_b, _) = (colorsys.rgb_to_hsv(*_shares(colour)) for colour in (a, b))
    return abs(remainder(hue_a - hue_b, 1)) * min(1, 4 * purity_a, 4 * purity_b)
