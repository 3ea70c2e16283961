"""The aimed powers. The core's shots make an attack of any power that has a ray."""

from game.rules.destroy.purchases import POWERS, Listing, Ray
from game.rules.events import Style
from game.rules.looks import Part

_BLAST = Ray("armor", Style.BEAM, spreads=True, tunable=True)

POWERS.add(Listing("blast", "Blast", 1, Part.EMITTER, typed=True, ray=_BLAST))
POWERS.add(Listing("drain-life", "Drain Life", 3, Part.SUCKERS, ray=Ray("health", Style.DRAIN)))
POWERS.add(Listing("goo", "Goo", 1, Part.GLANDS, ray=Ray("movement", Style.GOO, spreads=True)))
POWERS.add(Listing("scare", "Scare", 1, Part.EYES, ray=Ray("power", Style.PSYCHIC, spreads=True)))
