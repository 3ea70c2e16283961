import pygame
import pytest
from pygame import K_1, K_2, K_DOWN, K_ESCAPE, K_LEFT, K_RETURN, K_RIGHT, K_SPACE, K_UP, K_a, K_d, K_w

from game.art.level.marks import air_mark, key_cap, perch_mark, stamp
from game.art.palette import EMPTY
from game.engine.world import TABLE
from game.field.board import Board, Landscape
from game.field.figures import Place
from game.field.geometry import Point
from game.rules.codex import codex
from game.rules.level import events as ev
from game.rules.level.components import Activation, Frozen, Gravity, Item, Pawn, characters_of
from game.scenes.stack import Speed
from tests.scenes.level.arena import Arena

LEDGE = "S....... ........ ........ ........ .A...... ###..###"
YARD = "S...... ....... ....... .AB.... #######"


def events(arena, kind):
    return [event for event in arena.log if isinstance(event, kind)]


@pytest.mark.rule("UX-jump-preview")
def test_a_click_follows_the_route_that_was_shown(game):
    arena = Arena(game, LEDGE, steps=5)
    arena.point((5, 4))
    shown = arena.helm.route.squares
    assert arena.helm.advice().title == "4 steps, 1 left"
    arena.click((5, 4))
    assert tuple(step.end for step in events(arena, ev.PawnStepped)) == shown
    assert (arena.at(arena.a), arena.world.the(Activation).steps) == ((5, 4), 1)


@pytest.mark.rule("UX-jump-preview")
@pytest.mark.parametrize(("square", "peril"), [((3, 5), "Into the pit!"), ((3, 3), "No way back!")])
def test_a_fatal_click_warns_first(game, square, peril):
    arena = Arena(game, "S...... ....... .A..... ###.### ###.### ###.###", steps=5)
    arena.click(square)
    assert arena.at(arena.a) == (1, 2)
    assert (arena.helm.advice().title, arena.helm.advice().danger) == (peril, True)
    arena.click(square)
    assert events(arena, ev.PawnStepped)[-1].end == square


@pytest.mark.rule("UX-jump-preview")
def test_no_arrow_however_often_pressed_walks_into_the_pit(game):
    arena = Arena(game, LEDGE, steps=5)
    arena.press(*[K_RIGHT] * 5)
    assert arena.at(arena.a) == (2, 4)
    assert arena.helm.warning
    arena.press(K_RETURN, K_DOWN)
    assert [death.figure for death in events(arena, ev.PawnDied)] == [arena.a]


@pytest.mark.rule("UX-keys")
@pytest.mark.parametrize("down", [1, -1])
def test_space_and_arrows_jump_whichever_way_things_fall(game, down):
    rows = LEDGE.split()[::down]
    arena = Arena(game, " ".join(rows), steps=6, down=down)
    arena.press(K_SPACE, K_RIGHT, K_RIGHT, K_SPACE, K_RIGHT, K_RIGHT, K_UP if down > 0 else K_DOWN)
    steps = [(step.pace, step.end[1] - step.start[1]) for step in events(arena, ev.PawnStepped)]
    assert steps == [("jump", -down), ("rise", -down), ("fall", down), ("fall", down), ("jump", -down)]


def test_keys_tapped_during_a_step_are_not_lost(game):
    arena = Arena(game, "S....... ........ A....... ########", steps=6)
    for _ in range(4):
        game.press(K_RIGHT)
    game.frames(10)
    assert arena.at(arena.a) == (4, 2)


@pytest.mark.rule("UX-keys")
def test_wasd_plans_a_route_and_escape_drops_the_plan_before_it_pauses(game):
    arena = Arena(game, LEDGE, steps=5)
    arena.press(K_a, K_ESCAPE)
    assert game.top is arena.scene
    arena.press(K_d, K_w, K_w, K_RETURN)
    assert arena.at(arena.a) == (2, 2)
    game.press(K_ESCAPE)
    assert game.widget("resume")


@pytest.mark.rule("UX-undo-move")
def test_a_route_is_taken_back_as_one(game):
    arena = Arena(game, LEDGE, steps=6)
    arena.press(K_LEFT)
    before = arena.world.copy()
    arena.click((2, 2))
    arena.press(pygame.K_z)
    assert arena.world == before
    assert arena.scene.playback.stage.puppets[arena.a].at == (0, 4)


