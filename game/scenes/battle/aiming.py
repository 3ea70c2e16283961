"""How the pointer and the keys shape a value, for each kind of aim."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, NamedTuple

from game.art.projection import INCH, RISE, Pixel
from game.engine.decisions import Aim
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield
from game.field.figures import Body, Place, gap_inches, position, range_inches
from game.field.geometry import Box, Point
from game.field.regions import Region, Route
from game.rules.aims import Rebuild, Several, Spot
from game.rules.cast import on_table, rivals_of
from game.rules.marks import Hue, Mark, Marked, Ring
from game.rules.odds import Forecast, Foreseeable
from game.rules.targets import Targets
from game.scenes.battle.cards import Tab
from game.scenes.battle.words import title_of
from game.ui.intents import Command

_CURSOR_INCHES = 0.5
_ARMS_LENGTH = 0.4  # inches short of another figure that an approach stops


class Pointing(NamedTuple):
    """What is under the pointer."""

    spot: Point
    figure: Entity | None = None
    building: Entity | None = None


class Summary(NamedTuple):
    """For the odds panel, where there is no forecast to fill it."""

    heading: str = ""  # after the option's label
    aside: str = ""
    gist: str = ""
    detail: str = ""
    stands_alone: bool = False  # it is about an order to units, so the option's label is left out


class Aiming:
    """For an option that takes no value. Each subclass serves one kind of aim."""

    how: ClassVar[str] = "pick a card"
    missing: ClassVar[str] = ""  # said while there is no value

    def __init__(self, world: World, actor: Entity, aim: Any) -> None:
        self.world, self.actor, self.aim = world, actor, aim
        self.value: Any = None
        self.target: Entity | None = None
        self.cursor: Point | None = None
        self.route: Route | None = None

    def start(self, before: "Aiming") -> None:
        """Aim where a player would most likely want it, given where the last option was aimed."""

    def adopt(self, value: Any) -> None:
        self.value = value

    def hover(self, pointing: Pointing) -> None:
        pass

    def click(self, pointing: Pointing) -> bool:
        """Returns whether the answer is now to be given."""
        return False

    def enter(self) -> bool:
        """Returns whether the answer is now to be given."""
        return True

    def steer(self, way: Pixel) -> bool:
        """An arrow key. Returns whether it was used."""
        return False

    def obey(self, command: Command) -> bool:
        """Any other key. Returns whether it was used."""
        return False

    def tabs(self) -> Sequence[Tab]:
        return ()

    def summary(self) -> Summary:
        return Summary()

    def refusal(self) -> str:
        if not isinstance(self.aim, Aim):
            return ""
        return self.missing if self.value is None else self.aim.refusal(self.world, self.value)

    def forecast(self) -> Forecast | None:
        """Asked only while there is no refusal."""
        return self.aim.forecast(self.world, self.value) if isinstance(self.aim, Foreseeable) else None

    def marks(self, legal: bool) -> Iterator[Mark]:
        if isinstance(self.aim, Marked):
            yield from self.aim.marks(self.world, self.value if legal else None)

    def _on_table(self, spot: Point) -> Point:
        field = self.world.the(Battlefield)
        return Box(0, 0, field.width, field.depth).nearest(spot)

    def _nudged(self, way: Pixel) -> Point:
        x, y = self.cursor or Point(0, 0)
        return self._on_table(Point(x + way[0] * _CURSOR_INCHES, y + way[1] * _CURSOR_INCHES))


class AtTarget(Aiming):
    how, missing = "click a target, or {ARROWS} and {CONFIRM}", "Pick a target"

    @property
    def targets(self) -> Targets:
        aim: Targets = self.aim
        return aim

    def start(self, before: Aiming) -> None:
        figures, kept = self.targets.figures(self.world), [] if before.target is None else [before.target]
        legal = (each for each in (*kept, *figures) if not self.targets.refusal(self.world, each))
        if (first := next(legal, None)) is None:
            first = next(iter(figures or self.targets.candidates(self.world)), None)
        self.aim_at(first)

    def adopt(self, value: Any) -> None:
        self.aim_at(value)

    def aim_at(self, target: Entity | None) -> None:
        self.value = self.target = target

    def hover(self, pointing: Pointing) -> None:
        if (
            target := pointing.building if pointing.figure in (None, self.actor) else pointing.figure
        ) is not None:
            self.aim_at(target)

    def click(self, pointing: Pointing) -> bool:
        return self.target is not None and self.target in (pointing.figure, pointing.building)

    def steer(self, way: Pixel) -> bool:
        # Enemies that cannot be hit are offered too, so that the reason can be read.
        ring = list(dict.fromkeys([*self.targets.figures(self.world), *self.targets.candidates(self.world)]))
        if ring:
            self.aim_at(ring[(ring.index(self.target) + sum(way)) % len(ring) if self.target in ring else 0])
        return True

    def summary(self) -> Summary:
        if self.target is None:
            return Summary()
        heading, world = f"at {title_of(self.world, self.target)}", self.world
        if not on_table(world, self.actor) or not is_in_sight(world, self.target):
            return Summary(heading)
        return Summary(heading, f"{range_inches(world, self.actor, self.target):.1f} in")


class AtSeveral(AtTarget):
    """The value is those picked, and the one pointed at. Picking one twice, or the most allowed, fires."""

    how = "click each target, and the last one twice"

    def __init__(self, world: World, actor: Entity, aim: Several) -> None:
        super().__init__(world, actor, aim)
        self._picked: tuple[Entity, ...] = ()

    @property
    def targets(self) -> Targets:
        aim: Several = self.aim
        return aim.each

    def adopt(self, value: Any) -> None:
        self._picked = value
        self.aim_at(value[-1])

    def aim_at(self, target: Entity | None) -> None:
        self.target = target
        self.value = tuple(dict.fromkeys([*self._picked, *([] if target is None else [target])])) or None

    def click(self, pointing: Pointing) -> bool:
        return super().click(pointing) and self.enter()

    def enter(self) -> bool:
        if self.refusal() or self.target in self._picked:
            return True
        self._picked = self.value
        others = (each for each in self.targets.figures(self.world) if each not in self._picked)
        return all(self.aim.refusal(self.world, (*self._picked, each)) for each in others)

    def obey(self, command: Command) -> bool:
        if command is Command.ERASE:
            self._picked = self._picked[:-1]
            self.aim_at(self.target)
        return command is Command.ERASE

    def forecast(self) -> Forecast | None:
        assert self.target is not None
        return super().forecast() or self.targets.forecast(self.world, self.target)

    def marks(self, legal: bool) -> Iterator[Mark]:
        yield from super().marks(legal)
        yield from (Ring(each, Hue.DANGER) for each in self._picked)


class AtSpot(Aiming):
    how, missing = "click or {ARROWS} and {CONFIRM} to pick a spot", "Pick a spot"

    def start(self, before: Aiming) -> None:
        aim: Spot = self.aim
        kept = isinstance(before, AtSpot) and type(before.aim) is type(aim)
        self.adopt(before.value if kept else aim.suggestion(self.world))

    def adopt(self, value: Any) -> None:
        self.cursor = self.value = value

    def hover(self, pointing: Pointing) -> None:
        figure = pointing.figure
        spot = on_roof(self.world, pointing) if self.aim.perches else pointing.spot
        self._point(spot if figure in (None, self.actor) else position(self.world, figure or 0))

    def click(self, pointing: Pointing) -> bool:
        return True

    def steer(self, way: Pixel) -> bool:
        self._point(self._nudged(way))
        return True

    def summary(self) -> Summary:
        if self.value is None or not on_table(self.world, self.actor):
            return Summary()
        return Summary(aside=f"{position(self.world, self.actor).distance(self.value):.1f} in")

    def _point(self, spot: Point) -> None:
        self.cursor = self._on_table(spot)
        self.value = self.aim.snap(self.world, self.cursor)


class AlongRoute(Aiming):
    how, missing = AtSpot.how, "Pick a spot to go to"

    def start(self, before: Aiming) -> None:
        aim: Region = self.aim
        enemies = self._rivals()
        gaps = (gap_inches(self.world, aim.figure, enemy) for enemy in enemies)
        # From nearer than this, an approach would be a step back, which in Destroy draws a blow.
        if aim.figure != self.actor or min(gaps, default=0) <= _ARMS_LENGTH + 0.05:
            self.point(aim.origin(self.world))
            return
        self._approach(min(enemies, key=lambda enemy: range_inches(self.world, self.actor, enemy)))
        if self.route is not None and (end := self.route.way[-1]) != self.cursor:
            self.cursor, self.route = end, self.route._replace(beyond=())

    def adopt(self, value: Any) -> None:
        self.point(value[-1])
        self.value, self.route = value, Route(value, self.route.cost if self.route else 0.0)

    def point(self, spot: Point) -> None:
        self.cursor = self._on_table(spot)
        self.route = self.aim.route(self.world, self.cursor)
        self.value = self.route and self.route.way

    def hover(self, pointing: Pointing) -> None:
        if pointing.figure is None or self.actor not in {self.aim.figure} - {pointing.figure}:
            self.point(on_roof(self.world, pointing) if self.aim.perches else pointing.spot)
        else:
            self._approach(pointing.figure)

    def click(self, pointing: Pointing) -> bool:
        return True

    def steer(self, way: Pixel) -> bool:
        self.point(self._nudged(way))
        return True

    def summary(self) -> Summary:
        if self.route is None:
            return Summary()
        world, figure, end = self.world.copy(), self.aim.figure, self.route.way[-1]
        world.put(figure, Place(end))
        arrival = f"Ends on {world.the(Battlefield).terrain_at(end).value}"
        if gaps := {each: gap_inches(world, figure, each) for each in self._rivals() if each != figure}:
            nearest = min(gaps, key=gaps.__getitem__)
            gap = math.ceil(max(0, round(gaps[nearest] * 10, 4))) / 10  # so that 2.0 is within a reach of 2
            arrival += f", with a gap of {gap:.1f} in to {title_of(world, nearest)}"
        return Summary(gist=inches_spent(self.route, self.aim, "inches"), detail=arrival)

    def _rivals(self) -> list[Entity]:
        return rivals_of(self.world, self.actor)

    def _approach(self, other: Entity) -> None:
        """Aim at the near side of another figure."""
        there, mine = position(self.world, other), position(self.world, self.actor)
        radii = sum(self.world.get(each, Body).radius for each in (other, self.actor))
        self.point(there.step(there.bearing(mine), radii + _ARMS_LENGTH))


class InTheLab(Aiming):
    """The value comes from the builder, which the helm opens."""

    def start(self, before: Aiming) -> None:
        aim: Rebuild = self.aim
        self.value = aim.value_of(aim.build)


def on_roof(world: World, pointing: Pointing) -> Point:
    """The spot that is meant by pointing at the picture of a roof."""
    if (building := world.the(Battlefield).standing.get(pointing.building or 0)) is None:
        return pointing.spot
    under = Point(pointing.spot.x, pointing.spot.y + building.height * RISE / INCH)
    return under if not building.footprint.distance(under) else pointing.spot


def is_in_sight(world: World, entity: Entity) -> bool:
    return on_table(world, entity) or entity in world.the(Battlefield).standing


def inches_spent(route: Route, region: Region, unit: str) -> str:
    limited = f" of {round(region.allowance, 1):g}" if region.allowance < 100 else ""
    return f"{route.cost:.1f}{limited} {unit}"
