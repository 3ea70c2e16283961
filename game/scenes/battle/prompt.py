"""The question over the table, with how to answer it."""

from game.art.lettering import Face
from game.art.palette import CREAM, DIM, RED
from game.rules.cast import Round, name_of
from game.scenes.battle.helm import Helm
from game.scenes.battle.layout import VIEWPORT
from game.scenes.battle.playback import Playback
from game.ui.bindings import with_keys
from game.ui.panels import Line, Note

_HINTED_ROUNDS = 2


def prompt_for(playback: Playback, helm: Helm) -> Note | None:
    decision, how, world = helm.orders.decision, with_keys(helm.orders.aiming.how), playback.world
    who = name_of(world, decision.actor)
    who = f"{who} (P{decision.seat + 1})" if len(playback.humans) > 1 else who
    lines = []
    if helm.warning or decision.prompt:
        lines.append(
            Line(helm.warning or f"{who}: {decision.prompt}", RED if helm.warning else CREAM, Face.BODY)
        )
    if decision.reaction:
        keys = [f"{with_keys('{PASS}')}: {helm.orders.passing.label}"] if helm.orders.passing else []
        keys.append(with_keys("{INSPECT}: a standing order for all its reactions"))
        lines.append(Line(". ".join(keys).upper(), DIM))
    elif world.the(Round).number <= _HINTED_ROUNDS or (len(playback.humans) > 1 and not lines):
        lines.append(Line(how.upper(), DIM) if lines else Line(f"{who}: {how}".upper(), CREAM))
    if not lines:
        return None
    note = Note(lines, 430)
    note.box.midtop = VIEWPORT.centerx, VIEWPORT.top + 3
    return note
