"""Numbers in sentences."""

_PLURALS = {"die": "dice"}


def counted(count: int, noun: str) -> str:
    return f"{count} {noun if count == 1 else _PLURALS.get(noun, noun + 's')}"
