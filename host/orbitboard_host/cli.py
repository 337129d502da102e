"""The `orbitboard` command."""

import io
import json
import sys
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from orbitboard.rules import ScenarioError
from orbitboard.rules.catalog import player_range, title_of

from . import layout_files
from .errors import UserError
from .scenario_files import HEADLINE, load_scenario, shipped_scenarios

app = typer.Typer(
    help="A round, lit game board that knows the rules.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


@app.command(epilog=f"Example: orbitboard play {HEADLINE} --players 3")
def play(
    scenario: Annotated[
        str | None,
        typer.Argument(
            metavar="[SCENARIO]",
            help="A shipped name or a TOML file. Without one, choose on the board.",
        ),
    ] = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Seat this many players and start at once.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Make a new game's dice and draws repeatable.")
    ] = None,
    layout: Annotated[
        str, typer.Option(metavar="L", help="The LEDs: disc-241, string-116 or a TOML file.")
    ] = layout_files.DEFAULT,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the board's address.")
    ] = False,
    http_port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")
    ] = 8116,
    data: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="Where games and settings are kept; by default, with your app data."
        ),
    ] = None,
) -> None:
    """Open the virtual board in a browser. A saved game resumes, unless you name another."""
    from .virtual.launch import launch  # the web server is slow to import

    chosen = None if scenario is None else load_scenario(scenario)
    folder = data or platformdirs.user_data_path("orbitboard", appauthor=False)
    leds = layout_files.load_layout(layout)
    launch(chosen, players, seed, leds, not no_browser, http_port, folder.expanduser().absolute())


@app.command(epilog="Example: orbitboard scenarios --json")
def scenarios(
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False,
) -> None:
    """List the scenarios that come with orbitboard."""
    rows = [(name, s["game"], *player_range(s)) for name, s in shipped_scenarios().items()]
    if as_json:
        keys = ("name", "game", "min_players", "max_players")
        print(json.dumps([dict(zip(keys, row, strict=True)) for row in rows], indent=2))
        return
    width = max(len(name) for name, *_ in rows)
    for name, game, fewest, most in rows:
        print(f"{name:{width}}  {title_of(game)}, {fewest} to {most} players")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a Windows pipe cannot spell every path
            stream.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="orbitboard")
    except (UserError, ScenarioError) as error:
        sys.exit(str(error))
