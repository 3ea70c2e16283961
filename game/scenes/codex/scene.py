"""The codex: games along the top, topics and rules down the side, and the chosen rule in full."""

from typing import Any

from pygame import Rect, Surface

from game.art.lettering import Face, measure, write, write_paragraph, write_to_fit
from game.art.palette import CREAM, DIM, EDGE, FAINT, GOLD, INK, PANEL
from game.art.projection import Pixel
from game.rules.codex import look_up
from game.scenes.codex.contents import THIS_MATCH, Row, Tab, in_force, tabs_for
from game.scenes.codex.page import draw_legend, draw_marks, draw_page
from game.scenes.naming import NameScene
from game.scenes.stack import Scene, SceneStack
from game.storage.lineup import Lineup
from game.ui.bindings import with_keys
from game.ui.intents import Clicked, Command, Intent, Pointed, Scrolled, Typed
from game.ui.panels import CLOSE, WARM, draw_close, draw_heading, draw_panel
from game.ui.scrolling import ScrollingList

_SEARCH = Rect(330, 3, 220, 17)
_TABS = Rect(4, 27, 632, 18)
_TOPICS = Rect(4, 48, 126, 297)
_RULES = Rect(133, 48, 206, 297)
_PAGE = Rect(342, 48, 294, 297)
_LONGEST_QUERY = 24
_KEYS = "{UP}, {DOWN}: rule.   {LEFT}, {RIGHT}: topic.   {NEXT}: game.   {CONFIRM}: letters to search with"


