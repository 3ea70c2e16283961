#!/usr/bin/env python3
"""Runs the game from a checkout, installing it into .venv first when that is needed.

    python3 tools/run.py [ARGS]              the same as `kaiju ARGS`
    python3 tools/run.py test [PYTEST ARGS]  the tests, with no display or sound device

It uses only the standard library, and only syntax that Python 3.6 can parse.
"""

import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

OLDEST_PYTHON = (3, 11)

# This comes first because an old Python would trip over the annotations below.
if sys.version_info[:2] < OLDEST_PYTHON:
    sys.exit(
        f"Kaiju Matinee needs Python {OLDEST_PYTHON[0]}.{OLDEST_PYTHON[1]} or later, "
        f"and this is Python {sys.version_info[0]}.{sys.version_info[1]}. "
        "Install a newer one from python.org and run this command with it."
    )

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
INSTALLED = VENV / "launcher-installed"  # a fingerprint, then the extras that were installed
UNFINISHED = VENV / "launcher-unfinished"  # outlives an install only if that is cut short
LOCK = VENV / "launcher-lock"
INTERRUPTED_STATUS = 130


class SetupError(Exception):
    """The game cannot be installed. The message says what to do about it."""


def main(arguments: list[str]) -> NoReturn:
    testing = arguments[:1] == ["test"]
    try:
        ensure_installed({"test"} if testing else set())
    except SetupError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot set up {VENV}: {error}. Check that the folder is writable and the disk has room.")
    except KeyboardInterrupt:
        say("Interrupted. Run the same command again to finish installing.")
        sys.exit(INTERRUPTED_STATUS)
    if testing:
        os.chdir(ROOT)
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        for display in ("DISPLAY", "WAYLAND_DISPLAY"):
            os.environ.pop(display, None)
        hand_over(["-m", "pytest", *arguments[1:]])
    # -P keeps a game.py or a game folder in the caller's directory from being taken for ours.
    hand_over(["-P", "-m", "game", *arguments])


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def ensure_installed(extras: set[str]) -> None:
    if is_installed(extras):
        return
    VENV.mkdir(exist_ok=True)
    with install_lock():
        if not is_installed(extras):  # another launcher may have done it meanwhile
            install(extras | set(read_record()[1:]))


def read_record() -> list[str]:
    return INSTALLED.read_text(encoding="utf-8", errors="replace").split() if INSTALLED.is_file() else []


def is_installed(extras: set[str]) -> bool:
    record = read_record()
    return not UNFINISHED.exists() and record[:1] == [fingerprint()] and extras <= set(record[1:])


def fingerprint() -> str:
    """Changes with the requirements, with the checkout's place, and with the Python behind the venv."""
    facts = (ROOT / "pyproject.toml").read_bytes(), str(ROOT), venv_version()
    return hashlib.sha256(ascii(facts).encode()).hexdigest()


def venv_version() -> str | None:
    """None unless the venv has a Python that runs and is new enough."""
    return ask_venv(
        f"import sys; print(sys.version_info[:2]); "
        f"sys.exit(sys.prefix == sys.base_prefix or sys.version_info < {OLDEST_PYTHON})"
    )


def ask_venv(code: str) -> str | None:
    try:
        answer = subprocess.run(
            [str(PYTHON), "-P", "-c", code], stdin=subprocess.DEVNULL, capture_output=True
        )
    except OSError:
        return None
    return answer.stdout.decode(errors="replace") if answer.returncode == 0 else None


def install(extras: set[str]) -> None:
    say(f"Installing Kaiju Matinee into {VENV} ...")
    # pip takes a half-copied package for a whole one, so after an interruption nothing is trusted.
    is_sound = not UNFINISHED.exists() and venv_version() is not None
    UNFINISHED.touch()
    if not is_sound:
        make_venv()
    if ask_venv("import pip") is None and run_step([str(PYTHON), "-m", "ensurepip"]) != 0:
        raise missing_module("ensurepip")
    record = [fingerprint(), *sorted(extras)]
    target = f".[{','.join(sorted(extras))}]" if extras else "."
    status = run_step([str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "-e", target])
    if status == 0:
        INSTALLED.write_text("\n".join(record), encoding="utf-8")
    # When pip gives up by itself, offline for example, a venv that worked before is worth keeping.
    if status == 0 or (status > 0 and is_sound):
        UNFINISHED.unlink()
    if status != 0:
        raise SetupError(
            "pip could not install Kaiju Matinee; its reason is above. "
            "Installing needs an internet connection. Run the same command to try again."
        )


def make_venv() -> None:
    if importlib.util.find_spec("venv") is None:
        raise missing_module("venv")
    for entry in set(VENV.iterdir()) - {LOCK, UNFINISHED}:
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        else:
            entry.unlink()
    if run_step([sys.executable, "-m", "venv", "--without-pip", str(VENV)]) != 0:
        raise missing_module("venv")


def missing_module(name: str) -> SetupError:
    return SetupError(
        f"Cannot make {VENV}, because this Python has no working {name} module. "
        "On Debian and Ubuntu, run `sudo apt install python3-venv`; elsewhere, get Python from python.org."
    )


def run_step(command: list[str]) -> int:
    """Standard input and output are kept for the game."""
    return subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr)


@contextmanager
def install_lock() -> Iterator[None]:
    """One install at a time. The system lets go of the lock however its holder ends."""
    with LOCK.open("ab") as file:
        if not try_lock(file.fileno()):
            say("Waiting for another install to finish ...")
            while not try_lock(file.fileno()):
                time.sleep(0.1)
        yield


def try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def hand_over(arguments: list[str]) -> NoReturn:
    command = [str(PYTHON), *arguments]
    if sys.platform == "win32":
        # Windows cannot replace a process. Ctrl+C reaches the child too, which decides what it means.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main(sys.argv[1:])
