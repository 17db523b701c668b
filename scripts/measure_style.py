"""Measure how dense and how documented the code is: `python -m scripts.measure_style DIR`."""

import ast
import sys
from collections import Counter
from pathlib import Path

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def count(path: Path) -> Counter[str]:
    """Return the counts of one file."""
    source = path.read_text(encoding="utf-8")
    lines = source.splitlines()
    nodes = list(ast.walk(ast.parse(source)))
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    functions = [node for node in nodes if isinstance(node, _FUNCTIONS)]
    public = [function for function in functions if not function.name.startswith("_")]
    inner_nodes = {node for function in functions for node in ast.walk(function)}
    return Counter(
        lines=len(lines),
        filled_lines=sum(1 for line in lines if line.strip()),
        nodes=len(nodes),
        conditionals=sum(isinstance(node, ast.IfExp) for node in nodes),
        classes=len(classes),
        documented_classes=sum(1 for node in classes if ast.get_docstring(node)),
        public_functions=len(public),
        documented_functions=sum(1 for node in public if ast.get_docstring(node)),
        inner_imports=sum(isinstance(node, ast.Import | ast.ImportFrom) for node in inner_nodes),
    )


def main(places: list[str]) -> None:
    """Print the figures of all the Python files in these folders, or of these files."""
    total: Counter[str] = Counter()
    for place in map(Path, places):
        for path in [place, *place.rglob("*.py")]:
            if path.is_file():
                total += count(path)
    classes = total["documented_classes"] / max(total["classes"], 1)
    functions = total["documented_functions"] / max(total["public_functions"], 1)
    conditionals = 1000 * total["conditionals"] / total["lines"]
    print(f"Lines: {total['lines']:,}")
    print(f"Syntax nodes per non-blank line: {total['nodes'] / total['filled_lines']:.1f}")
    print(f"Conditional expressions per 1,000 lines: {conditionals:.1f}")
    print(f"Classes with a docstring: {classes:.0%}")
    print(f"Public functions with a docstring: {functions:.0%}")
    print(f"Imports inside functions: {total['inner_imports']}")


if __name__ == "__main__":
    main(sys.argv[1:])
