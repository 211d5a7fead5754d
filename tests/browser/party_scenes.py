"""A party as the shared screen is told of it, at any size."""

from math import ceil
from random import Random

from playwright.async_api import expect

from tests.browser.scenes import AWARDS
from tests.browser.stage import players, result, roster, state

BEST_MOMENTS = {
    "fooled": [{"player": "p0", "by": "p1"}],
    "highlights": [{"highlight": "streak", "player": "p2", "value": 3}],
}


def ranked(count, heat):
    """The roster after a heat, best first. Each heat gives everyone 0 to 9 points."""
    people = roster(count)["people"]
    for person in people:
        luck = Random(person["id"])
        person |= {"away": False, "points": sum(luck.randrange(10) for _ in range(heat))}
    for person in people:
        person["place"] = 1 + sum(other["points"] > person["points"] for other in people)
    return {"people": sorted(people, key=lambda p: p["place"]), "line": [], "watching": []}


def overview(count, heat, phases=("round",), **outcome):
    """The tables take the phases in turn. At each, the third pig had the four."""
    tables, number = [], ceil(count / 8)
    for i in range(number):
        ids = [f"p{seat}" for seat in range(i * count // number, (i + 1) * count // number)]
        phase = phases[i % len(phases)]
        race = {"deal": f"t{i}", "loser": ids[1], "first": ids[2], "points": {ids[2]: 3}}
        times = {player: 0 if player == ids[2] else 700 for player in ids}
        verdict = result(**race, times=times, **outcome if i == 0 else {})
        tables.append(
            {"table_no": i + 1, "phase": phase, "round": heat * 3 - i % 3, "players": ids}
            | {"fillers": [], "result": verdict if phase == "result" else None}
        )
    return {"heat": heat, "tables": tables}


def party_room(count, phase, heat=2, **changes):
    seats = min(count, 13 if phase in ("lobby", "over") else 6)
    several = count > 13 and phase not in ("lobby", "over") and heat <= 4
    fields = {"you": None, "people": count, "heat": heat, "round": heat * 3 - 2, "screen": True}
    fields |= {"tables": ceil(count / 8) if several else 1}
    fields |= {"players": players(seats, letters="", lives=1, points=12)}
    return state(seats, phase, {"format": "party"}, **fields | changes)


async def party_scenes(stage, count):
    """Puts each of a party's screens on the TV with `count` people, and yields its name."""
    stage.push("roster", **roster(count))
    await stage.show(party_room(count, "lobby", heat=0))
    yield "party-lobby"

    stage.push("roster", **ranked(count, 1))
    await stage.show(party_room(count, "standings", heat=1))
    if count > 13:
        stage.push(
            "overview", **overview(count, 2, ("result", "round", "standings"), **BEST_MOMENTS)
        )
    await stage.show(party_room(count, "round", deal="d5"))
    yield "party-heat"
    await stage.show(party_room(count, "paused", paused="host"))
    yield "party-paused"

    seats = min(count, 13)
    ids = [f"p{i}" for i in range(seats)]
    points = dict.fromkeys(ids, 1) | {"p1": 0, "p2": 3}
    scored = result(seats, points=points, head_starts=dict.fromkeys(ids[::2], 1200), **BEST_MOMENTS)
    at_one_table = {"players": players(seats, letters=""), "dealt": ids, "tables": 1}
    await stage.show(party_room(seats, "result", result=scored, ends_in_ms=2000, **at_one_table))
    yield "party-result"

    after = ranked(count, 2)
    stage.push("roster", **after)
    await stage.show(party_room(count, "standings"))
    leader = stage.page.locator(".ranking li b").first
    await expect(leader).to_have_text(str(after["people"][0]["points"]))
    yield "party-standings"

    heat = 5 if count > 13 else 4
    stakes = ["match_point"] if count > 13 else ["double", "match_point"]
    await stage.show(party_room(count, "countdown", heat, stakes=stakes))
    yield "party-decider"
    won = ["p1", "p2"] if count > 13 else [after["people"][0]["id"]]
    await stage.show(
        party_room(count, "over", heat, winners=won, in_final=count > 13, awards=AWARDS)
    )
    yield "party-winners"
