"""Escape, as the screens and commands see it."""

from typing import Any

from game.rules.escape import (
    blueprint,
    builds,
    cards,
    judging,
    likeness,
    muster,
    options,
    rounds,
    setup,
    sheets,
    sparring,
)
from game.rules.escape.armies import Army
from game.rules.escape.builds import Build
from game.rules.escape.scenarios import SCENARIOS
from game.rules.escape.scripts import script_of
from game.rules.rulebook import BUDGET, Rulebook


def _facts(build: Build | Army) -> dict[str, Any]:
    derived = () if isinstance(build, Army) else ("evade", "toughness", "life", "move")
    return {name: getattr(build, name) for name in ("points", *derived)}


ESCAPE = Rulebook(
    id="escape",
    title="Escape",
    blurb="Monsters against the army, with crowds, fire and secrets. "
    "After Escape from Monster Island by Pulver and Sweeney.",
    stand_in="The original is an expansion. We lack its core book, so the core rules are our own stand-in.",
    scenarios=SCENARIOS,
    settings=options.SETTINGS,
    build_type=Build | Army,
    deploy=setup.deploy,
    beat=rounds.beat,
    concede=rounds.concede,
    goal=lambda world: script_of(world).goal(world),
    standings=lambda world: script_of(world).standings(world),
    verdict=lambda world, outcome: script_of(world).verdict(world, outcome),
    marks=cards.marks,
    threat=cards.threat,
    appearance=likeness.appearance,
    sheet_card=cards.sheet_card,
    figure_card=cards.figure_card,
    building_card=cards.building_card,
    odds=sparring.attack_odds,
    read_build=sheets.read_build,
    write_build=sheets.write_build,
    random_build=lambda dice, billing: builds.random_build(dice, judging.pool_for(Build(), billing)),
    faults=judging.faults,
    warnings=lambda build: [] if isinstance(build, Army) else builds.warnings(build),
    blank_build=lambda dice: Build(),
    blueprint=blueprint.blueprint,
    physique=likeness.physique,
    like_build=lambda model, dice: likeness.like_build(model),
    own_terms=lambda build: {BUDGET: str(max(build.pool, builds.POOL))},
    facts=_facts,
    is_force=lambda build: isinstance(build, Army),
    blank_force=Army,
    muster=muster.muster,
    random_force=judging.random_army,
)
