import pytest

from game.cli.main import main


@pytest.fixture
def kaiju(capsys):
    """Runs the command, and gives its status, output and errors."""

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as leaving:
            status = leaving.code
        return status, *capsys.readouterr()

    return run
