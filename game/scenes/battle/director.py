"""Turns events into gestures and effects, and says how long play should wait for each."""

from pygame import Rect

from game.art import effects as fx
from game.art.dice import DIE, THROW_LANDS, Throw
from game.art.lettering import Face, measure
from game.art.monsters import Animation
from game.art.palette import CREAM, CYAN, DIM, GOLD, GREEN, RED, Colour
from game.art.projection import RISE, Pixel, project_box, shifted
from game.engine.requests import Event
from game.engine.world import Entity
from game.field.battlefield import Lot
from game.rules import events as ev
from game.rules.cast import enemies_of
from game.rules.events import Stance, Style
from game.scenes.battle.stage import Stage

_SWING = 0.5  # seconds; the blow lands half-way
_FREEZE = 0.07
_GESTURES = {
    Style.BITE: Animation.BITE,
    Style.KICK: Animation.KICK,
    Style.STOMP: Animation.KICK,
    Style.TAIL_WHIP: Animation.TAIL,
    Style.GRAB: Animation.GRAB,
    Style.SQUEEZE: Animation.BITE,
    Style.THROW: Animation.TAIL,
    Style.GUST: Animation.GUST,
    Style.ERUPT: Animation.LEAP,
}
_SLASHES = (Style.CLAWS, Style.BITE, Style.KICK, Style.STOMP, Style.TAIL_WHIP)


