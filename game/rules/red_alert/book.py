"""Red Alert, as the screens and commands see it."""

from game.rules.red_alert import (
    blueprint,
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
from game.rules.red_alert.deployment import edge_marks
from game.rules.red_alert.designs import Beast, Build
from game.rules.red_alert.scenarios import SCENARIOS, script_of
from game.rules.rulebook import BUDGET, Rulebook

RED_ALERT = Rulebook(
    id="red-alert",
    title="Red Alert",
    blurb="Home-made strike forces, orders and formations. After Giant Monster Rampage: Red Alert by Ken "
    "Lewis.",
    stand_in="The original is an expansion. We lack its core book, so the core rules are our own stand-in.",
    scenarios=tuple(script.scenario for script in SCENARIOS.values()),
    settings=options.SETTINGS,
    build_type=Build,
    deploy=setup.deploy,
    beat=rounds.beat,
    concede=rounds.concede,
    goal=lambda world: script_of(world).goal(world),
    standings=lambda world: script_of(world).standings(world),
    verdict=lambda world, outcome: script_of(world).verdict(world, outcome),
    marks=cards.marks,
    option_marks=edge_marks,
    threat=cards.threat,
    appearance=likeness.appearance,
    sheet_card=cards.sheet_card,
    figure_card=cards.figure_card,
    building_card=cards.building_card,
    odds=sparring.attack_odds,
    read_build=sheets.read_build,
    write_build=sheets.write_build,
    random_build=judging.random_build,
    faults=judging.faults,
    warnings=judging.warnings,
    blank_build=lambda dice: Build(Beast()),
    blueprint=blueprint.blueprint,
    physique=likeness.physique,
    like_build=lambda model, dice: likeness.like_build(model),
    own_terms=lambda build: {BUDGET: str(max(build.pool, Build().pool))},
    facts=lambda build: {"points": build.points},
    is_force=lambda build: build.monster is None,
    mixes=True,
    blank_force=Build,
    muster=muster.muster,
    random_force=judging.random_force,
)
