"""What a battle pays, and what the pay buys."""

import pytest

from game.engine.match import Outcome
from game.engine.world import TABLE
from game.errors import InputError
from game.rules.hooks import Bought
from game.rules.invasion.advances import advance_refusal, buy_advance
from game.rules.invasion.book import INVASION
from game.rules.invasion.careers import LEVEL, Advance, Career
from tests.invasion.table import Table, build, monster, rule, tower


class Battle(Table):
    """A career battle of A against two others."""

    def __init__(self, *powers, heights=(), earned=None, career=True, **options):
        self.hero = monster("2/3/3/1", *powers, x=2, y=2, career=earned or Career())
        buildings = [tower(3 * n, height) for n, height in enumerate(heights)]
        rivals = monster(x=6, y=2), monster(x=12, y=2)
        super().__init__(self.hero, *rivals, buildings=buildings, career=career, **options)
        for lot in self.buildings:
            self.hit(lot, 7, cause=self.a)

    def settle(self, *, won=False):
        self.world.put(TABLE, Outcome((0,) if won else (1,), "INV-scenario-monster-vs-monster"))
        self.grown, self.awards = INVASION.aftermath(self.hero.build, self.world, self.a)
        return self.grown.career


def veteran(scores="2/3/3/1", *powers, **career):
    return build(scores, *powers, career=Career(kaiju_points=1, **career))


@rule("INV-mp-awards", "INV-mp-buildings", "INV-kaiju-gain", "INV-options")
@pytest.mark.parametrize(("overflow", "mp"), [("keep", 2), ("reset", 0)])
def test_a_winner_turns_fifteen_mp_into_a_kaiju_point(overflow, mp):
    battle = Battle(heights=(1, 2, 3, 4, 6, 10), earned=Career(mp=11, lifetime_mp=11), mp_overflow=overflow)
    battle.hit(battle.b, 50, cause=battle.a)
    assert battle.settle(won=True) == Career(mp, lifetime_mp=17, kaiju_points=1, battles=1, wins=1)
    assert sum(award.points for award in battle.awards) == mp - 11


@rule("INV-mp-awards", "INV-stat-mp")
@pytest.mark.parametrize(("won", "defeats", "mp"), [(False, 0, 1), (True, 0, 3), (False, 1, 2), (True, 2, 5)])
def test_awards_for_taking_part_winning_and_each_defeat(won, defeats, mp):
    battle = Battle()
    for rival in battle.figures[1 : 1 + defeats]:
        battle.hit(rival, 50, cause=battle.a)
    assert battle.settle(won=won).mp == mp


@rule("INV-mp-buildings")
@pytest.mark.parametrize(
    ("heights", "mp"),
    [((1, 5), 0), ((1, 2, 5), 1), ((1, 1, 1, 1, 1, 1), 2), ((1, 1, 6), 0), ((6, 9), 1), ((10, 12), 2)],
)
def test_awards_for_buildings_drop_their_remainders(heights, mp):
    assert Battle(heights=heights).settle().mp == 1 + mp


@rule("INV-mp-defeat", "INV-kaiju-gain")
def test_the_defeated_are_paid_then_halved_and_lose_their_kaiju_points():
    battle = Battle(heights=(10, 10), earned=Career(mp=14, kaiju_points=2))
    battle.hit(battle.a, 50)
    assert battle.settle() == Career(mp=9, lifetime_mp=3, battles=1)
    assert (battle.grown.tough, battle.grown.hits) == (7, 20)


@rule("INV-retreat-award", "INV-power-fast-learner")
@pytest.mark.parametrize(("caught", "kaiju_points", "scars"), [(False, 2, ()), (True, 0, ("brawl",))])
def test_a_runaway_earns_one_mp_and_is_halved(caught, kaiju_points, scars):
    battle = Battle("fast-learner 2", heights=(10,), earned=Career(mp=8, kaiju_points=2), battle_scars="on")
    battle.act("retreat")
    if caught:
        battle.hit(battle.a, 50, dice=[2])
    else:
        battle.beats(1)
    assert battle.settle() == Career(5, 1, kaiju_points, battles=1, scars=scars)


@rule("INV-power-fast-learner")
def test_a_fast_learner_earns_its_level_more():
    assert Battle("fast-learner 2").settle().mp == 3


@rule("INV-option-battle-scars")
def test_a_scar_lasts_and_nothing_is_recomputed():
    battle = Battle(battle_scars="on")
    battle.hit(battle.a, 50, dice=[3])
    battle.settle()
    assert (battle.grown.scores.brawl, battle.grown.tough, battle.grown.hits) == (2, 7, 20)


@rule("INV-kaiju-heal", "INV-stat-mp")
def test_what_is_spent_in_battle_stays_spent():
    battle = Battle(earned=Career(mp=5, kaiju_points=1))
    battle.act("grow")
    battle.act("buy-die")
    battle.act("bite", battle.b, [1] * 6)
    career = battle.settle()
    assert (career.mp, career.kaiju_points, battle.grown.hits) == (5, 0, 22)


def test_a_one_off_battle_changes_no_career():
    assert Battle(earned=Career(mp=5), career=False).settle(won=True) == Career(mp=5)


@rule("INV-kaiju-spend", "INV-build-zero")
@pytest.mark.parametrize(
    ("bought", "after"),
    [("hits", (3, 0, 7, 22)), ("tough", (3, 0, 8, 20)), ("brawl", (4, 0, 7, 20)), ("roar", (3, 1, 7, 20))],
)
def test_a_kaiju_point_raises_one_number_and_recomputes_nothing(bought, after):
    grown = buy_advance(veteran("2/3/3/0"), Advance(bought))
    assert (grown.scores.brawl, grown.scores.roar, grown.tough, grown.hits) == after
    with pytest.raises(InputError, match="no Kaiju Point"):
        buy_advance(grown, Advance(bought))


@rule("INV-kaiju-spend")
def test_a_kaiju_point_buys_a_power_or_a_level_and_both_come_to_battle():
    grown = buy_advance(veteran("2/3/3/1", "armor", advances=(Advance("leech"),)), Advance(LEVEL, power=1))
    assert grown.all_powers == (Bought("armor", 2), Bought("leech"))
    table = Table(monster(x=10)._replace(build=grown), monster(x=20))
    assert [tag.label for tag in table.card(table.a).powers] == ["Armor 2", "Leech 1"]


@rule("INV-kaiju-spend", "INV-build-no-blast")
@pytest.mark.parametrize(
    ("design", "advance"),
    [
        (veteran(advances=(Advance("hits"),) * 10), Advance("hits")),
        (veteran(advances=(Advance("tough"),) * 6), Advance("tough")),
        (veteran("1/4/4/0"), Advance("brawl")),
        (veteran("4/N/4/3"), Advance("blast")),
        (veteran("4/N/4/3"), Advance("blast-attack", "ice")),
        (veteran("2/3/3/1", "armor 4"), Advance(LEVEL, power=1)),
        (veteran("2/3/3/1", "armor"), Advance("armor")),
    ],
)
def test_growth_stops_at_each_cap(design, advance):
    assert advance_refusal(design, advance)
    with pytest.raises(InputError):
        buy_advance(design, advance)


@rule("INV-kaiju-spend")
def test_the_last_step_to_each_cap_can_be_taken():
    nearly = veteran("1/4/4/0", advances=(Advance("hits"),) * 7 + (Advance("tough"),) * 3)
    assert (buy_advance(nearly, Advance("hits")).hits, buy_advance(nearly, Advance("tough")).tough) == (
        40,
        13,
    )
