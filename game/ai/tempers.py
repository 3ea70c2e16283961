"""A script's opinions are a set of weights, its temper. `normal` has the defaults, and `hard` tuned ones."""

import tomllib
from typing import TypeVar

from msgspec import Struct, structs

from game.engine.world import Entity, World
from game.paths import ASSETS
from game.rules.cast import Round

TEMPERS = ASSETS / "ai" / "tempers"


class Weights(Struct, frozen=True, cache_hash=True):
    """One whose default is 0 stands for something that `normal` has no time to look at."""


W = TypeVar("W", bound=Weights)


def tuned(usual: W, game: str) -> W:
    return structs.replace(usual, **tomllib.loads((TEMPERS / f"{game}.toml").read_text("utf-8")))


def without_look_ahead(temper: W) -> W:
    unused = (field.name for field in structs.fields(temper) if not field.default)
    return structs.replace(temper, **dict.fromkeys(unused, 0.0))


def goes_last(world: World, leader: Entity) -> bool:
    """So it may play twice running. Otherwise its enemy may."""
    return world.the(Round).order[-1:] == (leader,)
