"""Random Solar Taxi scenarios, anywhere in the allowed ranges."""

from hypothesis import strategies as st


@st.composite
def taxi_scenarios(draw, rounds=4):
    rings = sorted(draw(st.lists(st.integers(3, 60) | st.integers(3, 8), min_size=2, max_size=9)))
    squares = [f"{n + 1}:{place}" for n, size in enumerate(rings) for place in range(size)]
    homes = draw(st.lists(st.sampled_from(squares), min_size=2, max_size=24, unique=True))
    stem = draw(st.sampled_from(["", "Cérès_"]))
    kinds = st.sampled_from(["planet", "asteroid"])
    bodies = {
        f"{stem}{n}": {"kind": draw(kinds) if n else "planet", "at": at}
        for n, at in enumerate(homes)
    }
    ranges = {
        "tank": (0, 12),
        "free_moves": (1, 4),
        "max_burn": (0, 6),
        "capacity": (1, 4),
        "rounds": (1, rounds),
        "first_passengers": (0, 16),
        "passengers_per_round": (0, 8),
        "max_waiting": (1, 16),
        "patience": (1, 5),
    }
    numbers = {key: draw(st.integers(*span)) for key, span in ranges.items()}
    return {"game": "solar-taxi", "rings": rings, "bodies": bodies, **numbers}
