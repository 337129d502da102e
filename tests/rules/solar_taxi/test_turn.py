"""In round 1 every planet stands on square 1, and the asteroid 5B on 5:11."""

import pytest

from orbitboard.rules import TABLE, IllegalAction
from tests.support.taxi import GUN_RANGE, arranged, legal, play, taxi, taxi_game

LONE = {"1A": {"kind": "planet", "at": "2:0"}, "rock": {"kind": "asteroid", "at": "1:4"}}


def near_a_lone_planet(square, *actions, heading="cw"):
    """Three rings of eight, with one planet, on 2:1."""
    game = arranged({"square": square, "heading": heading}, rings=[8, 8, 8], bodies=LONE)
    return play(game, *actions)


def gun_range(*actions):
    return taxi_game(*GUN_RANGE, *actions, players=2)


def test_an_empty_tank_leaves_only_the_free_moves():
    game = play(arranged({"square": "3:6", "fuel": 0}, free_moves=2), "up", "up")
    assert not {"up", "down"} & legal(game)
    assert taxi(game, 1)["fuel"] == 0


@pytest.mark.parametrize(("start", "far_side"), [("1:0", "2:2"), ("1:2", "2:0")])
def test_a_slingshot_along_the_orbital_crosses_the_planet_and_keeps_the_heading(start, far_side):
    game = near_a_lone_planet(start, "up", "sling 1A", heading="ccw")
    assert [taxi(game, 1)[key] for key in ("square", "heading", "fuel")] == [far_side, "ccw", 6]


def test_a_pull_serves_once_a_turn_for_slinging_and_landing_alike():
    assert legal(near_a_lone_planet("1:0", "up", "sling 1A")) == {"up", "down", "end"}


def test_the_planet_lifted_off_from_has_no_pull_but_its_own_square_is_open():
    game = taxi_game("start 4A", "up cw")
    assert not {"sling 4A", "land 4A"} & legal(game)
    assert "land 4A" in legal(play(game, "down"))


def test_gravity_does_not_count_as_entering():
    assert legal(near_a_lone_planet("2:0")) == {"up", "down", "end"}


def test_an_asteroid_has_no_pull_but_can_be_landed_on():
    assert "land 5B" not in legal(play(arranged({"square": "6:12"}), "down"))
    game = play(arranged({"square": "5:11", "heading": "ccw"}), "land 5B")
    assert (taxi(game, 1)["landed"], taxi(game, 1)["heading"]) == ("5B", "cw")


@pytest.mark.parametrize(
    ("place", "actions", "fuel"),
    [
        ({"landed": "4A"}, ["end"], 6),
        ({"landed": "4A"}, ["board 1A", "end"], 6),
        ({"landed": "4B"}, ["end"], 2),
        ({"square": "4:1"}, ["end"], 2),
        ({"square": "4:1"}, ["land 4A", "end"], 2),
        ({"landed": "4A"}, ["up cw", "down", "land 4A", "end"], 1),
    ],
)
def test_only_a_whole_turn_on_a_planet_refuels(place, actions, fuel):
    game = play(arranged({**place, "fuel": 2}, waiting=["4A 1A"]), *actions)
    assert taxi(game, 1)["fuel"] == fuel


def test_the_longest_waiting_passenger_boards_and_is_listed_once():
    keys = {"first_passengers": 1, "passengers_per_round": 1}
    game = taxi_game("start 4A", "draw 4A", "draw 7B", "end", "draw 4A", "draw 7B", **keys)
    assert game.actions(1).count("board 7B") == 1
    play(game, "board 7B")
    assert [rider["since"] for rider in taxi(game, 1)["passengers"]] == [1]
    assert [rider["since"] for rider in game.view(1)["waiting"]] == [2]


def test_everyone_bound_here_gets_off_and_frees_a_seat():
    full = {"landed": "4A", "passengers": ["1A 6A", "6B 6A"]}
    game = play(arranged(full, waiting=["6A 2A", "4A 2A"]), "up cw", "land 6A")
    assert (taxi(game, 1)["passengers"], game.scores()) == ([], [5])
    assert legal(game) == {"board 2A", "end"}


def test_the_defender_answers_and_a_hit_swaps_squares_but_not_headings():
    game = taxi_game("start 4A", "start 4A", "up ccw", "end", "up cw", "up", "gun 1", players=2)
    assert (game.to_act(), game.actions(1), game.actions(2)) == ((1,), ["allow", "evade"], [])
    taxis = play(game, "allow").view(TABLE)["taxis"]
    assert [(t["square"], t["heading"]) for t in taxis] == [("6:1", "ccw"), ("5:1", "cw")]


