"""Who gets in, who waits for a seat, and who gets theirs back."""

import pytest

from tests.support.table import Guest, Table


def answer(host, allow):
    host.do("answer_claim", claim=host.state["claims"][0]["id"], allow=allow)


def test_a_locked_room_takes_no_new_players_or_watchers():
    table = Table()
    ana = table.people[0]
    ana.do("lock", locked=True)
    stranger = table.guest()
    assert stranger.ask("join", name="Di") == table.watcher.ask("join", name="Di") == "room_locked"
    table.lose(ana)
    assert [event for event, _ in stranger.heard] == ["state"]
    assert (stranger.state["outside"], stranger.state.keys()) == ("locked", ana.state.keys())
    assert "Guest" not in repr(stranger.heard)
    ana.do("lock", locked=False)
    assert stranger.state["players"] == ana.state["players"]


def test_those_who_were_in_a_locked_room_can_return_even_after_a_restart():
    table = Table()
    table.people[0].do("lock", locked=True)
    table.restart()
    assert table.people[1].connect().id == "p2"
    assert (table.state["outside"], table.guest().state["outside"]) == (None, "locked")


def test_a_lock_does_not_put_out_a_watcher_who_has_no_token():
    table = Table()
    screen = Guest(table, None).connect()
    table.people[0].do("lock", locked=True)
    screen.do("react", reaction="pig")
    table.lose(table.people[0])
    assert (screen.state["result"], len(screen.all("signal"))) == (table.result, 3)
    assert Guest(table, None).connect().state["outside"] == "locked"


def test_a_removed_players_token_stays_out():
    table = Table()
    ana, bo, _ = table.people
    ana.do("kick", player="p2")
    assert bo.state["outside"] == "removed"
    table.restart()
    assert bo.connect().ask("join", name="New name") == "removed"
    assert bo.ask("claim_seat", name="Guest 1") == "removed"
    assert not bo.state["players"]


def test_a_guest_in_another_browser_gets_their_seat_back_when_the_host_agrees():
    table = Table(4)
    ana, bo, cy, _ = table.people
    table.lose(bo).deal()
    other_browser = table.guest()
    assert other_browser.ask("join", name="guest 2") == "name_taken"
    other_browser.do("claim_seat", name="guest 2")
    assert (other_browser.id, other_browser.state["claim"]) == (None, "waiting")
    assert (other_browser.all("hand"), cy.state["claims"]) == ([], [])
    answer(ana, allow=True)
    assert (other_browser.me["letters"], other_browser.cards) == ("P", bo.cards)
    assert (bo.id, bo.ask("grab")) == (None, "not_seated")


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("seat", ["Guest 1", "Guest 2"])
def test_a_seat_that_is_claimed_twice_makes_three_people_with_their_own_wins(seat, restart):
    table = Table(word="")
    table.lose(table.people[2]).wait_for("over")
    first = table.people[int(seat[-1]) - 1]
    player, second, third = first.id, table.guest(), table.guest()
    everyone = [*table.people, second, third]
    for browser in (second, third):
        browser.do("claim_seat", name=seat)
        answer(next(guest for guest in everyone if guest.state["is_host"]), allow=True)
    if restart:
        table.restart()
        for guest in everyone:
            guest.connect()
    first.do("join", name="First")
    second.do("join", name="Second")
    three = [first, second, third]
    assert (len({guest.id for guest in three}), third.id) == (3, player)
    seen = [(guest.me["name"], guest.me["wins"]) for guest in three]
    assert seen == [("First", 0), ("Second", 0), (seat, 1)]
    assert [guest for guest in everyone if guest.state["is_owner"]] == [table.host]


def test_a_name_alone_never_takes_a_seat():
    table = Table(bots=1)
    stranger = table.guest()
    assert stranger.ask("claim_seat", name="Bacon") == "no_such_player"
    stranger.do("claim_seat", name="Guest 2")
    answer(table.people[0], allow=False)
    assert (stranger.id, stranger.state["claim"], table.people[1].id) == (None, "denied", "p2")
    assert table.people[0].state["claims"] == []


