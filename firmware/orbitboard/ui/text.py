"""Fitting words to a screen that is 21 letters wide."""

COLUMNS = 21
INVERT = "\x0e"  # these two switch inverse video on and off within a row
NORMAL = "\x0f"
CUT = "…"  # shown only where something did not fit


def pad(text: str, width: int = COLUMNS) -> str:
    """Exactly `width` letters."""
    if len(text) > width:
        return text[: width - 1] + CUT
    return text + " " * (width - len(text))


def spread(left: str, right: str, width: int = COLUMNS) -> str:
    """One text at each end of a row."""
    right = " " + right if left and right else right
    return pad(left, width - len(right)) + right


def centre(text: str) -> str:
    return " " * ((COLUMNS - len(text)) // 2) + text


def inverse(text: str) -> str:
    return INVERT + text + NORMAL


def fit(width: int, *wordings: str) -> str:
    """The first wording that fits, or else the last."""
    for wording in wordings:
        if len(wording) <= width:
            return wording
    return wordings[-1]


def pack(pieces: list[str], gap: str = " ") -> list[str]:
    """Rows of pieces that are never split, unless one alone is wider than the screen."""
    rows: list[str] = []
    for piece in pieces:
        if rows and len(rows[-1]) + len(gap) + len(piece) <= COLUMNS:
            rows[-1] += gap + piece
        else:
            rows += [piece[at : at + COLUMNS] for at in range(0, len(piece), COLUMNS)]
    return rows


def wrap(text: str) -> list[str]:
    """Rows broken between words, and at each line break."""
    rows = []
    for line in text.split("\n") if text else []:
        rows += [line] if len(line) <= COLUMNS else pack(line.split())
    return rows


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" + ("" if count == 1 else "s")
