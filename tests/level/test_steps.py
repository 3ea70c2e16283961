"""Footing, walking, falling, jumping, ladders, pushing and the board's edges."""

import pytest

from game.engine.match import IllegalAnswerError
from game.rules.level.answers import ATTACK, END, PASS
from game.rules.level.components import Activation, Gravity, Item, Pile, square_of
from game.rules.level.events import BoxBumped, PawnDied
from tests.level.table import Table, face_for

rule = pytest.mark.rule


@rule("SGL-move-fall", "SGL-move-target")
def test_case_1_a_shaft_allows_only_a_straight_fall():
    table = Table(".A. #.# ... ###", 2)
    assert (table.offered, table.values("fall")) == ({"fall"}, {(1, 1)})
    assert table.go("fall, fall right").grid == "... #.# ..A ###"
    assert table.hp("A") == [3]


@rule("SGL-move-jump", "SGL-turn-steps")
def test_case_2_a_full_jump_has_three_rises_and_may_end_in_the_air():
    table = Table("...... ...... ...... ...... A..... ######", 5).go("jump right, rise right, rise right")
    assert table.offered == {"fall"}
    assert "in the air" in table.refusal(END)
    assert table.go("fall right, fall right").idle().grid == "...... ...... ...... .....A ...... ######"


@rule("SGL-box-bump", "SGL-move-ceiling", "SGL-box-solid")
def test_case_3_a_bump_lays_a_card_on_the_box_and_ends_the_jump():
    table = Table(".... .?.. .... A... ####", 2, face_for("m")).go("jump right")
    assert table.offered == {"fall"}
    assert table.go("fall right").grid == ".m.. .?.. .... ..A. ####"
    assert table.world.the(Pile).cards.count(Item.HAMMER) == 1


@rule("SGL-box-blocked")
@pytest.mark.parametrize(
    ("top", "settings"), [(".B.", {}), (".v.", {}), (".#.", {}), (".H.", {}), ("", {}), ("...", {"pile": ()})]
)
def test_case_4_a_blocked_box_or_an_empty_pile_deals_nothing(top, settings):
    table = Table(grid := f"{top} .?. ... .A. ###".strip(), 2, **settings)
    pile = table.world.the(Pile)
    assert table.go("jump, fall").grid == grid
    assert ([bump.item for bump in table.events(BoxBumped)], table.world.the(Pile)) == ([None], pile)


@rule("SGL-box-bump")
@pytest.mark.parametrize(
    ("grid", "step"),
    [
        ("... .?. A.. ###", "walk right"),
        ("... .?. .H. AH. ###", "walk right, climb up"),
        ("... A?. ... ###", "fall right"),
    ],
)
def test_only_a_rise_bumps(grid, step):
    assert not Table(grid, 3).go(step).events(BoxBumped)


@rule("SGL-box-solid")
def test_a_box_blocks_bears_weight_and_pays_again():
    assert not Table("... A?. ###", 1).can("walk right")
    assert Table("A.. ?.. ...", 1).can("walk right")
    table = Table(".... B.#. #?#. .... .A.. ####", 2, face_for("m")).go("jump, fall").idle()
    table.choose(PASS).roll(2).go("walk right, walk left").idle()
    table.choose(PASS).roll(2, 1).go("jump")
    assert [bump.item for bump in table.events(BoxBumped)] == [Item.HAMMER, Item.BOMB]


@rule("SGL-push-basic", "SGL-move-target", "SGL-move-walk")
def test_case_5_one_character_can_be_pushed_but_not_two():
    table = Table("..... AB.C. #####", 2).go("walk right")
    assert not table.can("walk right")
    assert table.go("stay").grid == "..... .ABC. #####"
    assert ATTACK in table.offered


@rule("SGL-push-basic", "SGL-move-ceiling")
def test_case_6_a_jump_lifts_a_character_until_a_brick_is_behind_it():
    table = Table(
        "### ... ... .B. .A. ###",
        3,
    ).go("jump, rise")
    assert not table.can("rise")
    assert table.go("rise right").grid == "### .BA ... ... ... ###"


@rule("SGL-push-effects")
def test_case_7_a_pushed_character_hangs_until_it_has_steps_of_its_own():
    table = Table("..... .AB.. ###.. .....", 1).go("walk right").idle()
    assert (table.grid, table.hp("B")) == ("..... ..AB. ###.. .....", [3])
    assert table.choose(PASS).roll(1).values("fall") == {(3, 2), (4, 2)}


