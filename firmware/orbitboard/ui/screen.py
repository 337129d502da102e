"""An OLED as eight rows. Only the rows that changed are drawn and sent.

The top row is the heading: it is drawn a pixel higher, with a rule beneath.
"""

from .font import GLYPHS, OTHERS
from .kernels import draw_text, enlarge, rule
from .text import CUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..interfaces import Port

    Row = str | bytes  # text, or a picture as 128 columns

ROWS = 8
PIXELS = 128
BIG_COLUMNS = 10
_page = bytearray(PIXELS)


class Screen:
    def __init__(self, console: int = 0) -> None:
        self._console = console
        self._rows: list[Row | None] = [None] * ROWS
        self._unsent: list[bytes | None] = [None] * ROWS  # ready, so that sending allocates nothing
        self.is_behind = False

    def show(self, rows: "list[Row]") -> None:
        for page in range(ROWS):
            row, was = rows[page], self._rows[page]
            if type(row) is not type(was) or row != was:
                self._rows[page] = row
                self._unsent[page] = row.encode() if isinstance(row, str) else row
                self.is_behind = True

    def forget(self) -> None:
        """Whatever is shown next is sent whole."""
        for page in range(ROWS):
            self._rows[page] = None

    def flush(self, port: "Port", most: int = ROWS) -> None:
        """Send up to `most` changed rows, from the top."""
        for page in range(ROWS):
            if self._unsent[page] is not None:
                if not most:
                    return
                most -= 1
                self._send(port, page)
        self.is_behind = False

    def _send(self, port: "Port", page: int) -> None:
        data: bytes | bytearray = self._unsent[page] or b""
        self._unsent[page] = None
        if isinstance(self._rows[page], str):
            draw_text(_page, data, GLYPHS, OTHERS)
            data = _page
            if not page:
                rule(_page)
        port.write_page(self._console, page, data)


def big(text: str) -> "list[Row]":
    """Two rows that hold up to BIG_COLUMNS letters at double size, centred."""
    if len(text) > BIG_COLUMNS:
        text = text[: BIG_COLUMNS - 1] + CUT
    top, bottom = bytearray(PIXELS), bytearray(PIXELS)
    enlarge(_page, draw_text(_page, text.encode(), GLYPHS, OTHERS), top, bottom)
    return [bytes(top), bytes(bottom)]
