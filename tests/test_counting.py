import pytest

from game.rules.counting import counted


@pytest.mark.parametrize(
    ("count", "noun", "words"),
    [(1, "die", "1 die"), (2, "die", "2 dice"), (0, "point", "0 points"), (1, "point", "1 point")],
)
def test_a_noun_agrees_with_its_number(count, noun, words):
    assert counted(count, noun) == words
