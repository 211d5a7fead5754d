"""Coats, the lesson and going on."""

from app.game.cards import LARGEST_PARTY
from app.room.play.table import REVEAL_MS
from tests.browser.rooms import PlayedRoom
from tests.support.table import Table

COATS = 208  # The pages can draw this many on each pig.


def looks(room):
    return [(it.pig, it.coat) for it in room.stored.people]


def test_the_largest_partys_pigs_all_look_different():
    worn = looks(Table(LARGEST_PARTY, format="party"))
    assert len({(pig, coat % COATS) for pig, coat in worn}) == LARGEST_PARTY


def test_two_hundred_who_all_want_one_pig_look_different_and_still_do_after_a_restart():
    room = PlayedRoom(200, format="party")
    assert len(set(looks(room))) == 200
    for guest in room.people:
        guest.do("pick_pig", pig=3)
    before = looks(room)
    assert len(set(before)) == 200 and max(coat for _, coat in before) < COATS
    room.restart()
    assert looks(room) == before


def test_the_host_sees_who_has_warmed_up():
    room = PlayedRoom(3)
    room.people[1].do("warm_up")
    assert (room.of_players("warmed_up"), room.host.state["warmed_up"]) == ([False, True, False], 1)
    room.people[1].do("leave")
    assert room.host.state["warmed_up"] == 0


def go_on(room, *guests):
    for guest in guests:
        guest.do("ready")
    room.wait(0)
    return room.phase


def test_a_result_ends_when_all_who_played_it_and_are_here_have_gone_on():
    room = PlayedRoom(4).to_round()
    late = room.guest("Late")
    ana, ben, cat, dan = room.to_result().people[:4]
    assert go_on(room, late, ana, ana, ben, cat) == "result"
    assert [it.state["yet_to_go_on"] for it in (ana, dan, late)] == [1, None, None]
    dan.drop()
    assert go_on(room) == "countdown"
    assert ana.ask("ready") == "wrong_phase"
    dan.connect()
    assert go_on(room.to_result(), ana) == "result"


def test_bots_are_not_waited_for_but_somebody_must_go_on():
    room = PlayedRoom(1, bots=2, false_grab="lose")
    room.to_round().host.do("grab")
    assert go_on(room.wait_for("result"), room.host) == "countdown"
    room.to_round().host.do("grab")
    room.wait_for("result").host.drop()
    assert go_on(room) == "result"


def test_a_shared_screens_reveal_comes_first():
    room = PlayedRoom(3)
    room.shared_screen()
    shown_at = room.to_result().now
    assert go_on(room, *room.people) == "result"
    assert room.wait_for("countdown").now == shown_at + REVEAL_MS


def test_each_table_of_a_party_goes_on_by_itself_and_a_real_table_waits_for_its_host():
    room = PlayedRoom(16, format="party").to_round()
    room.shared_screen()
    first = room.dealt_with(room.watcher)
    other = next(guest for guest in room.people if guest not in first)
    room.to_result(first[0]).to_result(other)
    assert (go_on(room, *first), other.state["phase"]) == ("countdown", "result")
    assert PlayedRoom(3, race="table").to_result().host.ask("ready") == "wrong_phase"
