"""The rules' messages, as a screen shows them."""

import re

_RULE_ID = re.compile(r" \([A-Z]{3}-[a-z0-9-]+\)")


def without_rule_ids(message: str) -> str:
    """They are of use on the command line, and noise on screen."""
    return _RULE_ID.sub("", message)
