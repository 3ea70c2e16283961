"""The state of a game. The table also holds the `Board`, the `LevelOptions` and the `Round`.

Players and characters are both entities with a `Side` and an `Identity`. A character on the board has a
`Place` in squares, which is whole except while the systems are moving it.
"""

from enum import StrEnum

from msgspec import Struct

from game.engine.decisions import Seat
from game.engine.world import Component, Entity, World
from game.field.board import Landscape, Square
from game.field.figures import Place
from game.rules.cast import Side, seat_of

FULL_HP = 3


class Item(StrEnum):
    BRICK = "brick"
    BOMB = "bomb"
    CHARM = "charm"
    FREEZE_GUN = "freeze-gun"
    GRAVITY_SWITCH = "gravity-switch"
    HAMMER = "hammer"
    HEART = "heart"
    HELMET = "helmet"
    SUPER_BOOTS = "super-boots"

    @property
    def label(self) -> str:
        return self.replace("-", " ").title()

    @property
    def rule(self) -> str:
        return f"SGL-item-{self}"

    @property
    def instant(self) -> bool:
        """It acts when grabbed, and is never held."""
        return self in (Item.CHARM, Item.GRAVITY_SWITCH, Item.HEART)


class KitPiece(Struct, frozen=True):
    kind: Landscape
    length: int = 1

    @property
    def id(self) -> str:
        """The option that places it, such as "brick-3" or "start-1"."""
        return f"{self.kind.name.lower()}-{self.length}"

    @property
    def label(self) -> str:
        name = self.kind.name.title()
        return f"{name} {self.length}" if self.kind in (Landscape.BRICK, Landscape.LADDER) else name

    def squares(self, x: int, y: int, upright: int) -> tuple[Square, ...]:
        """From its top or left end."""
        return tuple((x, y + n) if upright else (x + n, y) for n in range(self.length))


class Kit(Component, frozen=True):
    """Every player has one: the pieces that it has yet to place."""

    pieces: tuple[KitPiece, ...] = ()


class Pawn(Component, frozen=True):
    """A character. With no `Place` it is on the sheet, or at 0 HP in the Graveyard."""

    number: int  # from 1, within its player's sheet
    hp: int = FULL_HP
    held: Item | None = None


class Frozen(Component, frozen=True):
    skipped: bool = False  # it has lost its activation, and thaws at the next


class Creation(Component, frozen=True):
    """On the table for as long as the board is being built."""

    seat: Seat = 0
    passes: int = 0  # in a row


class Gravity(Component, frozen=True):
    down: int = 1  # the change of row in a fall: 1 down the screen, -1 up it


class Pile(Component, frozen=True):
    cards: tuple[Item, ...]  # sorted; a die picks the one that is drawn
    bricks_laid: int = 0  # cards that have left the game


class Loot(Component, frozen=True):
    lying: tuple[tuple[Square, Item], ...] = ()


class LitBombs(Component, frozen=True):
    squares: tuple[Square, ...] = ()


class Lull(Component, frozen=True):
    since: int = 0  # the last round with a wound or a death


class TurnPhase(StrEnum):
    OPENING = "opening"
    ACTIVATIONS = "activations"
    BOMBS = "bombs"
    CLOSING = "closing"


class PlayerTurn(Component, frozen=True):
    player: Entity
    phase: TurnPhase = TurnPhase.OPENING
    waiting: tuple[Entity, ...] = ()  # characters that have yet to be activated


class Activation(Component, frozen=True):
    figure: Entity
    rolled: int
    steps: int  # still to be spent
    rises: int = 0  # left in the jump
    fallen: int = 0  # squares in a row
    acted: bool = False


def players(world: World) -> list[Entity]:
    """In the order of their seats."""
    return sorted(world.all(Kit))


def square_of(world: World, figure: Entity) -> Square:
    x, y = world.get(figure, Place).at
    return round(x), round(y)


def occupants(world: World) -> dict[Square, Entity]:
    return {(round(place.at.x), round(place.at.y)): figure for figure, place in world.all(Place).items()}


def characters_of(world: World, seat: Seat) -> list[Entity]:
    return [figure for figure in sorted(world.all(Pawn)) if seat_of(world, figure) == seat]


def on_board(world: World, seat: Seat) -> list[Entity]:
    return [figure for figure in sorted(world.all(Place)) if seat_of(world, figure) == seat]


def on_sheet(world: World, seat: Seat) -> list[Entity]:
    living = (figure for figure in characters_of(world, seat) if world.get(figure, Pawn).hp)
    return [figure for figure in living if not world.has(figure, Place)]


def in_graveyard(world: World) -> list[Entity]:
    return [figure for figure, pawn in sorted(world.all(Pawn).items()) if not pawn.hp]


def hp_by_team(world: World) -> dict[int, int]:
    """On the board and the sheet together. A team with none is left out."""
    totals: dict[int, int] = {}
    sides = world.all(Side)
    for figure, pawn in world.all(Pawn).items():
        if pawn.hp:
            totals[sides[figure].team] = totals.get(sides[figure].team, 0) + pawn.hp
    return totals
