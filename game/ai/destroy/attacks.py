"""The attacks that it could make from where it stands, and its answers to other monsters'."""

from collections.abc import Iterator

from game.ai.destroy.purse import Purse
from game.ai.destroy.worth import Appraiser
from game.ai.rated import Rated
from game.engine.decisions import Choice, Decision, Option
from game.engine.world import Entity, World
from game.field.battlefield import Lot
from game.field.figures import Place
from game.rules.cast import enemies_of, rivals_of
from game.rules.destroy import components as c
from game.rules.destroy.assaults import Assault
from game.rules.destroy.blows import Incoming
from game.rules.destroy.charges import Dash, Onset, push_of
from game.rules.destroy.powers.explosion import Detonation
from game.rules.destroy.powers.leaps import Swoop
from game.rules.destroy.shots import Lob, Shot, caught
from game.rules.destroy.strides import Stop


def rate_attacks(purse: Purse, options: list[Option]) -> Iterator[Rated]:
    world, figure = purse.world, purse.figure
    enemies, open_to = enemies_of(world, figure), dict[object, list[Entity]]()
    for option in options:
        aim, points = option.aim, dict(option.amounts).get("PP", 0)
        if isinstance(aim, Lob):
            for spot in aim.candidates(world) if points == c.points_of(world, figure) else ():
                worth = purse.shot(aim.blow, aim.victims(world, spot), points)
                yield Rated(worth - 0.001, Choice(option.id, spot))
        elif isinstance(aim, Shot | Assault | Onset | Swoop | Detonation):
            if option.label not in open_to:
                open_to[option.label] = [each for each in enemies if not aim.objection(world, each)]
            for target in open_to[option.label]:
                yield Rated(_worth(purse, aim, target, points), Choice(option.id, target))


def _worth(
    purse: Purse, aim: Shot | Assault | Onset | Swoop | Detonation, target: Entity, points: int
) -> float:
    world = purse.world
    if isinstance(aim, Shot):
        area = aim.purchase.area
        victims = caught(world, aim.blow, aim.spot_of(world, target), area) if area else [target]
        return purse.shot(aim.blow, victims, points)
    if isinstance(aim, Detonation):
        return purse.explosion(aim.victims(world))
    points = 0 if isinstance(aim, Onset) else aim.price(world, target)
    leap = aim.blow(world) if isinstance(aim, Swoop) else None
    return purse.assault(target, aim.forecast(world, target), points, leap)


def rate_answers(purse: Purse, options: list[Option]) -> Iterator[Rated]:
    """Wards, venom, pushes and healing."""
    world, figure = purse.world, purse.figure
    incoming = world.find(figure, Incoming)
    for option in options:
        points, choice = dict(option.amounts).get("PP", 0), Choice(option.id)
        match option.id.rstrip("-0123456789"):
            case "force-field" if incoming:
                yield Rated(purse.field(incoming.blow, points), choice)
            case "camouflage" if incoming:
                yield Rated(purse.camouflage(incoming.blow, points), choice)
            case "regenerate":
                yield Rated(10.0 if purse.regrowth() > 0 else -1.0, choice)
            case "strike":
                yield Rated(0.01, Choice("strike", option.aim and option.aim.candidates(world)[0]))
            case "venom":
                yield Rated(purse.venom(_opponent(world, figure)), choice)
            case "decline" if (
                c.health_of(world, figure) == 1 < c.health_of(world, _opponent(world, figure)) - 1
            ):
                yield Rated(purse.prices.caution(figure), choice)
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
        return _worth(Purse(prices, figure), aim, choice.value, dict(option.amounts).get("PP", 0))
    return worth * (isinstance(aim, Lob) or choice.option.startswith(("force-field", "camouflage", "venom")))
