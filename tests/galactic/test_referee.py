"""`orbitboard referee`, as a forum's Game Master uses it."""

import pytest
from typer.testing import CliRunner

from orbitboard_host.cli import app
from orbitboard_host.errors import UserError
from orbitboard_host.record_files import load_record
from orbitboard_host.referee import office
from orbitboard_host.referee.sheet import BadLineError, order_lines, read_order
from tests.support.galactic import galaxy

SKIRMISH = "galactic-colonisation/skirmish"


@pytest.fixture
def record(tmp_path):
    office.begin(tmp_path / "game.txt", SKIRMISH, "Humans, aliens1")
    return tmp_path / "game.txt"


def sheets(record, **texts):
    for name, text in texts.items():
        (record.parent / f"{name}.txt").write_text(text, encoding="utf-8-sig", newline="\r\n")
    return [record.parent / f"{name}.txt" for name in texts]


def test_a_turn_gives_a_public_report_a_map_and_private_reports(record):
    given = sheets(record, red="MOVE #1 CONQUER\nBUILD 2L 3T 6:0 #1\nOOB 6:0 TLF", blue="")
    result = CliRunner().invoke(app, ["referee", str(record), *map(str, given)])
    assert "turn 2 of 15" in result.output
    folder = record.parent / "game-reports/turn-02"
    texts = {path.stem: path.read_text("utf-8") for path in folder.glob("*.txt")}
    assert "Red builds 5 warships (2L 3T) at 6:0." in texts["public"]
    assert "Red #1 2L 3T" in texts["public"]
    assert [name for name, text in texts.items() if "TLF" in text] == ["private-red"]
    assert "Treasury: 33 RP" in texts["private-red"]
    assert (folder / "map.png").read_bytes().startswith(b"\x89PNG")
    assert load_record(record).end.view(0)["round"] == 2


def test_every_bad_line_is_reported_and_nothing_is_resolved(record):
    before = record.read_bytes()
    red, blue = "RESERCH x\n\nBUILD 99L 6:0 #1\nPROBE F0", "BUILD STATION 6:12"
    with pytest.raises(UserError) as caught:
        office.go_on(record, sheets(record, red=red, blue=blue), False)
    wanted = ('line 1: .*"research"', "line 3: .*costs 198", "line 4: .*write 6:0", "blue.*station")
    for pattern in wanted:
        assert caught.match(pattern)
    assert record.read_bytes() == before
    with pytest.raises(UserError, match="Blue has no sheet"):
        office.go_on(record, sheets(record, red=""), False)


def test_a_probe_out_of_range_is_told_the_systems_in_range(record):
    near = load_record(record).end.chart.name(4)
    with pytest.raises(UserError, match=f"within jump range of one of yours: .*{near}"):
        office.go_on(record, sheets(record, red="PROBE 6:0", blue=""), False)


def test_a_probe_can_be_answered_before_the_turn_and_is_paid_once(record):
    near = load_record(record).end.chart.name(4)
    given = sheets(record, red=f"PROBE {near}", blue="")
    game = office.go_on(record, given[:1], True)
    assert "Known by probe" in office.private_report(game, 1)
    assert "Known by probe" not in office.private_report(game, 2)
    assert office.go_on(record, given, False).view(1)["private"]["treasury"] == 29 - 1 + 14


@pytest.mark.parametrize(
    "typed",
    [
        "> >  build 2l 3t 6:0 #1",
        "[quote=Red;12][b]BUILD 2 L, 3 T at 6 : 0 # 1[/b][/quote]",
        "Red wrote:\n```\n1. **Build**\u00a03T 2L 6:0 #1. // for now\n```",
        "&gt; BUILD\t2L3T 6:0#1",
    ],
)
def test_a_line_as_a_forum_gives_it_reads_as_a_clean_one(typed):
    chart = galaxy().chart
    read = [read_order(chart, 2, 1, line) for _, line in order_lines(typed)]
    assert read == [read_order(chart, 2, 1, "BUILD 2L 3T 6:0 #1")]


@pytest.mark.parametrize(
    "line", ["research space", "move #4 6:0", "probe 9:9", "vote pink", "ally"]
)
def test_an_unclear_line_is_refused(line):
    with pytest.raises(BadLineError):
        read_order(galaxy().chart, 2, 1, line)


def test_a_sheet_replaces_orders_begun_on_the_board_and_finished_ones_need_none(record):
    begun = "1 research\n1 gamma-laser\n1 ships\n2 research\n2 heavy-fighter\n2 end\n"
    record.write_text(record.read_text("utf-8") + begun, encoding="utf-8")
    game = office.go_on(record, sheets(record, red="research scanning"), False)
    learned = [entry["tech"] for entry in game.view(0)["report"]]
    assert learned == ["scanning-devices", "heavy-fighter"]