@rule("SGL-edge-pit", "SGL-push-effects", "SGL-death-drop")
def test_case_8_a_diagonal_push_into_the_pit_kills():
    table = Table("A... .B.. ....", 1, held={"B": "e"}).go("fall right")
    assert (table.grid, table.pawn("B").hp, table.pawn("B").held) == (".... .A.. ..e.", 0, None)


@rule("SGL-push-effects", "SGL-item-grab")
def test_a_pushed_character_grabs_but_does_not_bump():
    table = Table("... .?. .m. .B. .A. ###", 1).go("jump")
    assert (table.pawn("B").held, table.events(BoxBumped)) == (Item.HAMMER, [])


@rule("SGL-move-ladder", "SGL-edge-pit")
def test_case_9_a_ladder_is_entered_from_above_and_is_safe_in_the_bottom_row():
    table = Table("..... .A... .H... .H##. .H...", 5)
    assert table.values("climb") == {(1, 2)}
    table.go("climb down")
    assert table.values("climb") | table.values("walk") == {
        (0, 1),
        (1, 1),
        (2, 1),
        (0, 2),
        (2, 2),
        (0, 3),
        (1, 3),
    }
    assert {"jump", "stay"} <= table.offered
    table.go("climb down, climb down, climb up, climb up right")
    assert (table.grid, table.hp("A")) == ("..... ..... .HA.. .H##. .H...", [3])


@rule("SGL-edge-ceiling")
def test_case_10_the_top_row_ends_a_jump():
    table = Table(".... .A.. ####", 2).go("jump right")
    assert table.world.the(Activation).rises == 0
    assert table.go("fall right").grid == ".... ...A ####"
    assert Table("A. ## ..", 1).offered == {"walk", "stay", END}


@rule("SGL-item-super-boots")
def test_case_11_boots_give_six_rises():
    wall = "... ... ..# ..# ..# .A# ###"
    assert (
        Table(wall, 4, held={"A": "o"}).go("jump, rise, rise, rise right").grid
        == "... ..A ..# ..# ..# ..# ###"
    )
    assert Table(wall, 4).go("jump, rise, rise").offered == {"fall"}
    assert (
        Table(". . . . . . . . A #", 6, held={"A": "o"}).go("jump" + ", rise" * 5).grid
        == ". . A . . . . . . #"
    )


@rule("SGL-item-super-boots")
def test_boots_grabbed_in_the_air_do_not_lengthen_that_jump():
    assert Table(". . . . o A #", 5).go("jump, rise, rise").offered == {"fall"}


@rule("SGL-footing-test")
@pytest.mark.parametrize(
    ("below", "footing"), [*((each, True) for each in "#?HB"), *((each, False) for each in ".Sm")]
)
def test_footing_comes_from_landscape_and_characters(below, footing):
    table = Table(f"... .A. .{below}. ... ###", 1)
    assert ("walk" in table.offered, "fall" in table.offered) == (footing, not footing)


@rule("SGL-footing-test", "SGL-move-walk")
def test_footing_is_judged_before_each_step():
    table = Table("... .A. .#. ... ###", 3)
    assert table.values("walk") == {(0, 1), (2, 1)}
    assert table.go("stay, walk right").offered == {"fall"}


@rule("SGL-move-target")
def test_a_diagonal_tests_only_its_target():
    assert Table(".. A# .. ##", 1).can("fall right")
    assert Table(".. A# ##", 1).can("jump right")


@rule("SGL-move-jump", "SGL-move-ceiling")
def test_nobody_jumps_under_a_solid_but_ladders_starts_and_characters_are_no_ceiling():
    for above in "#?":
        assert "jump" not in Table(f"... .{above}. .A. ###", 2).offered
        assert Table(f"... .{above}. ... .A. ###", 3, 1).go("jump").offered == {"fall"}
    for above in "HSB":
        assert Table(f"... .{above}. ... .A. ###", 3).go("jump").can("rise right")


@rule("SGL-move-jump-cut")
def test_a_jump_ends_at_any_other_step_and_with_the_activation():
    tall = ".. .. .. .. .. A. ##"
    assert Table(tall, 4).go("jump, rise, fall").offered == {"fall"}
    table = Table(tall + " .B ##", 1).go("jump").idle().idle()
    assert table.choose(PASS).roll(2).offered == {"fall"}


