"""Turns each event into acting and effects, and says how long play waits for it."""

from game.art.dice import Throw
from game.art.effects.signs import Caption
from game.art.level.effects import Banner, Boom, Frost, Ghost, Puff, Scald, Smack, Sparkle, Updraught
from game.art.level.pixels import box_of
from game.art.level.puppet import Gait, Gesture
from game.art.level.teams import TEAMS
from game.art.palette import CREAM, CYAN, GOLD, GREEN, RED, Colour
from game.art.projection import Pixel
from game.engine.requests import Event
from game.engine.world import Entity
from game.field.board import Square
from game.rules.cast import seat_of
from game.rules.level import events as ev
from game.rules.level.answers import Pace
from game.rules.level.components import Activation, square_of
from game.rules.level.surroundings import Surroundings
from game.scenes.level.stage import Stage
from game.scenes.level.words import score_of

_GAITS = {Pace.WALK: Gait.WALK, Pace.CLIMB: Gait.CLIMB, Pace.FALL: Gait.FALL}


class Director:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._add = stage, stage.effects.add

    def call_up(self, seat: int) -> float:
        """Tell the people at the screen whose go it is."""
        self._add(Banner(f"{TEAMS[seat].name.upper()}'S TURN", TEAMS[seat].colour, 0.65))
        return 0.4

    def call_on(self, figure: Entity, text: str) -> None:
        """Its owner has a say in somebody else's turn."""
        colour = TEAMS[seat_of(self._stage.world, figure)].colour
        self._add(Caption(self._over(figure, 40), text.upper(), colour, big=True, seconds=1.2))

    def show(self, event: Event) -> float:
        """Returns the seconds for which play should wait."""
        for show in (self._show_building, self._show_motion, self._show_items, self._show_harm):
            if (seconds := show(event)) is not None:
                return seconds
        return 0.0

    def _show_building(self, event: Event) -> float | None:
        match event:
            case ev.PiecePlaced(squares=squares):
                self._set_down(*squares)
                return 0.25
            case ev.BrickLaid(figure=figure, square=square):
                self._reach(figure, square)
                self._set_down(square)
                return 0.3
        return None

    def _show_motion(self, event: Event) -> float | None:
        stage = self._stage
        match event:
            case ev.PawnEntered(figure=figure, square=square):
                stage.show(square)
                stage.puppets[figure].act(Gesture.APPEAR)
                self._add(Sparkle(box_of(square).center, TEAMS[seat_of(stage.world, figure)].colour))
                return 0.3
            case ev.PawnActivated(figure=figure, steps=steps):
                stage.show(square_of(stage.world, figure))
                self._add(Throw(self._over(figure, 32), (steps,), (None,), "", seconds=0.75))
                return 0.42
            case ev.PawnStepped() if event.start != event.end:
                self._step(event)
                return 0.0
            case ev.PawnShoved(figure=figure, start=start, end=end):
                stage.puppets[figure].go(start, end, Gait.SHOVED, lands=True)
                self._add(Puff(box_of(start).center, 7))
                stage.camera.shake(1.5)
                return 0.0
            case ev.PawnSkipped(figure=figure):
                stage.show(square_of(stage.world, figure))
                stage.puppets[figure].act(Gesture.FLINCH)
                self._say(figure, "BRRR!", CYAN)
                return 0.5
            case ev.GravityFlipped(down=down):
                stage.turn_over()
                stage.camera.shake(5)
                for puppet in stage.puppets.values():
                    puppet.act(Gesture.TUMBLE)
                self._add(Updraught(down))
                self._add(Banner("UPSIDE DOWN!" if down < 0 else "RIGHT WAY UP!", CYAN, 1.0))
                return 0.95
        return None

    def _show_items(self, event: Event) -> float | None:
        stage = self._stage
        match event:
            case ev.BoxBumped(figure=figure, box=box, item=item):
                stage.jolt(box, -stage.down * (6 if item else 2))
                stage.puppets[figure].act(Gesture.SQUASH)
                if item is None:
                    self._say(figure, "THUNK", CREAM)
                    return 0.15
                top = box[0], box[1] - stage.down
                stage.jolt(top, -stage.down * 14)
                self._add(Sparkle(box_of(top).center))
                return 0.3
            case ev.ItemGrabbed(figure=figure, item=item, square=square):
                self._add(Sparkle(box_of(square).center))
                self._say(figure, f"{item.label}!", GOLD)
                return 0.3
            case ev.BombLit(figure=figure, square=square):
                self._reach(figure, square)
                return 0.4
            case ev.BombsBurst(bombs=bombs, blasted=blasted):
                stage.show(bombs[0])
                stage.camera.shake(6)
                for bomb in bombs:
                    self._add(Boom(box_of(bomb).center, tuple(box_of(each).topleft for each in blasted)))
                return 0.3
            case ev.GunFired(figure=figure, direction=direction, path=path):
                stage.puppets[figure].act(Gesture.LUNGE, direction)
                if path:
                    stage.show(path[-1])
                    self._add(Frost(self._over(figure, 0), box_of(path[-1]).center))
                return 0.25
            case ev.PawnFrozen(figure=figure) | ev.PawnThawed(figure=figure):
                self._add(Sparkle(self._over(figure, 0), CYAN))
                self._say(figure, "FROZEN!" if isinstance(event, ev.PawnFrozen) else "Thawed", CYAN)
                return 0.4
            case ev.PawnRevived(by=by):
                self._add(Sparkle(self._over(by, 0), GREEN))
                self._say(by, "1 UP!", GREEN)
                return 0.5
        return None

    def _show_harm(self, event: Event) -> float | None:
        stage = self._stage
        match event:
            case ev.PawnsFought(attacker=attacker, defender=defender, faces=faces, totals=totals):
                self._reach(attacker, square_of(stage.world, defender))
                self._reach(defender, square_of(stage.world, attacker))
                at = (
                    (self._over(attacker, 0)[0] + self._over(defender, 0)[0]) // 2,
                    self._over(attacker, -42)[1],
                )
                lit = (
                    (None, None) if totals[0] == totals[1] else (totals[0] > totals[1], totals[0] < totals[1])
                )
                self._add(Throw(at, faces, lit, score_of(event).upper(), seconds=1.3))
                if event.wounded is None:
                    self._add(Caption(self._over(defender, 18), "CLANG!", CREAM, seconds=0.7), 0.4)
                return 0.6
            case ev.HpChanged(figure=figure, before=before, after=after):
                self._say(figure, f"{after - before:+} HP", GREEN if after > before else RED)
                if after < before:
                    stage.puppets[figure].act(Gesture.FLINCH)
                    stage.camera.shake(3)
                    self._add(Smack(self._over(figure, 0)))
                return 0.3
            case ev.PawnDied(figure=figure, square=square):
                puppet, at = stage.puppets[figure], box_of(square).center
                stage.show(square)
                stage.camera.shake(4)
                self._add(Ghost(at, puppet.character, puppet.seat, stage.down), 0.15)
                burnt = Surroundings.of(stage.world).is_pit(square)
                puppet.act(Gesture.VANISH)
                self._add(Scald(at, stage.down) if burnt else Puff(at, 14))
                self._add(Caption(self._over(figure, 34), "TOAST!" if burnt else "K.O.!", GOLD, big=True))
                return 0.6
        return None

    def _step(self, step: ev.PawnStepped) -> None:
        stage, around = self._stage, Surroundings.of(self._stage.world, step.figure)
        activation = stage.world.the(Activation)
        gait = _GAITS.get(step.pace) or (Gait.RISE if activation.rises and activation.steps else Gait.PEAK)
        lands = gait not in (Gait.WALK, Gait.CLIMB) and around.gives_footing(step.end)
        stage.puppets[step.figure].go(step.start, step.end, gait, lands=lands)
        stage.show(step.end)
        if step.pace is Pace.JUMP:
            self._add(Puff(self._over(step.figure, -7)))
        if lands and gait is Gait.FALL:
            self._add(Puff(box_of(step.end).move(0, 7 * stage.down).center), 0.12)

    def _set_down(self, *squares: Square) -> None:
        self._stage.show(squares[0])
        self._stage.camera.shake(1.2)
        for square in squares:
            self._stage.jolt(square, -4)
            self._add(Puff(box_of(square).midbottom))

    def _reach(self, figure: Entity, square: Square) -> None:
        x, y = square_of(self._stage.world, figure)
        self._stage.puppets[figure].act(Gesture.LUNGE, (square[0] - x, square[1] - y))

    def _over(self, figure: Entity, pixels: int) -> Pixel:
        return box_of(square_of(self._stage.world, figure)).move(0, -pixels * self._stage.down).center

    def _say(self, figure: Entity, text: str, colour: Colour) -> None:
        self._add(Caption(self._over(figure, 16), text, colour, seconds=0.75))
