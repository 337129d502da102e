"""`orbitboard play`: claim a port and a folder, power the board on, and open a browser."""

import asyncio
import errno
import json
import socket
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from orbitboard import app
from orbitboard.rules.catalog import check_players
from orbitboard.table import journal, library
from orbitboard.table.lines import RecordError
from orbitboard.table.table import Table
from orbitboard.ui import font

from ..errors import UserError
from ..layout_files import LayoutData
from ..scenario_files import HEADLINE, load_scenario, shipped_scenarios
from .port import VirtualPort
from .server import LOOPBACK, BoardServer

_RESUMING = "Resuming the saved game.\n"


def launch(
    scenario: dict[str, Any] | None,
    players: int | None,
    seed: int | None,
    layout: LayoutData,
    browser: bool,
    http_port: int,
    data: Path,
) -> None:
    """Serve the virtual board until Ctrl-C."""
    if players is not None:
        check_players(scenario or load_scenario(HEADLINE), players)
    port = VirtualPort(layout, data, seed)
    with _listen(http_port) as listener, _claim(data, port):
        scenario, news = _what_to_play(port, scenario, players)
        if seed is not None and news == _RESUMING:
            news += "--seed applies to the next new one.\n"
        server = BoardServer(port, app.start(port, scenario, players or 0), listener)

        def announce() -> None:
            print(f"The board is at {server.url}")
            print(f"{news}Games are saved in {data}. Ctrl-C closes the board.", flush=True)
            if browser:  # in a thread, because some launchers wait for the browser to close
                threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()

        with suppress(KeyboardInterrupt):
            asyncio.run(server.serve(announce))


def install_scenarios(port: VirtualPort) -> None:
    for name, scenario in shipped_scenarios().items():
        library.store(port.files, name.partition("/")[2], scenario)


def _listen(number: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, number))
    except OSError as error:
        remedy = "choose another with --http-port (0 takes any free one)."
        if error.errno == errno.EADDRINUSE:
            raise UserError(
                f"Port {number} is already in use. If a board is running, it is at "
                f"http://{LOOPBACK}:{number}/. Otherwise {remedy}"
            ) from None
        raise UserError(f"Cannot use port {number} ({error.strerror}); {remedy}") from None


@contextmanager
def _claim(data: Path, port: VirtualPort) -> Iterator[None]:
    """Two boards that wrote to one saved game would spoil it."""
    lock = FileLock(data / "lock", timeout=0)
    try:
        data.mkdir(parents=True, exist_ok=True)
        lock.acquire()
        install_scenarios(port)
    except Timeout:
        raise UserError(
            f"Another board is using {data}. Close it, or give this one its own folder with --data."
        ) from None
    except OSError as error:
        raise UserError(
            f"Cannot keep games in {data} ({error.strerror}); choose another folder with --data."
        ) from None
    try:
        yield
    finally:
        lock.release()


def _what_to_play(
    port: VirtualPort, scenario: dict[str, Any] | None, players: int | None
) -> tuple[dict[str, Any] | None, str]:
    """The scenario to begin, or None to resume or show the menu; and what to tell the user."""
    news = ""
    try:
        if port.files.exists(journal.FILE):
            saved = Table(port.files).game
            if scenario in (None, saved.scenario()) and players in (None, saved.players):
                return None, _RESUMING
            news = "The new game moves the saved one to the records folder.\n"
    except (RecordError, OSError) as error:
        news = f"Cannot open the saved game: {error}. A new game moves it to the records folder.\n"
    if not scenario:
        return load_scenario(HEADLINE) if players else None, news
    letters = set(json.dumps({**scenario, "name": ""}, ensure_ascii=False)) - {"?"}
    lacking = sorted(letter for letter in letters if font.offset(letter) == font.offset("?"))
    if lacking:
        news += f"The screen shows these letters as ?; use Latin ones: {' '.join(lacking)}\n"
    return scenario, news
