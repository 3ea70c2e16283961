"""The most that a map may hold. docs/maps.md lists these for designers."""

MAX_SIDE = 256  # squares
MAX_BUILDINGS = 4_000
MAX_HEIGHT_INCHES = 30
MAX_TOUGHNESS = 99
MAX_MEGABYTES = 16
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024  # of one file, and of a map's layers once unpacked
MAX_GROUP_DEPTH = 32
MAX_OBJECTS = MAX_SIDE * MAX_SIDE
MAX_TILES = 512 * 512  # in the sheets that one map uses, together
