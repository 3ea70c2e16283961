"""What a monster looks like, as plain data. The owner picks the look; powers add the features."""

from enum import StrEnum

from msgspec import Struct

# Named here as well as in the art, so that a sheet can be checked without loading pygame.
PLAN_NAMES = (
    "saurian", "arthropod", "plant", "ray", "ape", "serpent", "bird",
    "moth", "robot", "blob", "hand", "beast",
)  # fmt: skip
HEAD_NAMES = (
    "angler", "stalks", "morel", "cyclops", "beak", "lamprey", "owl",
    "crater", "telly", "dollop", "idol", "gourd",
)  # fmt: skip
HIDE_NAMES = (
    "scales", "shell", "bark", "spots", "stripes", "fur", "smooth",
    "feathers", "leaves", "rivets", "jelly", "magma", "marble", "windows",
)  # fmt: skip


class Look(Struct, frozen=True, forbid_unknown_fields=True):
    plan: str = "saurian"
    head: str = ""  # empty for the plan's own
    hide: str = "scales"
    skin: str = "#3f8c5c"
    belly: str = "#b0b866"
    accent: str = "#e8dcb8"
    eye: str = "#ffd23c"


class Part(StrEnum):
    """Something that a power grows on the body."""

    EMITTER = "emitter"  # where a beam comes from; its detail is the beam's element
    PLATES = "plates"
    SPIKES = "spikes"
    WINGS = "wings"
    WEAPON = "weapon"  # its detail is the strike: claws, bite, kick, tail-whip or stomp
    SUCKERS = "suckers"
    SLIME = "slime"
    SPROUTS = "sprouts"
    EYES = "eyes"
    FINS = "fins"
    SHIELD = "shield"
    CLOUD = "cloud"  # vents of poison
    DRILL = "drill"
    HEADS = "heads"  # its level is the number of extra heads
    SPRINGS = "springs"
    MOTTLE = "mottle"
    BRAIN = "brain"
    FANGS = "fangs"
    HORNS = "horns"
    HALO = "halo"
    WARD = "ward"  # its detail is what it wards off: an element, or lava
    LIMB = "limb"  # an extra arm
    CLUB = "club"  # a heavy tail
    STINGER = "stinger"
    CORE = "core"  # glowing, about to explode
    GLANDS = "glands"  # of goo, or with the detail "silk", of silk
    COILS = "coils"  # stretchy or rubbery
    STREAKS = "streaks"  # of speed
    OOZE = "ooze"
    WISPS = "wisps"


class Feature(Struct, frozen=True):
    part: Part
    level: int = 1
    detail: str = ""


class Model(StrEnum):
    """A figure that is not a monster."""

    HQ = "hq"
    APC = "apc"
    ATTACK_HELICOPTER = "attack-helicopter"
    BOMBING_RAID = "bombing-raid"
    MISSILE_STRIKE = "missile-strike"
    INFANTRY = "infantry"
    IFV = "ifv"
    BATTLE_TANK = "battle-tank"
    MEDIUM_TANK = "medium-tank"
    MOBILE_ARTILLERY = "mobile-artillery"
    PATROL_BOAT = "patrol-boat"
    SPECIAL_FORCES = "special-forces"
    TOWED_ARTILLERY = "towed-artillery"
    TRANSPORT_HELICOPTER = "transport-helicopter"
    TRUCK = "truck"
    FLYING_TANK = "flying-tank"
    JETPACK_TROOPERS = "jetpack-troopers"
    LASER_CANNON = "laser-cannon"
    SCIENTIST = "scientist"
    CROWD = "crowd"
    POLICE = "police"
    FIREFIGHTERS = "firefighters"
    IDOL = "idol"
    EGG = "egg"
    # These three are home-made, and show their gear.
    AIRCRAFT = "aircraft"
    VEHICLE = "vehicle"
    TROOPERS = "troopers"


class Kit(Struct, frozen=True):
    model: Model
    gear: tuple[str, ...] = ()  # upgrades by id, and weapons as "burstgun" or "burstgun+freezegun"


class Appearance(Struct, frozen=True):
    look: Look = Look()
    features: tuple[Feature, ...] = ()
    kit: Kit | None = None  # a unit has this in place of the other two
