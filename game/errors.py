"""The one error that is the user's to mend, and help with wording it."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """Bad input. The message is shown as it is, so it names the place and the cause."""


def fold(name: str) -> str:
    """The form in which names are compared: case, width and the kind of separator do not matter."""
    return "-".join(
        unicodedata.normalize("NFKC", name).casefold().replace("_", " ").replace("-", " ").split()
    )


def pick_name(typed: str, known: Iterable[str], what: str) -> str:
    """The known name that the user meant, or an error with the nearest one as a hint."""
    names = {fold(name): name for name in known}
    if fold(typed) in names:
        return names[fold(typed)]
    nearest = get_close_matches(fold(typed), names, n=1)
    hint = f" Did you mean {names[nearest[0]]!r}?" if nearest else ""
    raise InputError(f"There is no {what} called {typed!r}.{hint} Choose from: {', '.join(names.values())}.")
