"""Python source to MicroPython's bytecode."""

import ast
import subprocess
import tempfile
from collections.abc import Container
from pathlib import Path
from threading import Lock

import mpy_cross

from .shrink.prune import INTERNED

_PADDING = "\x7f" * INTERNED
_parsing = Lock()  # Python 3.11 fails if two threads parse at once


def compiled(source: str, name: str, *flags: str) -> bytes:
    """`name` is what a traceback calls the file."""
    with tempfile.TemporaryDirectory() as folder:
        written, target = Path(folder, "source.py"), Path(folder, "source.mpy")
        written.write_text(source, encoding="utf-8")
        arguments = (*flags, "-s", name, "-o", str(target), str(written))
        process = mpy_cross.run(*arguments, stderr=subprocess.PIPE)
        complaint = process.communicate()[1]
        if process.returncode:
            raise SyntaxError(f"{name}: {complaint.decode()}")
        return target.read_bytes()


def compiled_for_loan(source: str, name: str, common: Container[str]) -> bytes:
    """The same, but its short texts leave the heap with it, as long ones do, unless `common`.

    MicroPython would keep them for good, among its names. So they are compiled too long for that,
    and cut back afterwards.
    """
    lines, texts = source.encode().split(b"\n"), set()
    with _parsing:
        tree = ast.parse(source)
    nodes = [node for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    for node in sorted(nodes, key=lambda node: -node.col_offset):
        text = node.value.encode() if isinstance(node.value, str) else b""
        if 0 < len(text) <= INTERNED and text.decode() not in common:
            texts.add(text)
            line, end = lines[node.lineno - 1], node.end_col_offset
            lines[node.lineno - 1] = line[:end] + repr(_PADDING).encode() + line[end:]
    code = compiled(b"\n".join(lines).decode(), name)
    for text in texts:
        code = code.replace(_stored(text + _PADDING.encode()), _stored(text))
    return code


def _stored(text: bytes) -> bytes:
    """As the .mpy format holds a short text among a module's constants."""
    return bytes([5, len(text)]) + text + b"\0"
