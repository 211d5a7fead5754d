"""Random settings and commands, well formed but not always allowed."""

from app.game.twists import TWISTS
from app.room.protocol.permissions import BY_EVENT

CHOICES = {
    "variant": ["spoons", "pig", "tongue"],
    "word": ["", "", "NO", "PIG"],
    "passing": ["flow", "together"],
    "deck": ["short", "short", "short", "medium", "full"],
    "keep_passing": [True, False],
    "false_grab": ["freeze", "lose"],
    "pace_s": [2, 2.5, 6, 30],
    "ending": ["last_two", "first_out"],
    "race": ["screen", "screen", "screen", "table"],
    "format": ["knockout", "knockout", "party"],
    "heats": [1, 2, 2],
    "catch_up": [False, True],
    "names": ["typed", "typed", "given"],
    "teams": [[], ["Reds", "Blues"], ["A", "B", "C"]],
    "twists": [[], list(TWISTS), *([name] for name in TWISTS)],
}
# Deleting the room would leave nothing to go on with.
EVENTS = [event for event in BY_EVENT if event != "delete_room"]
LISTS = ["people", "line", "watching", "removed"]


def allowed_together(settings):
    return settings | {"race": "screen"} if settings["format"] == "party" else settings


def any_settings(rng):
    return allowed_together({key: rng.choice(values) for key, values in CHOICES.items()})


def any_command(rng, state, hand, roster=None):
    """An event and its fields, from what this phone has been shown."""
    event = rng.choice(EVENTS)
    if "shuffle_teams" in state["may"] and state["settings"]["teams"] and rng.random() < 0.3:
        event = "shuffle_teams"  # Its moment, between games with teams, is too rare for chance.
    if state["is_ghost"] and state["phase"] == "round" and rng.random() < 0.5:
        event = "feint"
    if event == "feint" and rng.random() < (0.1 if state["is_ghost"] else 0.7):
        return event, {"deal": state["deal"] or ""}  # Only a ghost has cause to name a pig.
    if event == "configure":
        return event, any_settings(rng)
    ids = [player["id"] for player in state["players"]]
    if event == "put_out" and rng.random() < 0.3:
        return event, {"players": [player["id"] for player in state["players"] if player["away"]]}
    listed = [it["id"] for it in roster[rng.choice(LISTS)]] if roster else []
    draw = {
        "name": lambda: f"Guest {rng.randint(1, 20)}",
        "pig": lambda: rng.randrange(16),
        "claim": lambda: rng.choice([*(claim["id"] for claim in state["claims"]), "c0"]),
        "preset": lambda: rng.choice(["pig", "pig", "pig", "family"]),
        "reaction": lambda: "laugh",
        "level": lambda: rng.choice(["easy", "normal", "hard"]),
        "seats": lambda: rng.choice([3, 5, 5, 13]),
        "player": lambda: rng.choice(listed or [*ids, "p0"]),
        "players": lambda: rng.sample(ids, len(ids)),
        "person": lambda: rng.choice([*ids, "p0"]),
        "team": lambda: rng.randrange(3),
        "page": lambda: rng.choice([0, 0, 0, 1, None]),
        "search": lambda: rng.choice(["", "", "guest 1"]),
        "game": lambda: rng.randint(1, state["game"] + 1),
        "secret": lambda: f"secret {rng.getrandbits(64):020}",
        "deal": lambda: state["deal"] or "",
        "card": lambda: rng.choice([*(hand["cards"] if hand else ()), "AS", None]),
        "reaction_ms": lambda: rng.choice([0, rng.uniform(0, 3000), None]),
    }
    fields = ["player"] if event == "put_out" else BY_EVENT[event].model_fields
    return event, {key: draw[key]() if key in draw else rng.random() < 0.6 for key in fields}
