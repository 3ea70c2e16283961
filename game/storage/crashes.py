"""The report that is left when the game itself goes wrong."""

import platform
import traceback
from collections.abc import Sequence
from datetime import datetime

from game import __version__
from game.errors import InputError
from game.storage.home import create_file, user_folder


class CrashError(Exception):
    """The player has yet to be told. The message says where everything was put."""


def report_crash(error: BaseException, rescued: Sequence[str] = ()) -> CrashError:
    """`rescued` says what was being played, with its seed, and where it has been saved."""
    trace = "".join(traceback.format_exception(error))
    machine = f"Kaiju Matinee {__version__}, Python {platform.python_version()}, {platform.platform()}"
    report = "\n".join((machine, *rescued, "", trace)).encode(errors="replace")
    try:
        path = create_file(user_folder("crashes"), f"{datetime.now():%Y-%m-%d %H%M%S}", ".txt", report)
        where = f"A report is in {path}"
    except InputError as failure:
        where = f"{failure}\n{trace}"
    return CrashError("\n".join(("The game has crashed, and it is not your fault.", *rescued, where)))
