"""How far a monster could strike in its next turn, as the crow flies."""

from collections.abc import Iterator

from game.engine.world import Entity, World
from game.field.figures import Body, position
from game.rules.invasion.moves import INCHES_PER_STOMP, stomp_for_moving
from game.rules.invasion.powers.blast_attack import guns_of
from game.rules.invasion.scale import scale
from game.rules.marks import Circle, Hue, Mark


def threat(world: World, figure: Entity) -> Iterator[Mark]:
    """A walk and a strike; and for a blast, a walk and the range at which it loses no dice."""
    here, walk = position(world, figure), INCHES_PER_STOMP * stomp_for_moving(world, figure)
    yield Circle(here, walk + world.get(figure, Body).radius + scale(world).reach_inches, Hue.DANGER)
    if guns_of(world, figure):
        yield Circle(here, walk + scale(world).bands[2], Hue.WARNING, filled=False)