@pytest.mark.rule("UX-odds-preview", "UX-dice-shown")
def test_the_odds_are_shown_before_a_fight_and_its_dice_after(game):
    arena = Arena(game, YARD, steps=3, held=Item.HAMMER)
    arena.point((2, 2))
    assert arena.helm.advice().fight[1].ways == (26, 4, 6)
    arena.click((2, 2))
    arena.point((2, 3))
    assert arena.helm.advice().fight[1].ways == (26, 4, 6)
    arena.click((2, 3))
    (fight,) = events(arena, ev.PawnsFought)
    game.click(arena.scene.playback.layout.latest.center)
    (line,) = [line for line in game.top.events if line.rule == "SGL-combat-roll" and line.faces]
    assert line.faces == fight.faces
    assert f"{fight.faces[0]}+2" in line.text
    assert all(line.rule in codex() for line in game.top.events)


def test_clicking_a_rival_offers_the_push_as_well_as_the_attack(game):
    arena = Arena(game, YARD, steps=3)
    arena.click((2, 3))
    arena.act("Push instead")
    assert (arena.at(arena.a), arena.at(arena.b)) == ((2, 3), (3, 3))
    assert not events(arena, ev.PawnsFought)


def test_a_push_that_dooms_the_pusher_is_confirmed_by_a_click_that_does_not_attack(game):
    arena = Arena(game, "S..... ...... ..A... ...B.. ###..#", steps=3)
    arena.click((3, 3))
    arena.act("Push instead")
    assert arena.helm.advice().danger
    arena.click((3, 3))
    assert events(arena, ev.PawnDied)[0].figure == arena.b
    assert not events(arena, ev.PawnsFought)


@pytest.mark.rule("UX-end-turn-guard")
def test_passing_up_a_good_attack_takes_two_presses(game):
    arena = Arena(game, YARD, steps=3, held=Item.HAMMER)
    arena.press(K_RETURN)
    assert arena.world.has(TABLE, Activation)
    arena.press(K_RETURN)
    assert not arena.world.has(TABLE, Activation)


@pytest.mark.rule("UX-why-not")
def test_a_refused_action_says_why(game):
    arena = Arena(game, LEDGE, steps=2)
    arena.press(K_1)
    assert arena.helm.warning == "No enemy is adjacent"
    arena.click((7, 1))
    assert "out of reach" in arena.helm.warning
    arena.press(K_UP, K_RETURN)
    assert "in the air" in arena.helm.warning


def test_a_brick_is_laid_by_keys_and_a_bomb_lit_by_mouse(game):
    arena = Arena(game, "S..... ...... ...... .Ax.B. ######", steps=2, held=Item.BRICK)
    arena.press(K_2, K_ESCAPE, K_2, K_LEFT)
    square = arena.helm.chosen
    arena.press(K_RETURN)
    assert square[0] == 0
    assert arena.world.the(Board).at(square) is Landscape.BRICK
    arena = Arena(game, "S..... ...... ...... .Ax.B. ######", steps=2)
    arena.click((2, 3))
    arena.act("Light the bomb")
    arena.click((3, 3), (1, 3))
    assert [arena.world.get(each, Pawn).hp for each in (arena.a, arena.b)] == [3, 1]


def test_the_gun_is_aimed_by_pointing_anywhere_along_its_shot(game):
    arena = Arena(game, "S....... ........ .A....B. ########", steps=2, held=Item.FREEZE_GUN)
    arena.act("Fire the gun")
    arena.point((1, 0))
    assert arena.helm.advice().lines[0].text == "Hits nobody"
    arena.click((6, 2))
    assert arena.world.has(arena.b, Frozen)


def test_a_charm_asks_its_question_and_the_route_goes_on(game):
    def bury(world):
        world.change(characters_of(world, 0)[1], Pawn, hp=0)

    arena = Arena(game, "S##### .Ac... ######", steps=4, prepare=bury)
    arena.click((4, 1))
    game.press(K_ESCAPE, K_SPACE)
    assert game.top is not arena.scene
    arena.press(K_RETURN)
    assert len(events(arena, ev.PawnRevived)) == 1
    assert arena.at(arena.a) == (4, 1)


