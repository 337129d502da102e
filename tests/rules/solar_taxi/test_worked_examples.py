from tests.support.taxi import GUN_RANGE, legal, taxi, taxi_game


def test_the_innermost_planet_can_only_lift_off_upward():
    assert legal(taxi_game("start 1A")) == {"end", "up cw", "up ccw"}


def test_a_taxi_over_one_planet_is_in_the_pull_of_the_next():
    game = taxi_game("start 4A", "up cw")
    assert (taxi(game, 1)["square"], taxi(game, 1)["fuel"]) == ("5:1", 6)
    assert legal(game) == {"up", "down", "end", "land 5A", "land 6A", "sling 6A"}


def test_gravity_follows_the_heading_chosen_at_lift_off():
    game = taxi_game("start 4A", "up ccw", "end")
    assert (game.view(1)["round"], taxi(game, 1)["square"]) == (2, "5:0")


def test_four_powered_moves_burn_three_fuel_and_are_the_limit():
    game = taxi_game("start 1A", "up cw", "up", "up", "up")
    assert (taxi(game, 1)["square"], taxi(game, 1)["fuel"]) == ("5:4", 3)
    assert legal(game) == {"end"}


def test_aligned_planets_carry_a_taxi_inward_for_free():
    game = taxi_game("start 7A", "down cw", "sling 5A", "sling 3A")
    assert (taxi(game, 1)["square"], taxi(game, 1)["fuel"]) == ("2:1", 6)
    assert legal(game) == {"up", "down", "end", "land 1A", "land 2A"}


def test_a_delivery_scores_the_orbitals_crossed():
    actions = "start 4A", "draw 4A", "draw 6A", "board 6A", "up cw", "land 6A"
    game = taxi_game(*actions, first_passengers=1)
    assert taxi(game, 1)["score"] == 2
    assert legal(game) == {"end"}


def test_equal_rolls_are_a_hit():
    game = taxi_game(*GUN_RANGE, "gun 1", "evade", "roll 3", "roll 3", players=2)
    assert (taxi(game, 1)["square"], taxi(game, 2)["square"]) == ("6:1", "5:1")
    assert set(game.actions(2)) == {"up", "down", "end", "land 5A"}
