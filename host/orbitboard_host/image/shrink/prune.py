"""Folding constants into their uses, and dropping what nothing uses."""

import ast
from collections import Counter
from collections.abc import Collection, Iterator

from .scopes import own_nodes

INTERNED = 10  # MicroPython keeps one copy of a text up to this long
_PURE = {"bytes", "bytearray", "len", "range", "tuple"}
_PLAIN = (ast.Constant, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop)


def fold_constants(trees: Collection[ast.Module]) -> None:
    names = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Name)]
    stores = Counter(node.id for node in names if not isinstance(node.ctx, ast.Load))
    loads = Counter(node.id for node in names if isinstance(node.ctx, ast.Load))
    known: dict[str, int | str] = {}
    folder = _Folder(known)
    statements = [node for tree in trees for node in tree.body if isinstance(node, ast.Assign)]
    count = -1
    while count != len(known):  # a constant may be made of others
        count = len(known)
        statements = [node for node in statements if not _is_known(node, known)]
        for statement in statements:
            for symbol, value in _constants(folder.visit(statement)):
                is_small = isinstance(value, int) or len(value) <= INTERNED or loads[symbol] == 1
                if ":" in symbol and stores[symbol] == 1 and is_small:
                    known[symbol] = value
    for tree in trees:
        folder.visit(tree)


def _is_known(statement: ast.Assign, known: Collection[str]) -> bool:
    return getattr(statement.targets[0], "id", "") in known


def _constants(statement: ast.stmt) -> Iterator[tuple[str, int | str]]:
    match statement:
        case ast.Assign([ast.Name(id=symbol)], value):
            if all(isinstance(node, _PLAIN) for node in ast.walk(value)):
                result = eval(ast.unparse(value))  # only literals and operators
                if isinstance(result, int | str):
                    yield symbol, result
        case ast.Assign([ast.Tuple(targets)], ast.Call(ast.Name("range"), [ast.Constant(), *_])):
            call = statement.value
            assert isinstance(call, ast.Call)
            if all(isinstance(argument, ast.Constant) for argument in call.args):
                numbers = range(*map(ast.literal_eval, call.args))
                yield from zip(map(ast.unparse, targets), numbers, strict=True)


class _Folder(ast.NodeTransformer):
    def __init__(self, values: dict[str, int | str]) -> None:
        self._values = values

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id in self._values and isinstance(node.ctx, ast.Load):
            value = self._values[node.id]
            if isinstance(value, int) and value < 0:
                return ast.UnaryOp(ast.USub(), ast.Constant(-value))
            return ast.Constant(value)
        return node

    visit_Lazy = visit_Name


def drop_unused(trees: Collection[ast.Module], wanted: Collection[str]) -> None:
    """Definitions and methods, but for the `wanted` symbols and attribute names."""
    dropped = True
    while dropped:
        used = set(wanted)
        for node in (node for tree in trees for node in ast.walk(tree)):
            if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Store):
                used.add(node.id)
            elif isinstance(node, ast.AugAssign):
                used.add(ast.unparse(node.target))
            elif isinstance(node, ast.Attribute):
                used.add(node.attr)
        dropped = False
        for tree in trees:
            scopes: list[ast.Module | ast.ClassDef] = [tree]
            scopes += [node for node in own_nodes(tree) if isinstance(node, ast.ClassDef)]
            for scope in scopes:
                kept = [statement for statement in scope.body if _is_needed(statement, used)]
                dropped |= len(kept) < len(scope.body)
                scope.body = kept


def _is_needed(statement: ast.stmt, used: set[str]) -> bool:
    match statement:
        case ast.FunctionDef(name=name, body=[ast.Raise(ast.Name("NotImplementedError"))]):
            return ":" in name
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return name in used or name.startswith("__")
        case ast.Assign(targets=[ast.Name(id=name)], value=value):
            calls = [
                ast.unparse(node.func) for node in ast.walk(value) if isinstance(node, ast.Call)
            ]
            return name in used or not _PURE.issuperset(calls)
        case ast.Assign(targets=[ast.Tuple(elts=targets)]):
            return any(not isinstance(t, ast.Name) or t.id in used for t in targets)
        case ast.Import(names=names) | ast.ImportFrom(names=names):
            return any(alias.asname in used for alias in names)
    return True
