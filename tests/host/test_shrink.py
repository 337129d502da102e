"""The shrinker on small programs. Whole games prove it on the firmware, elsewhere."""

import re
import subprocess
import sys
from textwrap import dedent

import pytest

from orbitboard_host.image import explain, firmware, pack
from orbitboard_host.image.compiler import compiled
from orbitboard_host.image.shrink import LOADER, shrink
from orbitboard_host.image.shrink.names import FREE_NAMES
from tests.support.pico import micropython_program

BORROW = "def borrow(number): return bytecode(number)"
PROGRAMS = {
    "loans": {
        "main": """
            class Box:
                # On loan: set-up
                def __init__(self, size, label=""):
                    self.size, self.label = _doubled(size), label
                # On loan: set-up
                def parts(self):
                    yield from rare(self.size)
            # On loan: rarities
            def rare(count):
                return [Box] * count
            def _doubled(number):
                return number * 222 // 111
            def run():
                box = Box(1, label="lid")
                return box.label, [part is Box for part in box.parts()], len(rare(3))
        """
    },
    "scopes": {
        "main": """
            from .other import row, LIMIT as most
            count = 0
            def run(first=most):
                global count
                count += 1
                total = 0
                def add(amount, *, twice=False, by=first):
                    nonlocal total
                    total += amount * (by if twice else 1)
                for row_ in [row for row in row(first) if row]:
                    add(row_, twice=row_ > 1)
                try:
                    int("x")
                except ValueError as error:
                    width = len(type(error).__name__)
                return f"{total:>{width}} {{}} {count!r} {-most ** 2} {(lambda most: most)(7)}"
        """,
        "other": "LOW, HIGH = range(2, 4)\nLIMIT = LOW - HIGH + 4\ndef row(n): return range(n)",
    },
    "texts": {
        "main": """
            def run():
                pair, table, sign = (1, "é"), {"a": None}, "%s"
                return [f"{pair}", f"{table}", f"100% {sign} {{♟}} {-3}{b'x'}", f"{pair[1]}%"]
        """
    },
    "classes": {
        "main": """
            from .other import Base, Note
            class Child(Base):
                size = 2
                double = size * 2
                def __init__(self):
                    super().__init__()
                    self._own, self.named = 5, 6
                def hook(self, scale=size):
                    return self._own * scale
                @property
                def shown(self):
                    return self.double + getattr(self, "named")
            def run():
                child, note = Child(), Note()
                note.extra = 9
                child.extra = 10
                note.x = 11
                return child.total(), child.shown, note.count, [1].count(1), note.extra, note.x
        """,
        "other": """
            class Base:
                def __init__(self):
                    self._base, self.extra = 1, 2
                def hook(self):
                    raise NotImplementedError
                def total(self):
                    return self._base + self.extra + self.hook()
            class Note:
                extra: int
                x: int
                def __init__(self):
                    self.count, self._kept, self._too = 3, 4, 5
        """,
    },
    "modules": {
        "main": """
            import sys
            from . import other
            def run():
                before = len(sys.modules)
                from .late import answer, WORD
                from . import whole
                plugins = [whole]
                return answer(), WORD, other.twice(1), plugins[0].SIZE, len(sys.modules) > before
        """,
        "other": "def twice(n): return 2 * n",
        "late": "from .other import twice\nWORD = 'w'\ndef answer(): return twice(21)",
        "whole": "SIZE = 4",
    },
}


def shrunk(modules):
    sources = {f"toy/{name}.py": dedent(source) for name, source in modules.items()}
    extra = {"toy/__init__.py": "", "toy/loans.py": BORROW}
    return sources, shrink(sources | extra, [["toy.main"]], "toy.pack", "toy.loans:borrow")


def output(folder, files, python):
    (folder / "toy").mkdir(parents=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    command = [python, "-c", "from toy.main import run; print(run())"]
    return subprocess.check_output(command, cwd=folder, text=True)


def installed(bundles):
    files, numbered = {"toy/pack.mpy": compiled(pack.READER, "pack")}, {}
    for bundle in bundles:
        code = compiled(bundle.source, bundle.label)
        if isinstance(bundle.module, int):
            numbered[bundle.module] = bundle.needs, code
        else:
            files["toy/main.mpy"] = code
    return files | {"toy/pack.bin": pack.packed(numbered or {0: ([], b"")})}


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_shrunk_program_does_the_same_on_micropython(tmp_path, name):
    sources, bundles = shrunk(PROGRAMS[name])
    plain = {path: source.encode() for path, source in sources.items()}
    expected = output(tmp_path / "plain", plain, sys.executable)
    assert output(tmp_path / "small", installed(bundles), micropython_program()) == expected


def test_the_free_names_are_known_to_the_format_by_number():
    names = [*FREE_NAMES, LOADER, "unknown"]
    code = compiled(" = ".join([*names, "0"]), "_")
    assert [name for name in names if name.encode() in code] == ["unknown"]


def test_modules_merge_only_if_they_load_together():
    _, bundles = shrunk(PROGRAMS["modules"])
    assert {bundle.label for bundle in bundles} == {"main", "late", "whole"}


def test_a_helper_goes_on_loan_with_its_only_user():
    _, bundles = shrunk(PROGRAMS["loans"])
    assert [bundle.label for bundle in bundles if "222" in bundle.source] == ["set-up"]


def test_names_and_unused_code_are_gone():
    source = "def run(): return _used(1)\ndef _used(number): return number\ndef _idle(): return 99"
    (bundle,) = [bundle for bundle in shrunk({"main": source})[1] if bundle.label == "main"]
    assert not re.search("used|number|99", bundle.source)


@pytest.mark.parametrize("words", ["except StopIteration", "Hazard at", "crash.txt"])
def test_a_traceback_from_the_board_is_traced_to_the_source(words):
    placed = list(zip(firmware.bundles(), firmware.traceback_places(), strict=True))
    bundle, (name, above) = next(pair for pair in placed if words in pair[0].source)
    line = next(n for n, text in enumerate(bundle.source.split("\n"), 1) if words in text)
    build = next(name for _, (name, _) in placed if name.startswith("power_"))
    traceback = f'  File "{build}", line 1, in o\n  File "{name}", line {above + line}, in o'
    path, number = re.search(r'File "(.*)", line (\d+)$', explain(traceback)).groups()
    assert words in firmware.sources("micropython")[path].split("\n")[int(number) - 1]
    assert explain(other := traceback.replace("_", "_0")) == other
