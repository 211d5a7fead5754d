"""What the fuzz is made of."""

import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

AWKWARD = ["", "\x00", "\ud800", "A\udfff", "\n", "\u202e", "ß" * 8, "{{7*7}}", "%", "x" * 300]
NUMBERS = [float("nan"), float("inf"), -0.0, 1e308, -1, 2**31, 2**63, 2**64, 10**400, True]

texts = st.sampled_from(AWKWARD) | st.text(st.characters(), max_size=8)
scalars = st.none() | st.sampled_from(NUMBERS) | st.integers(0, 20) | st.floats() | texts
values = scalars | st.lists(scalars, max_size=2) | st.dictionaries(texts, scalars, max_size=2)

SETTINGS = {
    "variant": ["pig", "tongue"],
    "word": ["", "ñu"],
    "passing": ["together"],
    "deck": ["medium", "full"],
    "keep_passing": [False],
    "false_grab": ["lose"],
    "pace_s": [2, 29.5],
    "ending": ["first_out"],
    "race": ["table"],
    "format": ["party"],
    "heats": [1, 10],
    "catch_up": [True],
    "names": ["given"],
    "title": ["7B", "é" * 40],
    "teams": [["Reds", "Blues"], []],
    "twists": [["joker", "joker"], []],
}


def examples(count):
    """FUZZ=20 in the environment tries twenty times as many. A busy machine is no failure."""
    times = int(os.environ.get("FUZZ", "1"))
    return settings(max_examples=count * times, suppress_health_check=[HealthCheck.too_slow])


def fields(plausible):
    """Mostly values that could be right, so that the rest gets past the first check."""
    return {name: st.sampled_from(good) | values for name, good in plausible.items()}


def some_of(plausible):
    one = st.one_of(st.tuples(st.just(name), value) for name, value in fields(plausible).items())
    return st.lists(one | st.tuples(texts, values), max_size=2).map(dict)
