"""The one memory policy: code that is seldom needed is on loan.

On a board, code lives in the heap and is most of what fills it. To borrow a module:

    with OnLoan():
        from .help import legend
    yield legend(...)

Whatever the block imports for the first time is forgotten at its end, and is collected once the
names bound there go out of use. Keep them local. A module on loan may be loaded twice, so it
must own no state and no class that others test for or catch.

To lend one function or method of a module that stays, put `# On loan: GROUP` on the line above
it. Installing moves each group, with the helpers and texts that only it uses, to a module that
`borrow` loads for the call. Such a method cannot use `super()`.
"""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

    def bytecode(number: int) -> object:
        """Loads an installed module. Installing provides it, and writes the calls of `borrow`."""


_ON_A_BOARD = sys.implementation.name != "cpython"
_WORKING_BYTES = 56_000  # what a search or a page takes, beyond what a lull holds
_LEAST_LITTER = 4000
_MEASURE_EVERY = 8  # lulls: measuring the room takes half as long as a collection
_lulls = _newest = 0
_latest: dict[int, object] = {}
_game: "dict[str, OnLoan]" = {}


def tidy_heap() -> None:
    """Call in a lull. What is made next then settles low in the heap, where nothing ever moves.

    The less room there is, the sooner MicroPython collects unasked, so that what lives long
    does not scatter over that room and leave no large piece.
    """
    global _lulls
    _latest.clear()
    if _ON_A_BOARD:
        gc.collect()
        if hasattr(gc, "threshold") and not _lulls:
            room = gc.mem_free() - _WORKING_BYTES  # type: ignore[attr-defined, unused-ignore]
            gc.threshold(max(_LEAST_LITTER, room // 3))
        _lulls = (_lulls + 1) % _MEASURE_EVERY


def borrow(number: int) -> object:
    """The last two are kept, since groups often call each other."""
    global _newest
    if number not in _latest:
        kept = _latest.get(_newest)
        with OnLoan():
            _latest[number] = bytecode(number)
        if kept:
            _latest[_newest] = kept
    _newest = number
    return _latest[number]


def hold_only(game: str) -> None:
    """A game's code is on loan until another game's is wanted."""
    if game not in _game:
        for loan in _game.values():
            loan.__exit__()
        _game.clear()
        _game[game] = OnLoan()
        _game[game].__enter__()


class OnLoan:
    def __enter__(self) -> None:
        self._before: dict[str, ModuleType] | None = None
        if _ON_A_BOARD:
            _latest.clear()
            self._before = sys.modules.copy()

    def __exit__(self, *_: object) -> None:
        if self._before is None:
            return
        borrowed = [name for name in sys.modules if name not in self._before]
        for name in borrowed:
            if isinstance(name, str):  # most installed modules have only a number
                package, _dot, leaf = name.rpartition(".")
                if package and package not in borrowed:
                    delattr(sys.modules[package], leaf)
            del sys.modules[name]
