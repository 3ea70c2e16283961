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


class Feature(Struct, frozen=True):
    part: Part
    level: int = 1
    detail: str = ""


class Appearance(Struct, frozen=True):
    look: Look
    features: tuple[Feature, ...] = ()
