"""Nothing is lost: not to a kill, a full disk, an unwritable folder or a second copy of the game."""

import errno
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.errors import InputError
from game.storage.home import user_folder
from game.storage.monsters import own_monsters, save_monster
from game.storage.records.shelf import Autosaver, game_to_continue, save_game, saved_games
from game.storage.records.showing import load_showing
from game.storage.sheets import read_sheet
from tests.records.matches import finished, played_to, questions, showing_of, state
from tests.storage.test_sheets import keep

pytestmark = pytest.mark.rule("UX-autosave")

# Each worker is forked from one that has already done its imports, so that many can be killed quickly.
KILLER = """
import os, signal, sys, time
from game.storage.monsters import own_monsters, save_monster
from game.storage.records.shelf import Autosaver, save_game
from tests.records.matches import played_to, showing_of
showing, [filed] = played_to(showing_of("level"), 5), own_monsters()[0]
for round in range(25):
    workers = []
    for _ in range(2):
        if not (pid := os.fork()):
            saver = Autosaver()
            while True:
                saver.save(showing), save_monster(filed, filed), save_game(showing), saver.finish()
        workers.append(pid)
    time.sleep(0.01 + round * 0.002)
    for pid in workers:
        os.kill(pid, signal.SIGKILL)
        assert os.waitpid(pid, 0)[1] == signal.SIGKILL
"""


def autosave(showing):
    saver = Autosaver()
    saver.save(showing)
    saver.finish()
    return saver.trouble


def test_ten_autosaves_are_kept_and_the_newest_is_the_one_to_continue():
    showing = showing_of("level")
    mine = save_game(showing)
    newer = user_folder("autosaves") / "from-the-future.kaiju"
    for number, _ in enumerate(questions(showing)):
        autosave(showing)
        newer.write_bytes(b"not ours to judge")
        if number == 12:
            break
    assert [save.automatic for save in saved_games() if save.label] == [True] * 10 + [False]
    assert (mine.exists(), newer.exists()) == (True, True)
    assert state(load_showing(game_to_continue())) == state(showing)
    autosave(finished(showing))
    assert game_to_continue() is None


def test_a_long_match_does_not_push_an_unfinished_one_off_the_shelf():
    left, over, long = played_to(showing_of("invasion"), 2), showing_of("destroy"), showing_of("level")
    for showing in (showing_of("invasion"), left, over, finished(showing_of("destroy")), *[long] * 12):
        autosave(showing)
    saves = saved_games()
    assert [save.label.game for save in saves] == ["level"] * 10 + ["invasion"]
    assert state(load_showing(saves[-1].path)) == state(left)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_two_copies_killed_again_and_again_as_they_save_leave_everything_whole():
    filed = save_monster(read_sheet(keep("gravok.toml")))
    first = save_game(showing_of("invasion"))
    content = first.read_bytes()
    subprocess.run([sys.executable, "-c", KILLER], cwd=Path(__file__).parents[2], check=True)
    saves = saved_games()
    assert len(saves) > 2
    assert all(load_showing(save.path).referee.match.request for save in saves)
    assert (first.read_bytes(), own_monsters()) == (content, ([filed], []))


def test_a_full_disk_gives_a_warning_and_leaves_earlier_files_whole(monkeypatch, home):
    showing, filed = played_to(showing_of("level"), 3), save_monster(read_sheet(keep("gravok.toml")))
    for _ in range(10):
        autosave(showing)
    before = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}

    def full(handle):
        os.ftruncate(handle, 10)
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    assert "No space" in autosave(showing)
    for write in (
        lambda: save_game(showing),
        lambda: save_monster(replace(filed, tours={"invasion": 1}), filed),
    ):
        with pytest.raises(InputError, match="No space"):
            write()
    assert {path: path.read_bytes() for path in home.rglob("*") if path.is_file()} == before


def test_an_unwritable_folder_gives_a_warning(home):
    home.parent.mkdir(exist_ok=True)
    home.write_text("a file where the folder should be")
    assert "could not be written" in autosave(showing_of("level"))
    assert saved_games() == []


def test_what_a_killed_copy_left_half_written_is_cleared_away_later():
    autosave(showing := showing_of("level"))
    stale, fresh = (user_folder("autosaves") / f".{name}.part" for name in ("stale", "fresh"))
    stale.touch(), fresh.touch()
    os.utime(stale, (time.time() - 90_000,) * 2)
    autosave(showing)
    assert (stale.exists(), fresh.exists()) == (False, True)
