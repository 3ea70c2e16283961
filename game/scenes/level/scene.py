"""A game of Super Game Level, from the first piece to the last fall."""

from collections import deque
from collections.abc import Sequence

import pygame
from msgspec.structs import replace
from pygame import Surface

from game.art.lettering import Face, write
from game.art.level import marks
from game.art.level.pixels import SQUARE
from game.art.level.teams import TEAMS
from game.art.palette import DIM, EDGE, GOLD, INK, Colour
from game.audio.cues import Music
from game.engine.decisions import Choice, Decision
from game.engine.requests import Event
from game.engine.world import TABLE
from game.field.board import Square
from game.rules.cast import enemies_of, on_table
from game.rules.level.answers import END, FIRE, REVIVE
from game.rules.level.book import BUILD, READY_MADE
from game.rules.level.components import Activation, Creation, square_of
from game.rules.level.routes import threatened_by
from game.scenes.level.advice import Advice, draw_advice, square_advice
from game.scenes.level.builder import Builder, draw_kit
from game.scenes.level.charm import CharmScene
from game.scenes.level.helm import NOWHERE, Helm
from game.scenes.level.keeping import BuiltScene
from game.scenes.level.log import LatestLines, log_scene
from game.scenes.level.picker import Picker
from game.scenes.level.pilot import Pilot
from game.scenes.level.playback import Playback
from game.scenes.level.podium import PodiumScene
from game.scenes.level.status import TOP_BUTTONS, draw_status, draw_top_strip
from game.scenes.level.team_panels import draw_team_panels
from game.scenes.match import MatchScene
from game.scenes.stack import SceneStack
from game.storage.lineup import Lineup
from game.storage.records.replay import Replay
from game.storage.records.showing import Showing
from game.tiled.boards import BoardMap
from game.tiled.scenery import Scenery
from game.ui.bindings import with_keys
from game.ui.intents import DIRECTIONS, PANS, Clicked, Command, Dragged, Intent, Pointed, Scrolled

_PAN_PIXELS = 16
_EDGE_PIXELS, _EDGE_SPEED = 10, 260  # the pointer scrolls the board from this near its edge
_DEAF_SECONDS = 0.25  # after a skip, so that a double press never answers the next question
_REPEAT_SECONDS = 0.07  # the same key sooner than this is being held, not tapped
_CURTAIN_SECONDS = 1.0
_WATCHING = "Click or {CONFIRM} skips ahead.  {PAN} looks round"
_CONTROLS = (
    "Click a marked square to go there, or step with the {ARROWS}. {PASS} and then a direction jumps. "
    "{PAN} plans a longer route, and {CONFIRM} follows it or ends the move. Each action shows its key, and "
    "{UNDO} takes a move back. {THREAT} shows the threats and {HINT} a hint. The wheel or a right drag "
    "looks round. {COMMANDS} lists every command."
)


