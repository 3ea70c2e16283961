"""The attacks that it could make from where it stands, and its answers to other monsters'."""

from collections.abc import Iterator

from game.ai.destroy.worth import Appraiser, Purse
from game.ai.rated import Rated
from game.engine.decisions import Choice, Decision, Option
from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.field.figures import Place
from game.rules.cast import enemies_of, rivals_of
from game.rules.destroy import components as c
from game.rules.destroy.assaults import Assault
from game.rules.destroy.blows import Blow, close_blow, losses_from
from game.rules.destroy.charges import Dash, Onset, push_of
from game.rules.destroy.powers.explosion import Detonation, explosion_blow
from game.rules.destroy.powers.leaps import Swoop
from game.rules.destroy.shots import Lob, Shot, caught
from game.rules.destroy.strides import Stop
from game.rules.odds import at_least


def rate_attacks(prices: Appraiser, figure: Entity, options: list[Option], purse: Purse) -> Iterator[Rated]:
    world = prices.world
    enemies, open_to = enemies_of(world, figure), dict[object, list[Entity]]()
    for option in options:
        aim, points = option.aim, dict(option.amounts).get("PP", 0)
        if isinstance(aim, Lob):
            for spot in aim.candidates(world) if points == c.points_of(world, figure) else ():
                worth = sum(prices.blow(figure, aim.blow, each) for each in aim.victims(world, spot))
                yield Rated(worth - purse.price(points) - 0.001, Choice(option.id, spot))
        elif isinstance(aim, Shot | Assault | Onset | Swoop | Detonation):
            if option.label not in open_to:
                open_to[option.label] = [each for each in enemies if not aim.objection(world, each)]
            for target in open_to[option.label]:
                yield Rated(
                    _worth(prices, aim, target, purse) - purse.price(points), Choice(option.id, target)
                )


def _worth(
    prices: Appraiser, aim: Shot | Assault | Onset | Swoop | Detonation, target: Entity, purse: Purse
) -> float:
    world, figure = prices.world, aim.actor
    if isinstance(aim, Shot):
        area = aim.purchase.area
        victims = caught(world, aim.blow, aim.spot_of(world, target), area) if area else [target]
        return sum(prices.blow(figure, aim.blow, each) for each in victims)
    if isinstance(aim, Detonation):
        worth = sum(prices.blow(figure, explosion_blow(world, figure), each) for each in aim.victims(world))
        return worth - 0.8 * prices.harm(figure, {1: 1.0}) - purse.price(3)
    price = 0.0 if isinstance(aim, Onset) else purse.price(aim.price(world, target))
    return prices.exchange(figure, target, aim.forecast(world, target)) - price


def rate_answers(prices: Appraiser, figure: Entity, options: list[Option], purse: Purse) -> Iterator[Rated]:
    """Wards, venom, pushes and healing."""
    world, temper = prices.world, prices.temper
    incoming = world.find(figure, c.Incoming)
    for option in options:
        points, choice = dict(option.amounts).get("PP", 0), Choice(option.id)
        match option.id.rstrip("-0123456789"):
            case "force-field" if incoming:
                blow = Blow(None, incoming.dice, "", "")
                shielded = world.copy()
                shielded.change(figure, c.Wards, field=world.get(figure, c.Wards).field + points // 2)
                before, after = (
                    prices.harm(figure, losses_from(each, blow, figure)) for each in (world, shielded)
                )
                yield Rated(temper.ward * (before - after) - purse.price(points), choice)
            case "camouflage" if incoming:
                spared = prices.harm(figure, losses_from(world, Blow(None, incoming.dice, "", ""), figure))
                yield Rated(temper.camouflage * spared - purse.price(points), choice)
            case "regenerate":
                yield Rated(10.0 if purse.price(2) < temper.regrowth else -1.0, choice)
            case "strike":
                yield Rated(0.01, Choice("strike", option.aim and option.aim.candidates(world)[0]))
            case "venom":
                target, blow = _opponent(world, figure), close_blow(world, figure)
                worth = at_least(losses_from(world, blow, target), 1) * prices.lingering(blow, target)
                yield Rated(worth - purse.price(2), choice)
            case "decline" if (
                c.health_of(world, figure) == 1 < c.health_of(world, _opponent(world, figure)) - 1
            ):
                yield Rated(prices.caution(figure), choice)
            case "push":
                push = push_of(world, figure, _opponent(world, figure), dict(option.amounts)["Inches"] + 0.01)
                hurts = push.why is Stop.DROP or (push.obstacle is not None and world.has(push.obstacle, Lot))
                yield Rated(0.4 if hurts else -0.01, choice)


def _opponent(world: World, figure: Entity) -> Entity:
    at = world.get(figure, Place).at
    return min(rivals_of(world, figure), key=lambda each: at.distance(world.get(each, Place).at))


class _Impartial(Appraiser):
    def caution(self, figure: Entity) -> float:
        return 1.0


def blows_in_destroy(world: World, decision: Decision, answer: Rated) -> float:
    """What its roll is expected to do, with both sides' wounds counted alike."""
    (worth, choice), figure, prices = answer, decision.actor, _Impartial(world)
    option = next(option for option in decision.options if option.id == choice.option)
    if isinstance(aim := option.aim, Dash):
        forecast = aim.forecast(world, choice.value)
        return prices.exchange(figure, _opponent(world, figure), forecast) if forecast.results else 0.0
    if isinstance(aim, Shot | Assault | Onset | Swoop | Detonation):
        purse = Purse(prices, figure)
        return _worth(prices, aim, choice.value, purse) - purse.price(dict(option.amounts).get("PP", 0))
    return worth * (isinstance(aim, Lob) or choice.option.startswith(("force-field", "camouflage", "venom")))
