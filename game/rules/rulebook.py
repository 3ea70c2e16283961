"""What a game supplies so that the shared screens and commands can run it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct, convert
from msgspec.structs import replace

from game.engine.dice import Dice
from game.engine.match import Beat, Match, System
from game.engine.world import Entity, World
from game.errors import InputError, fold, pick_name
from game.field.city import City
from game.rules.blueprints import Blueprint
from game.rules.blueprints import Tag as Tag
from game.rules.events import Stance
from game.rules.looks import Appearance, Look
from game.rules.odds import Chances
from game.systems.intents import PHYSICS

Ground = TypeVar("Ground")  # what a match is played on
Options = TypeVar("Options")


class Sheet(Struct, frozen=True):
    """One monster, with a build for each game that it can play."""

    name: str
    look: Look
    builds: dict[str, Any]
    story: str = ""


class Entrant(Struct, frozen=True):
    sheet: Sheet
    team: int


class Terms(Struct, Generic[Ground], frozen=True):
    """All that is agreed before a match."""

    scenario: str
    ground: Ground
    entrants: tuple[Entrant, ...]  # one a seat
    options: dict[str, str] = {}  # those left out take their defaults
    career: bool = False  # monsters bring what they have earned, and take home what they earn


class Scenario(NamedTuple):
    id: str
    title: str
    rule: str
    seats: range
    usual_seats: int = 2


class Setting(NamedTuple):
    """An optional rule."""

    name: str
    label: str
    rule: str
    values: tuple[str, ...]  # the default first
    numbers: range = range(0)  # whole numbers that may be typed besides

    def read(self, typed: str) -> str:
        word = fold(typed)
        if typed.strip() in self.values:
            return typed.strip()
        if word.isascii() and word.isdigit() and len(word) < 10 and typed.strip()[0] != "-":
            if int(word) in self.numbers:
                return str(int(word))
        elif not self.numbers or word in map(fold, self.values):
            if "on" in self.values:
                word = {"true": "on", "yes": "on", "false": "off", "no": "off"}.get(word, typed)
            return pick_name(word, self.values, f"value of {self.name}")
        words = [value for value in self.values if not (value.isdigit() and self.numbers)]
        numbers = [f"a whole number from {self.numbers[0]} to {self.numbers[-1]}"] if self.numbers else []
        raise InputError(f"The option {self.name} takes {' or '.join(numbers + words)}, not {typed!r}.")


def options_as(kind: type[Options], settings: Iterable[Setting], chosen: Mapping[str, str]) -> Options:
    """A component with a field for each setting. Those that were not chosen take their defaults."""
    meanings = {"on": True, "off": False, "none": None}
    words = {setting.name: chosen.get(setting.name, setting.values[0]) for setting in settings}
    return convert({name: meanings.get(word, word) for name, word in words.items()}, kind, strict=False)


class Gauge(NamedTuple):
    label: str
    rule: str
    value: int | None  # None where it does not apply
    full: int


class FigureCard(NamedTuple):
    """What a screen says about a figure."""

    health: Gauge
    defences: tuple[Gauge, ...]
    scores: tuple[Gauge, ...]
    powers: tuple[Tag, ...]
    statuses: tuple[Tag, ...]
    stance: Stance
    veiled: bool = False  # blended into its surroundings
    aura_inches: float = 0.0  # how far a cloud reaches from the edge of its base
    shielded: bool = False  # inside a force field
    points: tuple[Gauge, ...] = ()  # what it has to spend, if anything


class Award(NamedTuple):
    label: str
    rule: str
    points: int = 0  # gained, or lost if negative


class Aftermath(NamedTuple):
    build: Any
    awards: tuple[Award, ...]


class Game(Struct, Generic[Ground], frozen=True, kw_only=True):
    """All that it takes to play a game with no screen."""

    id: str
    title: str
    blurb: str
    scenarios: tuple[Scenario, ...]
    settings: tuple[Setting, ...]
    deploy: Callable[[Terms[Ground]], World]
    beat: Beat
    goal: Callable[[World], str]  # one short line on how the match stands, or what it is for
    build_type: Any = tuple[str, ...]  # of what a sheet holds for this game
    systems: tuple[System, ...] = PHYSICS

    def scenario(self, typed: str) -> Scenario:
        scenarios = {scenario.id: scenario for scenario in self.scenarios}
        return scenarios[pick_name(typed, scenarios, f"{self.title} scenario")]

    def read_options(self, typed: Mapping[str, str]) -> dict[str, str]:
        settings = {setting.name: setting for setting in self.settings}
        named = {pick_name(name, settings, f"{self.title} option"): value for name, value in typed.items()}
        return {name: settings[name].read(value) for name, value in named.items()}

    def start(self, terms: Terms[Ground]) -> Match:
        scenario, seats = self.scenario(terms.scenario), len(terms.entrants)
        if seats not in scenario.seats:
            fewest, most = scenario.seats[0], scenario.seats[-1]
            wanted = "1 player" if most == 1 else f"{fewest} to {most} players"
            raise InputError(f"{scenario.title} takes {wanted}, not {seats}.")
        if seats > 1 and len({entrant.team for entrant in terms.entrants}) == 1:
            raise InputError("Everybody is on the same team, so there is nobody to fight.")
        return self.resume(self.deploy(replace(terms, scenario=scenario.id)))

    def resume(self, world: World) -> Match:
        return Match(world, self.beat, self.systems)


class Rulebook(Game[City], frozen=True, kw_only=True):
    """A game of monsters, with what the battle screen and the lab need to show it."""

    appearance: Callable[[Sheet], Appearance]
    sheet_card: Callable[[Sheet], FigureCard]
    figure_card: Callable[[World, Entity], FigureCard]
    building_card: Callable[[World, Entity], Tag]
    odds: Callable[[Sheet, Sheet, str, float, int | None], Chances]  # attacker, target, attack, inches, spend
    read_build: Callable[[Mapping[str, Any]], Any]  # from its section of a sheet; raises InputError
    write_build: Callable[[Any], dict[str, Any]]
    random_build: Callable[[Dice], Any]
    faults: Callable[[Any], list[str]]  # why a build is illegal
    warnings: Callable[[Any], list[str]]  # what in it is legal but useless
    blank_build: Callable[[Dice], Any]
    blueprint: Callable[[Any], Blueprint]
    record: Callable[[Any], str]  # its career, in a line
    reborn: Callable[[Any], Any]  # the same build with no career
    seasoned: Callable[[Any, int], Any]  # the same build after so many advances
    rewarded: Callable[[Any, int], Aftermath]  # the same build with so many advances to choose
    aftermath: Callable[[Any, World, Entity], Aftermath]  # given a build and the match that it finished
