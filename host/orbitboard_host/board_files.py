"""Finding and reading the TOML files that people write: shipped ones by name, others by path."""

import codecs
import difflib
import os
import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from .errors import UserError

MAX_BYTES = 256 * 1024

_INSTALLED = Path(__file__).parent / "boards"
BOARDS = _INSTALLED if _INSTALLED.is_dir() else Path(__file__).parents[2] / "boards"

_MARKS = ((codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16"))
_HINTS = (
    ("^\\s*```", "remove the ``` lines that were pasted with it"),
    ("[“”„‘’]", 'replace the curly quotes with straight ones (")'),
    (r"=\s*\d+:\d+", 'put the square in quotes, such as "4:8"'),
    (r"=\s*(?!true\b|false\b)[^\W\d]", 'put text in quotes, such as "planet"'),
)


def shipped(kind: str) -> dict[str, Path]:
    """The files of a kind ("scenario" or "layout") that come with orbitboard, by name."""
    folder = BOARDS / f"{kind}s"
    paths = sorted(folder.rglob("*.toml"))
    return {path.relative_to(folder).with_suffix("").as_posix(): path for path in paths}


def find(kind: str, name_or_path: str | os.PathLike[str]) -> Path:
    given = os.fspath(name_or_path)
    known = shipped(kind)
    name = given.strip().lower().replace("\\", "/")
    if name in known:
        return known[name]
    if os.path.exists(given):
        return Path(given)
    close = difflib.get_close_matches(name, known, n=1, cutoff=0.5)
    remedy = f"Did you mean {close[0]}?" if close else f"The shipped ones are {', '.join(known)}."
    raise UserError(f'There is no {kind} or file called "{given}". {remedy}')


def read_toml(path: Path) -> dict[str, Any]:
    text = _read_text(path)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path}: {error}; {_hint(text, str(error))}") from None
    except (RecursionError, ValueError):
        raise UserError(f"{path}: a value is nested too deeply or too long; simplify it") from None


def _read_text(path: Path) -> str:
    """The text, whichever editor saved it."""
    if not path.is_file():
        raise UserError(f"{path} is not a file; give the path of a .toml file")
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}; check its permissions") from None
    if len(data) > MAX_BYTES:
        raise UserError(
            f"{path} is over the limit of {MAX_BYTES // 1024} KB; is it the right file?"
        )
    text = _decoded(data)
    if text is None or "\0" in text:
        raise UserError(f"{path} is not plain text; save it as UTF-8")
    text = re.sub("\r\n?", "\n", text).replace("\u00a0", " ").replace("\ufeff", "")
    return unicodedata.normalize("NFC", text)


def _decoded(data: bytes) -> str | None:
    marked = [encoding for mark, encoding in _MARKS if data.startswith(mark)]
    for encoding in marked or ["utf-8", "cp1252"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return None


def _hint(text: str, message: str) -> str:
    if re.search("overwrite|twice|Duplicate", message):
        return "give each key once"
    number = re.search(r"at line (\d+)", message)
    lines = text.split("\n")
    line = (lines[int(number[1]) - 1] if number else lines[-1]).partition("#")[0]
    hints = (hint for pattern, hint in _HINTS if re.search(pattern, line))
    return next(hints, "write each line as key = value, with quotes and brackets closed")


def in_file(path: Path, faults: Exception) -> str:
    """An error's lines, each led by the file that it is about."""
    return "\n".join(f"{path}: {line}" for line in str(faults).split("\n"))


def default_name(path: Path, limit: int) -> str:
    stem = unicodedata.normalize("NFC", path.stem)
    return "".join(c if c.isprintable() else "?" for c in stem).strip()[:limit] or "unnamed"
