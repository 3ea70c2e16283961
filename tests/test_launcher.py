"""tools/run.py, run for real on a toy checkout whose pip only keeps a log."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

LAUNCHER = Path(__file__).parent.parent / "tools" / "run.py"

PIP = """
import os, pathlib, sys, sysconfig, time
print("Collecting chatter")
with open("pip.log", "a") as log:
    print(*sys.argv[-2:], file=log)
packages = pathlib.Path(sysconfig.get_path("purelib"))
if os.environ.get("PIP_FATE") == "offline":
    sys.exit(1)
if os.environ.get("PIP_FATE") == "killed":
    (packages / "half_copied.py").touch()
    os.kill(os.getppid(), 9)
    sys.exit(1)
while os.environ.get("PIP_FATE") == "slow" and not os.path.exists("carry-on"):
    time.sleep(0.01)
(packages / "toy.pth").write_text(os.getcwd())
"""
PROGRAM = """
import json, os, sys
devices = [os.environ.get(name) for name in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER", "DISPLAY")]
print(json.dumps({"ran": __spec__.name, "args": sys.argv[1:], "cwd": os.getcwd(), "devices": devices}))
sys.exit(int(os.environ.get("STATUS", 0)))
"""


class Checkout:
    def __init__(self, folder):
        self.root, self.elsewhere = folder / "Kaiju Matinee", folder / "elsewhere"
        self.stand_ins = folder / "stand-ins"
        for path, text in {
            self.root / "tools" / "run.py": LAUNCHER.read_text(),
            self.root / "pyproject.toml": "# first",
            self.root / "game" / "__init__.py": "",
            self.root / "game" / "__main__.py": PROGRAM,
            self.stand_ins / "pip" / "__init__.py": "",
            self.stand_ins / "pip" / "__main__.py": PIP,
            self.stand_ins / "pytest.py": PROGRAM,
            self.elsewhere / "game.py": "raise SystemExit('this is the wrong game')",
        }.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)

    def start(self, *arguments, prelude="pass", **environment):
        script = (
            f"import runpy, sys; {prelude}; del sys.argv[0]; runpy.run_path(sys.argv[0], run_name='__main__')"
        )
        return subprocess.Popen(
            [sys.executable, "-c", script, self.root / "tools" / "run.py", *arguments],
            cwd=self.elsewhere,
            env=os.environ | {"PYTHONPATH": str(self.stand_ins), "PIP_NO_INDEX": "1"} | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def run(self, *arguments, **options):
        process = self.start(*arguments, **options)
        output, errors = process.communicate()
        return subprocess.CompletedProcess(arguments, process.returncode, output, errors)

    @property
    def installs(self):
        return (self.root / "pip.log").read_text().splitlines()


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path.resolve())


def test_first_run_installs_on_stderr_then_runs_the_game_where_the_caller_is(checkout):
    result = checkout.run("play", "--map", "my city.tmx", STATUS="7")

    seen = json.loads(result.stdout)
    assert (seen["ran"], seen["args"]) == ("game.__main__", ["play", "--map", "my city.tmx"])
    assert seen["cwd"] == str(checkout.elsewhere)
    assert result.returncode == 7
    assert "Collecting chatter" in result.stderr
    assert checkout.installs == ["-e ."]


def test_it_installs_again_only_when_the_requirements_change(checkout):
    checkout.run()
    assert checkout.run().stderr == ""
    assert checkout.installs == ["-e ."]

    (checkout.root / "pyproject.toml").write_text("# second")
    checkout.run()
    assert checkout.installs == ["-e .", "-e ."]


def test_tests_add_their_extra_once_and_run_from_the_root_without_devices(checkout):
    checkout.run()
    result = checkout.run("test", "-k", "dice", STATUS="5", SDL_VIDEODRIVER="x11", DISPLAY="unused")
    checkout.run()
    checkout.run("test")

    assert json.loads(result.stdout) == {
        "ran": "pytest",
        "args": ["-k", "dice"],
        "cwd": str(checkout.root),
        "devices": ["dummy", "dummy", None],
    }
    assert result.returncode == 5
    assert checkout.installs == ["-e .", "-e .[test]"]


@pytest.mark.skipif(sys.platform == "win32", reason="the parent of a venv's Python is a redirector there")
def test_an_interrupted_install_is_started_afresh(checkout):
    checkout.run()
    checkout.run("test", PIP_FATE="killed")
    assert list(checkout.root.rglob("half_copied.py"))

    assert checkout.run().returncode == 0
    assert not list(checkout.root.rglob("half_copied.py"))


def test_a_failed_install_says_so_and_leaves_a_working_game_alone(checkout):
    checkout.run()
    failed = checkout.run("test", PIP_FATE="offline")

    assert (failed.returncode, failed.stdout) == (1, "")
    assert "pip could not install" in failed.stderr
    assert checkout.run(PIP_FATE="offline").returncode == 0


def test_a_venv_that_lost_its_python_is_made_again(checkout):
    checkout.run()
    shutil.rmtree(checkout.root / ".venv" / ("Scripts" if sys.platform == "win32" else "bin"))

    assert checkout.run().returncode == 0


def test_a_venv_made_by_hand_keeps_what_it_has(checkout):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", checkout.root / ".venv"], check=True)
    (checkout.root / ".venv" / "debugger").touch()

    assert checkout.run().returncode == 0
    assert (checkout.root / ".venv" / "debugger").exists()


def test_a_moved_checkout_still_runs(checkout):
    checkout.run()
    checkout.root = checkout.root.rename(checkout.root.with_name("moved"))

    assert checkout.run().returncode == 0


def test_two_first_runs_at_once_share_one_install(checkout):
    first = checkout.start(PIP_FATE="slow")
    first.stderr.readline()
    second = checkout.start()
    notice = second.stderr.readline()
    (checkout.root / "carry-on").touch()
    first.communicate()
    second.communicate()

    assert notice.startswith("Waiting for another install")
    assert (first.returncode, second.returncode) == (0, 0)
    assert checkout.installs == ["-e ."]


@pytest.mark.parametrize(
    ("prelude", "advice"),
    [
        ("sys.version_info = (3, 9, 6)", "needs Python 3.11 or later, and this is Python 3.9"),
        ("sys.modules['venv'] = None", "sudo apt install python3-venv"),
    ],
)
def test_an_unfit_python_gets_a_plain_message(checkout, prelude, advice):
    result = checkout.run(prelude=prelude)

    assert (result.returncode, result.stdout) == (1, "")
    assert advice in result.stderr
    assert "Traceback" not in result.stderr


def test_a_python_without_ensurepip_gets_a_plain_message(checkout):
    shutil.rmtree(checkout.stand_ins / "pip")
    (checkout.stand_ins / "ensurepip.py").write_text("raise SystemExit(1)")
    result = checkout.run()

    assert result.returncode == 1
    assert "sudo apt install python3-venv" in result.stderr
