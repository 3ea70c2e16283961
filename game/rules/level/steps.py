"""Which steps are legal, and what comes of each. Play, the route planner and the survey all read this."""

from msgspec import Struct

from game.engine.decisions import Choice
from game.engine.world import Entity, World
from game.field.board import Square
from game.rules.level.answers import Pace
from game.rules.level.components import Activation, Item, Pawn, square_of
from game.rules.level.surroundings import ALL_WAYS, Bystander, Surroundings

RISES, RISES_IN_BOOTS = 3, 6

_RISING = (Pace.JUMP, Pace.RISE)
_ACROSS = (0, -1, 1)


class Posture(Struct, frozen=True):
    """All that a step depends on."""

    around: Surroundings
    at: Square
    rises: int = 0  # left in the jump
    held: Item | None = None

    @property
    def has_footing(self) -> bool:
        return self.around.gives_footing(self.at)


class Stride(Struct, frozen=True):
    """One step, and all that follows from it."""

    pace: Pace
    after: Posture
    fatal: bool = False  # to the mover
    pushed: Entity | None = None
    pushed_to: Square | None = None
    box: Square | None = None  # that it bumps
    draws: bool = False  # whether that box yields a card
    grabs: bool = False  # the pushed character does, if there is one; otherwise the mover
    item: Item | None = None  # what is grabbed; None if it is a card that has yet to be drawn
    victims: tuple[Entity, ...] = ()  # others who die

    @property
    def answer(self) -> Choice:
        return Choice(self.pace.value, None if self.pace in (Pace.STAY, Pace.PLUNGE) else self.after.at)

    @property
    def is_last_known(self) -> bool:
        """Nothing can be planned past it: the mover is dead, or an unknown card has been grabbed."""
        return self.fatal or (self.grabs and self.item is None)


def active_posture(world: World) -> Posture:
    activation = world.the(Activation)
    figure = activation.figure
    around = Surroundings.of(world, figure)
    return Posture(around, square_of(world, figure), activation.rises, world.get(figure, Pawn).held)


def legal_strides(posture: Posture) -> list[Stride]:
    around, (x, y) = posture.around, posture.at
    if around.is_pit(posture.at):
        return [Stride(Pace.PLUNGE, posture, fatal=True)]
    down, board = around.down, around.board
    rises = [(Pace.RISE, dx, -down) for dx in _ACROSS] if posture.rises else []
    if not around.gives_footing(posture.at):
        strides = _tried(posture, rises)
        if strides and not around.options.jump_cut:
            return strides
        return strides + _tried(posture, [(Pace.FALL, dx, down) for dx in _ACROSS])
    ways = [(Pace.WALK, -1, 0), (Pace.WALK, 1, 0)]
    if posture.at in board.ladders:
        ways += [(Pace.CLIMB, dx, dy) for dx, dy in ALL_WAYS if dy]
    elif (x, y + down) in board.ladders:
        ways.append((Pace.CLIMB, 0, down))
    if (x, y - down) in board.passable:
        ways += [(Pace.JUMP, dx, -down) for dx in _ACROSS]
    return [*_tried(posture, ways + rises), Stride(Pace.STAY, Posture(around, posture.at, 0, posture.held))]


def _tried(posture: Posture, ways: list[tuple[Pace, int, int]]) -> list[Stride]:
    around, (x, y), strides = posture.around, posture.at, []
    passable, crowd = around.board.passable, around.crowd
    for pace, dx, dy in ways:
        target = x + dx, y + dy
        if target not in passable:
            continue
        if target not in crowd:
            strides.append(_stride(posture, pace, target, None))
        elif around.has_room(beyond := (x + 2 * dx, y + 2 * dy)):
            strides.append(_stride(posture, pace, target, beyond))
    return strides


def _stride(posture: Posture, pace: Pace, target: Square, pushed_to: Square | None) -> Stride:
    around, rises, box = posture.around, 0, None
    if pace in _RISING:
        above = target[0], target[1] - around.down
        if not around.obstructs(above):
            whole_jump = RISES_IN_BOOTS if posture.held is Item.SUPER_BOOTS else RISES
            rises = (whole_jump if pace is Pace.JUMP else posture.rises) - 1
        elif above in around.board.boxes:
            box = above
    after = Posture(around, target, rises, posture.held)
    if box or pushed_to or target in around.loot:
        return _eventful(pace, after, box, pushed_to)
    return Stride(pace, after, around.is_pit(target))


def _eventful(pace: Pace, moved: Posture, box: Square | None, pushed_to: Square | None) -> Stride:
    """Push, bump, grab and pit, in that order."""
    around, at, rises, held = moved.around, moved.at, moved.rises, moved.held
    down, crowd, loot, cards = around.down, dict(around.crowd), dict(around.loot), around.cards
    pushed, draws, item = None, False, None
    if pushed_to:
        crowd[pushed_to] = crowd.pop(at)
        pushed = crowd[pushed_to].figure
    if box and cards and around.is_empty(top := (box[0], box[1] - down)):
        draws, cards, loot[top] = True, cards - 1, None
    if (grabs := (pushed_to or at) in loot) and (item := loot.pop(pushed_to or at)):
        if item.instant:
            cards += 1
        elif pushed_to:
            cards += crowd[pushed_to].held is not None
            crowd[pushed_to] = Bystander(crowd[pushed_to].figure, item)
        else:
            cards, held = cards + (held is not None), item
    exposed = [pushed_to] if pushed_to else []
    if item is Item.GRAVITY_SWITCH:
        down, rises = -down, 0
        exposed = sorted(crowd) if around.options.flip_kills else exposed
    around = around.changed(down, crowd, loot, cards)
    dead = {square: crowd[square] for square in exposed if around.is_pit(square)}
    if dead:
        living = {square: each for square, each in crowd.items() if square not in dead}
        dropped = {square: each.held for square, each in dead.items() if each.held}
        around = around.changed(down, living, {**loot, **dropped}, cards)
    after, victims = Posture(around, at, rises, held), tuple(each.figure for each in dead.values())
    return Stride(pace, after, around.is_pit(at), pushed, pushed_to, box, draws, grabs, item, victims)
