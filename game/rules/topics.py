"""How the codex is arranged: a chapter for each game, and in it a topic for each kind of rule."""

from functools import cache

from game.rules.codex import books

# A rule's topic goes by the first word of its id that is listed here.
_WORDS = {
    "Monsters": "build attributes attribute stat stats derived class monster sample minor natural",
    "Dice": "check dice test pool contest ties critical resolution extra to",
    "Setting up": "setup create map table measure bases",
    "Turns": "turn round action free activation initiative upkeep time surprise recovery enter",
    "Moving": "move speed footing push gravity edge climb leap leaping wade altitude flying swimming "
    "tunneling overlap blocking rear stand floundering",
    "Attacking": "attack assault combat brawl strike melee hit ram block slam trip trample",
    "Shooting": "blast lock range sight cover bombard",
    "Wrestling": "grab hold hurl throw piledriver shove escape entangle forced object",
    "Damage": "damage death armor dazed defeat absorb collision knock knockback knockdown prone fall",
    "The city": "building terrain hazard fire ruins landmark bunker",
    "Powers": "power weakness immunity regeneration teleport atomic",
    "Armies": "army military force reinforce transport command order formation",
    "Units": "unit ability weapon",
    "Upgrades": "upgrade tech wonder",
    "Civilians": "civilian crowd panic",
    "Items": "item box",
    "Careers": "mp kaiju retreat",
    "Scenarios": "scenario victory alliance allies cradle desert doomsday idol meltdown rampage versus",
    "Optional rules": "option options variant",
}
_TOPICS = {word: topic for topic, words in _WORDS.items() for word in words.split()}
_OTHER = "Other rules"


def topic_of(rule: str) -> str:
    return next((_TOPICS[word] for word in rule.split("-")[1:] if word in _TOPICS), _OTHER)


@cache
def chapter(game: str) -> dict[str, tuple[str, ...]]:
    """The ids of a game's rules, by topic."""
    rules = books().get(game, {})
    topics = {topic: tuple(rule for rule in rules if topic_of(rule) == topic) for topic in (*_WORDS, _OTHER)}
    return {topic: ids for topic, ids in topics.items() if ids}