@rule("SGL-move-jump-cut")
def test_footing_in_mid_jump_allows_a_new_one():
    table = Table(".. .. .. .. .. A# ##", 4).go("jump right, jump, rise, rise")
    assert square_of(table.world, table["A"]) == (1, 1)


@rule("SGL-edge-sides")
def test_the_sides_are_walls():
    table = Table("... A.B ###", 3)
    assert (table.values("walk"), table.values("jump")) == ({(1, 1)}, {(0, 0), (1, 0)})
    assert not table.go("walk right").can("walk right")


@rule("SGL-edge-pit", "SGL-death-drop")
def test_falling_into_the_pit_kills_and_ends_the_activation():
    table = Table("A. .. .#", 5, held={"A": "m"}).go("fall, fall")
    assert (table.grid, table.hp("A")) == (".. .. m#", [0])
    assert table.decision.passing == PASS


@rule("SGL-edge-pit")
def test_whoever_begins_a_step_in_the_pit_dies_but_may_act_first():
    table = Table("... .B. A#.", 3)
    assert table.offered == {"plunge", ATTACK}
    table.choose(ATTACK, table["B"], dice=(6, 1))
    assert (table.hp("AB"), table.events(PawnDied)[0].rule) == ([0, 2], "SGL-edge-pit")


@rule("SGL-item-gravity-switch", "SGL-gravity-direction")
def test_case_14_a_switch_turns_the_remaining_steps_over():
    table = Table("##### ..... ..... Ag..B #####", 3).go("walk right")
    assert (table.world.the(Gravity).down, table.offered) == (-1, {"fall"})
    assert table.go("fall, fall right").idle().grid == "##### ..A.. ..... ....B #####"


@rule("SGL-item-gravity-switch")
def test_a_switch_ends_the_jump_after_the_bump():
    assert Table("# . . . g A #", 3).go("jump").offered == {"fall"}
    assert Table(". . ? g A #", 1, face_for("m")).go("jump").grid == ". m ? A . #"


@rule("SGL-gravity-direction")
def test_reversed_gravity_governs_jumps_bumps_and_the_pit():
    table = Table("##. A.. ... ?.. ...", 5, face_for("v"), down=-1).go("jump")
    assert table.grid == "##. ... A.. ?.. v.."
    assert table.go("fall right, walk right, fall").hp("A") == [0]


@rule("SGL-edge-pit", "SGL-options")
@pytest.mark.parametrize(("flip_kills", "hp"), [("off", [3, 3]), ("on", [3, 0])])
def test_a_flip_spares_those_in_the_new_pit_unless_flips_kill(flip_kills, hp):
    assert Table("..B Ag# ###", 1, flip_kills=flip_kills).go("walk right").hp("AB") == hp
    assert Table("Ag. ### ..B", 1, flip_kills=flip_kills).go("walk right").hp("AB") == [0, 3]


@rule("SGL-options")
def test_without_jump_cut_rises_are_compulsory_in_the_air():
    tall = ".. .. .. .. A# ##"
    assert Table(tall, 3).go("jump").offered == {"rise", "fall"}
    assert Table(tall, 3, jump_cut="off").go("jump").offered == {"rise"}
    assert END in Table(tall, 3, jump_cut="off").go("jump right").offered


@rule("SGL-options")
def test_start_footing_is_a_ladder_top_without_the_step_down():
    assert Table("... .A. .S. ###", 1, start_footing="on").offered == {"walk", "jump", "stay", END}


@rule("SGL-options")
@pytest.mark.parametrize("above", "HS")
def test_ladders_block_ends_a_jump_below_them(above):
    assert Table(f"... .{above}. ... .A. ###", 3, ladders_block="on").go("jump").offered == {"fall"}


@pytest.mark.parametrize("value", [None, (9, 9), [1, 0], (1.0, 0), (True, False), "right", (1, 0, 0)])
def test_a_malformed_step_is_refused_and_changes_nothing(value):
    table = Table("A. ##", 1)
    before = table.world.copy()
    with pytest.raises(IllegalAnswerError, match="cannot walk"):
        table.choose("walk", value)
    assert table.world == before
