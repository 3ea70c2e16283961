"""What the winner of a grab may do with its victim."""

from collections.abc import Callable

from msgspec.structs import replace

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import World
from game.field.battlefield import Lot
from game.field.figures import bearing_to
from game.rules import odds
from game.rules.cast import name_of
from game.rules.events import Attacked, Style
from game.rules.invasion.attacks import RESTRAINED
from game.rules.invasion.checks import roll_amount
from game.rules.invasion.components import Scores
from game.rules.invasion.damage import deal
from game.rules.invasion.depths import come_to_rest
from game.rules.invasion.forecasts import Blows, blows_of, forecast_blows, in_turn
from game.rules.invasion.hazards import hazard_blows
from game.rules.invasion.hooks import POWERS, GrabOffers, Grip, Packet, Sum, bonuses, total_of
from game.rules.invasion.impacts import collision_blows, end_of_slide, fall_prone, skid
from game.rules.invasion.locks import DEATH_GRIP, make_lock
from game.rules.invasion.scale import scale
from game.rules.odds import Modifier, Result, Tone
from game.rules.targets import Foregone
from game.systems.knockback import Knockback

_SLAM, _LAUNCH = "INV-grab-thunder-slam", "INV-grab-spinning-launch"


def grab_score(world: World, grip: Grip) -> int:
    bonus = total_of(bonuses(world, grip.attacker, Sum.GRAB_SCORE))
    return world.get(grip.attacker, Scores).brawl + grip.successes + bonus


def hold_offers(world: World, grip: Grip) -> list[Offer]:
    own = [hold(world, grip) for hold in (_thunder_slam, _spinning_launch, _death_grip, _restrain)]
    return [*own, *POWERS.ask(world, grip.attacker, GrabOffers(grip))]


def _offer(
    world: World, grip: Grip, option: Option, play: Callable[[], Rule[None]], blows: Blows, *facts: str
) -> Offer:
    forecast = forecast_blows(world, grip.attacker, grip.victim, blows, (), *facts)
    if not any(blows):
        forecast = replace(forecast, goal="to hold it", results=(Result("Held", 1.0, Tone.GOOD),))
    return Offer(replace(option, aim=Foregone(grip.attacker, grip.victim, forecast)), lambda _: play())


def _thunder_slam(world: World, grip: Grip) -> Offer:
    attacker, victim, _, margin = grip

    def play() -> Rule[None]:
        total = yield from roll_amount(
            world, attacker, "Thunder Slam", _SLAM, 6, Modifier(_SLAM, "Margin", margin)
        )
        yield Attacked(attacker, victim, "Thunder Slam", Style.SLAM, rule=_SLAM)
        yield from deal(world, Packet(victim, total, _SLAM, attacker, gripping=True))
        yield from fall_prone(world, victim, _SLAM)

    option = Option("thunder-slam", "Thunder Slam", _SLAM, "Slam", f"d6+{margin}")
    blows = blows_of(odds.die(6, margin), victim, _SLAM, attacker)
    return _offer(world, grip, option, play, blows, f"d6+{margin}, and it falls prone")


def _spinning_launch(world: World, grip: Grip) -> Offer:
    attacker, victim, successes, margin = grip
    inches = 1 + successes if scale(world).small else 3 + margin
    knock = Knockback(bearing_to(world, attacker, victim), inches)

    def play() -> Rule[None]:
        yield Attacked(attacker, victim, "Spinning Launch", Style.THROW, rule=_LAUNCH)
        if not (yield from skid(world, victim, knock, attacker)):
            force = Modifier(_LAUNCH, "Successes", successes)
            total = yield from roll_amount(world, victim, "Landing", _LAUNCH, 6, force, hurts=True)
            yield from deal(world, Packet(victim, total, _LAUNCH, attacker, gripping=True))
        yield from come_to_rest(world, victim)
        yield from fall_prone(world, victim, _LAUNCH)

    spot, obstacle = end_of_slide(world, victim, knock)
    if obstacle is None:
        blows, fate = blows_of(odds.die(6, successes), victim, _LAUNCH, attacker), f"Lands for d6+{successes}"
    else:
        blows = collision_blows(world, victim, obstacle, attacker)
        fate = f"Hits {'a building' if world.has(obstacle, Lot) else name_of(world, obstacle)}"
    blows = in_turn(blows, hazard_blows(world, victim, spot))
    option = Option("spinning-launch", "Spinning Launch", _LAUNCH, "Launch", f"{inches} in")
    return _offer(world, grip, option, play, blows, f"Thrown {inches} in, and falls prone", fate)


def _death_grip(world: World, grip: Grip) -> Offer:
    score = grab_score(world, grip)
    option = Option("death-grip", "Death Grip", DEATH_GRIP, "Crush", f"Lock {score}")
    blows = blows_of(odds.die(3), grip.victim, DEATH_GRIP, grip.attacker)
    facts = ("d3 now, and 1 more each turn", "Ends your turn")
    return _offer(world, grip, option, lambda: make_lock(world, grip, option, score), blows, *facts)


def _restrain(world: World, grip: Grip) -> Offer:
    score = grab_score(world, grip)
    option = Option("restrain", "Restraint", RESTRAINED, "Pin", f"Lock {score}")
    facts = ("Others get +1 die against it", "Ends your turn")
    return _offer(world, grip, option, lambda: make_lock(world, grip, option, score), {(): 1.0}, *facts)
