from orbitboard.rules import TABLE
from tests.support.taxi import arranged, legal, play, taxi, taxi_game


def waiting(game):
    return [(p["from"], p["to"], p["since"]) for p in game.view(TABLE)["waiting"]]


def test_taxis_start_in_seat_order_on_any_planet():
    game = taxi_game("start 3A", players=2)
    assert game.to_act() == (2,)
    assert game.actions(2) == [f"start {orbital}A" for orbital in range(1, 8)]
    assert (game.view(2)["round"], game.scores()) == (0, [0, 0])
    assert game.view(2)["taxis"] == [
        {"square": "3:0", "heading": "cw", "fuel": 6, "landed": "3A", "passengers": [], "score": 0}
    ]


def test_the_sky_repeats_every_240_rounds_and_a_landed_taxi_rides_its_body():
    game = taxi_game("start 5A", rounds=999)
    skies = []
    for _ in range(241):
        skies.append(game.view(1)["bodies"])
        assert taxi(game, 1)["square"] == skies[-1]["5A"]
        play(game, "end")
    assert [n for n, sky in enumerate(skies) if sky == skies[0]] == [0, 240]
    asteroids = {name: square for name, square in skies[239].items() if name[1] != "A"}
    assert asteroids == {
        "4B": "4:8", "5B": "5:10", "6B": "6:8", "6C": "6:16", "7B": "7:10", "7C": "7:20"
    }  # fmt: skip


def test_a_destination_is_any_body_but_the_origin_and_markers_go_back():
    game = taxi_game("start 1A", first_passengers=2)
    everywhere = legal(game)
    assert (game.to_act(), len(game.actions(TABLE))) == ((TABLE,), 13)
    assert legal(play(game, "draw 4B")) == everywhere - {"draw 4B"}
    assert legal(play(game, "draw 7A")) == everywhere
    assert waiting(play(game, "draw 4B", "draw 7A")) == [("4B", "7A", 1)] * 2
    assert game.to_act() == (1,)


def test_passengers_stop_appearing_when_the_queue_is_full():
    keys = {"first_passengers": 2, "passengers_per_round": 2, "max_waiting": 3}
    game = taxi_game("start 1A", *["draw 2A", "draw 3A"] * 2, "end", "draw 4A", "draw 5A", **keys)
    assert game.to_act() == (1,)
    assert play(game, "end").to_act() == (1,)
    assert len(waiting(game)) == 3


def test_passengers_leave_when_their_patience_runs_out_which_makes_room():
    keys = {"first_passengers": 1, "passengers_per_round": 1, "max_waiting": 1, "patience": 2}
    game = taxi_game("start 1A", "draw 2A", "draw 3A", "end", **keys)
    assert waiting(game) == [("2A", "3A", 1)]
    assert waiting(play(game, "end", "draw 4A", "draw 5A")) == [("4A", "5A", 3)]


def test_the_end_roll_comes_before_anything_moves_and_only_a_one_ends_the_game():
    game = taxi_game("start 1A", "end", "end", rounds=2)
    assert game.actions(TABLE) == [f"roll {face}" for face in range(1, 7)]
    assert (game.view(1)["round"], game.winners()) == (2, ())
    assert play(game, "roll 2").view(1)["round"] == 3
    play(game, "end", "roll 1")
    assert (game.to_act(), game.view(1)["round"], game.winners()) == ((), 3, (1,))


def test_ties_share_the_win_and_passengers_aboard_score_nothing():
    game = arranged(
        {"landed": "1A", "score": 4},
        {"landed": "1A", "score": 3, "passengers": ["1A 7A"]},
        {"landed": "1A", "score": 4},
        round=20,
    )
    play(game, "end", "end", "end", "roll 1")
    assert (game.scores(), game.winners()) == ([4, 3, 4], (1, 3))


def test_waiting_for_some_rounds_is_the_same_as_everyone_ending_their_turns():
    for count in range(12):
        game = arranged(
            {"landed": "3A", "fuel": 1},
            {"square": "6:2", "heading": "ccw"},
            waiting=["1A 2A"],
        )
        foreseen = game.after_waiting(count).view(1)
        assert foreseen == play(game, *["end"] * 2 * count).view(1)
