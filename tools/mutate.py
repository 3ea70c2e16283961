"""Tests the tests: breaks rules at random, in a copy of the project, and lists what went unnoticed."""

import argparse
import ast
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
_SWAPS = {ast.Lt: ">=", ast.LtE: ">", ast.Gt: "<=", ast.GtE: "<", ast.Eq: "!=", ast.NotEq: "=="}
# These say how a rule is shown or proposed, not what it is.
_NOT_RULES = {"blueprint", "book", "cards", "likeness", "muster", "sparring", "threats", "options", "staff"}
_NOT_RULINGS = {"candidates", "marks", "suggestion", "verdict", "standings", "random_build", "random_force"}


class Mutant(NamedTuple):
    path: Path
    node: ast.expr | ast.stmt
    text: str  # to put in its place

    def source(self) -> str:
        lines, node = self.path.read_bytes().splitlines(keepends=True), self.node
        last = node.end_lineno or node.lineno
        edited = (
            lines[node.lineno - 1][: node.col_offset]
            + self.text.encode()
            + lines[last - 1][node.end_col_offset :]
        )
        return b"".join((*lines[: node.lineno - 1], edited, *lines[last:])).decode()


def mutants_in(path: Path, parent: ast.AST) -> Iterator[Mutant]:
    """A number one higher, a comparison reversed, or a step of a rule left out."""
    for node in ast.iter_child_nodes(parent):
        match node:
            case ast.FunctionDef(name) if name in _NOT_RULINGS:
                continue
            case ast.Constant(int(number)) if number > 1:
                yield Mutant(path, node, str(number + 1))
            case ast.Compare(left, [operator], [right]) if type(operator) in _SWAPS:
                yield Mutant(
                    path, node, f"(({ast.unparse(left)}) {_SWAPS[type(operator)]} ({ast.unparse(right)}))"
                )
            case ast.Expr(ast.YieldFrom()):
                yield Mutant(path, node, "yield from ()")
        yield from mutants_in(path, node)


def tests_pass(copy: Path, package: str) -> bool:
    command = (sys.executable, "-B", "-m", "pytest", "-n0", "-xq", f"tests/{package}")
    try:
        return subprocess.run(command, cwd=copy, capture_output=True, timeout=120).returncode == 0
    except subprocess.TimeoutExpired:
        return False


def is_caught(copy: Path, package: str, mutant: Mutant) -> bool:
    target = copy / mutant.path.relative_to(ROOT)
    target.write_text(mutant.source(), "utf-8")
    try:
        return not tests_pass(copy, package)
    finally:
        shutil.copy(mutant.path, target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", choices=("invasion", "destroy", "escape", "red_alert", "level"))
    parser.add_argument("--count", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    paths = [
        it
        for it in sorted((ROOT / "game/rules" / arguments.package).rglob("*.py"))
        if it.stem not in _NOT_RULES
    ]
    every = [mutant for path in paths for mutant in mutants_in(path, ast.parse(path.read_bytes()))]
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "project")
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "__pycache__", "docs"))
        if not tests_pass(copy, arguments.package):
            sys.exit(f"tests/{arguments.package} fails as it stands, so every break would seem to be caught.")
        for mutant in random.Random(arguments.seed).sample(every, arguments.count):
            verdict = "caught" if is_caught(copy, arguments.package, mutant) else "MISSED"
            where = f"{mutant.path.relative_to(ROOT)}:{mutant.node.lineno}"
            print(f"{verdict} {where} {ast.unparse(mutant.node):.60} -> {mutant.text:.60}", flush=True)


if __name__ == "__main__":
    main()