def test_a_shot_misses_15_times_in_36():
    rolls = [(f"roll {a}", f"roll {d}") for a in range(1, 7) for d in range(1, 7)]
    missed = [
        pair for pair in rolls if taxi(gun_range("gun 1", "evade", *pair), 2)["square"] == "6:1"
    ]
    assert missed == [(attack, defence) for attack, defence in rolls if defence > attack]
    assert len(missed) == 15


def test_the_gun_also_fires_against_a_one_way_arrow():
    game = play(arranged({"square": "3:2"}, {"square": "3:1"}), "down")
    assert (taxi(game, 1)["square"], "gun 2" in legal(game)) == ("2:1", True)


def test_a_miss_changes_nothing_but_the_spent_shot():
    assert legal(gun_range("gun 1", "evade", "roll 1", "roll 2")) == legal(gun_range()) - {"gun 1"}


@pytest.mark.parametrize(
    ("rival", "in_range"),
    [
        ({"square": "2:1"}, True),  # our down arrow
        ({"square": "4:1"}, True),
        ({"square": "4:2"}, False),
        ({"square": "3:0"}, True),
        ({"square": "3:2"}, True),
        ({"square": "3:1"}, False),  # our own square
        ({"square": "3:3"}, False),
        ({"square": "2:0"}, False),
        ({"landed": "4A"}, False),
    ],
)
def test_the_gun_reaches_taxis_in_flight_on_neighbouring_squares(rival, in_range):
    game = play(arranged({"square": "4:1"}, rival), "down")
    assert taxi(game, 1)["square"] == "3:1"
    assert ("gun 2" in legal(game)) == in_range


@pytest.mark.parametrize(
    ("game", "action", "reason"),
    [
        (lambda: taxi_game(), "start 4B", "choose a planet"),
        (
            lambda: taxi_game("start 1A", "draw 2A", first_passengers=1),
            "draw 2A",
            "any body but 2A",
        ),
        (lambda: taxi_game("start 1A", "end", rounds=1), "roll 7", "roll 1 to roll 6"),
        (lambda: taxi_game("start 1A"), "down cw", "innermost orbital has no down"),
        (lambda: taxi_game("start 1A"), "up", "needs a heading"),
        (lambda: taxi_game("start 1A"), "land 1A", "lift off first"),
        (lambda: taxi_game("start 1A"), "board 2A", "nobody on 1A"),
        (lambda: taxi_game("start 1A"), "board Mars", "needs the name of a body"),
        (lambda: taxi_game("start 1A"), "dance", "a turn is made of"),
        (lambda: taxi_game("start 1A", "up cw"), "up ccw", "only be chosen at lift-off"),
        (lambda: taxi_game("start 1A", "up cw"), "board 2A", "landed taxi"),
        (lambda: taxi_game("start 1A", "up cw", max_burn=0), "up", "all your powered moves"),
        (lambda: taxi_game("start 1A", "up cw", tank=0), "up", "tank is empty"),
        (lambda: taxi_game("start 4A", "up cw"), "sling 4A", "served you once"),
        (lambda: taxi_game("start 4A", "up cw"), "land 1A", "not in the pull"),
        (lambda: taxi_game("start 4A", "up cw"), "land 5B", "asteroid has no pull"),
        (lambda: taxi_game("start 5A", "up cw"), "sling 7A", "no orbital on the far side"),
        (lambda: taxi_game("start 4A", "up cw", "land 5A"), "up cw", "after landing"),
        (lambda: near_a_lone_planet("2:0"), "land 1A", "just flown into"),
        (lambda: arranged({"landed": "1A", "passengers": ["1A 2A"] * 2}), "board 2A", "is taken"),
        (lambda: gun_range(), "gun 2", "another taxi"),
        (lambda: gun_range("up"), "gun 1", "not on a neighbouring"),
        (lambda: gun_range("gun 1"), "end", "allow or evade"),
        (lambda: gun_range("gun 1", "allow", "down"), "gun 1", "once a turn"),
        (lambda: arranged({"square": "3:6"}, {"square": "3:7"}), "gun 2", "just flown into"),
        (
            lambda: taxi_game("start 4A", "start 4A", "up cw", players=2),
            "gun 2",
            "landed taxi is safe",
        ),
    ],
)
def test_a_refusal_names_the_rule(game, action, reason):
    game = game()
    with pytest.raises(IllegalAction, match=reason):
        game.apply(game.to_act()[0], action)
