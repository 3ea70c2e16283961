"""Turns events into gestures and effects, and says how long play should wait for each."""

from pygame import Rect

from game.art import effects as fx
from game.art.monsters import Animation
from game.art.palette import CREAM, CYAN, DIM, GOLD, GREEN, RED
from game.art.projection import INCH, RISE, project, project_box, shifted
from game.engine.requests import Event
from game.engine.world import Entity
from game.field.battlefield import Battlefield, Lot
from game.rules import events as ev
from game.rules.cast import Unit, rivals_of
from game.rules.events import Stance, Style
from game.scenes.battle import blows
from game.scenes.battle.banners import Banners
from game.scenes.battle.signs import Signs
from game.scenes.battle.stage import Stage

_FREEZE = 0.07
_ABOUT_ANYBODY = (ev.TurnBegan, ev.Rolled)  # these are shown for a force too, which is not on the table


class Director:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._signs, self.banners = stage, Signs(stage), Banners()
        self._caption = self._signs.caption
        self.frozen = 0.0  # seconds for which a hit stops the picture

    def update(self, dt: float) -> None:
        self._signs.update(dt)
        self.banners.update(dt)

    def show(self, event: Event) -> float:
        """Start it. Returns the seconds before the rules may go on."""
        actors, figure = self._stage.actors, getattr(event, "figure", None)
        if figure is not None and figure not in actors and not isinstance(event, _ABOUT_ANYBODY):
            return 0.0
        seconds = self._show(event)
        # There are many units, and what befalls one can play on while the next has its go.
        return seconds / 3 if figure in actors and actors[figure].is_unit else seconds

    def _show(self, event: Event) -> float:
        stage = self._stage
        match event:
            case ev.TurnBegan(figure):
                world = stage.world
                rivals = rivals_of(world, figure)
                stage.frame(figure, *sorted(rivals, key=lambda each: world.has(each, Unit)))
                return 0.25
            case ev.Rolled():
                return self._signs.roll(event)
            case ev.Moved(figure, gait):
                return self._set_off(figure, gait)
            case ev.Knocked(figure):
                stage.actors[figure].gait = None
            case ev.Charged(figure, element):
                stage.effects.add(fx.Charge(stage.actors[figure].muzzle, element))
            case ev.Attacked():
                return self._attack(event)
            case ev.Launched():
                return self._launch(event)
            case ev.Burst(at, radius, label):
                stage.camera.show(Rect(project(at), (0, 0)).inflate(160, 160))
                stage.effects.add(fx.Explosion(project(at), radius * INCH, event.element))
                stage.camera.shake(min(8, 3 + radius))
                self._signs.caption_at(project(at), label, GOLD)
                return 0.6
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
                for each in {holder, victim} & stage.actors.keys():
                    stage.actors[each].gait = None
            case ev.Battered():
                return self._batter(event)
            case ev.Lowered(building):
                stage.effects.add(fx.Dust(stage.box_of(building).midtop, 5))
                stage.camera.shake(4)
                return 0.3
            case ev.Defeated(figure):
                return self._defeat(figure)
            case ev.Departed(figure, text):
                self._caption(figure, text, CREAM)
                return 0.4
            case ev.Entered(figure) if stage.actors[figure].is_unit:
                stage.kick_up(stage.actors[figure].place.at, 2)
                return 0.1
            case ev.Entered(figure):
                return self._roar(figure)
            case ev.Revealed(figure, power):
                self._caption(figure, f"{power}!", GOLD, big=True, delay=0.3)
                stage.effects.add(fx.Reveal(stage.heart_of(figure)))
                return self._roar(figure) + 0.3
            case ev.Scorched(figure, hazard):
                stage.effects.add(fx.Scald(stage.actors[figure].footing, hazard))
                return 0.4
            case ev.Spent(figure, what, before, after):
                self._caption(figure, f"{after - before:+} {what}", CYAN)
                return 0.2
            case ev.Noted(figure, text):
                self._caption(figure, text, CREAM)
                return 0.25
            case ev.Announced(text, at, headline):
                if at is not None:
                    stage.camera.show(Rect(project(at), (0, 0)).inflate(200, 140).move(0, -40))
                return self.banners.announce(text) if headline else 0.0
            case ev.OrderDrawn(order):
                return self.banners.draw_lots(stage.world, order)
        return 0.0

    def _roar(self, figure: Entity) -> float:
        stage = self._stage
        stage.frame(figure)
        stage.actors[figure].perform(Animation.ROAR, 0.9)
        stage.effects.add(fx.Shout(stage.actors[figure].muzzle), delay=0.2)
        return 0.9

    def _defeat(self, figure: Entity) -> float:
        stage, actor = self._stage, self._stage.actors[figure]
        actor.perform(Animation.DIE, 0.9)
        if actor.is_unit:
            stage.effects.add(fx.Explosion(actor.chest, 6))
            stage.camera.shake(2)
        else:
            stage.effects.add(fx.Dust(actor.footing, 5), delay=0.6)
            stage.camera.shake(4)
            self._caption(figure, "K.O.", GOLD, big=True)
        return 1.1

    def _set_off(self, figure: Entity, gait: ev.Gait) -> float:
        actor = self._stage.actors[figure]
        actor.gait = gait
        if gait is not ev.Gait.TELEPORT:
            return 0.0
        self._stage.effects.add(fx.Warp(actor.footing))
        return 0.3

    def _attack(self, attack: ev.Attacked) -> float:
        stage = self._stage
        stage.frame(attack.target, attack.attacker)
        mark = stage.heart_of(attack.target)
        if not attack.hit and attack.style in blows.RANGED:
            wide = stage.box_of(attack.target).width
            mark = shifted(mark, (wide if mark[0] > stage.heart_of(attack.attacker)[0] else -wide, wide + 4))
        lands = blows.strike(
            stage, attack.attacker, mark, attack.style, attack.element, attack.power, hit=attack.hit
        )
        if not attack.hit:
            self._caption(
                attack.target, "Shaken off" if attack.style is Style.GRAB else "Miss", DIM, delay=lands
            )
        return lands + (0.25 if not attack.hit and not stage.world.has(attack.attacker, Unit) else 0)

    def _launch(self, launch: ev.Launched) -> float:
        stage, mark = self._stage, project(launch.at)
        across = 2 * round(launch.radius * INCH) + 90
        stage.camera.show(
            Rect(mark, (0, 0)).inflate(across, across), stage.box_of(launch.attacker).inflate(40, 40)
        )
        reach = launch.radius * INCH
        lands = blows.strike(stage, launch.attacker, mark, launch.style, launch.element, 3, reach=reach)
        if reach and launch.style not in (Style.SPRAY, Style.PULSE):
            element = "goo" if launch.style is Style.GOO else launch.element
            stage.effects.add(fx.Explosion(mark, reach, element), lands)
        if launch.aimed_at not in (None, launch.at):
            self._signs.caption_at(mark, "Wide!", DIM, delay=lands)
        return lands + 0.15

    def _damage(self, damage: ev.Damaged) -> float:
        stage, actor, lost = self._stage, self._stage.actors[damage.figure], damage.before - damage.after
        if not lost:
            stage.effects.add(fx.Deflect(actor.chest))
            stage.camera.shake(1.5)
            self._caption(damage.figure, f"-{damage.worn} defence" if damage.worn else "No harm", CYAN)
            return 0.22
        stage.effects.add(fx.Impact(actor.chest, min(10, lost + 1)))
        stage.camera.shake(1.5 if actor.is_unit else min(7, 2.5 + lost / 2))
        actor.flash()
        actor.perform(Animation.HURT, 0.45)
        self.frozen = 0.0 if actor.is_unit else _FREEZE
        self._caption(damage.figure, f"-{lost}", GOLD, big=not actor.is_unit)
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
            self._stage.effects.add(fx.Dust(actor.footing, 4), delay=0.35)
        elif stance is Stance.UNDERGROUND:
            actor.perform(Animation.BURROW, 0.45)
            self._stage.kick_up(actor.place.at, 3)
        elif stance is Stance.SUBMERGED:
            self._stage.kick_up(actor.place.at, 4)
        elif stance is Stance.STANDING and not actor.is_unit:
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
        building = stage.world.the(Battlefield).standing.get(blow.building, lot.building)
        footprint, height = project_box(building.footprint), building.height
        stage.city.collapse(lot.number)
        stage.effects.add(fx.Collapse(footprint, round(height * RISE)))
        stage.ignite(shifted(footprint.center, (lot.number % 7 - 3, 2)), 3 if height >= 6 else 2)
        stage.camera.shake(4 + height / 3)
        return 0.45