class CodexScene(Scene):
    typing = True

    def __init__(self, stack: SceneStack, rule: str = "", lineup: Lineup[Any] | None = None) -> None:
        """Without a line-up, it takes that of the match that is open beneath, if any."""
        super().__init__(stack)
        self._lineup = lineup or stack.lineup
        self._all = self.tabs = tabs_for(self._lineup)
        self.query, self._place = "", 0
        self._list = ScrollingList(_RULES, len(self.tab.rows))
        self._topics = ScrollingList(_TOPICS, len(self._topic_names))
        self._turn_to(rule)

    @property
    def tab(self) -> Tab:
        return self.tabs[self._place]

    @property
    def row(self) -> Row | None:
        return self.tab.rows[self._list.chosen] if self.tab.rows else None

    def rule_at_hand(self) -> str:
        return self.row.rule if self.row else ""

    def handle(self, intent: Intent) -> None:
        match intent:
            case Command.BACK if self.query:
                self._search("")
            case Command.BACK | Command.CODEX:
                self.close()
            case Typed(text):
                self._search((self.query + "".join(filter(str.isprintable, text))).lstrip())
            case Command.ERASE:
                self._search(self.query[:-1])
            case Command.CONFIRM | Command.INSPECT:
                self._ask_for_words()
            case Command.NEXT | Command.PREVIOUS:
                self._open_tab((self._place + (1 if intent is Command.NEXT else -1)) % len(self.tabs))
            case Command.LEFT | Command.RIGHT:
                self._open_topic(self._topics.chosen + (1 if intent is Command.RIGHT else -1))
            case Clicked(at):
                self._click(at)
            case Pointed() | Scrolled() | Command():
                self._list.handle(intent)
        self._follow_with_topic()

    def draw(self, canvas: Surface) -> None:
        canvas.fill(INK)
        draw_heading(canvas, "THE CODEX", self.tab.game.title)
        draw_close(canvas)
        draw_panel(canvas, _SEARCH, WARM if self.query else PANEL, GOLD if self.query else EDGE)
        words = f"{self.query}_" if self.query else "Type to search"
        write_to_fit(canvas, words, _SEARCH.inflate(-10, 0), CREAM if self.query else FAINT)
        for tab, box in zip(self.tabs, self._tab_boxes(), strict=True):
            chosen = tab is self.tab
            draw_panel(canvas, box, *((WARM, GOLD) if chosen else (PANEL, EDGE)))
            colour = GOLD if chosen else CREAM if tab.rows else FAINT
            write_to_fit(canvas, self._label(tab), box.inflate(-4, 0), colour, "centre")
        self._topics.draw(canvas, self._draw_topic)
        self._list.draw(canvas, self._draw_row)
        if row := self.row:
            draw_page(canvas, _PAGE, row.rule, in_force(row.rule, self._lineup), self.tab.game.stand_in)
        else:
            draw_panel(canvas, _PAGE)
            write_paragraph(canvas, "No rule here has those words.", _PAGE.inflate(-16, -16), DIM)
        write(canvas, with_keys(_KEYS).upper(), (6, 350), DIM, Face.SMALL, width=500)
        draw_legend(canvas, (526, 350))

    @property
    def _topic_names(self) -> list[str]:
        return list(dict.fromkeys(row.topic for row in self.tab.rows))

    def _label(self, tab: Tab) -> str:
        return f"{tab.title} {len(tab.rows)}" if self.query else tab.title

    def _tab_boxes(self) -> list[Rect]:
        widths = [measure(tab.title) for tab in self.tabs]
        spare, left, boxes = (_TABS.width + 3 - sum(widths)) // len(widths), _TABS.x, []
        for width in widths:
            boxes.append(Rect(left, _TABS.y, width + spare - 3, _TABS.height))
            left += width + spare
        return boxes

    def _draw_topic(self, canvas: Surface, box: Rect, place: int) -> None:
        colour = GOLD if place == self._topics.chosen else CREAM
        write_to_fit(canvas, self._topic_names[place], box.inflate(-6, 0), colour)

    def _draw_row(self, canvas: Surface, box: Rect, place: int) -> None:
        row, chosen = self.tab.rows[place], self.row
        if place and self.tab.rows[place - 1].topic != row.topic:
            canvas.fill(EDGE, (box.x, box.y, box.width, 1))
        colour = GOLD if row is chosen else CREAM if chosen and row.topic == chosen.topic else FAINT
        end = box.right - 20
        if row.value:
            at = (box.right - 2, box.y + 5)
            end = write(canvas, row.value.upper(), at, colour, Face.SMALL, align="right", width=100).left - 3
        else:
            draw_marks(canvas, look_up(row.rule), (box.right - 6, box.centery))
        write_to_fit(canvas, row.title, Rect(box.x + 3, box.y, end - box.x - 3, box.height), colour)

    def _click(self, at: Pixel) -> None:
        if CLOSE.collidepoint(at):
            self.close()
        elif _SEARCH.collidepoint(at):
            self._ask_for_words()
        elif (topic := self._topics.place_at(at)) is not None:
            self._open_topic(topic)
        elif (tab := Rect(at, (1, 1)).collidelist(self._tab_boxes())) >= 0:
            self._open_tab(tab)
        else:
            self._list.handle(Clicked(at))

    def _ask_for_words(self) -> None:
        self.stack.push(NameScene(self.stack, "SEARCH FOR", self.query, _LONGEST_QUERY, self._search))

    def _search(self, query: str) -> None:
        rule, self.query = self.rule_at_hand(), query[:_LONGEST_QUERY]
        self.tabs = [tab.searched(self.query) for tab in self._all]
        # With nothing here, the same game's chapter comes before another's.
        nearest = sorted(self.tabs, key=lambda tab: (tab is not self.tab, tab.game is not self.tab.game))
        self._open_tab(self.tabs.index(next((tab for tab in nearest if tab.rows), self.tab)))
        if not self.query:
            self._turn_to(rule)

    def _open_tab(self, place: int) -> None:
        self._place = place
        self._list = ScrollingList(_RULES, len(self.tab.rows))
        self._topics = ScrollingList(_TOPICS, len(self._topic_names))

    def _open_topic(self, place: int) -> None:
        if names := self._topic_names:
            self._list.bring_to_top([row.topic for row in self.tab.rows].index(names[place % len(names)]))

    def _turn_to(self, rule: str) -> None:
        for place, tab in enumerate(self.tabs):
            rules = [row.rule for row in tab.rows]
            if rule in rules and tab.title != THIS_MATCH:
                self._open_tab(place)
                self._open_topic(self._topic_names.index(tab.rows[rules.index(rule)].topic))
                self._list.choose(rules.index(rule))
        self._follow_with_topic()

    def _follow_with_topic(self) -> None:
        if self.row:
            self._topics.choose(self._topic_names.index(self.row.topic))


def open_codex(stack: SceneStack) -> None:
    """At the rule that the top scene is showing. If it is open already, it closes."""
    if opened := next((scene for scene in stack.scenes if isinstance(scene, CodexScene)), None):
        opened.close()
    else:
        stack.push(CodexScene(stack, stack.top.rule_at_hand()))
