import math

import pygame
import pytest
from pygame import K_1, K_2, K_3, K_RETURN, K_TAB

from game.ai.players import thinkers_for
from game.engine.world import TABLE
from game.field.board import Board, Landscape
from game.rules.level.components import Creation, square_of
from game.rules.level.events import PawnsFought, PiecePlaced
from game.scenes.level.builder import Builder, kit_rows
from game.scenes.level.picker import Picker
from game.scenes.level.pilot import Pilot
from game.scenes.level.podium import PodiumScene
from game.scenes.level.scene import LevelScene
from game.scenes.level.setup import LevelSetupScene
from game.scenes.stack import Speed
from game.storage.boards import find_board, stock_board
from game.storage.records.showing import Archive, Showing
from game.systems.ai import Situation
from tests.scenes.level.arena import click_action, lineup_on

SMALL = {"width": "12", "height": "12", "characters": "1"}


def build(game, players=("human", "normal")):
    game.set_speed(Speed.INSTANT)
    game.stack.push(LevelScene(game.stack, lineup_on(stock_board("hopscotch"), players, "build", **SMALL)))
    game.until(lambda: game.top.helm)
    return game.top


def play_by_mouse(game, scene):
    """Clicks whatever the computer would have chosen."""
    adviser, stage = thinkers_for("level", ["normal"])[0], scene.playback.stage
    for _ in range(1500):
        if isinstance(game.top, PodiumScene):
            return
        if game.top is not scene:
            game.click(game.top.form.focused.box.center)
        elif (helm := scene.helm) is None:
            game.stack.update(0.1)
        elif isinstance(helm, Picker):
            game.click(stage.on_canvas(helm.chosen).center)
        else:
            choice = adviser(Situation(helm.world.copy(), helm.decision, 0))
            square = square_of(helm.world, choice.value) if choice.option == "attack" else choice.value
            if choice.option == "attack" or square in helm.routes:
                game.click(stage.on_canvas(square).center)
            elif not helm.actions()[-1].refusal:
                click_action(game, helm.actions()[-1].label)
            else:
                game.click(stage.on_canvas(next(iter(helm.routes))).center)
    raise AssertionError("The game never ended")


@pytest.mark.rule("UX-keys", "UX-replay")
def test_a_whole_game_from_creation_to_rematch_by_mouse(game):
    game.set_speed(Speed.INSTANT)
    game.stack.push(LevelSetupScene(game.stack))
    game.click_on(
        "scenario", "rules", "characters", "characters", *["width"] * 4, *["height"] * 3, "done", "play"
    )
    scene = game.top
    game.until(lambda: scene.helm)
    game.click(scene.playback.stage.on_canvas((5, 9)).center)
    game.until(lambda: scene.helm)
    click_action(game, "Finish it for me")
    game.until(lambda: game.top is not scene)
    built = scene.playback.world.the(Board)
    assert (built.width, built.height, built.at((5, 9))) == (12, 12, Landscape.BRICK)
    game.click_on("save", "A", "B", "Done", "OK", "play")
    assert find_board("ab").ground.rows == built.rows
    play_by_mouse(game, scene)
    assert any(isinstance(event, PawnsFought) for event in scene.playback.referee.log)
    (winner,) = scene.playback.referee.match.outcome.winners
    assert game.top.headline == ("RED WINS!", "BLUE WINS!")[winner]
    game.frames(10)
    game.click_on("Rematch")
    assert game.top.playback.world.the(Board) == built
    assert Archive.of(game.top.showing.record()).lineup.map.ground == built


@pytest.mark.rule("UX-keys", "UX-quick-start")
def test_a_quick_game_is_one_press_away_and_is_played_out_by_keys(game):
    game.set_speed(Speed.INSTANT)
    game.stack.push(LevelSetupScene(game.stack))
    game.press(K_RETURN)
    scene = game.top
    assert scene.lineup.options == {"characters": "3"}
    for _ in range(3000):
        if isinstance(game.top, PodiumScene):
            break
        if game.top is scene and scene.helm is None:
            game.stack.update(0.1)
        elif game.top is scene and isinstance(scene.helm, Pilot) and not scene.helm.posture.has_footing:
            game.press(pygame.K_DOWN, K_RETURN)
        else:
            game.press(K_RETURN)
    assert game.top.headline == "BLUE WINS!"


@pytest.mark.rule("UX-why-not")
def test_pieces_are_picked_turned_refused_and_placed_by_keys(game):
    scene = build(game, ("human", "human"))
    game.press(K_2)
    assert scene.helm.warning == "Place your start first"
    game.press(pygame.K_r, *[pygame.K_DOWN] * 5, K_RETURN)
    assert scene.helm.refusal == "It would stick out of the board"
    game.press(K_1, K_RETURN)
    assert scene.helm.decision.seat == 1
    assert scene.helm.refusal == "Something is already there"
    game.press(K_TAB, *[pygame.K_UP] * 3, K_RETURN)
    placed = [(event.kind, event.squares) for event in scene.playback.referee.log]
    assert placed == [
        (Landscape.BRICK, ((5, 11), (6, 11), (7, 11), (8, 11))),
        (Landscape.LADDER, ((6, 7), (6, 8), (6, 9))),
    ]
    game.press(K_3)
    game.until(lambda: game.top is not scene)
    game.press(K_RETURN)
    game.until(lambda: scene.helm)
    assert not scene.playback.world.has(TABLE, Creation)
    assert not isinstance(scene.helm, Builder)


