"""A `kernels.py` as machine code, through MicroPython's viper compiler."""

import ast
from string import ascii_letters

from .compiler import compiled
from .shrink.names import cheap_names, shorten_variables
from .shrink.scopes import bound_names
from .shrink.strip import stripped

_TYPES = {"int": "int", "bytes": "ptr8", "bytearray": "ptr8"}
_CASTS = ("ptr8", "ptr16", "ptr32")
_CHIPS = ("armv6m", "x64")  # a Pico's, which a Pico 2 also runs; and the unix port's on a PC

# Each is tried in turn. A later MicroPython may refuse machine code made now, and then compiles
# its own at each power-on. One without viper, as on a 64-bit Arm, runs the plain source.
_FRONT = """
try:
    try:
        from {0}_armv6m import *
    except ValueError:
        from {0}_x64 import *
except ValueError:
    try:
        from {0}_viper import *
    except SyntaxError:
        from {0}_plain import *
"""


def kernel_files(module: str, source: str) -> dict[str, bytes]:
    """By path under `lib`."""
    stem, viper = module.replace(".", "/"), as_viper(source)
    files = {f"{stem}_{chip}.mpy": compiled(viper, "_", "-march=" + chip) for chip in _CHIPS}
    files |= {f"{stem}_viper.py": viper.encode(), f"{stem}_plain.py": source.encode()}
    return files | {stem + ".mpy": compiled(_FRONT.format(module), "_")}


def as_viper(source: str) -> str:
    typed = {
        node.name: node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)
    }
    kernels = []
    for node in stripped(source).body:
        if isinstance(node, ast.FunctionDef) and node.name not in _CASTS:
            for argument, original in zip(node.args.args, typed[node.name].args.args, strict=True):
                argument.annotation = _viper_type(original.annotation)
            node.returns = _viper_type(typed[node.name].returns)
            _LengthAsNumber().visit(node)
            used = {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}
            names = dict(zip(bound_names(node), cheap_names(ascii_letters, used), strict=False))
            shorten_variables(ast.Module([node], []), names)
            kernels.append("@micropython.viper\n" + ast.unparse(node))
    return "\n".join(kernels) + "\n"


class _LengthAsNumber(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.AST:
        is_length = isinstance(node.func, ast.Name) and node.func.id == "len"
        return ast.Call(ast.Name("int"), [node], []) if is_length else self.generic_visit(node)


def _viper_type(annotation: ast.expr | None) -> ast.expr | None:
    name = annotation.id if isinstance(annotation, ast.Name) else ""
    return ast.Name(_TYPES[name]) if name in _TYPES else None
