"""A private link opens a seat, or the organiser's role, in another browser."""

import pytest

from app.room.tokens import hashed
from tests.support.table import Guest, Table

SECRET, NEWER = "the secret of a link", "the secret of a newer link"


def follow(table, secret=SECRET, token="another browser"):
    guest = Guest(table, token)
    guest.links = [hashed("the secret of a stale link"), hashed(secret)]
    return guest.connect()


def test_a_link_opens_a_seat_through_a_lock_and_a_restart_and_only_its_hash_is_stored():
    table = Table()
    table.people[1].do("make_link", secret=SECRET)
    table.host.do("lock", locked=True)
    table.restart()
    other = follow(table)
    assert (other.id, other.state["linked"], other.me["away"]) == ("p2", True, False)
    assert SECRET not in repr(table.stored)
    assert follow(table, NEWER, "a third").state["outside"] == "locked"


def test_an_organisers_link_runs_the_room_until_it_is_handed_over():
    table = Table(organised=True)
    table.host.do("make_link", secret=SECRET)
    remote = follow(table)
    remote.do("start")
    remote.do("make_host", player="p1")
    assert (remote.state["organiser"], remote.state["linked"]) == (False, False)
    assert not follow(table, token="a third").state["linked"]


def make_a_newer_one(table):
    table.people[1].do("make_link", secret=NEWER)


def remove_and_let_back_in(table):
    table.host.do("kick", player="p2")
    table.host.do("readmit", player="p2")


def grant_a_claim(table):
    table.guest().do("claim_seat", name="Guest 2")
    table.host.do("answer_claim", claim=table.host.state["claims"][0]["id"], allow=True)


@pytest.mark.parametrize("cancel", [make_a_newer_one, remove_and_let_back_in, grant_a_claim])
def test_a_cancelled_link_shuts_out_whoever_came_in_by_it(cancel):
    table = Table(4)
    table.people[1].do("make_link", secret=SECRET)
    other = follow(table)
    table.deal()
    cancel(table)
    other.heard.clear()
    assert (other.id, other.state["linked"], other.ask("leave")) == (None, False, "not_seated")
    table.wait(10_000)
    assert not other.all("hand") and other.all("table")
    assert follow(table, token="a third").id is None


def test_whoever_makes_a_newer_link_stays_in():
    table = Table()
    table.people[1].do("make_link", secret=SECRET)
    maker, other = follow(table), follow(table, token="a third")
    maker.do("make_link", secret=NEWER)
    assert (maker.id, table.people[1].id, other.id) == ("p2", "p2", None)


def test_nobody_can_take_over_anothers_link_or_make_a_short_one():
    table = Table()
    table.host.do("make_link", secret=SECRET)
    assert table.people[1].ask("make_link", secret=SECRET) == "bad_request"
    assert table.people[1].ask("make_link", secret="short") == "bad_request"
    assert table.watcher.ask("make_link", secret=NEWER) == "not_seated"
