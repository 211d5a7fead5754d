"""Undoing is whole."""

import pytest

from tests.browser.rooms import PlayedRoom


def with_a_letter_and_help(count=5, **settings):
    room = PlayedRoom(count, **settings)
    guest = room.people[1]
    room.to_result(guest).to_result(room.host, first=guest).to_countdown()
    room.host.do("give_help", player=guest.id, helped=True)
    assert guest.me["letters"] or guest.me["points"]
    return room, guest, guest.state["me"]


@pytest.mark.parametrize("format", ["knockout", "party"])
@pytest.mark.parametrize("restart", [False, True])
def test_someone_who_is_let_back_in_has_all_that_they_had(format, restart):
    room, guest, before = with_a_letter_and_help(format=format)
    order = room.of_players("id")
    room.host.do("kick", player=guest.id)
    if restart:
        room.restart()
        for each in room.people:
            each.connect()
    room.host.do("readmit", player=before["id"])
    assert guest.state["me"] == before
    assert format == "party" or room.of_players("id") == order
    assert guest.id in room.wait_for("round").state["dealt"]


@pytest.mark.parametrize("restart", [False, True])
def test_someone_who_is_let_back_in_to_the_lobby_is_in_their_seat(restart):
    room = PlayedRoom(4)
    guest, before = room.people[1], room.state["players"]
    room.host.do("kick", player="p2")
    if restart:
        room.restart()
        for each in room.people:
            each.connect()
    room.host.do("readmit", player="p2")
    assert (guest.id, room.state["players"]) == ("p2", before)


def test_someone_removed_and_let_back_in_during_a_race_plays_on():
    room, guest, before = with_a_letter_and_help()
    room.to_race()
    room.host.do("kick", player=guest.id)
    room.host.do("readmit", player=before["id"])
    room.to_result(room.people[3])
    assert guest.state["me"] == before


def test_if_their_seat_has_been_taken_they_are_first_in_line_for_the_game():
    room, guest, before = with_a_letter_and_help(13)
    waiting = [room.guest() for _ in range(2)]
    for number, each in enumerate(waiting):
        each.do("line_up", name=f"Late {number}")
    room.host.do("kick", player=guest.id)
    room.host.do("readmit", player=before["id"])
    assert guest.state["place"] == 1
    waiting[0].do("leave")
    assert guest.state["me"] | {"pig": before["pig"]} == before


def test_if_their_name_has_been_taken_they_choose_another_and_keep_their_letters():
    room, guest, before = with_a_letter_and_help()
    room.host.do("kick", player=guest.id)
    room.guest(before["name"])
    room.host.do("readmit", player=before["id"])
    assert (guest.id, guest.state["place"]) == (None, None)
    guest.do("join", name="Another")
    assert (guest.id, guest.me["letters"], guest.me["status"]) == (before["id"], "P", "playing")


def test_someone_who_left_by_choice_waits_for_the_next_game():
    _, guest, before = with_a_letter_and_help()
    guest.do("leave")
    guest.do("join", name=before["name"])
    assert (guest.id, guest.me["status"], guest.me["helped"]) == (before["id"], "out", False)


def test_help_and_typed_names_survive_the_line_given_names_and_a_restart():
    room = PlayedRoom(15, format="party")
    last, typed = room.people[-1], [guest.state["me"]["name"] for guest in room.people]
    room.host.do("give_help", player=last.id, helped=True)
    room.host.do("configure", format="knockout", names="given")
    assert last.state["place"]
    room.restart()
    for guest in room.people:
        guest.connect()
    room.host.do("configure", format="party", names="typed")
    assert [guest.state["me"]["name"] for guest in room.people] == typed
    assert last.state["me"]["helped"]


def test_neighbours_who_are_let_back_in_have_their_own_seats():
    room = PlayedRoom(6).to_countdown()
    order = room.of_players("id")
    for event in ("kick", "readmit"):
        for player in (order[2], order[1]):
            room.host.do(event, player=player)
    assert room.of_players("id") == order


def test_someone_who_must_choose_another_name_is_still_first_in_line():
    room, guest, before = with_a_letter_and_help(13)
    room.host.do("kick", player=guest.id)
    room.guest(before["name"])
    room.guest().do("line_up", name="Late")
    room.host.do("readmit", player=before["id"])
    guest.do("line_up", name="Another")
    assert guest.state["place"] == 1


@pytest.mark.parametrize(("then", "now"), [("typed", "given"), ("given", "typed")])
def test_someone_who_is_let_back_in_is_named_as_the_room_now_names_people(then, now):
    room = PlayedRoom(4, names=["Ana", "Ben", "Cat", "Dan"])
    player = (guest := room.people[1]).id
    room.host.do("configure", names=then)
    room.host.do("kick", player=player)
    room.host.do("configure", names=now)
    room.to_countdown().host.do("readmit", player=player)
    assert (guest.me["name"] == "Ben") == (now == "typed")


def test_a_head_start_comes_back_with_its_owner():
    room = PlayedRoom(4, catch_up=True)
    player = (guest := room.people[1]).id
    room.to_result(guest).to_countdown()
    earned = room.room.play.game.head_starts[player]
    room.host.do("kick", player=player)
    room.host.do("readmit", player=player)
    entries = room.to_result().room.play.game.results[-1].entries
    assert {it.player: it.head_start_ms for it in entries}[guest.id] == earned > 0