class LevelScene(MatchScene[BoardMap]):
    music = Music.LEVEL

    def __init__(self, stack: SceneStack, match: Lineup[BoardMap] | Showing[BoardMap] | Replay) -> None:
        super().__init__(stack, match)
        self.playback = Playback(self.showing, stack.preferences, stack.sound)
        self._helm: Helm | None = None
        self._builder: Builder | None = None
        self._latest, self._pointer = LatestLines(), NOWHERE
        self._typed_ahead: deque[Command] = deque(maxlen=6)
        self._last_key: tuple[Command | None, float] = (None, 0.0)
        self._deaf_until = self._over_for = 0.0
        self.threats: set[Square] | None = None  # None while they are hidden
        self.hinted: Square | None = None

    @property
    def helm(self) -> Helm | None:
        """Whatever is taking a human's answer just now."""
        helm = self._helm if self._helm and self._helm.decision is self.playback.question else None
        return helm.aiming or helm if isinstance(helm, Pilot) else helm

    @property
    def team_colours(self) -> Sequence[Colour]:
        return [team.colour for team in TEAMS]

    def rule_at_hand(self) -> str:
        options = self.helm.decision.open_options if self.helm else ()
        return options[0].rule if options else ""

    def handle(self, intent: Intent) -> None:
        playback, helm, camera = self.playback, self.helm, self.playback.stage.camera
        if isinstance(intent, Pointed | Command):
            self._pointer = intent.at if isinstance(intent, Pointed) else NOWHERE
        elif isinstance(intent, Clicked):
            boxes = (*TOP_BUTTONS.items(), (Command.LOG, playback.layout.latest))
            intent = next((key for key, box in boxes if box.collidepoint(intent.at)), intent)
        match intent:
            case Command.BACK if helm and helm.back():
                pass
            case Command.AGAIN if isinstance(helm, Builder):
                helm.handle(intent)
            case _ if self.handle_common(intent):
                pass
            case Command.DELEGATE:
                playback.delegate()
            case Command.THREAT:
                self.threats = self._threatened() if self.threats is None else None
                self.tell("Threats hidden" if self.threats is None else "Where your foes could strike next")
            case Scrolled() | Dragged():
                camera.steer(intent, _PAN_PIXELS)
            case Command() if intent in PANS and not isinstance(helm, Pilot | Builder):
                camera.steer(intent, _PAN_PIXELS)
            case Command() if (
                helm is None and self._steering and (intent in DIRECTIONS or intent is Command.PASS)
            ):
                self._type_ahead(intent)
            case Clicked() | Command.CONFIRM | Command.PASS if helm is None:
                playback.skip()
                self._deaf_until = self._seconds + _DEAF_SECONDS
            case Clicked() | Command.CONFIRM | Command.PASS if self._seconds < self._deaf_until:
                pass
            case _ if helm is not None:
                helm.handle(intent)

    def update(self, dt: float) -> None:
        playback = self.playback
        self._scroll_at_the_edge(dt)
        playback.update(dt)
        super().update(dt)
        if playback.just_built:
            playback.just_built = False
            self.stack.push(BuiltScene(self.stack, playback.starting_board))
        elif (question := playback.question) and not self.helm:
            self._ask(question)
        if playback.referee.match.outcome is not None and self.live:
            self._over_for += dt * min(playback.rate, 10)
            if self._over_for > _CURTAIN_SECONDS:
                self.stack.push(PodiumScene(self, playback, self._play_again))

    def draw(self, canvas: Surface) -> None:
        playback, helm = self.playback, self.helm
        stage, layout = playback.stage, playback.layout
        canvas.fill(INK)
        pygame.draw.rect(canvas, EDGE, layout.viewport.inflate(2, 2), 1)
        canvas.set_clip(layout.viewport)
        stage.draw_board(canvas)
        if helm:
            for square in self.threats or ():
                marks.draw_hazard(canvas, stage.on_canvas(square), 0)
            helm.draw_under(canvas)
        stage.draw_cast(canvas)
        if helm:
            helm.draw_over(canvas)
        if helm and self.hinted:
            marks.draw_brackets(canvas, stage.on_canvas(self.hinted), GOLD, self._seconds)
        stage.effects.draw(canvas, stage.camera.origin)
        canvas.set_clip(None)
        draw_top_strip(canvas, playback, self.stack.preferences.computer_speed.name, self._pointer)
        draw_team_panels(canvas, playback)
        self._draw_right_column(canvas)
        keys = helm.keys if helm else Pilot.keys if self._steering else _WATCHING if self.live else ""
        at = layout.keys.centerx, layout.keys.y + 2
        write(canvas, with_keys(keys).upper(), at, DIM, Face.SMALL, align="centre", width=canvas.width - 4)
        super().draw(canvas)

    def rewound(self) -> None:
        self._helm = None
        self._typed_ahead.clear()
        self.playback.rewound()

    def open_log(self, title: str, events: Sequence[Event]) -> None:
        self.stack.push(log_scene(self.stack, self.playback.world, events, title))

    def controls(self) -> str:
        return _CONTROLS

    def show_hint(self, choice: Choice) -> None:
        world, question, value = self.playback.world, self.showing.question, choice.value
        assert question is not None
        label = next(option.label for option in question.options if option.id == choice.option)
        if isinstance(value, int):
            value = square_of(world, value) if on_table(world, value) else None
        self.hinted = value if isinstance(value, tuple) and choice.option != FIRE else None
        self.tell(f"Hint: {label}{', as marked' * bool(self.hinted)}", GOLD)

    def _threatened(self) -> set[Square]:
        world, question = self.playback.world, self.showing.question
        foes = enemies_of(world, question.actor) if question and not world.has(TABLE, Creation) else ()
        return {square for foe in foes for square in threatened_by(world, foe)}

    def _draw_right_column(self, canvas: Surface) -> None:
        playback, helm, world, layout = self.playback, self.helm, self.playback.world, self.playback.layout
        pointed, latest = square_advice(world, playback.stage.square_at(self._pointer)), layout.latest
        if creation := world.find(TABLE, Creation):
            draw_kit(canvas, layout.kit, world, creation.seat, None)
        else:
            draw_status(canvas, playback, helm)
        if helm:
            helm.draw_panels(canvas)
        elif creation:
            latest = latest.union(layout.actions)
        elif playback.acting in playback.humans:  # the panels stay put between one answer and the next
            draw_advice(canvas, layout.advice, pointed or Advice())
            if self._helm and self._steering:
                self._helm.draw_actions(canvas)
        elif pointed:
            draw_advice(canvas, layout.advice, pointed)
            latest = latest.union(layout.actions)
        else:
            latest = layout.commentary
        self._latest.draw(canvas, latest, world, playback.referee.log)

    @property
    def _steering(self) -> bool:
        """A human's character is between two of its steps."""
        activation = self.playback.world.find(TABLE, Activation)
        piloted = self._helm.decision.actor if isinstance(self._helm, Pilot) else None
        return (
            activation is not None and activation.figure == piloted and activation.steps < activation.rolled
        )

    def _type_ahead(self, key: Command) -> None:
        last, when = self._last_key
        if key is not last or self._seconds - when > _REPEAT_SECONDS:
            self._typed_ahead.append(key)
        self._last_key = key, self._seconds

    def _ask(self, question: Decision) -> None:
        playback, first = self.playback, question.options[0]
        self.hinted, self.threats = None, None if self.threats is None else self._threatened()
        if question.passing != END or not self._steering:
            self._typed_ahead.clear()
        if playback.world.has(TABLE, Creation):
            self._helm = self._builder = Builder(playback, question, self._builder)
        elif question.passing == END:
            self._helm = Pilot(playback, question)
        elif first.id == REVIVE:
            self.stack.push(CharmScene(self.stack, playback, question))
            return
        else:
            self._helm = Picker(playback, question, first)
        if self._pointer != NOWHERE:
            self._helm.handle(Pointed(self._pointer))
        while self._typed_ahead and (helm := self.helm):
            helm.handle(self._typed_ahead.popleft())
            if helm.warning:
                self._typed_ahead.clear()

    def _scroll_at_the_edge(self, dt: float) -> None:
        camera, (x, y) = self.playback.stage.camera, self._pointer
        calm = camera.viewport.inflate(-2 * _EDGE_PIXELS, -2 * _EDGE_PIXELS)
        if self.helm and camera.viewport.collidepoint(x, y) and not calm.collidepoint(x, y):
            way = (x >= calm.right) - (x < calm.left), (y >= calm.bottom) - (y < calm.top)
            camera.pan((round(way[0] * _EDGE_SPEED * dt), round(way[1] * _EDGE_SPEED * dt)))

    def _play_again(self) -> None:
        """On the same board, even one that was built."""
        if self.lineup.scenario == BUILD.id:
            built = BoardMap(self.playback.starting_board, Scenery((SQUARE, SQUARE), ()))
            self.lineup = replace(self.lineup, scenario=READY_MADE.id, map=built)
        self.rematch()
