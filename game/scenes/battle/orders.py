"""A human's answer to one decision, as it takes shape: which option, aimed where."""

from collections.abc import Iterator
from functools import cached_property, partial

from game.engine.decisions import Aim, Choice, Decision, Option
from game.engine.world import Entity, World
from game.field.regions import Region, Route
from game.rules.aims import Rebuild, Several, Spot
from game.rules.cast import rivals_of
from game.rules.marks import Mark
from game.rules.odds import Forecast
from game.rules.placing import Placing
from game.rules.plans import Staff
from game.rules.targets import Pick, Targets
from game.scenes.battle.aiming import Aiming, AlongRoute, AtSeveral, AtSpot, AtTarget, InTheLab, Summary
from game.scenes.battle.cards import Card, Tab, cards_of
from game.scenes.battle.commanding import Commanding, Deploying, is_futile

_AIMINGS: dict[type[Aim], type[Aiming]] = {
    Targets: AtTarget,
    Several: AtSeveral,
    Region: AlongRoute,
    Spot: AtSpot,
    Placing: Deploying,  # before Staff, of which it is a kind
    Staff: Commanding,
    Rebuild: InTheLab,
}


def _attack_aim(option: Option) -> Targets | None:
    aim = option.aim.each if isinstance(option.aim, Several) else option.aim
    return aim if isinstance(aim, Targets) and not isinstance(aim, Pick) else None


class Orders:
    """What follows from the aim is worked out when it changes, in `refresh`, and not on every frame."""

    def __init__(self, world: World, decision: Decision, provoker: Entity | None = None) -> None:
        self.world, self.decision = world, decision
        self.cards = cards_of(decision)
        self.aiming = Aiming(world, decision.actor, None)
        self.aiming.target = provoker
        self.refusal = ""  # why confirming now would do nothing
        self.forecast: Forecast | None = None
        self.marks: tuple[Mark, ...] = ()
        self.summary = Summary()
        self.tabs: list[Tab] = []
        self._plans: dict[str, Aiming] = {}  # they outlast a look at another card
        self._leads: dict[str, Option] = {}
        self.option = decision.open_options[0]
        self.select(
            next((each for each in decision.open_options if each.id == decision.suggested), self.option)
        )
        if isinstance(self.aiming, AlongRoute) and (self.route is None or self.route.cost < 1):
            # It is as close as it can get, or has nobody to approach and so must be told where to go.
            arrived = rivals_of(world, decision.actor) and self.passing
            self.select(next(iter(self.attacks), None) or arrived or self.option)

    @property
    def card(self) -> Card:
        return next(card for card in self.cards if card.name == (self.option.card or self.option.label))

    @property
    def target(self) -> Entity | None:
        return self.aiming.target

    @property
    def route(self) -> Route | None:
        return self.aiming.route

    @property
    def choice(self) -> Choice | None:
        return None if self.refusal else Choice(self.option.id, self.aiming.value)

    @property
    def passing(self) -> Option | None:
        return next((each for each in self.decision.open_options if each.id == self.decision.passing), None)

    @property
    def unspent(self) -> str:
        """What passing now would waste."""
        for aim in (option.aim for option in self.decision.open_options):
            if isinstance(aim, Placing):  # they are all set out already
                continue
            if isinstance(aim, Staff) and (count := sum(map(len, aim.groups(self.world)))):
                return "A unit has no orders." if count == 1 else f"{count} units have no orders."
        return "You can still attack." if self.attacks else ""

    @cached_property
    def attacks(self) -> list[Option]:
        return list(filter(self._can_hurt, self.decision.open_options))

    def _can_hurt(self, option: Option) -> bool:
        """It could do something to a rival, or to anything at all when there is no rival."""
        if (aim := _attack_aim(option)) is None:
            return False
        targets = rivals_of(self.world, self.decision.actor) or aim.candidates(self.world)
        legal = (it for it in targets if not aim.refusal(self.world, it))
        return any(not is_futile(aim.forecast(self.world, target)) for target in legal)

    @property
    def blocker(self) -> Entity | None:
        aiming = self.aiming
        if not self.refusal or not isinstance(aiming, AtTarget) or aiming.target is None:
            return None
        return aiming.targets.blocker(self.world, aiming.target)

    def select(self, option: Option) -> None:
        """Take up an option, aimed where a player would most likely want it."""
        self.option, before = option, self.aiming
        if option.id in self._plans:
            self.aiming = self._plans[option.id]
        else:
            aim = option.aim if isinstance(option.aim, Targets) or not option.refusal else None
            kind = next((kind for shape, kind in _AIMINGS.items() if isinstance(aim, shape)), Aiming)
            self.aiming = kind(self.world, self.decision.actor, aim)
            self.aiming.start(before)
            if isinstance(self.aiming, Commanding):
                self._plans[option.id] = self.aiming
        self.refresh()

    def adopt(self, choice: Choice) -> None:
        """Set everything as somebody else has chosen it."""
        self.select(next(option for option in self.decision.options if option.id == choice.option))
        self.aiming.adopt(choice.value)
        self.refresh()

    def refresh(self) -> None:
        self.refusal = self.option.refusal or self.aiming.refusal()
        forecast = None if self.refusal else self.aiming.forecast()
        self.forecast = forecast if forecast and forecast.results else None
        self.marks = () if self.option.refusal else tuple(self.aiming.marks(not self.refusal))
        self.summary = self.aiming.summary()
        self.tabs = [*self._variant_tabs(), *self._steppers(), *self.aiming.tabs()]

    def lead_of(self, card: Card) -> Option:
        """What the card stands for. Of several weapons, that is one which can hurt a rival."""
        if card is self.card:
            return self.option
        if card.name not in self._leads:
            weapons = card.open_options if _attack_aim(card.lead) and len(card.open_options) > 1 else []
            self._leads[card.name] = next(filter(self._can_hurt, weapons), card.lead)
        return self._leads[card.name]

    def select_card(self, card: Card) -> None:
        if card is self.card:
            self.next_variant(1)
        else:
            self.select(self.lead_of(card))

    def next_variant(self, step: int) -> None:
        every = self.card.variants(self.option)
        variants = [option for option in every if not option.refusal] or every
        place = variants.index(self.option) + step if self.option in variants else 0
        self.select(variants[place % len(variants)])

    def next_card(self, step: int) -> None:
        self.select(self.lead_of(self.cards[(self.cards.index(self.card) + step) % len(self.cards)]))

    def step_amount(self, which: int, step: int) -> bool:
        """Spend more or less, and keep the aim if it is still good. It never gives the answer."""
        amounts, value = self.option.amounts[which : which + 1], self.aiming.value
        if amounts and (option := self.card.stepped(self.option, amounts[0][0], step)):
            self.select(option)
            if value is not None and option.aim and not option.aim.refusal(self.world, value):
                self.adopt(Choice(option.id, value))
        return False

    def _variant_tabs(self) -> Iterator[Tab]:
        if len(variants := self.card.variants(self.option)) > 1:
            for option in variants:
                yield Tab(option.label, option, option is self.option, partial(self._press_variant, option))

    def _press_variant(self, option: Option) -> bool:
        again = option is self.option and isinstance(self.aiming, AtTarget)
        if not again:
            self.select(option)
        return again or (option.aim is None and not option.amounts)

    def _steppers(self) -> Iterator[Tab]:
        for which, (name, value) in enumerate(self.option.amounts):
            yield Tab("-", self.option, False, partial(self.step_amount, which, -1))
            yield Tab(f"{name} {value}", self.option, True, lambda: self.option.aim is None)
            yield Tab("+", self.option, False, partial(self.step_amount, which, 1))
