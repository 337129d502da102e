"""Short names. MicroPython keeps every distinct name for good, and searches them all whenever it
makes a string or loads a name, so the aim is few distinct names: unrelated things share one."""

import array
import ast
import builtins
import io
import itertools
import keyword
import re
import string
from collections.abc import Collection, Iterator

from .scopes import bound_names

_SELF = "/0"  # a method's first argument
_LIBRARY_TYPES = (
    *(kind for kind in vars(builtins).values() if isinstance(kind, type)),
    *(array.array, io.BytesIO, io.StringIO, io.TextIOWrapper, re.Match, re.Pattern),
    type(_ for _ in ()),
)
_LIBRARY = {name for kind in _LIBRARY_TYPES for name in dir(kind)} | {"popleft", "appendleft"}

# The .mpy format knows these by number, so they take no heap and no search. Left out are those
# that the compiler treats in a way of its own, such as `range`, and the loader's name.
FREE_NAMES = """
abs all any append args bool builtins bytearray bytes callable chr classmethod clear close copy
count dict dir divmod end endswith eval exec extend find format from_bytes get getattr globals
hasattr hash id index insert int isalpha isdigit isinstance islower isspace issubclass isupper
items iter join key keys len list little locals lower lstrip main map next object open ord pop
popitem pow print read readinto readline remove replace repr reverse rfind rindex round rsplit
rstrip self send sep set setattr setdefault sort sorted split start startswith staticmethod step
stop str strip sum throw to_bytes tuple type update upper value values write zip ArithmeticError
AssertionError AttributeError BaseException EOFError Ellipsis Exception GeneratorExit ImportError
IndentationError IndexError KeyError KeyboardInterrupt LookupError MemoryError NameError NoneType
NotImplementedError OSError OverflowError RuntimeError StopIteration SyntaxError SystemExit
TypeError ValueError ZeroDivisionError
""".split()  # noqa: SIM905


def cheap_names(first_letters: str, taken: Collection[str]) -> Iterator[str]:
    yield from (name for name in FREE_NAMES if name not in taken)
    yield from short_names(first_letters, {*taken, *FREE_NAMES})


def short_names(first_letters: str, taken: Collection[str]) -> Iterator[str]:
    for length in itertools.count():
        for letters in itertools.product(first_letters, *[string.ascii_letters] * length):
            name = "".join(letters)
            if name not in taken and not keyword.iskeyword(name):
                yield name


def names_known_outside(trees: Collection[ast.Module], outward: Collection[ast.Module]) -> set[str]:
    """Attribute names that may be met on another's object, or through a string.

    `outward` are the modules that handle such objects, beyond the library's basic types.
    """
    known = set(_LIBRARY)
    for tree in trees:
        imported = {node.asname for node in ast.walk(tree) if isinstance(node, ast.alias)}
        for node in ast.walk(tree):
            match node:
                case ast.Constant(value=str(text)):
                    known.add(text)
                case ast.Attribute(attr=name) if getattr(_root(node), "id", "") in imported:
                    known.add(name)
                case ast.Attribute(attr=name) | ast.FunctionDef(name=name):
                    if tree in outward and not name.startswith("_"):
                        known.add(name)
    return known


def _root(node: ast.expr) -> ast.expr:
    return _root(node.value) if isinstance(node, ast.Attribute) else node


def shorten_attributes(trees: Collection[ast.Module], kept: Collection[str]) -> None:
    """Two attributes may share a name unless one family of classes has both."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    owners: dict[str, set[int]] = {}
    families = _families(classes)
    for number, family in enumerate(families):
        for name in itertools.chain(*map(_attributes, family)):
            if name not in kept and not name.startswith("__"):
                owners.setdefault(name, set()).add(number)
    taken = {*kept} - {*FREE_NAMES} | _reached_unseen(nodes)
    for node in nodes:
        if isinstance(node, ast.Attribute):
            is_set = isinstance(node.ctx, ast.Store) and getattr(node.value, "id", "") != _SELF
            if node.attr not in owners and (is_set or node.attr not in FREE_NAMES):
                taken.add(node.attr)
            elif is_set:
                owners[node.attr] = set(range(len(families)))  # it could be set on anything
    short: dict[str, str] = {}
    in_use = [{*itertools.chain(*map(_attributes, family))} - {*owners} for family in families]
    candidates = list(
        itertools.islice(cheap_names(string.ascii_letters, taken), len(owners) + len(FREE_NAMES))
    )
    for name in sorted(owners, key=lambda name: (-len(owners[name]), name)):
        near = [in_use[number] for number in owners[name]]
        short[name] = next(new for new in candidates if not any(new in names for names in near))
        for names in near:
            names.add(short[name])
    for node in nodes:
        if isinstance(node, ast.Attribute):
            node.attr = short.get(node.attr, node.attr)
    for node in classes:
        _rename_members(node, short)


def _reached_unseen(nodes: list[ast.AST]) -> set[str]:
    """Names that our objects may inherit or be asked for, or that a class's body uses."""
    names = {"args", "value", "keys", "send", "throw", "close", "read", "readinto", "write"}
    for node in nodes:
        match node:
            case ast.Call(ast.Name("getattr" | "hasattr" | "setattr"), [_, ast.Constant(name), *_]):
                names.add(str(name))
            case ast.ClassDef(body=members):  # a member would hide a builtin from those after it
                names.update(use.id for use in _class_level_uses(members))
    return names


def _class_level_uses(members: list[ast.stmt]) -> Iterator[ast.Name]:
    for statement in members:
        parts: list[ast.AST] = [statement]
        if isinstance(statement, ast.FunctionDef):
            parts = [*statement.decorator_list, *statement.args.defaults]
        for node in itertools.chain(*map(ast.walk, parts)):
            if isinstance(node, ast.Name):
                yield node


def _families(classes: list[ast.ClassDef]) -> list[list[ast.ClassDef]]:
    family_of = {node.name: [node] for node in classes}
    for node in classes:
        for base in map(ast.unparse, node.bases):
            if base in family_of and family_of[base] is not family_of[node.name]:
                joined = family_of[base] + family_of[node.name]
                family_of |= {member.name: joined for member in joined}
    return list({id(family): family for family in family_of.values()}.values())


def _attributes(node: ast.ClassDef) -> Iterator[str]:
    """Its members, and whatever its methods reach through `self`."""
    yield from bound_names(node)
    for inner in ast.walk(node):
        if isinstance(inner, ast.Attribute) and getattr(inner.value, "id", "") == _SELF:
            yield inner.attr


def _rename_members(node: ast.ClassDef, short: dict[str, str]) -> None:
    members = bound_names(node)
    for use in _class_level_uses(node.body):
        if use.id in members:
            use.id = short.get(use.id, use.id)
    for statement in node.body:
        if isinstance(statement, ast.FunctionDef):
            statement.name = short.get(statement.name, statement.name)


def shorten_variables(tree: ast.Module, short: dict[str, str]) -> None:
    for node in ast.walk(tree):
        for field in ("id", "arg", "name", "asname"):
            if (name := getattr(node, field, None)) in short:
                setattr(node, field, short[name])
        if isinstance(node, ast.Global | ast.Nonlocal):
            node.names = [short.get(name, name) for name in node.names]
