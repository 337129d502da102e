"""What every game must do. Each check takes a game, and leaves it as it was."""

import json
from itertools import combinations

import pytest

from orbitboard.rules import TABLE, IllegalAction, restore
from orbitboard.table import record
from orbitboard.table.lines import action_line

MAX_ACTIONS = 50_000
NONSENSE = ("", " ", "nonsense", "roll 0", "next please", None, 7, ["end"])


def play_out(game, rng, player=None):
    """Play to the end, at random or by a sensible player. Yields each (seat, action) once made."""
    for _ in range(MAX_ACTIONS):
        if not game.to_act():
            return
        seat = rng.choice(game.to_act())
        if player and seat != TABLE:
            actions = player.actions(game.seen_by(seat), seat, rng)
        else:
            actions = [rng.choice(game.actions(seat))]
        for action in actions:
            game.apply(seat, action)
            yield seat, action
    pytest.fail("the game does not end")


def record_lines(start, moves):
    header = record.header_lines("record", record.FORMAT, start)
    return header + [action_line(seat, action) for seat, action in moves]


def seats(game):
    return range(game.players + 1)


def through_json(data):
    return json.loads(json.dumps(data, allow_nan=False))


def check_listed_actions_apply(game):
    before = game.snapshot()
    for seat in seats(game):
        listed = game.actions(seat)
        assert bool(listed) == (seat in game.to_act())
        assert seat == TABLE or len(set(listed)) == len(listed) <= 60
        for action in dict.fromkeys(listed):
            trial = game.copy()
            trial.apply(seat, action)
            assert trial.snapshot() != before
    assert game.snapshot() == before


def check_other_actions_are_refused(game, vocabulary):
    before = game.snapshot()
    for seat in (*seats(game), -1, game.players + 1, None, True, "1"):
        acting = type(seat) is int and seat in game.to_act()
        listed = game.actions(seat)
        near_misses = [form for a in listed[:2] for form in (a + " ", " " + a, a + " 1", a.upper())]
        others = game.actions(game.to_act()[0])[:1] if game.to_act() else ["end"]
        for action in (*vocabulary, *NONSENSE, *near_misses) if acting else others:
            if action not in listed:
                with pytest.raises(IllegalAction, match=r"\w+ \w+ \w+"):
                    game.apply(seat, action)
    assert game.snapshot() == before


def check_snapshot_survives_json(game):
    snapshot = game.snapshot()
    assert through_json(snapshot) == snapshot
    twin = restore(through_json(snapshot))
    assert twin.snapshot() == snapshot
    assert len(game.scores()) == game.players
    assert bool(game.winners()) == (game.to_act() == ())
    for seat in seats(game):
        assert through_json(obtainable(twin, seat, ())) == through_json(obtainable(game, seat, ()))
        assert through_json(game.view(seat)) == game.view(seat)


def obtainable(game, seat, events):
    """Everything that a seat, its scene or its computer player can get at."""
    visible = [(e.kind, repr(e.detail), e.bars_undo) for e in events if e.visible_to(seat)]
    copy = game.seen_by(seat).state()
    return game.view(seat), copy, game.actions(seat), game.to_act(), game.scores(), visible


def check_secrets_are_kept(game):
    """Two actions whose events show a seat nothing different must leave it nothing different.

    Only actions that cause a secret event are compared. Returns how many pairs that was.
    """
    compared = 0
    for actor in game.to_act():
        branches = []
        for action in dict.fromkeys(game.actions(actor)):
            branch = game.copy()
            events = branch.apply(actor, action)
            told = {seat for event in events for seat in event.seats or ()}
            if any(event.seats is not None for event in events):
                branches.append((told, branch, events))
        for (told, one, its), (told_too, other, others) in combinations(branches, 2):
            for seat in set(seats(game)) - told - told_too:
                mine, theirs = obtainable(one, seat, its), obtainable(other, seat, others)
                if [kind for kind, *_ in mine[-1]] == [kind for kind, *_ in theirs[-1]]:
                    assert mine == theirs, f"seat {seat} can tell two secrets apart"
                    compared += 1
    return compared
