"""Writing a parcel as a module."""

import ast
import string
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain

from .groups import symbols_used
from .names import FREE_NAMES, cheap_names, short_names, shorten_variables
from .parcels import Borrowed, Parcel, homes
from .strip import fill_empty_bodies
from .symbols import Lazy

LOADER = "bytecode"  # a name that costs nothing, as FREE_NAMES do
_LOADED = "_"
_MANY_GLOBALS = 20
_HOT_BUILTINS = ("int", "isinstance", "len", "list", "max", "min", "sum", "type")
_MOST_LOCALS = 500
_FREE_LOCALS = 12  # only arguments keep their names once compiled, and they come first


@dataclass(frozen=True)
class Bundle:
    module: str | int
    label: str
    source: str
    origins: Mapping[int, tuple[str, int]]  # by line: the path and line that it came from
    needs: list[int]  # the numbered bundles that it loads at once
    texts: set[str]


class Writer(ast.NodeTransformer):
    def __init__(self, parcels: list[Parcel], package: str, borrow: str) -> None:
        """`borrow` is the symbol of the function that loads a module on loan, given its number."""
        self._homes = homes(parcels)
        self._package = package
        self._borrow = borrow
        self._parcel = parcels[0]
        spelt = {parcel: _spelt_names(parcel) for parcel in parcels}
        taken = {LOADER, _LOADED}.union(*spelt.values())
        free = [name for name in FREE_NAMES if name not in taken][-_FREE_LOCALS:]
        names = chain(free, short_names(string.ascii_lowercase, {*taken, *FREE_NAMES}))
        self._locals = dict(zip((f"/{n}" for n in range(_MOST_LOCALS)), names, strict=False))
        self._fresh = {
            parcel: cheap_names(string.ascii_uppercase, {*spelt[parcel], *free})
            for parcel in parcels
        }
        self._short = {symbol: next(self._fresh[home]) for symbol, home in self._homes.items()}

    def write(self, parcel: Parcel) -> Bundle:
        self._parcel = parcel
        tree = self.generic_visit(parcel.tree())
        assert isinstance(tree, ast.Module)
        foreign = [name for name in symbols_used(tree, False) if self._homes[name] is not parcel]
        short = self._short | dict(zip(foreign, self._fresh[parcel], strict=False))
        sources = list(dict.fromkeys(self._homes[symbol].module for symbol in foreign))
        lines = [f"from {self._package} import {LOADER}"] if isinstance(parcel.module, str) else []
        for source in sources:
            lines.append(f"{_LOADED} = {LOADER}({source!r})")
            wanted = [symbol for symbol in foreign if self._homes[symbol].module == source]
            lines += [f"{short[symbol]} = {self._within(_LOADED, symbol)}" for symbol in wanted]
        if len(foreign) + len(tree.body) > _MANY_GLOBALS:
            lines += [f"{name} = {name}" for name in _favourite_builtins(tree)]
        fill_empty_bodies(tree)
        shorten_variables(tree, short | self._locals)
        places = [(parcel.statements[-1][0], 1) for _ in lines]
        for path, statement in parcel.statements:
            places += [(path, line) for line in _lines(ast.Module([statement], []))]
        text = "\n".join([*lines, ast.unparse(ast.fix_missing_locations(tree)), ""])
        written = ast.parse(text)
        origins = dict(zip(_lines(written), places, strict=True))
        needs = [source for source in sources if isinstance(source, int)]
        values = [node.value for node in ast.walk(written) if isinstance(node, ast.Constant)]
        texts = {value for value in values if isinstance(value, str)}
        text = _with_bare_tuples(text, written)
        return Bundle(parcel.module, parcel.label, text, origins, needs, texts)

    def visit_Lazy(self, node: Lazy) -> ast.AST:
        home = self._homes[node.id]
        if home is self._parcel:
            return ast.Name(node.id, ast.Load())
        return ast.parse(self._within(f"{LOADER}({home.module!r})", node.id), mode="eval").body

    def visit_Borrowed(self, node: Borrowed) -> ast.AST:
        module = ast.Constant(self._homes[node.id].module)
        loaded = ast.Call(ast.Name(self._borrow, ast.Load()), [module], [])
        return ast.Attribute(loaded, self._short[node.id], ast.Load())

    def _within(self, module: str, symbol: str) -> str:
        return module if symbol.endswith(":") else f"{module}.{self._short[symbol]}"


def _favourite_builtins(tree: ast.Module) -> list[str]:
    """Worth having as globals: to find that a name is not one, MicroPython may try them all."""
    uses = Counter(node.id for node in ast.walk(tree) if isinstance(node, ast.Name))
    return [name for name in _HOT_BUILTINS if uses[name] > 2]


def _spelt_names(parcel: Parcel) -> set[str]:
    """Those that keep their spelling, such as builtins, and so are not to be given to others."""
    nodes = ast.walk(parcel.tree())
    return {getattr(node, field, "") for node in nodes for field in ("id", "arg", "name")}


def _with_bare_tuples(source: str, tree: ast.Module) -> str:
    """MicroPython runs `a, b = c, d` without allocating, but not `a, b = (c, d)`."""
    lines = source.encode().split(b"\n")
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Tuple()], ast.Tuple([_, _, *_]) as value):
                line, start = lines[value.lineno - 1], value.col_offset
                if line[start : start + 1] == b"(":
                    lines[value.lineno - 1] = line[:start] + line[start + 1 : -1]
    return b"\n".join(lines).decode()


def _lines(node: ast.AST) -> Iterator[int]:
    """Where each statement and each `except` starts, in source order."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt | ast.ExceptHandler):
            yield getattr(child, "lineno", 0)
        yield from _lines(child)