def test_through_a_locked_door_only_an_empty_chair_can_be_asked_for():
    table = Table()
    table.people[0].do("lock", locked=True)
    other_browser = table.guest()
    for name in ("Guest 2", "Nobody"):  # The answer is the same, or names could be guessed.
        other_browser.do("claim_seat", name=name)
        assert (other_browser.state["claim"], table.host.state["claims"]) == ("waiting", [])
    table.people[1].drop()
    other_browser.do("claim_seat", name="Guest 2")
    answer(table.people[0], allow=True)
    assert (other_browser.id, other_browser.state["outside"]) == ("p2", None)


def test_a_fourteenth_guest_watches_in_line_for_the_next_free_seat():
    table = Table(13)
    first, second, third = waiting = [table.guest() for _ in range(3)]
    for guest, name in zip(waiting, "XYZ", strict=True):
        guest.do("line_up", name=name)
    assert table.guest().ask("line_up", name="x") == "name_taken"
    table.wait(1000)
    assert (table.state["line"], [g.state["place"] for g in waiting]) == (list("XYZ"), [1, 2, 3])
    first.drop()
    table.wait(20_000)
    table.people[5].do("leave")
    table.wait(1000)
    assert (second.me["name"], third.state["place"]) == ("Y", 1)
    first.connect()
    table.wait(1000)
    assert (first.state["place"], third.state["place"]) == (1, 2)
    first.do("leave")
    table.wait(1000)
    assert table.state["line"] == ["Z"]


def line_of(count):
    table = Table(13)
    waiting = [table.guest() for _ in range(count)]
    for number, guest in enumerate(waiting):
        guest.do("line_up", name=f"Waiting {number}")
    return table, waiting


def test_the_line_keeps_its_order_through_a_lock_and_a_restart():
    table, (first, second) = line_of(2)
    table.people[0].do("lock", locked=True)
    table.restart()
    assert (second.connect().state["place"], first.connect().state["place"]) == (2, 1)
    table.people[1].connect().do("leave")
    assert (first.me["name"], second.state["place"]) == ("Waiting 0", 1)


def test_a_seat_is_kept_for_the_first_in_line_through_a_short_drop():
    table, (first, second) = line_of(2)
    first.drop()
    table.people[1].do("leave")
    table.wait(19_999)
    assert (second.id, table.guest().ask("join", name="Pushy")) == (None, "room_full")
    assert first.connect().id


def test_a_long_line_is_counted_and_its_drops_cost_traffic_in_line_with_its_length():
    def bytes_as_they_drop(count):
        table, waiting = line_of(count)
        table.wait(10_000)
        assert (table.state["line_length"], waiting[-1].state["place"]) == (count, count)
        everyone = [*table.people, *waiting]
        for guest in everyone:
            guest.heard.clear()
        for guest in waiting:
            guest.drop()
            table.wait(100)
        table.wait(20_000)
        assert table.state["line"] == []
        return sum(len(repr(guest.heard)) for guest in everyone)

    assert bytes_as_they_drop(249) < 10 * bytes_as_they_drop(25)


def test_a_claim_outlasts_a_reload_and_the_owner_is_told():
    table = Table()
    ana, bo, _ = table.people
    other_browser = table.guest()
    other_browser.do("claim_seat", name="Guest 2")
    other_browser.drop()
    table.wait(2000)
    assert (other_browser.connect().state["claim"], bo.state["your_seat"]) == ("waiting", "claimed")
    assert ana.state["claims"] == [{"id": "c1", "player": "p2", "name": "Guest 2", "away": False}]
    ana.do("lock", locked=True)
    answer(ana, allow=True)
    assert (bo.state["your_seat"], bo.state["outside"]) == ("given_away", None)
    bo.do("claim_seat", name="Guest 2")
    bo.drop()
    table.wait(19_999)
    assert len(ana.state["claims"]) == 1
    table.wait(1)
    assert ana.state["claims"] == []
