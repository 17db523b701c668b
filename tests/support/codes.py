"""The cause and warning codes that the source and the matrices can emit."""

import ast
import re
from collections import defaultdict
from pathlib import Path
from typing import get_args, get_type_hints

from resolver.model.finding import Finding

ROOT = Path(__file__).parents[2]
_CODE = re.compile(r"[a-z]+(-[a-z0-9]+)*")


def emitted_codes():
    """Each with one place: whatever is given for a parameter, field, key or variable `code`."""
    trees = {path: ast.parse(path.read_text()) for path in sorted(ROOT.glob("resolver/**/*.py"))}
    nodes = {path: list(ast.walk(tree)) for path, tree in trees.items()}
    places = _places_of_code([node for each in nodes.values() for node in each])
    constants = defaultdict(list)
    for tree in trees.values():
        for name, value in _assignments(tree.body):
            constants[name] += [value] * name.isupper()
    found = {}
    for path, each in nodes.items():
        names = defaultdict(list)
        for name, value in _assignments(each):
            names[name].append(value)
        for value in [*names["code"], *_given_as_code(each, places)]:
            for text in _texts(value, constants | names):
                found.setdefault(text, f"{path.relative_to(ROOT)}:{value.lineno}")
    for path in ROOT.glob("matrices/**/*.yaml"):
        for text in re.findall(r"(?<![\w-])code: ([\w-]+) *(?:[,}#]|$)", path.read_text(), re.M):
            found.setdefault(text, str(path.relative_to(ROOT)))
    # Of the two classes called Finding, one has its status where the other has its code.
    statuses = get_args(get_type_hints(Finding)["status"])
    return {t: place for t, place in found.items() if _CODE.fullmatch(t) and t not in statuses}


def _places_of_code(nodes):
    """For each function and class that takes a `code`, which argument that may be."""
    places = defaultdict(set)
    for node in nodes:
        if isinstance(node, ast.FunctionDef):
            names = [arg.arg for arg in node.args.args if arg.arg != "self"]
            if "code" in names:
                places[node.name].add(names.index("code"))
        elif isinstance(node, ast.ClassDef):
            names = [each.target.id for each in node.body if isinstance(each, ast.AnnAssign)]
            if "code" in names:
                places[node.name].add(names.index("code"))
    places["GpustackError"] = places.pop("__init__")
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    while heirs := {
        node.name: places[_name(base)]
        for node in classes
        for base in node.bases
        if node.name not in places and _name(base) in places
    }:
        places |= heirs
    return places


def _given_as_code(nodes, places):
    for node in nodes:
        if isinstance(node, ast.Call):
            yield from (each.value for each in node.keywords if each.arg == "code")
            for at in places.get(_name(node.func), ()):
                yield from node.args[at : at + 1]
        elif isinstance(node, ast.Dict):
            pairs = zip(node.keys, node.values, strict=True)
            yield from (value for key, value in pairs if getattr(key, "value", None) == "code")
        elif isinstance(node, ast.Tuple) and [_name(each) for each in node.elts] == ["", "message"]:
            yield node.elts[0]  # a warning of the installer's
        elif isinstance(node, ast.FunctionDef) and node.name.endswith("_code"):
            returns = (each for each in ast.walk(node) if isinstance(each, ast.Return))
            yield from (each.value for each in returns if each.value)
        elif isinstance(node, ast.arguments):
            pairs = zip(reversed(node.args), reversed(node.defaults), strict=False)
            yield from (default for arg, default in pairs if arg.arg == "code")


def _assignments(nodes):
    for node in nodes:
        if isinstance(node, ast.Assign):
            target, value = node.targets[0], node.value
            if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
                yield from zip(map(_name, target.elts), value.elts, strict=False)
            else:
                yield _name(target), value


def _texts(node, names):
    match node:
        case ast.Constant(value=str(text)):
            yield text
        case ast.IfExp(body=one, orelse=other) | ast.BoolOp(values=[one, other]):
            yield from (*_texts(one, names), *_texts(other, names))
        case ast.Name(id=name):
            for value in names.get(name, ()):
                yield from _texts(value, {**names, name: ()})


def _name(node):
    return getattr(node, "id", None) or getattr(node, "attr", "")