class Director:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._signs: list[tuple[Rect, float]] = []  # where dice and captions are, and for how much longer
        self.frozen = 0.0  # seconds for which a hit stops the picture

    def update(self, dt: float) -> None:
        self._signs = [(box, left - dt) for box, left in self._signs if left > dt]

    def show(self, event: Event) -> float:
        """Start it. Returns the seconds before the rules may go on."""
        stage = self._stage
        if getattr(event, "figure", None) not in (None, *stage.actors):
            return 0.0  # it has yet to come on
        match event:
            case ev.TurnBegan(figure):
                self.frame(figure, *enemies_of(stage.world, figure))
                return 0.25
            case ev.Rolled():
                return self._roll(event)
            case ev.Moved(figure, gait):
                return self._set_off(figure, gait)
            case ev.Knocked(figure):
                stage.actors[figure].gait = None
            case ev.Charged(figure, element):
                stage.effects.add(fx.Charge(stage.actors[figure].muzzle, element))
            case ev.Attacked():
                return self._attack(event)
            case ev.Bombarded(figure, hit):
                heart = stage.heart_of(figure)
                stage.effects.add(fx.Airstrike(heart, hit=True) if hit else fx.Flak(heart))
                return fx.AIRSTRIKE_LANDS if hit else 0.1
            case ev.Damaged():
                return self._damage(event)
            case ev.Drained(figure, _, before, after):
                stage.effects.add(fx.Bleed(stage.heart_of(figure)))
                self._caption(figure, f"-{before - after}", RED, big=True)
                return 0.4
            case ev.Healed(figure, what, before, after):
                stage.effects.add(fx.Mend(stage.heart_of(figure)))
                self._caption(figure, f"{after - before:+} {what}", GREEN)
                return 0.3
            case ev.Collided(figure, obstacle):
                self._crash(figure, obstacle)
                return 0.12
            case ev.Posed(figure, stance):
                return self._pose(figure, stance)
            case ev.Locked(_, victim, label):
                self._caption(victim, f"{label}!", GOLD)
                return 0.4
            case ev.Released(holder, victim):
                stage.actors[holder].gait = stage.actors[victim].gait = None
            case ev.Battered():
                return self._batter(event)
            case ev.Defeated(figure):
                stage.actors[figure].perform(Animation.DIE, 0.9)
                stage.effects.add(fx.Dust(stage.actors[figure].ground, 5), delay=0.6)
                stage.camera.shake(4)
                self._caption(figure, "K.O.", GOLD, big=True)
                return 1.1
            case ev.Departed(figure, text):
                self._caption(figure, text, CREAM)
                return 0.4
            case ev.Entered(figure):
                self.frame(figure)
                stage.actors[figure].perform(Animation.ROAR, 0.9)
                stage.effects.add(fx.Shout(stage.actors[figure].muzzle), delay=0.2)
                return 0.9
            case ev.Scorched(figure, hazard):
                stage.effects.add(fx.Scald(stage.actors[figure].ground, hazard))
                return 0.4
            case ev.Spent(figure, what, before, after):
                self._caption(figure, f"{after - before:+} {what}", CYAN)
                return 0.2
            case ev.Noted(figure, text):
                self._caption(figure, text, CREAM)
                return 0.25
        return 0.0

    def frame(self, subject: Entity, *others: Entity) -> None:
        """Bring it into view with room for dice overhead, and the others too if they fit."""
        boxes = [self._stage.box_of(each).inflate(50, 36) for each in (subject, *others)]
        self._stage.camera.show(boxes[0].inflate(60, 44).move(0, -4), *boxes[1:])

    def _set_off(self, figure: Entity, gait: ev.Gait) -> float:
        actor = self._stage.actors[figure]
        actor.gait = gait
        if gait is not ev.Gait.TELEPORT:
            return 0.0
        self._stage.effects.add(fx.Warp(actor.ground))
        return 0.3

    def _roll(self, roll: ev.Rolled) -> float:
        stage, seconds = self._stage, 0.9 if roll.routine else 1.5
        if not roll.faces:
            self._caption(roll.figure, f"{roll.purpose}: no dice", DIM)
            return 0.3
        marks = [None if roll.need is None else face <= roll.need for face in roll.faces]
        caption = (
            roll.purpose if roll.need is not None or not roll.modifiers else f"{roll.purpose} {roll.result}"
        )
        size = (max((DIE + 2) * min(12, len(marks)), measure(caption.upper(), Face.SMALL)) + 8, DIE + 15)
        at = self._free_spot(shifted(stage.actors[roll.figure].box.midtop, (0, -22)), size, seconds)
        stage.signs.add(Throw(at, roll.faces, marks, caption, roll.sides, seconds))
        if roll.routine:
            return 0.16
        self.frame(roll.figure)
        return THROW_LANDS + 0.12

    def _attack(self, attack: ev.Attacked) -> float:
        stage, actor = self._stage, self._stage.actors[attack.attacker]
        self.frame(attack.target, attack.attacker)
        mark, facing = stage.heart_of(attack.target), actor.place.facing
        if attack.style is Style.BEAM:
            actor.perform(Animation.BLAST, 0.85)
            wide = mark if attack.hit else shifted(mark, (30 if mark[0] > actor.muzzle[0] else -30, 34))
            stage.effects.add(fx.Charge(actor.muzzle, attack.element, 0.25))
            stage.effects.add(fx.Beam(actor.muzzle, wide, attack.element, min(5, attack.power)), delay=0.25)
            lands = 0.34
        elif attack.style in (Style.ROAR, Style.PSYCHIC):
            actor.perform(Animation.ROAR, 0.9)
            roars = attack.style is Style.ROAR
            stage.effects.add(fx.Shout(actor.muzzle) if roars else fx.MindRay(actor.muzzle, mark), delay=0.15)
            lands = 0.7
        elif attack.style is Style.RAM:
            lands = 0.0
        else:
            actor.perform(_GESTURES.get(attack.style, Animation.STRIKE), _SWING)
            lands = _SWING / 2
            if attack.style is Style.GUST:
                stage.effects.add(fx.Gust(actor.chest, mark), delay=0.1)
            elif attack.style is Style.ERUPT:
                stage.effects.add(fx.Dust(actor.ground, 5))
                stage.camera.shake(4)
            elif attack.style in _SLASHES and attack.hit:
                stage.effects.add(fx.Slash(mark, attack.style.value, facing), delay=lands - 0.1)
        if not attack.hit:
            self._caption(
                attack.target, "Shaken off" if attack.style is Style.GRAB else "Miss", DIM, delay=lands
            )
        return lands + (0 if attack.hit else 0.25)

    def _damage(self, damage: ev.Damaged) -> float:
        stage, actor, lost = self._stage, self._stage.actors[damage.figure], damage.before - damage.after
        if not lost:
            stage.effects.add(fx.Deflect(actor.chest))
            stage.camera.shake(1.5)
            self._caption(damage.figure, f"-{damage.worn} defence", CYAN)
            return 0.22
        stage.effects.add(fx.Impact(actor.chest, min(10, lost + 1)))
        stage.camera.shake(min(7, 2.5 + lost / 2))
        actor.flash()
        actor.perform(Animation.HURT, 0.45)
        self.frozen = _FREEZE
        self._caption(damage.figure, f"-{lost}", GOLD, big=True)
        return 0.25

    def _crash(self, figure: Entity, obstacle: Entity | None) -> None:
        stage = self._stage
        stage.kick_up(stage.actors[figure].place.at, 4)
        stage.effects.add(fx.Impact(stage.heart_of(figure), 6))
        stage.camera.shake(6)
        self.frozen = _FREEZE
        if obstacle is not None and (lot := stage.world.find(obstacle, Lot)):
            stage.city.shake(lot.number)

    def _pose(self, figure: Entity, stance: Stance) -> float:
        actor = self._stage.actors[figure]
        if stance is Stance.PRONE:
            actor.perform(Animation.FALL, 0.45)
            self._stage.effects.add(fx.Dust(actor.ground, 4), delay=0.35)
        elif stance is Stance.UNDERGROUND:
            actor.perform(Animation.BURROW, 0.45)
            self._stage.kick_up(actor.place.at, 3)
        elif stance is Stance.SUBMERGED:
            self._stage.kick_up(actor.place.at, 4)
        elif stance is Stance.STANDING:
            actor.perform(Animation.RISE, 0.45)
            self._stage.kick_up(actor.place.at, 2)
        return 0.4

    def _batter(self, blow: ev.Battered) -> float:
        stage, lot = self._stage, self._stage.world.get(blow.building, Lot)
        stage.effects.add(fx.Impact(stage.heart_of(blow.building), min(10, blow.total)))
        if not blow.fell:
            stage.city.shake(lot.number)
            self._caption(blow.building, "It stands", DIM)
            return 0.25
        footprint, height = project_box(lot.building.footprint), lot.building.height
        stage.city.collapse(lot.number)
        stage.effects.add(fx.Collapse(footprint, round(height * RISE)))
        stage.ignite(shifted(footprint.center, (lot.number % 7 - 3, 2)), 3 if height >= 6 else 2)
        stage.camera.shake(4 + height / 3)
        return 0.45

    def _caption(
        self, entity: Entity, text: str, colour: Colour, *, big: bool = False, delay: float = 0
    ) -> None:
        face, (x, y) = Face.LARGE if big else Face.BODY, self._stage.heart_of(entity)
        at = self._free_spot((x, y - 20), (measure(text, face), face.capitals + 6), delay + 0.8)
        self._stage.signs.add(fx.Caption(at, text, colour, big), delay)

    def _free_spot(self, wanted: Pixel, size: Pixel, seconds: float) -> Pixel:
        """The nearest place above or below at which nothing else is being shown."""
        box, view = Rect((0, 0), size), self._stage.camera.view
        box.center = wanted
        taken = [other for other, _ in self._signs]
        tries = [box.move(0, step).clamp(view) for step in (*range(0, -80, -5), *range(5, 140, 5))]
        box = next((each for each in tries if each.collidelist(taken) < 0), box)
        self._signs.append((box, seconds))
        return box.center