def test_a_piece_is_taken_from_the_kit_by_mouse(game):
    scene = build(game)
    rows = kit_rows(scene.playback.layout.kit)
    game.click(next(row.center for piece, row in rows.items() if piece.kind is Landscape.START))
    game.point(scene.playback.stage.on_canvas((3, 0)).center)
    assert "top or bottom row" in scene.helm.refusal
    game.click(scene.playback.stage.on_canvas((3, 4)).center)
    first = next(event for event in scene.playback.referee.log if isinstance(event, PiecePlaced))
    assert (first.kind, first.squares) == (Landscape.START, ((3, 4),))


def test_the_kit_keeps_its_rows_when_a_kind_runs_out(game):
    scene = build(game)
    rows = kit_rows(scene.playback.layout.kit)
    spent, box = scene.helm.piece, next(piece for piece in rows if piece.kind is Landscape.BOX)
    game.click(scene.playback.stage.on_canvas((5, 5)).center)
    game.until(lambda: scene.helm)
    game.click(rows[box].center)
    assert scene.helm.piece == box
    game.click(rows[spent].center)
    assert scene.helm.piece == box


def test_the_piece_just_placed_draws_no_complaint_until_it_is_clicked_again(game):
    scene = build(game)
    spot = scene.playback.stage.on_canvas((5, 5)).center
    game.click(spot)
    game.until(lambda: scene.helm)
    assert scene.helm.refusal
    assert not scene.helm.complaint
    game.click(spot)
    assert scene.helm.complaint == "Something is already there"


def test_the_size_of_a_board_to_build_is_chosen_in_set_up(game):
    game.stack.push(LevelSetupScene(game.stack))
    game.click_on("scenario", "size", "play")
    board = game.top.playback.world.the(Board)
    assert (board.width, board.height) == (30, 20)


@pytest.mark.rule("UX-anim-speed")
@pytest.mark.parametrize("speed", list(Speed))
def test_the_screen_reaches_the_same_end_as_no_screen_at_all(game, speed):
    lineup = lineup_on(stock_board("scaffold"), ("normal",) * 3, seed=3)
    headless, _ = lineup.start()
    headless.play_out()
    game.set_speed(speed)
    scene = LevelScene(game.stack, lineup)
    game.stack.push(scene)
    for frame in range(5000):
        game.stack.update(0.1)
        if frame % 40 == 0:
            game.stack.draw(game.canvas)
        if game.top is not scene:
            break
    assert scene.playback.world == headless.match.world
    assert scene.playback.referee.log == headless.log


def test_the_scene_opens_on_a_saved_match_at_any_point(game):
    showing = Showing(lineup_on(stock_board("hopscotch"), ("normal", "normal"), "build", **SMALL))
    game.set_speed(Speed.INSTANT)
    records = []
    while showing.referee.match.outcome is None:
        showing.referee.advance(math.inf)
        records.append(showing.record())
    for record in records[:: len(records) // 4]:
        archive = Archive.of(record)
        scene = LevelScene(game.stack, Showing(archive.lineup, archive))
        game.stack.push(scene)
        game.frames()
        while game.top is scene:
            game.stack.update(0.1)
        assert scene.playback.world == showing.referee.match.world
    game.frames(10)
    game.click_on("Replay")
    while game.top.playing:
        game.stack.update(0.1)
    game.frames()
    assert game.top.picture.playback.world == showing.referee.match.world


def test_set_up_reaches_the_game_whole(game):
    game.stack.push(LevelSetupScene(game.stack))
    game.click_on(
        "board", "preset", *["add"] * 4, "remove@1", "player@2", "character@0", "portrait 3", "take"
    )
    game.click_on("play")
    lineup = game.top.lineup
    assert (lineup.map.ground.title, lineup.options) == ("Hourglass", {"characters": "10"})
    assert [seat.player for seat in lineup.seats] == ["human", "normal", "hard", "normal", "normal"]
    assert [seat.team for seat in lineup.seats] == [0, 1, 2, 3, 4]
    assert game.top.playback.stage.cast[0].name == "Kettle"


def test_a_broken_board_is_listed_with_its_cause_and_cannot_be_played(game, home):
    (home / "boards").mkdir(parents=True)
    (home / "boards" / "torn.tmx").write_text("<map")
    game.stack.push(setup := LevelSetupScene(game.stack))
    game.point(game.widget("board").box.center)
    game.press(pygame.K_LEFT)
    game.click_on("play")
    assert game.top is setup
    assert "torn.tmx" in game.widget("play").refusal
