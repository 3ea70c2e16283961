"""Invasion, as the screens and commands see it."""

from game.rules.invasion import builds, cards, deployment, options, rounds
from game.rules.rulebook import Rulebook, Scenario

INVASION = Rulebook(
    id="invasion",
    title="Invasion",
    blurb="Dice pools, charged blasts and wrestling. After Giant Monster Invasion! by W. Brian Barrow.",
    scenarios=(
        Scenario("monster-vs-monster", "Monster vs Monster", "INV-scenario-monster-vs-monster", range(2, 7)),
    ),
    settings=options.SETTINGS,
    read_build=builds.read_build,
    appearance=deployment.appearance,
    sheet_card=cards.sheet_card,
    figure_card=cards.figure_card,
    building_card=cards.building_card,
    deploy=deployment.deploy,
    beat=rounds.beat,
)
