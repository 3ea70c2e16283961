"""The stand-in campaign: each win is another build point."""

from msgspec.structs import replace

from game.engine.match import Outcome
from game.engine.world import Entity, World
from game.rules.cast import seat_of
from game.rules.destroy.builds import ATTRIBUTES, Build, faults
from game.rules.destroy.options import Options
from game.rules.rulebook import Aftermath, Award


def aftermath(build: Build, world: World, figure: Entity) -> Aftermath:
    if not world.the(Options).campaign or seat_of(world, figure) not in world.the(Outcome).winners:
        return Aftermath(build, ())
    grown = replace(build, wins=build.wins + 1)
    label = "A build point to spend in the lab" if grown.budget > build.budget else "Another win"
    return Aftermath(grown, (Award(label, "DAM-variant-experience", grown.budget - build.budget),))


def record(build: Build) -> str:
    return f"Campaign wins: {build.wins}. Built on {build.budget} points." if build.wins else "No career yet."


def reborn(build: Build) -> Build:
    """It gives up its best scores until it fits the usual budget."""
    build = replace(build, wins=0)
    while faults(build):
        best = max(ATTRIBUTES, key=build.score)
        build = (
            replace(build, **{best: build.score(best) - 1})
            if build.score(best) > 1
            else replace(build, powers=())
        )
    return build


def seasoned(build: Build, wins: int) -> Build:
    build = replace(build, wins=build.wins + wins)
    for attribute in ("health", "armor", "strength", "power", "movement") * 3:
        raised = replace(build, **{attribute: build.score(attribute) + 1})
        build = build if faults(raised) else raised
    return build
