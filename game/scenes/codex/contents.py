"""What the codex lists: each game's rules by topic, and the terms of the match in hand."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.errors import fold
from game.rules.catalogue import GAMES
from game.rules.codex import look_up
from game.rules.rulebook import Game, Setting
from game.rules.topics import chapter
from game.storage.lineup import Lineup

THIS_MATCH = "This match"


class Row(NamedTuple):
    topic: str
    rule: str
    title: str
    value: str = ""  # of an option


class Tab(NamedTuple):
    title: str
    game: Game[Any]
    rows: tuple[Row, ...]

    def searched(self, query: str) -> "Tab":
        """Only the rules that have every word, with those that have them in their title first."""
        words = fold(query).split("-")
        if not any(words):
            return self
        named = [row for row in self.rows if _has(words, row.title)]
        others = [row for row in self.rows if row not in named and _has(words, _all_words(row))]
        rows = [row._replace(topic="In the title") for row in named]
        return self._replace(rows=(*rows, *(row._replace(topic="In the text") for row in others)))


def tabs_for(lineup: Lineup[Any] | None) -> list[Tab]:
    games = [Tab(game.title, game, tuple(_rules_of(game))) for game in GAMES.values()]
    return games if lineup is None else [Tab(THIS_MATCH, lineup.rules, tuple(_terms_of(lineup))), *games]


def in_force(rule: str, lineup: Lineup[Any] | None) -> list[str]:
    """How the match has set each option that belongs to this rule."""
    if lineup is None:
        return []
    return [f"{each.label}: {_value(each, lineup)}" for each in lineup.rules.settings if each.rule == rule]


def _rules_of(game: Game[Any]) -> Iterator[Row]:
    for topic, rules in chapter(game.id).items():
        yield from (Row(topic, rule, look_up(rule).title) for rule in rules)


def _terms_of(lineup: Lineup[Any]) -> Iterator[Row]:
    scenario, settings = lineup.rules.scenario(lineup.scenario), lineup.rules.settings
    yield Row("Scenario", scenario.rule, scenario.title)
    changed = [each for each in settings if lineup.options.get(each.name, each.values[0]) != each.values[0]]
    for each in (*changed, *(each for each in settings if each not in changed)):
        topic = "Options changed" if each in changed else "Options as usual"
        yield Row(topic, each.rule, each.label, _value(each, lineup))


def _value(setting: Setting, lineup: Lineup[Any]) -> str:
    return lineup.options.get(setting.name, setting.values[0]).replace("_", " ")


def _all_words(row: Row) -> str:
    entry = look_up(row.rule)
    marks = f"{'ruling' * bool(entry.ruling)} {'stand-in' * entry.stand_in}"
    return f"{row.topic} {row.title} {entry.text} {entry.ruling} {row.rule} {marks}"


def _has(words: list[str], text: str) -> bool:
    folded = fold(text)
    return all(word in folded for word in words)
