"""Who fills the seats that nobody has chosen for: a monster or a force, as the scenario asks, and legal."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from game.engine.dice import Dice, derived_seed
from game.errors import InputError
from game.rules.catalogue import MONSTER_GAMES
from game.rules.looks import Look
from game.rules.rulebook import USUAL, Billing, Role, Rulebook, Scenario, Sheet
from game.storage.monsters import stock_sheets
from game.storage.supplies import supplies_for

_CASTING, _INVENTION = 2, 3  # streams of a match's seed
_AUDITIONS = 200
_FULL_STRENGTH = 0.8  # of its budget


def role_of(book: Rulebook, sheet: Sheet) -> Role:
    return Role.FORCE if book.is_force(sheet.builds[book.id]) else Role.MONSTER


def usual_roles(scenario: Scenario, count: int) -> list[Role]:
    """Where a seat may be either, it is a monster, unless the monsters would have no force to fight."""
    roles = [scenario.role(seat) for seat in range(count)]
    open_seats = [seat for seat, role in enumerate(roles) if role is Role.EITHER]
    if open_seats and Role.FORCE not in roles and count > 1:
        roles[next((seat for seat in open_seats if seat), 0)] = Role.FORCE
    return [Role.MONSTER if role is Role.EITHER else role for role in roles]


def draw_sheets(game: str, count: int, seed: int, billing: Billing = USUAL) -> Sequence[Sheet]:
    """Stock sheets, all different for as long as there are enough."""
    if game not in MONSTER_GAMES:
        deck = _shuffled(supplies_for(game).stock_sheets().values(), seed)
        return [deck[seat % len(deck)] for seat in range(count)]
    book, drawn = MONSTER_GAMES[game], list[Sheet]()
    for seat, role in enumerate(_roles(book, billing, count)):
        drawn.append(draw_sheet(book, role, billing._replace(seat=seat), seed, drawn))
    return drawn


def draw_sheet(book: Rulebook, role: Role, billing: Billing, seed: int, taken: Sequence[Sheet] = ()) -> Sheet:
    """A stock sheet that suits the billing, or else a new one."""
    deck = sorted(_deck(book, role, seed), key=taken.count)
    suitable = (sheet for sheet in deck if suits(book, sheet, billing))
    dice = Dice(derived_seed(seed, _INVENTION, len(taken)))
    return next(suitable, None) or _invent(book, role, billing, dice, deck[0] if deck else None)


def invent_sheets(game: str, count: int, seed: int, billing: Billing = USUAL) -> Sequence[Sheet]:
    """Random legal builds. The monsters borrow the bodies of stock ones."""
    if game not in MONSTER_GAMES:
        return draw_sheets(game, count, seed)  # there is nothing to build
    book, dice = MONSTER_GAMES[game], Dice(derived_seed(seed, _INVENTION))
    bodies = _deck(book, Role.MONSTER, seed)
    return [
        _invent(book, role, billing._replace(seat=seat), dice, bodies[seat % len(bodies)] if bodies else None)
        for seat, role in enumerate(_roles(book, billing, count))
    ]


def suits(book: Rulebook, sheet: Sheet, billing: Billing) -> bool:
    """It is legal and, if it is a force, not far under its budget."""
    build = sheet.builds[book.id]
    if book.faults(build, billing):
        return False
    if book.muster is None or not book.is_force(build):
        return True
    points = book.muster(build, billing).points
    return (points.value or 0) >= _FULL_STRENGTH * points.full


def _roles(book: Rulebook, billing: Billing, count: int) -> list[Role]:
    return usual_roles(book.scenario(billing.scenario) if billing.scenario else book.scenarios[0], count)


def _shuffled(sheets: Iterable[Sheet], seed: int) -> list[Sheet]:
    return Dice(derived_seed(seed, _CASTING)).shuffled(list(sheets))


def _deck(book: Rulebook, role: Role, seed: int) -> list[Sheet]:
    return _shuffled((each for each in stock_sheets(book.id).values() if role_of(book, each) is role), seed)


def _invent(book: Rulebook, role: Role, billing: Billing, dice: Dice, body: Sheet | None) -> Sheet:
    if role is Role.FORCE and (random_force := book.random_force):
        build = _first_legal(book, billing, lambda: random_force(dice, billing))
        return Sheet(f"Task Force {(billing.seat or 0) + 1}", Look(), {book.id: build})
    build = _first_legal(book, billing, lambda: book.random_build(dice, billing))
    return Sheet(f"New {body.name if body else 'Monster'}", body.look if body else Look(), {book.id: build})


def _first_legal(book: Rulebook, billing: Billing, propose: Callable[[], Any]) -> Any:
    for _ in range(_AUDITIONS):
        if not (faults := book.faults(build := propose(), billing)):
            return build
    raise InputError(f"Nobody could be found to play on these terms. {faults[0]}")
