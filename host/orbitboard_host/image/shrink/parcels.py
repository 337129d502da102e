"""Parcels of statements, a module each, and moving statements to where they cost least."""

import ast
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from .scopes import bound_names
from .symbols import Lazy

_LITERAL = (ast.Constant, ast.Tuple, ast.UnaryOp, ast.BinOp, ast.operator, ast.unaryop, ast.Load)


@dataclass(eq=False)
class Parcel:
    label: str
    front: str = ""  # the module that it stands for, if it is used whole
    statements: list[tuple[str, ast.stmt]] = field(default_factory=list)  # each with its path
    module: str | int = ""  # its name if it is imported by name, or else its number

    def tree(self) -> ast.Module:
        return ast.Module([statement for _, statement in self.statements], [])


class Borrowed(ast.Name):
    """A symbol that is loaded for this one use."""


def homes(parcels: Iterable[Parcel]) -> dict[str, Parcel]:
    return {
        symbol: parcel
        for parcel in parcels
        for symbol in (parcel.front, *bound_names(parcel.tree()))
        if ":" in symbol
    }


def sink(parcels: list[Parcel]) -> None:
    """A function or a literal that only one other parcel uses moves there.

    That parcel would have loaded it anyway. Classes and anything that can change stay, because a
    parcel on loan may be loaded twice.
    """
    place = {statement: parcel for parcel in parcels for _, statement in parcel.statements}
    users: defaultdict[str, list[ast.stmt]] = defaultdict(list)
    pinned = {""}
    for statement in place:
        for node in ast.walk(statement):
            if isinstance(node, ast.Global):
                pinned.update(node.names)
            elif isinstance(node, Lazy | Borrowed):
                pinned.add(node.id)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                users[node.id].append(statement)
    names = {statement: _movable_name(statement) for statement in place}
    moved = True
    while moved:
        moved = False
        for parcel in parcels:
            for path, statement in reversed(parcel.statements[:]):
                wanting = {place[user] for user in users[names[statement]]}
                if names[statement] not in pinned and len(wanting) == 1 and parcel not in wanting:
                    place[statement] = wanting.pop()
                    parcel.statements.remove((path, statement))
                    place[statement].statements.insert(0, (path, statement))
                    moved = True


def _movable_name(statement: ast.stmt) -> str:
    match statement:
        case ast.FunctionDef(name=name, decorator_list=[]) if ":" in name:
            if not any(isinstance(node, ast.Global) for node in ast.walk(statement)):
                return name
        case ast.Assign([ast.Name(id=name)], value) if ":" in name:
            if all(isinstance(node, _LITERAL) for node in ast.walk(value)):
                return name
    return ""
