"""After a heat, the standings say where everyone stood before it, and who has climbed most."""

from tests.support.table import Table


def party(*names):
    room = Table(0, format="party")
    room.people = [room.guest(name) for name in names]
    return room


def heat(room, *rounds):
    """Each round gives the initials of whoever signals and whoever loses. Returns the standings."""
    for first, last in rounds:
        room.deal()
        guests = {it.me["name"][0]: it for it in room.people if it.id in room.state["dealt"]}
        room.signal(guests.pop(first))
        loser = guests.pop(last)
        for number, guest in enumerate([*guests.values(), loser]):
            guest.do("grab", reaction_ms=300 + 100 * number)
    return room.wait_for("standings").watcher.all("standings")[-1]


def listed(standings, part):
    names = {row["id"]: row["name"] for row in standings["top"]}
    return [(row["place"], names[row["id"]], row["points"]) for row in standings[part]]


def test_before_the_first_heat_all_were_level_in_an_order_that_gives_nothing_away():
    standings = heat(party("Di", "Cy", "Bo", "Ana"), "DA", "DA", "DA")
    assert listed(standings, "before") == [(1, name, 0) for name in ("Ana", "Bo", "Cy", "Di")]
    assert standings["climb"] is None


def test_the_standings_move_from_the_last_heats_and_a_latecomer_starts_at_the_bottom():
    room = party("Ana", "Bo", "Cy", "Di")
    first = heat(room, "AD", "AD", "BD")
    room.people.append(room.guest("Late"))
    assert room.guest().all("standings")[-1]["top"] == first["top"]
    second = heat(room, "LA", "LA", "LA")
    assert listed(second, "top")[0] == (1, "Late", 9)
    assert listed(second, "before") == [*listed(first, "top"), (5, "Late", 0)]
    assert second["climb"] is None
    assert room.guest().all("standings") == [second]


def test_the_biggest_climb_is_told_if_it_is_of_three_places_or_more():
    def climb(*rounds):
        room = party("Ana", "Bo", "Cy", "Di")
        assert listed(heat(room, "AD", "AD", "BD"), "top")[-1] == (4, "Di", 0)
        standings = heat(room, *rounds)
        return [row["name"] for row in standings["top"]].index("Di") + 1, standings["climb"]

    assert climb("DA", "DA", "DA") == (1, {"name": "Di", "places": 3})
    assert climb("DB", "DB", "DB") == (2, None)


def test_a_leader_who_has_left_keeps_their_place_and_someone_not_yet_dealt_in_has_none():
    room = party("Ana", "Bo", "Cy", "Di")
    heat(room, "AD", "AD", "AD")
    room.people.pop(0).do("leave")
    heat(room, "BD", "CD", "DB")
    standings = room.guest("Late").all("standings")[-1]
    assert listed(standings, "top")[0] == listed(standings, "before")[0] == (1, "Ana", 9)
    assert (len(standings["top"]), standings["you"]) == (4, None)
