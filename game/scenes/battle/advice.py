"""What the battle screen says while a human decides: the odds, the rule, or the reason why not."""

from pygame import Rect, Surface

from game.art.lettering import Face, write, write_paragraph
from game.art.palette import CREAM, DIM, GOLD, RED
from game.art.projection import Pixel
from game.engine.decisions import Option
from game.field.battlefield import Battlefield
from game.field.figures import Place, gap_inches, range_inches
from game.field.regions import Region
from game.rules.cast import enemies_of
from game.rules.codex import look_up
from game.rules.targets import Targets
from game.scenes.battle.layout import ODDS_PANEL, VIEWPORT
from game.scenes.battle.odds_panel import draw_forecast, workings
from game.scenes.battle.orders import Orders
from game.scenes.battle.words import title_of
from game.ui.panels import Line, Note

_TEXT = Rect(ODDS_PANEL.x + 4, ODDS_PANEL.y + 14, ODDS_PANEL.width - 8, ODDS_PANEL.height - 16)


def draw_summary(canvas: Surface, orders: Orders) -> None:
    """Fill the odds panel."""
    world, option, actor = orders.world, orders.option, orders.decision.actor
    heading, aside = option.label, ""
    if isinstance(option.aim, Targets) and orders.target is not None:
        heading = f"{option.label} at {title_of(world, orders.target)}"
        aside = f"{range_inches(world, actor, orders.target):.1f} IN"
    right = write(
        canvas, aside, (ODDS_PANEL.right - 4, ODDS_PANEL.y + 4), DIM, Face.SMALL, align="right"
    ).left
    write(canvas, heading.upper(), (_TEXT.x, ODDS_PANEL.y + 4), GOLD, Face.SMALL, width=right - _TEXT.x - 3)
    if orders.forecast is not None:
        draw_forecast(canvas, ODDS_PANEL, orders.forecast)
    elif orders.refusal:
        write_paragraph(canvas, orders.refusal, _TEXT, RED, Face.SMALL)
    elif isinstance(option.aim, Region) and orders.route is not None:
        write(canvas, f"{orders.route.cost:.1f} of {option.aim.allowance:.0f} inches", (_TEXT.x, _TEXT.y + 1))
        write_paragraph(canvas, _arrival(orders), _TEXT.move(0, 15).clip(_TEXT), DIM, Face.SMALL)
    else:
        write(canvas, option.note or option.label, (_TEXT.x, _TEXT.y + 1), width=_TEXT.width)
        write(canvas, "ENTER TO CONFIRM", (_TEXT.x, _TEXT.y + 18), DIM, Face.SMALL)


def _arrival(orders: Orders) -> str:
    assert orders.route is not None
    world, actor, end = orders.world.copy(), orders.decision.actor, orders.route.way[-1]
    world.change(actor, Place, at=end)
    ground = f"Ends on {world.the(Battlefield).terrain_at(end).value}"
    gaps = {enemy: gap_inches(world, actor, enemy) for enemy in enemies_of(world, actor)}
    if not gaps:
        return ground
    nearest = min(gaps, key=gaps.__getitem__)
    return f"{ground}, with a gap of {max(0, gaps[nearest]):.1f} in to {title_of(world, nearest)}"


def explanation(option: Option, refusal: str) -> Note:
    entry = look_up(option.rule)
    lines = [
        Line(option.label, GOLD, Face.BODY),
        Line(refusal, RED, Face.BODY),
        Line(entry.text, CREAM, Face.BODY),
    ]
    return Note(lines, 330)


def draw_explanation(canvas: Surface, note: Note, above: Pixel) -> None:
    note.box.midbottom = above
    note.box.clamp_ip(VIEWPORT.inflate(-4, -4))
    note.draw(canvas)


def draw_workings(canvas: Surface, orders: Orders, keep_clear: list[Rect]) -> None:
    """In whichever corner of the view hides least of what matters."""
    if orders.forecast is None:
        return
    note, room = Note(workings(orders.forecast), ODDS_PANEL.width), VIEWPORT.inflate(-6, -4)
    note.box.width = ODDS_PANEL.width
    corners = [
        note.box.move_to(**{corner: getattr(room, corner)})
        for corner in ("bottomright", "topright", "topleft")
    ]
    note.box = min(corners, key=lambda box: len(box.collidelistall(keep_clear)))
    note.draw(canvas)
