"""What happened, in words."""

from collections.abc import Iterable, Iterator

from game.art.level.teams import TEAMS
from game.engine.requests import Event
from game.engine.world import Entity, World
from game.rules.cast import name_of, seat_of
from game.rules.events import Modified, RoundBegan, TurnBegan
from game.rules.level import events as ev
from game.rules.level.answers import Pace
from game.rules.level.harm import PIT

_VERBS = {Pace.WALK: "walks", Pace.CLIMB: "climbs", Pace.JUMP: "jumps", Pace.FALL: "falls"}
_DEATHS = {
    PIT: "drops into the pit",
    "SGL-option-flip-kills": "finds the pit overhead",
    "SGL-enter-explode": "has no room, and bursts",
}


class LogLine(Modified, frozen=True):
    text: str
    seat: int | None
    faces: tuple[int, ...] = ()
    heading: bool = False
    routine: bool = False  # only for the full log


def score_of(fight: ev.PawnsFought) -> str:
    """Such as "3+1 beats 2"."""
    attack, defence = (
        f"{face}+{total - face}" if total != face else str(face)
        for face, total in zip(fight.faces, fight.totals, strict=True)
    )
    lead = fight.totals[0] - fight.totals[1]
    return f"{attack} {'beats' if lead > 0 else 'loses to' if lead < 0 else 'ties'} {defence}"


def log_lines(world: World, events: Iterable[Event]) -> Iterator[LogLine]:
    """A run of like steps is one line."""
    last: LogLine | None = None
    for event in events:
        subject, text = _describe(world, event)
        if not text or (last and last.routine and last.text == text):
            continue
        faces = (event.steps,) if isinstance(event, ev.PawnActivated) else ()
        last = LogLine(
            text,
            None if subject is None else seat_of(world, subject),
            event.faces if isinstance(event, ev.PawnsFought) else faces,
            isinstance(event, RoundBegan | TurnBegan),
            isinstance(event, ev.PawnStepped),
            rule=event.rule,
            modifiers=event.modifiers if isinstance(event, Modified) else (),
        )
        yield last


def _describe(world: World, event: Event) -> tuple[Entity | None, str]:
    def team(player: Entity) -> str:
        return TEAMS[seat_of(world, player)].name

    def does(figure: Entity, deed: str) -> tuple[Entity, str]:
        return figure, f"{name_of(world, figure)} {deed}"

    match event:
        case RoundBegan(number=number):
            return None, f"Round {number}"
        case TurnBegan(figure=player):
            return player, f"{team(player)}'s turn"
        case ev.PiecePlaced(player=player, kind=kind, squares=squares):
            name = kind.name.lower()
            return player, f"{team(player)} places a {name}" + f" {len(squares)} long" * (len(squares) > 1)
        case ev.BuilderPassed(player=player):
            return player, f"{team(player)} passes"
        case ev.BoardFinished():
            return None, "The board is built"
        case ev.PawnEntered(figure=figure):
            return does(figure, "enters")
        case ev.PawnActivated(figure=figure, steps=steps):
            return does(figure, f"rolls {steps}")
        case ev.PawnStepped(figure=figure, pace=pace) if pace in _VERBS:
            return does(figure, _VERBS[pace])
        case ev.PawnShoved(figure=figure, by=by):
            return does(
                by, f"{'pushes' if event.rule == 'SGL-push-basic' else 'displaces'} {name_of(world, figure)}"
            )
        case ev.BoxBumped(figure=figure, item=item):
            return does(figure, f"bumps a box: {item.label if item else 'nothing'}")
        case ev.ItemGrabbed(figure=figure, item=item, returned=returned):
            return does(
                figure, f"swaps {returned.label} for {item.label}" if returned else f"grabs {item.label}"
            )
        case ev.GravityFlipped(down=down):
            return None, f"Gravity now pulls {'down' if down > 0 else 'up'}"
        case ev.PawnsFought(attacker=attacker, defender=defender):
            return does(attacker, f"attacks {name_of(world, defender)}: {score_of(event)}")
        case ev.HpChanged(figure=figure, before=before, after=after):
            return does(figure, f"{'heals' if after > before else 'is hurt'}: {after} HP left")
        case ev.PawnDied(figure=figure, dropped=dropped):
            leaving = f", leaving {dropped.label}" if dropped else ""
            return does(figure, _DEATHS.get(event.rule, "is knocked out") + leaving)
        case ev.PawnRevived(figure=figure):
            return does(figure, "is back from the grave")
        case ev.BrickLaid(figure=figure):
            return does(figure, "lays a brick")
        case ev.BombLit(figure=figure):
            return does(figure, "lights a bomb")
        case ev.BombsBurst(bombs=bombs):
            return None, "The bomb goes off" if len(bombs) == 1 else f"{len(bombs)} bombs go off"
        case ev.GunFired(figure=figure, hit=hit):
            return does(figure, "fires at nobody" if hit is None else f"shoots {name_of(world, hit)}")
        case ev.PawnFrozen(figure=figure):
            return does(figure, "is frozen")
        case ev.PawnSkipped(figure=figure):
            return does(figure, "is too cold to move")
        case ev.PawnThawed(figure=figure):
            return does(figure, "thaws")
    return None, ""
