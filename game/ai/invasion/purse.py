"""When Monster Points and Kaiju Points are worth spending, and when a fight is worth giving up."""

from collections.abc import Sequence

from game.ai.invasion.race import Race
from game.field.battlefield import Battlefield
from game.field.clearance import Clearance
from game.field.costs import Costs
from game.field.figures import Buried, position
from game.field.geometry import Point
from game.rules.invasion.components import Bill, Hits, Prone, Purse, Sinking, Turn
from game.rules.invasion.hazards import FATAL_DEPTH
from game.rules.invasion.moves import walk_region
from game.rules.invasion.options import Options
from game.rules.invasion.points import Bid, mp_of

_MP_ONE_OFF, _MP_CAREER = 0.07, 0.16  # in blows. Only a career has a use for what is left over
_MP_FOR_FIELD = 0.3
_CHECK = 0.8  # what usually hangs on passing one
_NEXT_DIE = 0.6  # each adds this share of what the one before did
_DESPERATE_TURNS = 2
_LATER = "if-needed"


def price_of_mp(race: Race, *, saving_for_field: bool = True) -> float:
    world, figure = race.world, race.figure
    if saving_for_field and "force-field" in race.physiques[figure].levels and mp_of(world, figure) > 1:
        return _MP_FOR_FIELD
    if race.turns_to_lose < _DESPERATE_TURNS and race.enemies:
        return _MP_ONE_OFF / 2
    return _MP_CAREER if world.the(Bill).career else _MP_ONE_OFF


def answer_bid(race: Race, options: Sequence[str]) -> str:
    """The bid is for the first option. Those that follow may buy more of the same, and the last passes."""
    world, figure = race.world, race.figure
    bid, sinking = world.get(figure, Bid), world.find(figure, Sinking)
    drowning = sinking is not None and sinking.depth == FATAL_DEPTH - 1
    mean_blow = sum(total * chance for total, chance in race.lives[figure].usual)
    a_hit = (1 + 4 / max(1, world.get(figure, Hits).current)) / mean_blow  # the last few count for more
    worth = bid.chance * (race.turns_to_lose + 2 if drowning else _CHECK) + bid.hits * a_hit
    price = bid.price * price_of_mp(race, saving_for_field=options[0] != "raise-field" and not drowning)
    amounts = [option for option in options[:-1] if option != _LATER]
    if worthwhile := [option for count, option in enumerate(amounts) if worth * _NEXT_DIE**count > price]:
        return worthwhile[-1]
    has_use = "force-field" in race.physiques[figure].levels or not world.the(Bill).career
    return _LATER if _LATER in options and has_use else options[-1]


def should_grow(race: Race) -> bool:
    """A Kaiju Point heals every HIT, so the later the better."""
    hits = race.world.get(race.figure, Hits)
    return hits.current <= hits.full / 3 or (race.turns_to_lose < 2.5 and hits.current <= hits.full * 2 / 3)


def should_retreat(race: Race) -> bool:
    """Only from a fight that is lost, leaving nobody behind, and if it can be off the table this turn."""
    world, figure = race.world, race.figure
    if race.friends or not race.enemies:
        return False
    has_more_to_lose = world.the(Options).battle_scars or world.get(figure, Purse).kaiju_points
    last_turns, long_way = (2.0, 4.0) if has_more_to_lose else (1.1, 6.0)
    if race.turns_to_lose > last_turns or race.turns_to_win < long_way:
        return False
    if not world.the(Turn).has_move or world.has(figure, Prone) or world.has(figure, Buried):
        return False
    field, legs, clearance = world.the(Battlefield), walk_region(world, figure), Clearance.of(world, figure)
    start, costs = position(world, figure), Costs(field, legs.rates)
    edges = ((0, start.y), (field.width, start.y), (start.x, 0), (start.x, field.depth))
    exits = (clearance.onto_table(Point(*edge)) for edge in edges)
    inches = legs.allowance * (1.5 if world.the(Turn).actions else 1)
    return any(costs.of_line(start, spot) <= inches and clearance.is_clear(start, spot) for spot in exits)
