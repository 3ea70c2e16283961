"""Invasion, as the screens and commands see it."""

from game.rules.invasion import (
    awards,
    blueprint,
    builds,
    cards,
    deployment,
    options,
    rounds,
    scenarios,
    sheets,
    sparring,
)
from game.rules.rulebook import USUAL, Rulebook

INVASION = Rulebook(
    id="invasion",
    title="Invasion",
    blurb="Dice pools, charged blasts and wrestling. After Giant Monster Invasion! by W. Brian Barrow.",
    scenarios=tuple(script.scenario for script in scenarios.SCENARIOS.values()),
    settings=options.SETTINGS,
    build_type=builds.Build,
    read_build=sheets.read_build,
    appearance=deployment.appearance,
    sheet_card=cards.sheet_card,
    figure_card=cards.figure_card,
    building_card=cards.building_card,
    deploy=scenarios.deploy,
    beat=rounds.beat,
    goal=scenarios.goal,
    write_build=sheets.write_build,
    random_build=builds.random_build,
    faults=lambda build, billing=USUAL: builds.faults(build),
    warnings=builds.warnings,
    blank_build=blueprint.blank_build,
    blueprint=blueprint.blueprint,
    record=blueprint.record,
    reborn=blueprint.reborn,
    seasoned=blueprint.seasoned,
    rewarded=blueprint.rewarded,
    aftermath=awards.aftermath,
    odds=sparring.attack_odds,
)
