"""Wind Blast, for whoever the options allow it."""

from game.engine.decisions import Option
from game.engine.requests import Offer, Rule
from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.field.figures import bearing_to
from game.rules.cast import on_table
from game.rules.events import Style
from game.rules.invasion.attacks import Attack, InReach, attack_check, make_attack
from game.rules.invasion.budget import BRAWL, action_refusal, spend_action
from game.rules.invasion.checks import Check
from game.rules.invasion.components import Scores
from game.rules.invasion.forecasts import NO_BLOWS, Blows, either, forecast_blows, in_turn
from game.rules.invasion.impacts import knock_back, knock_back_blows
from game.rules.invasion.scale import scale
from game.rules.odds import Forecast
from game.systems.knockback import Knockback

_RULE = "INV-attack-wind-blast"


class WindTargets(InReach, frozen=True):
    def check(self, world: World, target: Entity) -> Check:
        return attack_check(world, self.actor, target, "Wind Blast", _RULE)

    def attack(self, world: World, target: Entity) -> Attack:
        check = self.check(world, target)
        return Attack(check, target, Style.GUST, _RULE, check.score, counts_successes=False, element="wind")

    def gust(self, world: World, target: Entity, successes: int) -> Knockback:
        inches = scale(world).shrunk(world.get(self.actor, Scores).brawl) + successes
        return Knockback(bearing_to(world, self.actor, target), inches)

    def forecast(self, world: World, value: Entity) -> Forecast:
        attack = self.attack(world, value)
        if world.has(value, Lot):
            return attack.forecast(world)

        def blows(successes: int) -> Blows:
            thrown = knock_back_blows(world, value, self.gust(world, value, successes), self.actor)
            return in_turn({(attack.packet(attack.flat),): 1.0}, thrown)

        cases = ((blows(count) if count else NO_BLOWS, p) for count, p in attack.check.chances.items())
        fact = f"Deals {attack.flat}, and blows it {self.gust(world, value, 0).inches:g} in + successes"
        return forecast_blows(world, self.actor, value, either(cases), (attack.check.pool,), fact)


def wind_blast_offer(world: World, figure: Entity) -> Offer:
    aim = WindTargets(figure)

    def blow(target: Entity) -> Rule[None]:
        spend_action(world, attack=True)
        upshot = bool if world.has(target, Lot) else int
        successes = yield from make_attack(world, aim.attack(world, target), upshot)
        if successes and on_table(world, target):
            yield from knock_back(world, target, aim.gust(world, target, successes), figure)

    refusal = action_refusal(world, on_foot=True) or aim.shortage(world)
    return Offer(Option("wind-blast", "Wind Blast", _RULE, BRAWL, "Wind", refusal, aim), blow)