def test_a_blocker_is_moved_by_its_owner_who_is_warned_of_the_pit(game):
    def block(world):
        world.put(characters_of(world, 1)[0], Place(Point(1, 1)))

    arena = Arena(game, "..S.. .S... ##.##", prepare=block)
    arena.click((1, 1))
    assert arena.helm.decision.seat == 1
    arena.click((2, 2))
    assert "pit" in arena.helm.warning
    arena.click((0, 1))
    assert (arena.at(arena.a), arena.at(arena.b)) == ((1, 1), (0, 1))


def test_a_gravity_switch_turns_the_sky_and_moves_the_pit(game):
    arena = Arena(game, "S..#### ....... ....... .Ag.... #######", steps=3)
    sky, top = (arena.scene.playback.stage.on_canvas(square) for square in ((6, 1), (1, 0)))
    day = game.canvas.get_at(sky.center)
    arena.click((2, 3))
    game.frames(15)
    assert arena.world.the(Gravity).down == -1
    assert sum(game.canvas.get_at(sky.center)[:3]) < sum(day[:3])
    lava = game.canvas.get_at((top.centerx, top.top + 6))
    assert lava.r > 2 * lava.b


def test_the_camera_follows_on_a_wide_board_and_clicks_still_land(game):
    arena = Arena(game, " ".join(["S" + "." * 59, "." * 50 + "A" + "." * 9, "#" * 60]), steps=6)
    game.frames(12)
    stage = arena.scene.playback.stage
    assert stage.camera.viewport.contains(stage.on_canvas((55, 1)))
    assert not stage.camera.viewport.colliderect(stage.on_canvas((0, 0)))
    arena.click((55, 1))
    assert arena.at(arena.a) == (55, 1)


@pytest.mark.rule("UX-anim-speed")
def test_a_press_skips_a_move_and_does_not_answer_the_next_question(game):
    arena = Arena(game, "S....... ........ A....... ########", steps=6)
    game.set_speed(Speed.NORMAL)
    game.click(arena.scene.playback.stage.on_canvas((5, 2)).center)
    assert arena.at(arena.a) < (2, 2)
    game.press(K_RETURN, K_RETURN)
    assert (arena.at(arena.a), arena.world.the(Activation).steps) == ((5, 2), 1)


def test_the_legend_shows_while_the_pointer_rests_on_the_mover(game):
    arena = Arena(game, LEDGE, steps=3)
    arena.point(arena.at(arena.a))
    assert arena.helm.advice().legend


@pytest.mark.parametrize(("overhead", "pointed"), [("B", False), (".", True)])
def test_no_pointer_is_drawn_on_the_face_of_somebody_overhead(game, monkeypatch, overhead, pointed):
    arena, drawn = Arena(game, f"S.... ..... .{overhead}... .A.C. #####", steps=3), []
    monkeypatch.setattr("game.scenes.level.stage.draw_pointer", lambda *arguments: drawn.append(arguments))
    game.frames()
    arena.scene.playback.stage.point_out(game.canvas, arena.at(arena.a), (255, 255, 255))
    assert len(drawn) == 2 * pointed


def test_lost_health_shows_against_the_panel_of_the_team_in_play(game):
    arena = Arena(game, YARD, steps=3)
    game.frames()
    teams = arena.scene.playback.layout.teams
    assert arena.scene.playback.acting == 0
    assert game.canvas.get_at((teams.x + 2, teams.y + 2))[:3] != EMPTY


def test_making_way_tells_footing_from_mid_air(game, monkeypatch):
    def stand_on_the_start(world):
        world.put(characters_of(world, 0)[1], Place(Point(2, 2)))

    arena, marks = Arena(game, "..... ..... ..S.B #####", prepare=stand_on_the_start), {}
    arena.click((2, 2))
    monkeypatch.setattr("game.scenes.level.picker.stamp", lambda _, mark, at: marks.update({at: mark}))
    arena.helm.draw_under(game.canvas)
    beside, above = (marks[arena.helm.stage.on_canvas(square).center] for square in ((1, 2), (1, 1)))
    assert (beside.size, above.size) == (perch_mark().size, air_mark().size)
    assert beside.size != above.size


def test_the_cap_for_up_is_not_hidden_by_the_pointer(game):
    arena, cap = Arena(game, LEDGE, steps=3), key_cap((0, -1))
    game.frames()
    expected = game.canvas.copy()
    stamp(expected, cap, arena.helm.stage.on_canvas((1, 3)).center)
    assert pygame.image.tobytes(game.canvas, "RGB") == pygame.image.tobytes(expected, "RGB")
