"""The army, which takes a shot at every monster as its turn starts."""

from game.engine.decisions import Option
from game.engine.requests import Roll, Rule
from game.engine.world import Entity, World
from game.field.figures import Buried
from game.rules.events import Bombarded, Noted, Rolled
from game.rules.invasion.checks import pays_to_reroll
from game.rules.invasion.components import Sheltered
from game.rules.invasion.damage import deal, defence
from game.rules.invasion.hooks import Packet, Sum, bonuses
from game.rules.invasion.points import Bid, offer_to_spend

_RULE = "INV-military-strike"
_SHELTER = Option("shelter", "Lie low", "INV-mp-strike-shield")
_SHELTER_MP = 5
VOLLEYS = {0: 30 / 36} | dict.fromkeys(range(1, 7), 1 / 36)  # the chance of each total


def military_strike(world: World, figure: Entity) -> Rule[None]:
    if world.has(figure, Sheltered):
        world.remove(figure, Sheltered)
        yield Noted(figure, "lies low", rule=_SHELTER.rule)
    elif concealment := bonuses(world, figure, Sum.CONCEALMENT_DICE):
        yield Noted(figure, "is lost to the army's spotters", rule=concealment[0].rule)
    elif not world.has(figure, Buried) and not (yield from _take_shelter(world, figure)):
        yield from _open_fire(world, figure)


def _take_shelter(world: World, figure: Entity) -> Rule[bool]:
    """Asked only of a monster whose defence the army could get through."""
    risked = sum(range(7 - defence(world, figure))) / 36
    prompt = "The army has your range. Lie low, this turn and next?"
    if risked and (
        yield from offer_to_spend(world, figure, prompt, _SHELTER, Bid(_SHELTER_MP, hits=2 * risked))
    ):
        world.put(figure, Sheltered())
    return world.has(figure, Sheltered)


def _open_fire(world: World, figure: Entity) -> Rule[None]:
    faces: tuple[int, ...] = yield Roll(2)
    yield Rolled(figure, "The army", faces, _damage(faces), routine=True, rule=_RULE)
    for _ in range(2):
        total, prompt = _damage(faces), f"The army rolled two {faces[0]}s. Reroll one?"
        if not total or not (
            yield from pays_to_reroll(world, figure, prompt, max(0, total - defence(world, figure)))
        ):
            break
        faces = (faces[1], *(yield Roll(1)))
        yield Rolled(figure, "The army, rerolled", faces, _damage(faces), rule="INV-mp-reroll")
    yield Bombarded(figure, _damage(faces) > 0, rule=_RULE)
    yield from deal(world, Packet(figure, _damage(faces), _RULE))


def _damage(faces: tuple[int, ...]) -> int:
    return faces[0] if faces[0] == faces[1] else 0
