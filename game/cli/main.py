"""The `kaiju` command."""

import argparse
import multiprocessing
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from game.cli import listing, odds, play, sheets, sim
from game.errors import InputError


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
    parser.set_defaults(run=play.open_title)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (play, sim, listing, odds, sheets):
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
    return status
