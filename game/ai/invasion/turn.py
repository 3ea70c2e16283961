"""The next step of a turn in a fight: act and then move, move and then act, or stand fast."""

import math
from collections.abc import Iterator, Mapping

from game.ai.invasion import actions
from game.ai.invasion.footwork import Footwork
from game.ai.invasion.outlook import IDLE_HEADS, SECOND_MOVE, Outlook
from game.ai.invasion.race import Race
from game.ai.invasion.rampage import handy_wrecking
from game.ai.rated import Rated
from game.engine.decisions import Choice, Option
from game.field.figures import gap_inches
from game.rules.invasion.scale import scale

_ROOTED, _ROOTED_WITH_A_GUN = 0.6, 0.3  # next turn's Move, spent on a cloud
_CLEAR_OF_FUMES_INCHES = 6  # for a friend


class TurnPlanner:
    def __init__(self, race: Race, options: Mapping[str, Option]) -> None:
        self._race, self._options, self._world, self._figure = race, options, race.world, race.figure
        self._outlook = Outlook(race, options)
        self._footing, self._footwork = self._outlook.footing, Footwork(self._outlook)

    def rate(self, *, widely: bool) -> list[Rated]:
        """What it would do comes first."""
        outlook, options, here = self._outlook, self._options, list(self._actions_here())
        action = max(here, key=lambda pick: pick.worth, default=None)
        acting = action.worth if action else 0.0
        staying = (
            outlook.standing(outlook.start, self._footwork.detour, buried=outlook.buried)
            + self._race.temper.stirring
        )
        moves, getaway = self._footwork.plans(staying, acting)
        plans = [Rated(staying, Choice("end")), *moves, *self._rams()]
        plans[:0] = [
            Rated(worth + (getaway if outlook.turn.has_move else staying), choice) for worth, choice in here
        ]
        if "guard" in options and not outlook.restless:
            plans.append(
                Rated(
                    staying + self._race.temper.guard * self._footing.caution * self._footing.threat(),
                    Choice("guard"),
                )
            )
        if (cloud := self._of_cloud()) > 0:
            plans.append(Rated(staying + cloud + acting, Choice("cloud")))
        if outlook.buried and outlook.actions and "surface" in options:
            plans.append(Rated(self._of_surfacing(), Choice("surface")))
        best = max(plans, key=lambda pick: pick.worth)
        if actions.is_worth_a_die(self._race, best, options):
            return [Rated(best.worth, Choice("buy-die"))]
        spare = self._spare_action(moves) if best.choice.option == "end" else None
        return [Rated(best.worth, spare or best.choice), *plans, *(self._footwork.others() if widely else ())]

    def _actions_here(self) -> Iterator[Rated]:
        race, options, outlook = self._race, self._options, self._outlook
        for pick in actions.attacks_here(race, outlook.matchups, options):
            if pick.worth > 0 and pick.choice.option != "ram":
                worth = race.eagerness * (pick.worth + self._later_actions(pick))
                attacks = pick.choice.option != "intimidate"
                yield Rated(worth + IDLE_HEADS * (attacks and outlook.needs_attack), pick.choice)
        if outlook.needs_attack and (choice := handy_wrecking(race, options)):
            yield Rated(IDLE_HEADS + SECOND_MOVE, choice)
        if outlook.healing > 0:
            yield Rated(outlook.healing, Choice("heal"))
        if "blend-mp" in options or "blend-hits" in options:
            blend = actions.blending(race, options, race.physiques[self._figure].levels["chameleon-skin"])
            if blend.worth > self._race.temper.stirring:
                yield blend

    def _later_actions(self, first: Rated) -> float:
        matchup = next(it for it in self._outlook.matchups if it.target == first.choice.value)
        in_reach = gap_inches(self._world, self._figure, matchup.target) <= scale(self._world).reach_inches
        return (self._outlook.actions - 1) * (matchup.strike if in_reach else SECOND_MOVE)

    def _rams(self) -> Iterator[Rated]:
        outlook, ram = self._outlook, {name: it for name, it in self._options.items() if name == "ram"}
        for pick in actions.attacks_here(self._race, outlook.matchups, ram):
            standoff = next(it for it in self._footing.standoffs if it.mine.target == pick.choice.value)
            standing = outlook.standing(outlook.beside(standoff, 0), 0, buried=False)
            yield Rated(
                self._race.eagerness * pick.worth + standing + IDLE_HEADS * outlook.needs_attack, pick.choice
            )

    def _of_cloud(self) -> float:
        """What releasing it gains, beyond next turn's Move if that is the price."""
        race, standoffs = self._race, self._footing.standoffs
        gaps = (gap_inches(self._world, self._figure, friend) for friend in race.friends)
        if "cloud" not in self._options or any(gap < _CLEAR_OF_FUMES_INCHES for gap in gaps):
            return 0.0
        worth = race.temper.cloud * sum(actions.of_cloud(race, it.mine, it.danger_gap) for it in standoffs)
        rooted = 0.0 if self._outlook.gassing else _ROOTED_WITH_A_GUN if standoffs[0].mine.guns else _ROOTED
        return race.keenness * worth - rooted * self._outlook.turn.moved

    def _of_surfacing(self) -> float:
        outlook = self._outlook
        if (spot := outlook.ways.clearance.nearest_free_spot(outlook.start)) is None:
            return -math.inf
        return outlook.standing(spot, 0, buried=False) + outlook.attacking(spot) - self._race.temper.stirring

    def _spare_action(self, moves: list[Rated]) -> Choice | None:
        """Knock something down, or at least keep every head busy."""
        outlook = self._outlook
        wrecking = handy_wrecking(self._race, self._options) if outlook.actions else None
        if wrecking or not (outlook.restless and outlook.turn.attacked):
            return wrecking
        if "heal" in self._options:
            return Choice("heal")
        return max(moves, key=lambda pick: pick.worth).choice if moves else None
