"""Imports run one way."""

import ast
import subprocess
import sys
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
LAYERS = [
    "engine",
    "field",
    "systems",
    "rules",
    "ai",
    "tiled",
    "storage",
    "art",
    "audio",
    "ui",
    "scenes",
    "cli",
]
HEADLESS = LAYERS[: LAYERS.index("ai") + 1]
OPEN_TO_ALL = ["errors", "paths"]
RULEBOOKS = {path.parent.name for path in ROOT.glob("game/rules/*/__init__.py")}


def imports_in(source, package):
    """Every dotted name imported, even inside a function or for type checking only."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{base}.{alias.name}" for alias in node.names)


@cache
def project_imports():
    """Each module's name, with all that it imports."""
    found = {}
    for path in sorted(ROOT.glob("game/**/*.py")):
        parts = path.relative_to(ROOT).with_suffix("").parts
        found[".".join(parts)] = list(imports_in(path.read_text(encoding="utf-8"), ".".join(parts[:-1])))
    return found


def breach(module, imported, rulebooks=RULEBOOKS):
    """What is wrong with this import, if anything."""
    (_, layer, book, *_), (top, other, other_book, *_) = (
        f"{name}..".split(".") for name in (module, imported)
    )
    if top == "pygame" and layer in HEADLESS + OPEN_TO_ALL:
        return "needs pygame"
    if top != "game" or other in ("", "__version__", *OPEN_TO_ALL) or layer == "__main__":
        return ""
    if layer not in LAYERS or other not in LAYERS[: LAYERS.index(layer) + 1]:
        return "runs the wrong way"
    # The catalogue imports every rulebook, and is the only shared module that may import any.
    if layer == other == "rules" and other_book in (*rulebooks, "catalogue"):
        return "" if book in (other_book, "catalogue") else "joins two rulebooks"
    return ""


def test_every_package_has_its_place_in_the_order():
    tops = {module.split(".")[1] for module in project_imports()}
    assert set(HEADLESS) <= tops <= {*LAYERS, *OPEN_TO_ALL, "__init__", "__main__"}


def test_no_import_breaks_the_order():
    pairs = [(module, name) for module, names in project_imports().items() for name in names]
    assert ("game.engine.match", "game.engine.world.World") in pairs
    assert [f"{module}: {name} {why}" for module, name in pairs if (why := breach(module, name))] == []


@pytest.mark.parametrize(
    ("module", "source", "why"),
    [
        ("game.engine.world", "from game.field import city", "runs the wrong way"),
        ("game.engine.world", "def late():\n    from game import cli", "runs the wrong way"),
        ("game.field.city", "from ..systems import ai", "runs the wrong way"),
        ("game.errors", "import game.engine.world", "runs the wrong way"),
        ("game.ai.players", "import pygame.math", "needs pygame"),
        ("game.rules.invasion.moves", "from ..destroy import moves", "joins two rulebooks"),
        ("game.rules.invasion.moves", "from game.rules.catalogue import GAMES", "joins two rulebooks"),
        ("game.rules.odds", "import game.rules.destroy", "joins two rulebooks"),
        ("game.engine.world", "from game.errors import InputError", ""),
    ],
)
def test_a_breach_is_noticed(module, source, why):
    names = imports_in(source, module.rpartition(".")[0])
    assert [breach(module, name, {"invasion", "destroy"}) for name in names] == [why]


def test_the_headless_layers_load_without_pygame():
    modules = [name.removesuffix(".__init__") for name in project_imports() if name.split(".")[1] in HEADLESS]
    script = f"import sys, {', '.join(modules)}; print('pygame' in sys.modules)"
    result = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert result.stdout == "False\n", result.stderr
