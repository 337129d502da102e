"""One suite for every shipped scenario. A new scenario joins it by being shipped."""

import json
import random
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from orbitboard.rules import new_game
from orbitboard.rules.catalog import player_range
from orbitboard.table import record
from orbitboard_host.scenario_files import shipped_scenarios
from tests.support import conformance as check
from tests.support.paths import ROOT
from tests.support.sensible import SENSIBLE
from tests.support.strategies import taxi_scenarios

SHIPPED = shipped_scenarios()
PLAYERS = {name: SENSIBLE[scenario["game"]]() for name, scenario in SHIPPED.items()}
TABLES = [
    pytest.param((name, players, style), id=f"{name}-{players}-{style}")
    for name, scenario in SHIPPED.items()
    for players in range(player_range(scenario)[0], player_range(scenario)[1] + 1)
    for style in ("random", "sensible")
]


class Played:
    def __init__(self, scenario, players, player=None, seed=0):
        self.start = new_game(scenario, players)
        self.end = self.start.copy()
        self.moves = list(check.play_out(self.end, random.Random(seed), player))
        self.record = check.record_lines(self.start, self.moves)

    def positions(self):
        game = self.start.copy()
        yield game
        for move in self.moves:
            game.apply(*move)
            yield game


@pytest.fixture(scope="module", params=TABLES)
def played(request):
    name, players, style = request.param
    return Played(SHIPPED[name], players, PLAYERS[name] if style == "sensible" else None, players)


@pytest.mark.parametrize("table", TABLES)
def test_play_ends_and_sensible_play_scores(table):
    name, players, style = table
    player = PLAYERS[name] if style == "sensible" else None
    ends = [Played(SHIPPED[name], players, player, seed).end for seed in range(2 if player else 20)]
    assert all(end.to_act() == () and end.winners() for end in ends)
    assert not player or any(max(end.scores()) for end in ends)


def test_every_listed_action_applies(played):
    for game in played.positions():
        check.check_listed_actions_apply(game)


def test_any_other_action_is_refused_with_a_reason_and_changes_nothing(played):
    vocabulary = sorted({a for g in played.positions() for s in g.to_act() for a in g.actions(s)})
    for game in played.positions():
        check.check_other_actions_are_refused(game, vocabulary)


def test_a_snapshot_survives_json_at_every_step(played):
    for game in played.positions():
        check.check_snapshot_survives_json(game)


def test_a_record_replays_to_the_same_state(played):
    assert record.replay(played.record).snapshot() == played.end.snapshot()


def test_no_seat_can_obtain_anothers_secret(played):
    """A game that never deals a secret must show every seat the same."""
    secrets = 0
    for game in played.positions():
        secrets += check.check_secrets_are_kept(game, random.Random(0))
        assert secrets or all(game.view(seat) == game.view(0) for seat in check.seats(game))


def same_on_micropython(micropython, folder, played):
    path = folder / "record.txt"
    path.write_text("\n".join(played.record), encoding="utf-8")
    command = [sys.executable, ROOT / "tests/on_board/replay_rules.py", path]
    expected = [json.loads(line) for line in subprocess.check_output(command).splitlines()]
    assert [json.loads(line) for line in micropython("replay_rules.py", path)] == expected
    assert expected[-1]["snapshot"] == played.end.snapshot()


def test_micropython_reaches_the_same_states(played, micropython, tmp_path):
    same_on_micropython(micropython, tmp_path, played)


@settings(max_examples=25)
@given(scenario=taxi_scenarios(), players=st.integers(1, 6))
def test_any_solar_taxi_scenario_in_range_conforms(
    scenario, players, micropython, tmp_path_factory
):
    played = Played(scenario, players)
    vocabulary = sorted({action for _, action in played.moves})
    for game in list(map(type(played.end).copy, played.positions()))[::3]:
        check.check_listed_actions_apply(game)
        check.check_other_actions_are_refused(game, vocabulary)
        check.check_snapshot_survives_json(game)
    same_on_micropython(micropython, tmp_path_factory.mktemp("record"), played)
