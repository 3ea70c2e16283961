"""Events in words, for the log."""

from game.engine.requests import Event
from game.engine.world import Entity, World
from game.field.battlefield import Battlefield, Lot
from game.rules import events as ev
from game.rules.cast import name_of
from game.rules.codex import look_up
from game.rules.events import Stance, Style

_POSES = {
    Stance.PRONE: "falls prone",
    Stance.STANDING: "is up again",
    Stance.GUARDING: "goes on guard",
    Stance.SUBMERGED: "dives",
    Stance.UNDERGROUND: "digs in",
    Stance.AIRBORNE: "stays aloft",
    Stance.CLINGING: "clings to the wall",
    Stance.INSIDE: "takes shelter",
    Stance.PANICKED: "panics",
}


def title_of(world: World, entity: Entity) -> str:
    if (lot := world.find(entity, Lot)) is None:
        return name_of(world, entity)
    kind = world.the(Battlefield).standing.get(entity, lot.building).kind.replace("_", " ") or "building"
    return lot.building.landmark or f"the {kind}"


def subject_of(event: Event) -> Entity | None:
    """The figure in whose colour it is written."""
    return next(
        (getattr(event, role) for role in ("figure", "attacker", "holder") if hasattr(event, role)), None
    )


def describe(world: World, event: Event) -> str:
    """One line, or nothing if the lines round it say it all."""
    sentence = _sentence(world, event)
    return sentence[:1].upper() + sentence[1:]


def _sentence(world: World, event: Event) -> str:
    def name(entity: Entity) -> str:
        return title_of(world, entity)

    match event:
        case ev.RoundBegan(number):
            return f"Round {number}"
        case ev.TurnBegan(figure):
            return f"{possessive(name(figure))} turn"
        case ev.Rolled(figure, purpose, _, result, None):
            wanted = "" if event.against is None else f" against {event.against}"
            return f"{purpose} ({name(figure)}): {result if wanted else result or 'no effect'}{wanted}"
        case ev.Rolled(_, purpose, _, result, need):
            way = "more" if event.over else "less"
            return f"{purpose}, {need} or {way}: {result} success{'es' * (result != 1)}"
        case ev.Moved(figure, gait, inches):
            return f"{name(figure)} moves {inches:.1f} in ({gait.value})" if inches else ""
        case ev.Charged(figure, element, charges):
            return f"{name(figure)} charges its {element} to {charges}"
        case ev.Attacked(attacker, target, _, Style.GRAB, hit):
            return f"{name(attacker)} grabs {name(target)}" if hit else f"{name(target)} shakes off the grab"
        case ev.Attacked(attacker, target, label, _, hit):
            return f"{name(attacker)} {'hits' if hit else 'misses'} {name(target)} with {label}"
        case ev.Bombarded(figure, hit):
            return f"The army scores a hit on {name(figure)}" if hit else ""
        case ev.Damaged(figure, total, defence, worn, before, after):
            harms = [f"-{before - after}"] * (after < before) + [f"defence -{worn}"] * bool(worn)
            return f"{total} against {defence}: {name(figure)} {', '.join(harms) or 'is unhurt'}"
        case ev.Drained(figure, cause, before, after):
            return f"{name(figure)} loses {before - after} to {cause} ({max(0, after)} left)"
        case ev.Healed(figure, what, before, after):
            return f"{name(figure)} heals: {what} {before} to {after}"
        case ev.Knocked(figure, inches):
            return f"{name(figure)} is knocked back {inches:g} in" if inches else ""
        case ev.Collided(figure, obstacle):
            return f"{name(figure)} crashes {'down' if obstacle is None else f'into {name(obstacle)}'}"
        case ev.Posed(figure, stance):
            return f"{name(figure)} {_POSES.get(stance, f'is {stance.value}')}"
        case ev.Locked(holder, victim, label, strength):
            return f"{name(holder)} locks {name(victim)} in a {label} of strength {strength}"
        case ev.Released(holder, victim):
            return f"{name(victim)} is free of {name(holder)}"
        case ev.Battered(building, 0, 0, True):
            return f"{name(building)} is flattened"
        case ev.Battered(building, total, strength, fell):
            return f"{total} against {strength} {'flattens' if fell else 'only shakes'} {name(building)}"
        case ev.Defeated(figure, by):
            return f"Defeated: {name(figure)}" if by is None else f"{name(by)} defeats {name(figure)}"
        case ev.Entered(figure):
            return f"{name(figure)} enters the fight"
        case ev.Scorched(figure, hazard):
            return f"{name(figure)} is caught in the {hazard}"
        case ev.Spent(figure, what, before, after):
            verb = "gets back" if after > before else "parts with"
            return f"{name(figure)} {verb} {abs(after - before)} {what} ({after} left)"
        case ev.Noted(figure, text) | ev.Departed(figure, text):
            return f"{name(figure)} {text}"
        case ev.Launched(attacker, at, label):
            astray = event.aimed_at and event.aimed_at.distance(at)
            return f"{name(attacker)} uses {label}" + (
                f", which lands {astray:.1f} in wide" if astray else ""
            )
        case ev.Burst(label=text) | ev.Announced(text):
            return text
        case ev.Revealed(figure, power):
            return f"{name(figure)} reveals {power}!"
        case ev.OrderDrawn(order):
            return f"The order is {', '.join(map(name, order))}"
        case ev.Lowered(building, before, after):
            return f"{name(building)} crumbles from {before:g} in to {after:g} in"
    return look_up(event.rule).title


def verdicts(roll: ev.Rolled) -> list[tuple[int, bool | None]]:
    """Every die, extra ones too, and whether it is a success where each is judged by itself."""
    need, faces = roll.need, roll.throws[0].faces
    return [(face, None if need is None else face >= need if roll.over else face <= need) for face in faces]


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"
