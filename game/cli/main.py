"""The `kaiju` command."""

import argparse
import multiprocessing
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from game import __version__
from game.cli import listing, maps, odds, play, replay, sheets, sim
from game.errors import InputError
from game.storage.crashes import CrashError, report_crash


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"kaiju: {message}. See `{self.prog} --help`.\n")


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    parser = _Parser(
        prog="kaiju",
        description="Giant monsters, dice and breakable cities. With no command, opens the game.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"Kaiju Matinee {__version__}")
    parser.set_defaults(run=play.open_title)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (play, replay, sim, listing, odds, sheets, maps):
        command = commands.add_parser(
            module.NAME, help=module.HELP, description=module.HELP, allow_abbrev=False
        )
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    parsed = parser.parse_args(arguments)
    try:
        status: int = parsed.run(parsed)
        sys.stdout.flush()
    except InputError as error:
        print(f"kaiju: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        print(f"kaiju: {error if isinstance(error, CrashError) else report_crash(error)}", file=sys.stderr)
        return 1
    return status
