"""The expansion's eight powers, and secrets."""

from functools import partial

import msgspec

from game.ai.players import thinkers_for
from game.engine.secrets import view
from game.rules.cast import Identity
from game.rules.escape import components as c
from game.rules.escape.upkeep import take_upkeep
from game.rules.events import Revealed
from game.rules.looks import Part
from game.systems.ai import AiSystem
from tests.escape.table import HIT, Table, build, d, fig
from tests.tabletop import block, rule, to


@rule("ESC-power-acid-blood")
def test_acid_splashes_those_who_roll_four():
    table = Table(
        fig("kilnback", 14), fig("5/4/6/2 acid-blood", 16), fig("infantry", 16, 23), fig("battle-tank", 19)
    )
    table.step("strike", table.b, HIT + d(6, 15) + [3, 4, 6])
    assert (table.life(table.a), table.dead(table.c, table.d)) == (64, [True, False])
    assert "ESC-damage-obliterate" not in table.named


@rule("ESC-power-cocoon", "ESC-power-cocoon-rebuild")
def test_a_cocoon_is_safe_for_three_turns_and_then_rebuilt():
    table = Table(fig("5/4/6/2 cocoon", 14), fig("kilnback", 16))
    table.world.put(table.a, c.Life(20))
    assert table.step("cocoon").phase(table.b).refusal("strike", table.a) == "It is safe in its cocoon"
    for _ in range(3):
        assert table.turn(table.a, []).get(table.a, c.Activity).done
    new = build("5/4/5/2 blast:7")
    table.turn(table.a, [], [("rebuild", msgspec.json.encode(new).decode())])
    assert (table.get(table.a, c.Design).build, table.life(table.a), table.refusal("blast", table.b)) == (
        new,
        59 - 44 + 15,
        "",
    )
    assert table.asked[0].options[0].aim.faults(build("10/10/1/1"))


@rule("ESC-power-food-source", "ESC-ability-personnel")
def test_a_meal_buys_growth():
    table = Table(fig("5/4/6/2 food-source", 14), fig("crowd", 16), fig("truck", 12))
    aim = table.step("strike", table.b, HIT + d(5, 5)).menu["grow"].aim
    assert aim.faults(build("6/4/6/2 food-source"))
    assert aim.faults(build("4/4/6/3 food-source")) == ["Food only adds to a monster."]
    assert table.step("grow", aim.value_of(build("5/4/6/3 food-source"))).life(table.a) == 66
    assert table.turn(table.a).step("strike", table.c, HIT + d(5, 5)).get(table.a, c.Design).food == 0


@rule("ESC-power-incorporeal", "ESC-wonder-solidifier")
def test_an_incorporeal_monster_passes_through_walls_until_it_is_solidified():
    table = Table(
        fig("kilnback incorporeal", 10),
        fig("battle-tank", 25),
        fig("scientist", 25, 23),
        buildings=[block(12, 8)],
    )
    table.turn(table.a, [], ["ghostly"]).step("walk", to(16))
    assert (table.life(table.a), table.refusal("blast", table.b)) == (61, "One of them is not solid")
    assert table.phase(table.force).why_not(table.b, target=table.a) == "One of them is not solid"
    table.world.change(table.c, c.Laboratory, weapons=("solidifier",))
    assert (
        table.order(table.c, "shoot-solidifier", target=table.a, dice=HIT).why_not(table.b, target=table.a)
        == ""
    )
    table.world.put(table.a, c.Life(3))
    assert not table.turn(table.a, []).has(table.a, c.Ghostly)


@rule("ESC-power-psychic-link", "ESC-idol-lure")
def test_a_link_heals_and_steels_the_mind_within_ten_inches():
    for x, life, lure in ((21.5, 41, [15]), (21.6, 40, [])):
        table = Table(fig("5/4/6/2 psychic-link", 10), fig("idol", x))
        table.world.change(table.a, c.Design, friend=table.b)
        table.world.put(table.a, c.Life(40))
        assert (table.turn(table.a, d(3, 9) * len(lure)).totals, table.life(table.a)) == (lure, life)


@rule("ESC-power-versus-units", "ESC-versus-escape")
def test_units_can_be_entangled_and_only_a_flying_tank_escapes_a_hold():
    table = Table(fig("kilnback entangle:2", 14), fig("battle-tank", 16), fig("flying-tank", 12))
    table.step("entangle", table.b, HIT + d(2, 7)).phase(table.force).order(table.b, "wait", dice=[6])
    assert table.get(table.b, c.Bond).strength == 1
    table.turn(table.a).step("grab", table.c, HIT).phase(table.force).order(
        table.c, "wait", dice=d(3, 13) + d(6, 12)
    )
    assert not table.has(table.c, c.Held)
    assert (
        table.turn(table.a)
        .step("grab", table.b, HIT)
        .phase(table.force)
        .order(table.b, "wait")
        .has(table.b, c.Held)
    )


@rule("ESC-setup-secret")
def test_a_power_is_shown_and_grown_when_it_first_matters():
    table = Table(fig("crag-baron", 14), fig("kilnback", 16), fig("scientist", 30), strikes=["bombing-raid"])
    table.world.change(table.c, c.Laboratory, weapons=("x-shells",), project="solidifier")
    seen = view(table.world, 0)
    assert (seen.get(table.b, c.Design).build, seen.get(table.force, c.Strikes).unused) == (
        build("6/4/6/2"),
        (),
    )
    assert (seen.get(table.c, c.Laboratory).weapons, seen.get(table.c, c.Laboratory).project) == ((), "")
    assert table.get(table.b, Identity).appearance.features == ()
    assert [each.power for each in table.step("strike", table.b, HIT + d(7, 7)).shown(Revealed)] == [
        "Armor 1"
    ]
    assert view(table.world, 0).get(table.b, c.Design).build == build("6/4/6/2 armor:1")
    assert [each.part for each in table.get(table.b, Identity).appearance.features] == [Part.PLATES]


@rule("ESC-setup-secret", "UX-no-leak")
def test_a_secret_changes_nothing_that_the_other_seat_sees_or_chooses():
    def impression(secrets, enemy):
        table = Table(fig(enemy, 14), fig(f"6/4/6/2 {secrets}", 16, facing=0))
        seat, decision = 0, table.decision
        seen, card = view(table.world, seat), partial(table.book.figure_card, figure=table.b)
        odds = [each.aim.forecast(seen, table.b) for each in decision.open_options if each.id == "strike"]
        match = table.book.resume(table.world.copy())
        choice = AiSystem(thinkers_for("escape", ["normal"]), 1).poll(match, match.request, 0)
        return seen.digest(), decision, card(seen), odds, list(table.book.threat(seen, table.b)), choice

    for enemy in ("crag-baron", "battle-tank"):
        first, *others = (
            impression(it, enemy)
            for it in ("", "armor:2 all-round-sense speed:3", "acid-blood flying:6 blast:7")
        )
        assert others == [first, first]


@rule("ESC-power-incorporeal")
def test_a_ghost_stays_one_until_it_chooses_to_be_solid():
    table = Table(fig("5/4/5/2 incorporeal", 10), fig("truck", 30))
    table.turn(table.a, [], ["ghostly"]).turn(table.a)
    assert next(take_upkeep(table.world, table.a)).prompt == "Which form?"
    assert table.has(table.a, c.Ghostly)
    assert not table.turn(table.a, [], ["solid"]).has(table.a, c.Ghostly)
