"""What a table is told has happened, for as long as it is true."""

import pytest

from tests.support.hall import Hall
from tests.support.table import Table

WAIT_MS = 20_000


def news(guest):
    return [(it["kind"], it["player"]) for it in guest.state["news"]]


def test_only_one_person_is_said_to_be_the_new_host():
    table = Table()
    table.people[0].drop()
    table.wait(WAIT_MS)
    assert news(table.watcher) == [("new_host", "p2")]
    table.people[0].connect()
    assert news(table.watcher) == [("new_host", "p1")]


def test_nobody_is_said_to_have_left_once_they_are_back():
    table = Table(4)
    for guest in table.people[2:]:
        guest.do("leave")
    assert news(table.watcher) == [("left", "p3"), ("left", "p4")]
    table.people[2].do("join", name="Guest 3")
    assert news(table.watcher) == [("left", "p4")]


@pytest.mark.parametrize("when", ["in the lobby", "in a game", "once the seat is taken"])
def test_nobody_is_said_to_be_removed_once_they_are_let_back(when):
    table = Table(13)
    if when == "in a game":
        table.lose(table.people[1])
    table.host.do("kick", player="p3")
    if when == "once the seat is taken":
        table.guest("Another")
    assert news(table.watcher) == [("removed", "p3")]
    table.host.do("readmit", player="p3")
    assert news(table.watcher) == []
    table.people[2].do("leave")
    assert ("removed", "p3") not in news(table.watcher)


def test_nobody_is_said_to_be_put_out_once_they_are_put_back():
    table = Table(4)
    table.lose(table.people[1]).people[3].drop()
    table.host.do("put_out", player="p4")
    assert news(table.watcher) == [("put_out", "p4")]
    table.host.do("readmit", player="p4")
    assert news(table.watcher) == []
    table.host.do("finish")
    assert (table.phase, news(table.watcher)) == ("over", [])


def test_any_table_of_a_party_stops_saying_that_someone_left():
    hall = Hall(24).deal()
    leaver, witness, *_ = [it for it in hall.tables[3] if it is not hall.host]
    player = leaver.id
    leaver.do("leave")
    assert news(witness) == [("left", player)]
    leaver.do("join", name="Back again")
    assert news(witness) == []


def test_a_loss_while_away_in_a_party_is_told_until_the_next_result_at_that_table():
    hall = Hall(16).deal()
    here, there = hall.tables.values()
    loser = here[-1]
    hall.signal(here[0])
    loser.drop()
    for guest in here[1:-1]:
        guest.do("grab", reaction_ms=500)
    hall.wait(WAIT_MS, until=lambda: here[0].state["result"])
    assert here[0].state["result"]["loser"] == loser.id
    loser.connect()
    hall.race(there)
    assert [it for it in hall.people if it.state["lost_while_away"]] == [loser]
    hall.wait(WAIT_MS, until=lambda: loser.state["phase"] == "round")
    assert loser.state["lost_while_away"]
    hall.race(here)
    assert loser.state["result"]["loser"] == loser.id
    assert not any(it.state["lost_while_away"] for it in hall.people)
