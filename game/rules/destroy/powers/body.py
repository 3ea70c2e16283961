"""Powers that only lift a rule or change a rate."""

from game.rules.destroy.hooks import Lifts, Limit, Pace, Paces
from game.rules.destroy.purchases import POWERS, Listing
from game.rules.looks import Part


def _lifting(limit: Limit, listing: Listing) -> None:
    POWERS.add(listing).answers(Lifts)(lambda world, owned, asked: [listing.rule] * (asked.limit is limit))


def _pacing(pace: Pace, rate: float, listing: Listing) -> None:
    answer = rate, listing.rule
    POWERS.add(listing).answers(Paces)(lambda world, owned, asked: [answer] * (asked.pace is pace))


_lifting(Limit.FLANKS, Listing("blob", "Blob", 3, Part.OOZE))
_lifting(Limit.FALLS, Listing("rubbery", "Rubbery", 2, Part.SLIME))
_lifting(Limit.BACK, Listing("tail", "Tail", 1, Part.CLUB))
_pacing(Pace.CHARGE, 3, Listing("incredible-speed", "Incredible Speed", 2, Part.STREAKS))
_pacing(Pace.CLIMB, 1, Listing("nimble", "Nimble", 1, Part.SPRINGS))
_pacing(Pace.WATER, 0.5, Listing("swimming", "Swimming", 1, Part.FINS))
