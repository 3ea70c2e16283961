"""What the computer makes of things in Super Game Level. The unit is a hit point."""

from game.ai.tempers import Weights
from game.rules.level.components import FULL_HP, Item


class Temper(Weights, frozen=True):
    body: float = 0.7  # a living character, over and above its HP
    nerves: float = 1.0  # of the wound that it risks by attacking
    patience: float = 8  # quiet rounds in which all caution wears off

    brick: float = 0.15  # in the hand, as are the next five
    boots: float = 0.2
    freeze_gun: float = 0.5
    helmet: float = 0.7
    hammer: float = 0.9
    bomb: float = 1.2
    card: float = 0.8  # that has yet to be seen
    bomb_kept: float = 0.7  # the least that one is lit for
    freeze: float = 0.3

    step_to_foe: float = 0.025
    step_to_item: float = 0.06
    step_to_box: float = 0.06
    box: float = 0.3  # to one with empty hands
    spare_box: float = 0.0  # the share of that which it is worth to one that holds something
    race: float = 0.8  # the best chance that an item is still there next turn
    hanging: float = 0.02  # of stopping in the air

    # Only `hard` looks at the replies.
    danger: float = 1.0  # of what the foes could do to it where it stops
    decoy: float = 0.8  # the share of that which does not count if they could reach a friend anyway
    newcomer: float = 0.5  # of a foe who has yet to enter
    pursuit: float = 0.0  # of how a chase with each foe would go after its reply
    height: float = 0.0  # of ten rows
    keenness: float = 0.0  # how much more it hunts with a Hammer or a Bomb
    frailty: float = 0.0  # and how much less on its last hit point
    gift: float = 0.0  # of an item that a foe could get to first
    handing_on: float = 0.0  # of one that a friend could

    def loss(self, hp: int, damage: int = FULL_HP) -> float:
        return damage if damage < hp else hp + self.body

    def of_holding(self, item: Item | None) -> float:
        weight: float = getattr(self, _NAMES[item]) if item else 0.0
        return weight


_NAMES = {item: item.name.lower() for item in Item} | {Item.SUPER_BOOTS: "boots"}
USUAL = Temper()
