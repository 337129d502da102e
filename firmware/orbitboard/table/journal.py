"""The saved game's file: a header, then checksummed entries that are only ever appended.

An entry is known by its offset in the file and names the entry that it follows. Undo appends
a pointer to an earlier one, so nothing is rewritten and a torn write costs only itself.
docs/formats.md lists the fields.
"""

import json
from binascii import crc32

from ..rules.game import Game
from ..rules.loans import OnLoan
from .lines import RecordError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any, BinaryIO

    from ..interfaces import Files

    Entry = dict[str, Any]

FORMAT = 1
FILE = "game.sav"
_CHUNK = 256


def create(files: "Files", game: Game, first: "Entry") -> None:
    with OnLoan():
        from .record import header_lines
    header = "\n".join(header_lines("save", FORMAT, game)).encode()
    first["header"] = _checksum(header + b"\n")
    files.write(FILE, header + _sealed(first))


def append(files: "Files", entry: "Entry") -> int:
    """Add an entry in one write, and return its offset."""
    with files.open(FILE) as file:
        size = file.seek(0, 2)
    files.append(FILE, _sealed(entry))
    return size + 1


def _sealed(entry: "Entry") -> bytes:
    # The line break comes first, so that an entry never runs on from a torn one.
    text = json.dumps(entry).encode()
    return b"\n" + _checksum(text).encode() + b" " + text


def _checksum(data: "bytes | memoryview") -> str:
    return f"{crc32(data):08x}"


def read_header(file: "BinaryIO") -> "tuple[Game, int]":
    """The game at its start, and the offset of the first entry."""
    with OnLoan():
        from .record import HeaderReader
    header = HeaderReader("save", FORMAT)
    crc = 0
    while not header.game:
        line = file.readline()
        crc = crc32(line, crc)
        try:
            header.read(line.decode().strip())
        except ValueError as error:
            raise RecordError(str(error))
    first = file.tell()
    if read(file, first).get("header") != f"{crc:08x}":
        raise RecordError("its scenario is damaged")
    return header.game, first


def read(file: "BinaryIO", offset: int) -> "Entry":
    file.seek(offset)
    # A checkpoint's line is long for a board's heap, so it is never copied.
    seal, text = file.read(9), file.readline()
    size = len(text) - text.endswith(b"\n")
    if seal != _checksum(memoryview(text)[:size]).encode() + b" " or not size:
        raise RecordError("part of it is damaged")
    entry: Entry = json.loads(text)
    return entry


def line_starts(file: "BinaryIO", first: int) -> "Generator[int, None, None]":
    """The offset of every entry, whole or not, from the last back to the first."""
    end = file.seek(0, 2)
    while end > first:
        start = _line_start(file, first, end)
        if start < end:
            yield start
        end = start - 1


def _line_start(file: "BinaryIO", first: int, end: int) -> int:
    while end > first:
        start = max(first, end - _CHUNK)
        file.seek(start)
        found = file.read(end - start).rfind(b"\n")
        if found >= 0:
            return start + found + 1
        end = start
    return first
