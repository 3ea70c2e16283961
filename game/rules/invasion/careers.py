"""What a monster has earned and lost since it was built. The build itself never changes."""

from msgspec import Struct

ABILITIES = ("stomp", "blast", "brawl", "roar")
MOST_ABILITY, MOST_TOUGH, MOST_HITS = 4, 13, 40
HITS_PER_POINT = 2
MP_PER_KAIJU_POINT = 15
LEVEL = "level"


class Advance(Struct, frozen=True):
    """What one Kaiju Point bought."""

    id: str  # hits, tough, an ability, a new power, or LEVEL
    type: str = ""
    against: str = ""
    power: int = 0  # for LEVEL: which of the monster's powers, counting from 1


class Career(Struct, frozen=True):
    mp: int = 0
    lifetime_mp: int = 0
    kaiju_points: int = 0
    battles: int = 0
    wins: int = 0
    advances: tuple[Advance, ...] = ()
    scars: tuple[str, ...] = ()  # an ability, or tough

    def growth(self, score: str) -> int:
        return sum(advance.id == score for advance in self.advances) - self.scars.count(score)
