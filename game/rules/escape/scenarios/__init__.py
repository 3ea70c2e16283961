"""The scenarios. A new one is a `Script`, listed here."""

from game.rules.escape.scenarios.cradle import Cradle, CradleInTheCity, CradleWithMate
from game.rules.escape.scenarios.desert import Desert
from game.rules.escape.scenarios.doomsday import Doomsday, HardenedDoomsday
from game.rules.escape.scenarios.rampage import Rampage
from game.rules.escape.scenarios.three_way import ThreeWay
from game.rules.escape.scripts import SCRIPTS, Script

_KINDS = (
    Script,
    ThreeWay,
    Rampage,
    Cradle,
    CradleWithMate,
    CradleInTheCity,
    Doomsday,
    HardenedDoomsday,
    Desert,
)
SCRIPTS.update({kind.scenario.id: kind() for kind in _KINDS})
SCENARIOS = tuple(kind.scenario for kind in _KINDS)
