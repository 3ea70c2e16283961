"""What a monster can do with an action where it stands, or could if it stood somewhere else."""

from collections.abc import Iterator, Mapping, Sequence

from game.ai.invasion.footing import Footing
from game.ai.invasion.matchups import FAIR_GRAB, Matchup
from game.ai.invasion.purse import price_of_mp
from game.ai.invasion.race import Race
from game.ai.rated import Rated
from game.engine.decisions import Choice, Option
from game.engine.world import Entity
from game.field.figures import Buried, position
from game.rules import odds
from game.rules.hooks import Owned
from game.rules.invasion.components import Prone, Stake
from game.rules.invasion.healing import healing_check, injuries
from game.rules.invasion.intimidation import RoarTargets
from game.rules.invasion.options import Options
from game.rules.invasion.points import staked
from game.rules.invasion.powers.blast_attack import BlastTargets, charges
from game.rules.invasion.powers.chameleon_skin import Blended
from game.rules.invasion.powers.memory_decay import Minds
from game.rules.invasion.ranges import blocker
from game.rules.invasion.scale import scale
from game.rules.targets import Targets

_ENEMY_MP = 0.2
_BLEND_HITS = 2


def attacks_here(race: Race, matchups: Sequence[Matchup], options: Mapping[str, Option]) -> Iterator[Rated]:
    for matchup in matchups:
        for name, option in options.items():
            wanted = name == matchup.strike_kind or option.rule.removeprefix("INV-brawl-") != name
            if (
                wanted
                and isinstance(aim := option.aim, Targets)
                and not aim.objection(race.world, matchup.target)
            ):
                yield Rated(of_attack(matchup, name, aim), Choice(name, matchup.target))


def of_attack(matchup: Matchup, name: str, aim: Targets) -> float:
    race, world, target = matchup.race, matchup.world, matchup.target
    match aim:
        case BlastTargets():
            return _of_firing(matchup, aim.gun)
        case Minds():
            return _ENEMY_MP * odds.mean(aim.drained(world, target))
        case RoarTargets():
            dice = max(1, matchup.back.strike_attack.check.dice)
            silenced = sum(min(1, n / dice) * chance for n, chance in aim.penalties(world, target).items())
            return silenced * matchup.back.usual_turn
    match name:
        case matchup.strike_kind:
            return matchup.strike
        case "grab":
            return matchup.grab()
        case "wind-blast":
            return matchup.wind()
        case "erupt":
            return matchup.eruption
        case "ram":
            forecast = aim.forecast(world, target)
            return race.of_losses(target, forecast.losses, forecast.wear) - matchup.recoil
    return race.of_forecast(target, aim.forecast(world, target))


def _of_firing(matchup: Matchup, gun: Owned) -> float:
    return matchup.shot(gun) - matchup.race.temper.charge * min(charges(matchup.world, gun), gun.level - 1)


def of_attacking(matchup: Matchup, actions: int) -> float:
    """With so many actions, from where the world has the attacker, which is on the surface."""
    world, attacker, target = matchup.world, matchup.attacker, matchup.target
    if world.has(target, Buried):
        return 0.0
    best, again = 0.0, 0.0
    gap = position(world, attacker).distance(position(world, target)) - matchup.touching
    if gap <= scale(world).reach_inches and not world.has(attacker, Prone):
        best = again = matchup.strike
        if matchup.contest.won > FAIR_GRAB:
            best = max(best, matchup.grab())
        if matchup.has_wind:
            best = max(best, matchup.wind())
    shot = max((_of_firing(matchup, gun) for gun in matchup.guns), default=0.0)
    if shot > best and blocker(world, attacker, target) is None:
        best = shot
    return best + again * (actions - 1)


def is_worth_a_die(race: Race, pick: Rated, options: Mapping[str, Option]) -> bool:
    """Whether one more would add more to this attack than an MP is worth."""
    world, figure, (name, target) = race.world, race.figure, (pick.choice.option, pick.choice.value)
    aim = options[name].aim
    if "buy-die" not in options or not isinstance(aim, Targets) or target not in race.enemies:
        return False
    twin = world.copy()
    twin.put(figure, Stake(staked(world, figure) + 1))
    now = of_attack(Matchup(race, figure, target), name, aim)
    return of_attack(Matchup(race.in_world(twin), figure, target), name, aim) - now > price_of_mp(race)


def best_mending(race: Race, needs: Mapping[str, int], done: Mapping[str, int]) -> str:
    """The injury on which the next success is best spent."""

    def worth(injury: str) -> float:
        mended = {**done, injury: done[injury] + 1}
        return race.of_mending(mended["tough"], mended["hits"], mended["blood"])

    return max((injury for injury in ("blood", "tough", "hits") if needs[injury] > done[injury]), key=worth)


def of_healing(race: Race) -> float:
    needs = injuries(race.world, race.figure)
    done, worth, mended = dict.fromkeys(needs, 0), 0.0, 0.0
    for successes, chance in sorted(healing_check(race.world, race.figure).chances.items()):
        if 0 < successes <= sum(needs.values()):
            done[best_mending(race, needs, done)] += 1
            mended = race.of_mending(done["tough"], done["hits"], done["blood"])
        worth += chance * mended
    return race.temper.healing * (0.3 + 0.7 * race.patience) * worth


def blending(race: Race, options: Mapping[str, Option], turns: int) -> Rated:
    """The cheaper way to pay for Chameleon Skin, and what so many turns of it gain beyond their price."""
    world, figure = race.world, race.figure

    def threat(*, blended: bool) -> float:
        twin = world.copy()
        twin.remove(figure, Blended)
        if blended:
            twin.put(figure, Blended(1))
        return Footing(race.in_world(twin)).threat()

    army = race.of_roll(figure, 6) / 6
    gain = army + (threat(blended=False) - threat(blended=True) if race.enemies else 0.0)
    prices = {"blend-mp": price_of_mp(race), "blend-hits": race.of_losses(figure, {_BLEND_HITS: 1.0})}
    name = min((name for name in prices if name in options), key=prices.__getitem__)
    return Rated((gain - prices[name]) * min(turns, race.turns_to_win), Choice(name))


def cloud_inches(matchup: Matchup) -> float:
    level = matchup.physique.levels["toxic-cloud"]
    return level / 2 if scale(matchup.world).small else level


def of_cloud(race: Race, matchup: Matchup, danger_gap: float) -> float:
    """Released from where the figure stands, against one enemy."""
    world, enemy = race.world, matchup.target
    level, reach = matchup.physique.levels["toxic-cloud"], scale(world).reach_inches
    inches = cloud_inches(matchup)
    gap, burn = _gap(matchup, enemy), race.of_roll(enemy, 6, level)
    if world.has(enemy, Buried):
        return 0.0
    if gap <= inches:
        caught = world.has(enemy, Prone) or world.the(Options).cloud_hits == "release"
        return burn * (1.0 if caught or matchup.physique.gasser else 0.25)
    must_enter = inches >= reach and gap <= danger_gap and not matchup.back.physique.gunner
    return 0.8 * min(burn, matchup.back.usual_turn) if must_enter else 0.0


def _gap(matchup: Matchup, other: Entity) -> float:
    return (
        position(matchup.world, matchup.attacker).distance(position(matchup.world, other)) - matchup.touching
    )
