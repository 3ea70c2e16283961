"""Destroy, as the screens and commands see it."""

from game.rules.destroy import blueprint, builds, campaign, cards, likeness, options, rounds, sheets, sparring
from game.rules.rulebook import Rulebook, Scenario

DESTROY = Rulebook(
    id="destroy",
    title="Destroy",
    blurb="Exploding dice, charges and attacks in anyone's move. "
    "After Destroy All Monsters! by John Xavier Crimmins.",
    stand_in="Its army and its campaign are ours: the book names them but does not give them.",
    scenarios=(Scenario("last-monster-standing", "Last Monster Standing", rounds.LAST, range(2, 7)),),
    settings=options.SETTINGS,
    presets=options.PRESETS,
    build_type=builds.Build,
    deploy=rounds.deploy,
    beat=rounds.beat,
    concede=rounds.concede,
    goal=lambda world: "Last side standing wins",
    appearance=likeness.appearance,
    sheet_card=cards.sheet_card,
    figure_card=cards.figure_card,
    building_card=cards.building_card,
    threat=cards.threat,
    odds=sparring.attack_odds,
    read_build=sheets.read_build,
    write_build=sheets.write_build,
    random_build=lambda dice, billing: builds.random_build(dice),
    faults=builds.faults,
    warnings=builds.warnings,
    blank_build=lambda dice: builds.Build(),
    blueprint=blueprint.blueprint,
    physique=likeness.physique,
    like_build=lambda model, dice: likeness.like_build(model),
    own_terms=lambda build: {"campaign": "on"} if build.wins else {},
    career_options={"campaign": "on"},
    facts=lambda build: {"points": build.points(), "weakness": build.weakness},
    record=campaign.record,
    reborn=campaign.reborn,
    seasoned=campaign.seasoned,
    aftermath=campaign.aftermath,
)
