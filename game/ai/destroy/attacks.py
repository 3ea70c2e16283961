"""The attacks that it could make from where it stands, and its answers to other monsters'."""

from collections.abc import Iterator

from game.ai.destroy.worth import Purse, blow_worth, caution, exchange_worth, harm, lingering_worth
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


def rate_attacks(world: World, figure: Entity, options: list[Option], purse: Purse) -> Iterator[Rated]:
    enemies, open_to = enemies_of(world, figure), dict[object, list[Entity]]()
    for option in options:
        aim, points = option.aim, dict(option.amounts).get("PP", 0)
        if isinstance(aim, Lob):
            for spot in aim.candidates(world) if points == c.points_of(world, figure) else ():
                worth = sum(blow_worth(world, figure, aim.blow, each) for each in aim.victims(world, spot))
                yield Rated(worth - purse.price(points) - 0.001, Choice(option.id, spot))
        elif isinstance(aim, Shot | Assault | Onset | Swoop | Detonation):
            if option.label not in open_to:
                open_to[option.label] = [each for each in enemies if not aim.objection(world, each)]
            for target in open_to[option.label]:
                yield Rated(
                    _worth(world, aim, target, purse) - purse.price(points), Choice(option.id, target)
                )


def _worth(
    world: World, aim: Shot | Assault | Onset | Swoop | Detonation, target: Entity, purse: Purse
) -> float:
    figure = aim.actor
    if isinstance(aim, Shot):
        area = aim.purchase.area
        victims = caught(world, aim.blow, aim.spot_of(world, target), area) if area else [target]
        return sum(blow_worth(world, figure, aim.blow, each) for each in victims)
    if isinstance(aim, Detonation):
        worth = sum(
            blow_worth(world, figure, explosion_blow(world, figure), each) for each in aim.victims(world)
        )
        return worth - 0.8 * harm(world, figure, {1: 1.0}) - purse.price(3)
    price = 0.0 if isinstance(aim, Onset) else purse.price(aim.price(world, target))
    return exchange_worth(world, figure, target, aim.forecast(world, target)) - price


def rate_answers(world: World, figure: Entity, options: list[Option], purse: Purse) -> Iterator[Rated]:
    """Wards, venom, pushes and healing."""
    incoming = world.find(figure, c.Incoming)
    for option in options:
        points, choice = dict(option.amounts).get("PP", 0), Choice(option.id)
        match option.id.rstrip("-0123456789"):
            case "force-field" if incoming:
                blow = Blow(None, incoming.dice, "", "")
                shielded = world.copy()
                shielded.change(figure, c.Wards, field=world.get(figure, c.Wards).field + points // 2)
                before, after = (
                    harm(world, figure, losses_from(each, blow, figure)) for each in (world, shielded)
                )
                yield Rated(1.2 * (before - after) - purse.price(points), choice)
            case "camouflage" if incoming:
                spared = harm(world, figure, losses_from(world, Blow(None, incoming.dice, "", ""), figure))
                yield Rated(0.6 * spared - purse.price(points), choice)
            case "regenerate":
                yield Rated(10.0 if purse.price(2) < 1.2 else -1.0, choice)
            case "strike":
                yield Rated(0.01, Choice("strike", option.aim and option.aim.candidates(world)[0]))
            case "venom":
                target, blow = _opponent(world, figure), close_blow(world, figure)
                worth = at_least(losses_from(world, blow, target), 1) * lingering_worth(world, blow, target)
                yield Rated(worth - purse.price(2), choice)
            case "decline" if (
                c.health_of(world, figure) == 1 < c.health_of(world, _opponent(world, figure)) - 1
            ):
                yield Rated(caution(world, figure), choice)
            case "push":
                push = push_of(world, figure, _opponent(world, figure), dict(option.amounts)["Inches"] + 0.01)
                hurts = push.why is Stop.DROP or (push.obstacle is not None and world.has(push.obstacle, Lot))
                yield Rated(0.4 if hurts else -0.01, choice)


def _opponent(world: World, figure: Entity) -> Entity:
    at = world.get(figure, Place).at
    return min(rivals_of(world, figure), key=lambda each: at.distance(world.get(each, Place).at))


def blows_in_destroy(world: World, decision: Decision, answer: Rated) -> float:
    """Its worth, if that is of a roll to come and not a guess at a spot."""
    worth, choice = answer
    aim = next(option.aim for option in decision.options if option.id == choice.option)
    if isinstance(aim, Dash):
        return worth * bool(aim.forecast(world, choice.value).results)
    attacks = isinstance(aim, Lob | Shot | Assault | Onset | Swoop | Detonation)
    return worth * (attacks or choice.option.startswith(("force-field", "camouflage", "venom")))
