"""A fight as a race: everything is priced in blows, by how many it takes off somebody's life.

A monster's usual attack is therefore worth about 1, and wear, HITS and healing need no rates of exchange.
The chances are the rules' own; only the named weights are opinions.
"""

from functools import lru_cache
from typing import NamedTuple, Self

from game.ai.invasion.physique import Physique, Totals, physique_of, totals_of
from game.ai.invasion.temper import USUAL, Temper
from game.engine.world import Entity, World
from game.field.figures import Place, range_inches
from game.rules import odds
from game.rules.cast import Round, are_enemies, enemies_of, on_table
from game.rules.invasion.components import Blood, Hits, Protection, Tough
from game.rules.invasion.damage import defence, felt, harm
from game.rules.invasion.hooks import Hazard, Packet
from game.rules.odds import Chances, Forecast

_STARING = 3  # times as fast, its patience runs out while nobody is hurt
_SCRATCHES = 2  # points that do not count as hurt, since the army takes a few
_BLEEDING_TURNS = 2  # for which a wound is expected to bleed


class Life(NamedTuple):
    """A monster's defence and HITS, and the blow by which they are measured."""

    usual: Totals
    against: int
    hits: int
    finish: float  # what its defeat is worth besides

    @property
    def blows(self) -> float:
        return blows_to_fell(self.usual, self.against, self.hits)


@lru_cache(maxsize=30_000)
def blows_to_fell(usual: Totals, against: int, hits: int) -> float:
    """The mean number, misses included."""
    if hits <= 0:
        return 0.0
    landed = [(harm(total, against), chance) for total, chance in usual if total]
    later = sum(chance * blows_to_fell(usual, against - worn, hits - lost) for (lost, worn), chance in landed)
    return (1 + later) / sum(chance for _, chance in landed)


def shortening(life: Life, lost: int, worn: int) -> float:
    usual, against, hits, finish = life
    if lost >= hits:
        return life.blows + finish
    left = max(1, hits - lost - lost // 5)  # a blood token costs about a HIT
    return life.blows - blows_to_fell(usual, max(0, against - worn), left)


@lru_cache(maxsize=10_000)
def _toll(life: Life, totals: Totals) -> float:
    return sum(chance * shortening(life, *harm(total, life.against)) for total, chance in totals)


def hits_after_bleeding(world: World, figure: Entity) -> int:
    return max(1, world.get(figure, Hits).current - world.get(figure, Blood).tokens // 2 * _BLEEDING_TURNS)


def duel_foe(world: World, figure: Entity) -> Entity | None:
    """If just the two are left."""
    is_pair = len(world.all(Place)) == 2 and on_table(world, figure)
    return next(iter(enemies_of(world, figure)), None) if is_pair else None


def _is_fresh(world: World, figure: Entity) -> bool:
    hits, tough = world.get(figure, Hits), world.get(figure, Tough)
    worn = sum(layer.full - layer.current for layer in world.get(figure, Protection).layers)
    return hits.full - hits.current + tough.full - tough.current + worn <= _SCRATCHES


class Race:
    """The prices at one decision of one figure. Harm to anybody is a positive number."""

    def __init__(self, world: World, figure: Entity, temper: Temper = USUAL) -> None:
        self.world, self.figure, self.temper = world, figure, temper
        self.enemies = sorted(enemies_of(world, figure), key=lambda enemy: range_inches(world, figure, enemy))
        self.physiques: dict[Entity, Physique] = {each: physique_of(world, each) for each in world.all(Place)}
        staring = all(_is_fresh(world, each) for each in self.physiques)
        self.patience = max(0.0, 1 - (_STARING if staring else 1) * world.the(Round).number / temper.patience)
        self.keenness = temper.first_blood if staring else 1.0
        self.eagerness = self.keenness * (1 + temper.eagerness * (1 - self.patience))
        self.friends = [each for each in self.physiques if each != figure and each not in self.enemies]
        rival = self.enemies[0] if self.enemies else figure
        mine, theirs = self.physiques[figure], self.physiques[rival]
        self.lives = {
            each: self._life(each, mine if each in self.enemies else theirs) for each in self.physiques
        }
        self.turns_to_win = self.lives[rival].blows / mine.actions
        self.turns_to_lose = self.lives[figure].blows / theirs.actions
        # The further ahead it is, the less a scratch matters beside getting the job done.
        lead = min(1.0, (self.turns_to_win + 2) / (self.turns_to_lose + 2))
        self._dread = temper.dread * lead * mine.actions / theirs.actions

    def in_world(self, world: World) -> Self:
        return type(self)(world, self.figure, self.temper)

    def _life(self, figure: Entity, attacker: Physique) -> Life:
        world = self.world
        return Life(
            attacker.usual, defence(world, figure), hits_after_bleeding(world, figure), self.temper.finish
        )

    def _weight(self, figure: Entity) -> float:
        return 1.0 if figure in self.enemies else self._dread

    def sign(self, figure: Entity) -> int:
        """Whether harm to this figure is good news."""
        return 1 if are_enemies(self.world, self.figure, figure) else -1

    def of_packet(self, target: Entity, totals: Totals, element: str = "") -> float:
        if element and "immunity" in self.physiques[target].levels:
            packets = ((Packet(target, total, "", element=element), chance) for total, chance in totals)
            totals = tuple((felt(self.world, packet), chance) for packet, chance in packets)
        return self._of_totals(target, totals)

    def _of_totals(self, target: Entity, totals: Totals) -> float:
        return self._weight(target) * _toll(self.lives[target], totals)

    def _of_harm(self, target: Entity, lost: int, worn: int) -> float:
        return self._weight(target) * shortening(self.lives[target], lost, worn)

    def of_throwing(self, target: Entity, guess: float) -> float:
        """Leaving it prone and out of reach. Only a searched duel knows better than the guess."""
        return guess

    def of_locking(self, target: Entity, guess: float, turns_kept: int = 0) -> float:
        """The same, of having it in a Death Grip."""
        return guess

    def of_roll(self, target: Entity, sides: int, plus: int = 0, element: str = "") -> float:
        return self.of_packet(target, totals_of(odds.die(sides, plus)), element)

    def of_burn(self, target: Entity, hazard: Hazard) -> float:
        return self.of_roll(target, hazard.sides, hazard.plus, hazard.name)

    def of_losses(self, target: Entity, losses: Chances, wear: float = 0.0) -> float:
        worn, share = divmod(wear, 1)
        return sum(
            chance * part * self._of_harm(target, lost, int(worn) + more)
            for lost, chance in losses.items()
            for more, part in ((0, 1 - share), (1, share))
        )

    def of_forecast(self, target: Entity, forecast: Forecast) -> float:
        """What the screen shows, less the risk to the figure itself."""
        dealt = self.of_losses(target, forecast.losses, forecast.wear)
        return dealt - self.of_losses(self.figure, forecast.risk)

    def of_mending(self, tough: int, hits: int, blood: int) -> float:
        bleeds = self.world.get(self.figure, Blood).tokens >= 2
        return self._of_regaining(tough, hits + blood * _BLEEDING_TURNS * bleeds)

    def _of_regaining(self, tough: int, hits: int) -> float:
        usual, against, left, _ = life = self.lives[self.figure]
        return self._dread * (blows_to_fell(usual, against + tough, left + hits) - life.blows)
