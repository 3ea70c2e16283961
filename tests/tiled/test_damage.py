"""However a file is damaged, loading it gives a sound city or an InputError."""

import re
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import InputError
from game.tiled.loader import load_city
from tests.tiled.sketch import FORMS

# Each is a map and the file to damage: its own, or one that it names.
TARGETS = [
    *((name, name) for name in ("animated.tmx", "collection.tmx", "negative.tmx", "zstd.tmx", "gzip.tmx")),
    *((name, name) for name in ("tile_objects-centred.tmx", "groups-tmj.tmj", "negative-zlib-tmj.tmj")),
    ("tsx.tmx", "tilesets/tsx-1.tsx"),
    ("tsj.tmx", "tilesets/tsj-1.tsj"),
    ("tj-tmj.tmj", "templates/tj-tmj-buildings.tj"),
    ("tile_objects-tsx-templates.tmx", "templates/tile_objects-tsx-templates-buildings.tx"),
    ("csv.tmx", "art/tile0-64x48.png"),
]
VALUE = re.compile(rb'(?<==)"[^"]*"|(?<=":) ?(?:"[^"]*"|[-\w.]+)')
ODD_VALUES = [
    *(
        b'"%s"' % text
        for text in (b"", b"0", b"-1", b"0.5", b"nan", b"1e308", b"4000000000", b"..", b"x" * 5000)
    ),
    *(b'"\\ud800"', b'"\\u0000"', b'"&#10;"', b"null", b"true", b"[]", b"[[1]]", b'{"a": 1}', b"9" * 5000),
]


@pytest.fixture(scope="module")
def forms(tmp_path_factory):
    return shutil.copytree(FORMS, tmp_path_factory.mktemp("damage") / "forms")


def damage(content, random):
    start = random.randrange(len(content) + 1)
    values = [match.span() for match in VALUE.finditer(content)]
    lines = content.splitlines(keepends=True) or [b""]
    match random.choice(["value"] * 4 + ["line", "line", "bytes", "cut"]):
        case "value" if values:
            start, end = random.choice(values)
            return content[:start] + random.choice(ODD_VALUES) + content[end:]
        case "line":
            lines[random.randrange(len(lines))] = random.choice([b"", random.choice(lines)])
            return b"".join(lines)
        case "cut":
            return content[:start]
    return content[:start] + random.randbytes(random.randrange(4)) + content[start + random.randrange(4) :]


@pytest.mark.parametrize(("name", "target"), TARGETS)
@given(random=st.randoms(use_true_random=True))
def test_a_damaged_file_gives_a_city_or_a_refusal(forms, name, target, random):
    content = (FORMS / target).read_bytes()
    for _ in range(random.randint(1, 2)):
        content = damage(content, random)
    (forms / target).write_bytes(content)
    try:
        loaded = load_city(forms / name)
    except InputError as error:
        assert all(line.startswith(str(forms / name)) for line in str(error).encode().decode().splitlines())
    else:
        city = loaded.city
        assert {len(each.tiles) for each in loaded.scenery.layers} <= {len(city.terrain)}
        assert len(city.terrain) == city.width * city.depth
        assert city.spawns
        assert all(0 <= x <= city.width and 0 <= y <= city.depth for x, y in city.spawns)
        assert all(0 < each.height <= 30 for each in city.buildings)
    finally:
        shutil.copy(FORMS / target, forms / target)
