import shutil

import pytest

from tests.tiled.sketch import FORMS, Sketch


@pytest.fixture
def sketch(tmp_path):
    shutil.copy(FORMS / "art" / "tile0-64x48.png", tmp_path / "sheet.png")
    return Sketch(tmp_path)
