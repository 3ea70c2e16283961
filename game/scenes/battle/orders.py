"""A human's answer to one decision, as it takes shape: which option, aimed where."""

from typing import Any, NamedTuple

from game.engine.decisions import Choice, Decision, Option
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.figures import Body, position, range_inches
from game.field.geometry import Box, Point
from game.field.regions import Region, Route
from game.rules.cast import enemies_of
from game.rules.odds import Forecast, Foreseeable
from game.rules.targets import Targets


class Card(NamedTuple):
    name: str
    options: tuple[Option, ...]

    @property
    def open_options(self) -> list[Option]:
        return [option for option in self.options if not option.refusal]

    @property
    def lead(self) -> Option:
        return (self.open_options or self.options)[0]


def cards_of(decision: Decision) -> list[Card]:
    grouped: dict[str, list[Option]] = {}
    for option in decision.options:
        grouped.setdefault(option.card or option.label, []).append(option)
    return [Card(name, tuple(options)) for name, options in grouped.items()]


class Orders:
    def __init__(self, world: World, decision: Decision) -> None:
        self.world, self.decision = world, decision
        self.cards = cards_of(decision)
        self.target: Entity | None = None
        self.cursor = position(world, decision.actor)
        self.route: Route | None = None
        self.forecast: Forecast | None = None
        self.option = decision.open_options[0]
        self.select(
            next((each for each in decision.open_options if each.id == decision.suggested), self.option)
        )
        if isinstance(self.option.aim, Region) and self.route is None and self.passing:
            self.select(self.passing)  # it is already as close as it can get

    @property
    def card(self) -> Card:
        return next(card for card in self.cards if self.option in card.options)

    @property
    def refusal(self) -> str:
        """Why confirming now would do nothing."""
        if self.option.refusal or self.option.aim is None:
            return self.option.refusal
        if self._value is None:
            return "Pick a target" if isinstance(self.option.aim, Targets) else "Pick a spot to go to"
        return self.option.aim.refusal(self.world, self._value)

    @property
    def choice(self) -> Choice | None:
        return None if self.refusal else Choice(self.option.id, self._value)

    @property
    def passing(self) -> Option | None:
        return next((each for each in self.decision.open_options if each.id == self.decision.passing), None)

    @property
    def could_attack(self) -> bool:
        return any(
            not option.aim.objection(self.world, enemy)
            for option in self.decision.open_options
            if isinstance(option.aim, Targets)
            for enemy in enemies_of(self.world, self.decision.actor)
        )

    @property
    def blocker(self) -> Entity | None:
        aim = self.option.aim
        return (
            aim.blocker(self.world, self.target)
            if isinstance(aim, Targets) and self.target is not None
            else None
        )

    def select(self, option: Option) -> None:
        """Take up an option, aimed where a player would most likely want it."""
        self.option, kept, aim = option, self.target, option.aim
        self.target = self.route = self.forecast = None
        if isinstance(aim, Targets):
            enemies = aim.figures(self.world)
            legal = [
                each for each in (kept, *enemies) if each is not None and not aim.refusal(self.world, each)
            ]
            self.aim_at(next(iter(legal or enemies or aim.candidates(self.world)), None))
        elif isinstance(aim, Region) and not option.refusal:
            self._head_for_trouble(aim)

    def select_card(self, card: Card) -> None:
        if card is self.card:
            self.next_variant(1)
        else:
            self.select(card.lead)

    def next_variant(self, step: int) -> None:
        variants = self.card.open_options or list(self.card.options)
        place = variants.index(self.option) + step if self.option in variants else 0
        self.select(variants[place % len(variants)])

    def next_card(self, step: int) -> None:
        self.select(self.cards[(self.cards.index(self.card) + step) % len(self.cards)].lead)

    def aim_at(self, target: Entity | None) -> None:
        self.target = target
        self._foresee()

    def next_target(self, step: int) -> None:
        aim = self.option.aim
        assert isinstance(aim, Targets)
        # Enemies that cannot be hit are offered too, so that the reason can be read.
        ring = list(dict.fromkeys([*aim.figures(self.world), *aim.candidates(self.world)]))
        if ring:
            self.aim_at(ring[(ring.index(self.target) + step) % len(ring) if self.target in ring else 0])

    def point(self, spot: Point) -> None:
        aim, field = self.option.aim, self.world.the(Battlefield)
        assert isinstance(aim, Region)
        self.cursor = Box(0, 0, field.width, field.depth).nearest(spot)
        self.route = None if self.option.refusal else aim.route(self.world, self.cursor)
        self._foresee()

    def approach(self, other: Entity) -> None:
        """Aim the move at the near side of another figure."""
        there, mine = position(self.world, other), position(self.world, self.decision.actor)
        radii = sum(self.world.get(each, Body).radius for each in (other, self.decision.actor))
        self.point(there.step(there.bearing(mine), radii + 0.4))

    @property
    def _value(self) -> Any:
        return (self.route and self.route.way) if isinstance(self.option.aim, Region) else self.target

    def _foresee(self) -> None:
        aim = self.option.aim
        self.forecast = (
            aim.forecast(self.world, self._value) if isinstance(aim, Foreseeable) and self.choice else None
        )

    def _head_for_trouble(self, region: Region) -> None:
        world, actor = self.world, self.decision.actor
        enemies = sorted(enemies_of(world, actor), key=lambda enemy: range_inches(world, actor, enemy))
        if region.figure != actor or not enemies:
            self.point(position(world, region.figure))
            return
        self.approach(enemies[0])
        if self.route is not None:
            self.point(self.route.way[-1])
