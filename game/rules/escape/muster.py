"""An army as the builder shows it."""

from msgspec.structs import replace

from game.rules.blueprints import Dial, Edit, Trait, judged
from game.rules.cards import Gauge, Tag
from game.rules.escape.armies import FOR_SALE, MOST_SCIENTISTS, STRIKES, UNITS, Army, army_faults, rule_of
from game.rules.escape.builds import HIGH_POOL, POOL
from game.rules.escape.cards import kind_card
from game.rules.escape.judging import limit_faults, pool_for
from game.rules.looks import Appearance, Kit, Model
from game.rules.musters import Muster, Squad, pool_trait
from game.rules.rulebook import Billing

_LIMITS = "ESC-army-limits"


def muster(army: Army, billing: Billing) -> Muster:
    pool = pool_for(army, billing)

    def squad(kind: str) -> Squad:
        count, stats = army.units.get(kind, 0), UNITS[kind]
        more = judged(army.with_more(kind), lambda larger: limit_faults(larger, billing, pool))
        fewer = Edit(army.with_more(kind, -1)) if count else Edit(refusal="It has none.")
        dial = Dial(stats.name, rule_of(kind), count, pool // stats.cost, more, fewer)
        return Squad(dial, stats.cost, Appearance(kit=Kit(Model(kind))), kind_card(kind))

    idols = {
        Tag(label, "ESC-civilian-idol"): Edit(replace(army, idol=label == "Yes")) for label in ("No", "Yes")
    }
    pools = pool_trait(
        army.pool,
        (POOL, HIGH_POOL),
        "ESC-core-pool",
        lambda it: judged(replace(army, pool=it), lambda changed: list(army_faults(changed, it))),
    )
    return Muster(
        tuple(map(squad, FOR_SALE)),
        Gauge("Points", "ESC-army-pool", army.points, pool),
        (
            Gauge("Raids and strikes", _LIMITS, army.spent_on(*STRIKES), pool // 3),
            Gauge("Scientists", _LIMITS, army.units.get("scientist", 0), MOST_SCIENTISTS),
        ),
        traits=(pools, Trait("Idol", list(idols)[army.idol], idols)),
    )
