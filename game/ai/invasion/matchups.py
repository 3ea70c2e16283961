"""What each of one monster's attacks would do to another, from wherever the two stand in the world."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.invasion import ground
from game.ai.invasion.physique import A_WALL, USUAL_STURDY, Totals, has_wind, totals_of
from game.ai.invasion.race import Race
from game.engine.world import Entity
from game.field.battlefield import Lot
from game.field.clearance import Clearance
from game.field.figures import Body, bearing_to, position
from game.field.geometry import Point
from game.rules import odds
from game.rules.hooks import Owned
from game.rules.invasion.attacks import Attack
from game.rules.invasion.checks import Check
from game.rules.invasion.components import Held, Lock, Prone, Scores
from game.rules.invasion.damage import sturdy
from game.rules.invasion.grabs import GrabTargets, resistance
from game.rules.invasion.holds import grab_score
from game.rules.invasion.hooks import POWERS, Backlash, Grip
from game.rules.invasion.impacts import footing_check, heft_after_wear
from game.rules.invasion.options import Options
from game.rules.invasion.powers.blast_attack import blast_at, charges, guns_of
from game.rules.invasion.powers.tunneling import Overhead
from game.rules.invasion.ram import RamTargets
from game.rules.invasion.ranges import cover, range_modifiers
from game.rules.invasion.scale import scale
from game.rules.invasion.strikes import strike_at
from game.rules.invasion.wind import WindTargets

FAIR_GRAB = 0.25  # no throw makes up for a lower chance of winning than this


class Contest(NamedTuple):
    """The odds of a grab. One typical win stands for them all."""

    won: float
    tied: float
    successes: int
    margin: int


@lru_cache(maxsize=1024)
def _contest(grab: Check, resist: Check) -> Contest:
    rolls = [(a, b, p * q) for a, p in grab.chances.items() for b, q in resist.chances.items()]
    wins = [(mine, mine - theirs, chance) for mine, theirs, chance in rolls if mine > theirs]
    won, tied = sum(win[2] for win in wins), sum(chance for mine, theirs, chance in rolls if mine == theirs)
    successes, margin = (round(sum(win[n] * win[2] for win in wins) / won) if won else 0 for n in (0, 1))
    return Contest(won, tied, successes, margin)


@lru_cache(maxsize=4096)
def attack_totals(attack: Attack) -> Totals:
    return totals_of(attack.totals)


class Matchup:
    """Values are to the attacker, which may be either side of the race."""

    def __init__(self, race: Race, attacker: Entity, target: Entity, back: "Matchup | None" = None) -> None:
        self.race, self.world, self.attacker, self.target = race, race.world, attacker, target
        self.physique, self.guns = race.physiques[attacker], guns_of(race.world, attacker)
        self.back: Matchup = back or Matchup(race, target, attacker, self)
        self.touching = race.world.get(attacker, Body).radius + race.world.get(target, Body).radius
        self._shots: dict[object, float] = {}

    def of(self, attack: Attack) -> float:
        totals = attack_totals(attack)
        worth = self.race.of_packet(self.target, totals, attack.element)
        if attack.close and "defense-ability" in self.back.physique.levels:
            for total, chance in totals:
                for spike in POWERS.ask(self.world, self.target, Backlash(attack.packet(total))):
                    worth -= chance * self.race.of_packet(self.attacker, ((spike.total, 1.0),))
        return worth

    @cached_property
    def strike_kind(self) -> str:
        prone = self.world.has(self.target, Prone)
        return next(kind for kind in self.physique.strikes if prone or kind != "stomp")

    @cached_property
    def strike_attack(self) -> Attack:
        return strike_at(self.world, self.attacker, self.target, self.strike_kind)

    @cached_property
    def strike(self) -> float:
        return self.of(self.strike_attack)

    @cached_property
    def eruption(self) -> float:
        attack = Overhead(self.attacker).attack(self.world, self.target)
        return (
            self.race.temper.eruption * self.of(attack)
            + self.race.temper.flooring * (1 - attack.check.failure) * self._unsteadiness
        )

    @cached_property
    def _unsteadiness(self) -> float:
        return footing_check(self.world, self.target).failure

    def shot(self, gun: Owned, *, later: bool = False) -> float:
        """Whether or not it is in sight. `later` is with next turn's charge."""
        world, pair = self.world, (self.attacker, self.target)
        shelter = cover(world, *pair) if world.the(Options).coverage else ()
        key = gun.slot, later, range_modifiers(world, *pair)[0].amount, shelter
        if key not in self._shots:
            attack = blast_at(world, gun, self.target)
            if later:
                attack = replace(attack, flat=min(gun.level, attack.flat + 1))
            self._shots[key] = (
                self.race.temper.blast * self.of(attack) if later or charges(world, gun) else 0.0
            )
        return self._shots[key]

    @cached_property
    def ram(self) -> float:
        """Without what the knock-back may add."""
        world, check = self.world, RamTargets(self.attacker).check(self.world, self.target)
        force = heft_after_wear(world, self.attacker, 0) + round(odds.mean(check.chances))
        return (1 - check.failure) * self.race.of_roll(self.target, 6, force) - self.recoil

    @property
    def recoil(self) -> float:
        return self.race.of_roll(self.attacker, 6, heft_after_wear(self.world, self.target, 0))

    @cached_property
    def _gust(self) -> tuple[float, float, float]:
        """The packet's worth, the chance of a hit, and how far a typical one blows."""
        aim = WindTargets(self.attacker)
        attack = aim.attack(self.world, self.target)
        hit = 1 - attack.check.failure
        successes = round(odds.mean(attack.check.chances) / hit) if hit else 0
        return self.of(attack), hit, aim.gust(self.world, self.target, successes).inches

    @cached_property
    def wind_anywhere(self) -> float:
        if not self.has_wind:
            return 0.0
        packet, hit, _ = self._gust
        return self.race.temper.wind * (
            packet + hit * A_WALL * self.race.of_roll(self.target, 6, USUAL_STURDY)
        )

    def wind(self) -> float:
        packet, hit, inches = self._gust
        spot, obstacle = self.slide(inches)
        crash = 0.0 if obstacle is None else self._crash(obstacle) + self.of_bystander(obstacle)
        arrival = ground.of_arriving(self.race, self.target, spot)
        return self.race.temper.wind * (
            packet + hit * (crash + arrival + self._unsteadiness * self.of_flooring(spot))
        )

    @cached_property
    def contest(self) -> Contest:
        world, target = self.world, self.target
        if not world.the(Options).grabs or world.has(target, Lock) or world.has(target, Held):
            return Contest(0.0, 0.0, 0, 0)
        return _contest(GrabTargets(self.attacker).check(world, target), resistance(world, target))

    @property
    def can_throw(self) -> bool:
        """Whether it matters which side of the target it attacks from."""
        return self.contest.won > FAIR_GRAB or self.has_wind

    @property
    def has_wind(self) -> bool:
        return has_wind(self.world, self.physique)

    @cached_property
    def _grab_otherwise(self) -> float:
        """What a push or a counter-strike adds."""
        won, tied, _, _ = self.contest
        push = self.race.of_roll(self.target, 3) - self.race.of_roll(self.attacker, 3)
        counter = 0.0 if self.world.has(self.target, Prone) else self.back.strike
        return tied * push - (1 - won - tied) * counter

    @cached_property
    def _best_hold_anywhere(self) -> float:
        _, _, successes, margin = self.contest
        score = grab_score(self.world, Grip(self.attacker, self.target, successes, margin))
        holds = [
            self.race.of_roll(self.target, 6, margin) + self.race.temper.flooring,
            self.race.of_roll(self.target, 3) + self.of_lock(score, squeezing=True),
        ]
        if "flying" in self.physique.levels:
            drops = tuple((factor * (score // 2), 1 / 3) for factor in (2, 3, 4))
            holds.append(self.race.of_packet(self.target, drops) + self.race.temper.flooring + self.stranding)
        return max(holds)

    @cached_property
    def grab_anywhere(self) -> float:
        won = self.contest.won
        return self.race.temper.grab * won * self._best_hold_anywhere + self._grab_otherwise if won else 0.0

    def grab(self) -> float:
        """With the throw, or the push, that it would have from where it stands."""
        won, tied, successes, margin = self.contest
        if not won:
            return 0.0
        spot, obstacle = self.slide(self.launch_inches(successes, margin))
        if obstacle is None:
            launch = self.race.of_roll(self.target, 6, successes)
        else:
            launch = self._crash(obstacle) + self.of_bystander(obstacle)
        launch += ground.of_arriving(self.race, self.target, spot) + self.of_flooring(spot)
        holding = self.race.temper.grab * won * max(launch, self._best_hold_anywhere)
        return holding + self._grab_otherwise + tied * (self._of_shoving() - self.back._of_shoving())

    def _of_shoving(self) -> float:
        """What a push would slide the target into."""
        start, slides = position(self.world, self.target), [scale(self.world).shrunk(n) for n in (1, 2, 3)]
        spot, obstacle = self.slide(slides[-1])
        worth = ground.of_arriving(self.race, self.target, spot) + ground.of_staying(
            self.race, self.target, spot
        )
        if obstacle is None:
            return worth / 2  # a shorter slide may stop before the hazard
        return worth + self._crash(obstacle) * sum(it >= start.distance(spot) for it in slides) / len(slides)

    def launch_inches(self, successes: int, margin: int) -> int:
        return 1 + successes if scale(self.world).small else 3 + margin

    def slide(self, inches: float) -> tuple[Point, Entity | None]:
        """Where the target would stop, and against what."""
        start = position(self.world, self.target)
        end = start.step(bearing_to(self.world, self.attacker, self.target), inches)
        contact = Clearance.of(self.world, self.target).contact(start, end)
        return (start.blend(end, contact.share), contact.obstacle) if contact else (end, None)

    def _crash(self, obstacle: Entity) -> float:
        world = self.world
        heft = sturdy(world, obstacle) if world.has(obstacle, Lot) else heft_after_wear(world, obstacle, 0)
        return self.race.of_roll(self.target, 6, heft)

    def of_bystander(self, obstacle: Entity | None) -> float:
        """What is done to a monster that the target is thrown at, which no forecast shows."""
        if obstacle not in self.race.lives:
            return 0.0
        dealt = self.race.of_roll(obstacle, 6, heft_after_wear(self.world, self.target, 0))
        return self.race.sign(obstacle) * dealt

    def of_flooring(self, spot: Point) -> float:
        """Leaving the target prone on the spot, where it must spend its Move standing up."""
        gap = spot.distance(position(self.world, self.attacker)) - self.touching
        stranded = self.stranding if gap > scale(self.world).reach_inches else 0.0
        return self.race.temper.flooring + stranded + 2 * ground.of_staying(self.race, self.target, spot)

    @cached_property
    def stranding(self) -> float:
        back = self.back
        shot = max((back.shot(gun, later=True) for gun in back.guns), default=0.0)
        guess = self.race.temper.stranding * back.physique.actions * max(0.0, back.strike - shot)
        return self.race.of_throwing(self.target, guess)

    @cached_property
    def usual_turn(self) -> float:
        """Toe to toe."""
        shots = [self.shot(gun, later=True) for gun in self.guns]
        return max([self.strike, *shots]) + self.strike * (self.physique.actions - 1)

    def of_lock(self, score: int, *, squeezing: bool) -> float:
        """The victim's lost turns and the later squeezes, less the holder's own lost turns."""
        slime = self.back.physique.levels.get("slime-coating", 0)
        slip = sum(total * chance for total, chance in attack_totals(self.back.strike_attack))
        slip += slime * self.world.get(self.target, Scores).brawl / 6
        slip = max(1.0, slip, *(3.0 for _ in self.back.guns))
        turns = min(4.0, max(1.0, score / slip + 0.4))
        squeeze = self.race.of_roll(self.target, 3, 1) if squeezing else 0.0
        worth = turns * self.back.usual_turn + (turns - 1) * (squeeze - self.usual_turn)
        worth -= self.strike * (self.physique.actions - 1)
        worth *= self.race.temper.lock * (1 if len(self.race.enemies) == 1 else 3 / 7)
        known = self.race.of_locking(self.target, worth)  # of a lock that squeezes
        return known if squeezing else min(worth, known)
