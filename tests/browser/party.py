"""A party's states for the stage, as `p0` sees them from the middle of the field."""

from tests.browser.stage import NAMES, Json, players, result, state


def placing(place: int, **changes: object) -> Json:
    entry = {"id": f"q{place}", "name": NAMES[place % 13], "pig": place % 16}
    return entry | {"points": max(1, 31 - 2 * place), "place": place} | changes


def party(count: int, phase: str, people: int = 200, settings: Json | None = None, **changes):
    """It is the second round of heat 2, unless `changes` say otherwise."""
    several, playing = people > 13, phase != "lobby"
    place = people * 2 // 3
    ahead = placing(place - 1, name=NAMES[1], points=12)
    defaults = {
        "people": people,
        "heat": 2 if playing else 0,
        "round": 5,
        "tables": -(-people // 8) if several and playing else 1,
        "table_no": people // 9 if several else 1,
        "players": players(count, points=11, letters="", lives=1),
        "rank": {"place": place, "ahead": ahead} if playing else None,
        "result": scored(count) if phase == "result" else None,
    }
    if phase in ("standings", "over"):
        defaults["leaders"] = top(people, 5)
    room = state(count, phase, {"format": "party"} | (settings or {}), **defaults | changes)
    room["presets"] = [it | {"chosen": it["preset"] == "party"} for it in room["presets"]]
    return room


def top(people: int, most: int = 10) -> list[Json]:
    you = {"id": "p0", "name": NAMES[0], "pig": 0, "points": 11}
    places = range(1, min(people, most) + 1)
    return [placing(place, **(you if place == people * 2 // 3 else {})) for place in places]


def scored(count: int, **changes: object) -> Json:
    points = {f"p{i}": 1 for i in range(count)} | {"p2": 3, "p1": 0}
    return result(count, **{"points": points} | changes)
