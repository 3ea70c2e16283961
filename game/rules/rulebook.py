"""What a game supplies so that the shared screens and commands can run it."""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct, convert
from msgspec.structs import replace

from game.engine.decisions import Option, Seat
from game.engine.dice import Dice
from game.engine.match import Beat, Concession, Match, Outcome, System
from game.engine.world import Entity, World
from game.errors import InputError, fold, pick_name
from game.field.city import City
from game.rules.blueprints import Blueprint
from game.rules.cards import FigureCard, Gauge, Tag, Verdict
from game.rules.counting import counted
from game.rules.looks import Appearance, Feature, Look
from game.rules.marks import Mark
from game.rules.musters import Muster
from game.rules.odds import Chances
from game.systems.intents import PHYSICS

Ground = TypeVar("Ground")  # what a match is played on
Options = TypeVar("Options")


class Sheet(Struct, frozen=True):
    """One monster or force, with a build for each game that it can play."""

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


class Role(StrEnum):
    MONSTER = "monster"
    FORCE = "force"
    EITHER = "either"


class Billing(NamedTuple):
    """What a build is judged by. Left empty, it is the game's usual budget, which is the option `points`."""

    scenario: str = ""
    options: Mapping[str, str] = {}
    seat: Seat | None = None  # in the order of the scenario's roles, where two of a kind have different terms


USUAL = Billing()
BUDGET = "points"


class Scenario(NamedTuple):
    id: str
    title: str
    rule: str
    seats: range
    usual_seats: int = 2
    roles: tuple[Role, ...] = (Role.MONSTER,)  # for each seat; the last stands for any more
    map: str = ""  # the stock map that it was made for
    briefing: str = ""

    def role(self, seat: Seat) -> Role:
        return self.roles[min(seat, len(self.roles) - 1)]


class Preset(NamedTuple):
    """Several options under one name."""

    name: str
    label: str
    rule: str
    options: Mapping[str, str]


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


class Award(NamedTuple):
    label: str
    rule: str
    points: int = 0  # gained, or lost if negative


class Aftermath(NamedTuple):
    build: Any
    awards: tuple[Award, ...]


class Physique(NamedTuple):
    """A build in terms that every game understands. Each score is from 0 to 1, and half is usual."""

    might: float = 0.5
    toughness: float = 0.5
    speed: float = 0.5
    energy: float = 0.5
    features: tuple[Feature, ...] = ()


class Judge(Protocol):
    def __call__(self, build: Any, billing: Billing = USUAL, /) -> list[str]: ...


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
    presets: tuple[Preset, ...] = ()
    stand_in: str = ""  # a sentence on which of its rules are ours, if any
    # A beat of its own, played between two others: the seat's figures leave, and the match ends if it must.
    concede: Concession | None = None

    def scenario(self, typed: str) -> Scenario:
        scenarios = {scenario.id: scenario for scenario in self.scenarios}
        return scenarios[pick_name(typed, scenarios, f"{self.title} scenario")]

    def read_options(self, typed: Mapping[str, str]) -> dict[str, str]:
        settings = {setting.name: setting for setting in self.settings}
        names = [*settings, "preset"] if self.presets else list(settings)
        named = {pick_name(name, names, f"{self.title} option"): value for name, value in typed.items()}
        if "preset" in named:
            presets = {preset.name: preset for preset in self.presets}
            named = {**presets[pick_name(named.pop("preset"), presets, "preset")].options, **named}
        return {name: settings[name].read(value) for name, value in named.items()}

    def check_seats(self, scenario: Scenario, seats: int) -> None:
        if seats not in scenario.seats:
            fewest, most = scenario.seats[0], scenario.seats[-1]
            wanted = counted(most, "player") if fewest == most else f"{fewest} to {most} players"
            raise InputError(f"{scenario.title} takes {wanted}, not {seats}.")

    def start(self, terms: Terms[Ground]) -> Match:
        scenario, seats = self.scenario(terms.scenario), len(terms.entrants)
        self.check_seats(scenario, seats)
        if seats > 1 and len({entrant.team for entrant in terms.entrants}) == 1:
            raise InputError("Everybody is on the same team, so there is nobody to fight.")
        return self.resume(self.deploy(replace(terms, scenario=scenario.id)))

    def resume(self, world: World) -> Match:
        return Match(world, self.beat, self.systems, self.concede)


class Rulebook(Game[City], frozen=True, kw_only=True):
    """A game of monsters, with what the battle screen and the lab need to show it."""

    appearance: Callable[[Sheet], Appearance]
    sheet_card: Callable[[Sheet], FigureCard]
    figure_card: Callable[[World, Entity], FigureCard]
    building_card: Callable[[World, Entity], Tag]
    odds: Callable[[Sheet, Sheet, str, float, int | None], Chances]  # attacker, target, attack, inches, spend
    read_build: Callable[[Mapping[str, Any]], Any]  # from its section of a sheet; raises InputError
    write_build: Callable[[Any], dict[str, Any]]
    random_build: Callable[[Dice, Billing], Any]
    faults: Judge  # why a build is illegal
    warnings: Callable[[Any], list[str]]  # what in it is legal but useless
    blank_build: Callable[[Dice], Any]
    blueprint: Callable[[Any], Blueprint]
    physique: Callable[[Any], Physique]
    like_build: Callable[[Physique, Dice], Any]  # to start from, for a monster from another game
    own_terms: Callable[[Any], dict[str, str]] = lambda build: {}  # options under which it is legal
    facts: Callable[[Any], dict[str, Any]] = lambda build: {}  # for `kaiju sheet check`, beyond its card

    # On the table. Each is given a seat's view of the world, and is asked only when that has changed.
    marks: Callable[[World], Iterable[Mark]] = lambda world: ()  # fires, goals and the like
    threat: Callable[[World, Entity], Iterable[Mark]] = lambda world, figure: ()  # its reach next turn
    # The ground that an option is about, where it has no aim to show that.
    option_marks: Callable[[World, Option], Iterable[Mark]] = lambda world, option: ()
    standings: Callable[[World], Iterable[Gauge]] = lambda world: ()  # the scenario's score
    verdict: Callable[[World, Outcome], Verdict] = lambda world, outcome: Verdict()

    # Forces, in the games that have them. A force is a sheet, and its build is of `build_type` too.
    is_force: Callable[[Any], bool] = lambda build: False
    mixes: bool = False  # a monster may bring units, which `muster` then edits
    blank_force: Callable[[], Any] | None = None
    muster: Callable[[Any, Billing], Muster] | None = None
    random_force: Callable[[Dice, Billing], Any] | None = None

    # Careers, in the games that have them.
    career_options: Mapping[str, str] | None = None  # what a match needs for careers to count
    record: Callable[[Any], str] = lambda build: ""  # its career, in a line
    reborn: Callable[[Any], Any] = lambda build: build  # the same build with no career
    seasoned: Callable[[Any, int], Any] = lambda build, advances: build  # the same after so many advances
    rewarded: Callable[[Any, int], Aftermath] = lambda build, advances: Aftermath(build, ())  # to choose
    # Given a build and the match that it finished.
    aftermath: Callable[[Any, World, Entity], Aftermath] = lambda build, world, figure: Aftermath(build, ())

    @property
    def budget(self) -> Setting | None:
        """In a game where it can be agreed."""
        return next((setting for setting in self.settings if setting.name == BUDGET), None)
