"""Powers that only add their level to something."""

from game.rules.hooks import Power
from game.rules.invasion.hooks import POWERS, Sum, adds_level_to
from game.rules.looks import Part

CUNNING = POWERS.add(Power("INV-power-cunning", "Cunning", levels=4))
adds_level_to(CUNNING, Sum.TURN_ORDER)

SPEED_BURST = POWERS.add(Power("INV-power-speed-burst", "Speed Burst", levels=4))
adds_level_to(SPEED_BURST, Sum.TURN_ORDER, Sum.SECOND_MOVE_INCHES)

FAST_HEALER = POWERS.add(Power("INV-power-fast-healer", "Fast Healer", levels=3))
adds_level_to(FAST_HEALER, Sum.HEALING_DICE)

SLIME_COATING = POWERS.add(Power("INV-power-slime-coating", "Slime Coating", levels=4, part=Part.SLIME))
adds_level_to(SLIME_COATING, Sum.WRIGGLING_DICE)

SUCTION_CUPS = POWERS.add(Power("INV-power-suction-cups", "Suction Cups", levels=3, part=Part.SUCKERS))
adds_level_to(SUCTION_CUPS, Sum.GRAB_SCORE)

SUPERB_EYESIGHT = POWERS.add(Power("INV-power-superb-eyesight", "Superb Eyesight", part=Part.EYES))
adds_level_to(SUPERB_EYESIGHT, Sum.RANGE_BANDS_NEARER)
