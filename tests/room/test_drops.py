"""Rule 49: a short drop costs only the round."""

import pytest

from app.room.people.presence import OWNER_GRACE_MS
from tests.browser.rooms import PlayedRoom

WAIT_MS = 20_000


def drop(guests):
    for guest in guests:
        guest.drop()


def connect(guests):
    for guest in guests:
        guest.connect()


def test_nothing_begins_in_an_outage_and_everyone_has_a_table_after_it():
    room = PlayedRoom(40, format="party", heats=2).to_standings()
    drop(room.people[4:])
    room.wait(3 * WAIT_MS)
    assert (room.state["heat"], room.state["wait"]) == (1, "outage")
    connect(room.people[4:20])
    room.wait(WAIT_MS - 1000)
    connect(room.people[20:])
    room.wait_for("round")
    assert (room.state["heat"], room.state["tables"]) == (2, 5)
    assert all(guest.id in guest.state["dealt"] for guest in room.people)


def test_drops_that_are_noticed_one_by_one_are_still_an_outage_and_the_host_can_go_on():
    room = PlayedRoom(8, format="party").to_round()
    for guest in room.people[3:]:
        guest.drop()
        room.wait(2000)
    room.to_result().wait(3 * WAIT_MS)
    assert (room.state["round"], room.state["wait"]) == (2, "outage")
    room.host.do("resume")
    assert len(room.wait_for("round").state["dealt"]) == 3


def test_people_who_go_home_one_at_a_time_are_no_outage():
    room = PlayedRoom(8, format="party").to_paused()
    for guest in room.people[3:]:
        guest.drop()
        room.wait(16_000)
    room.host.do("resume")
    room.wait_for("round", within=5000)


def test_those_who_act_for_an_absent_organiser_cannot_put_out_someone_who_has_not_gone():
    room = PlayedRoom(6, organised=True)
    leader, rival, *_ = room.people
    room.to_paused().organiser.drop()
    room.wait(OWNER_GRACE_MS)
    leader.drop()
    assert rival.ask("put_out", player=leader.id) == "bad_request"
    rival.do("resume")
    rival.do("resume")
    room.wait(WAIT_MS - 1)
    assert leader.connect().state["me"]["status"] == "playing"
    room.organiser.connect().do("pause")
    room.organiser.drop()
    leader.drop()
    room.wait(OWNER_GRACE_MS)
    rival.do("put_out", player=leader.id)


def test_those_who_have_gone_give_up_their_seats_first():
    room = PlayedRoom(20, format="party")
    drop(room.people[1:8])
    room.wait(WAIT_MS)
    room.host.do("use_preset", preset="pig")
    assert all(guest.id for guest in room.people[8:])


def test_nobody_wins_a_party_in_which_nobody_scored():
    room = PlayedRoom(3, format="party", heats=1).to_countdown()
    for _ in range(8):
        room.wait(30_000)
        room.host.ask("feint")  # This keeps the idle pause off until each round is called off.
    assert (room.phase, room.stored.outcome, room.of_players("wins")) == ("lobby", None, [0] * 3)
    assert [news["kind"] for news in room.state["news"]] == ["no_result"]


def test_bots_do_not_use_up_a_party_that_every_guest_has_left():
    room = PlayedRoom(3, format="party", organised=True).to_countdown()
    for guest in room.people:
        guest.do("leave")
    room.wait(600_000)
    assert (room.state["round"], room.state["wait"]) == (1, "anybody")


def test_someone_who_joins_at_the_podium_has_no_place():
    room = PlayedRoom(3, format="party", heats=1).to_over()
    assert room.guest("Late").state["rank"] is None


def test_a_host_who_once_claimed_their_seat_can_come_back_after_a_stand_in_removes_them():
    room = PlayedRoom(4)
    name, stand_in = room.host.me["name"], room.people[1]
    room.host.drop()
    room.wait(10_000)
    (host := room.guest()).do("claim_seat", name=name)
    stand_in.do("answer_claim", claim=stand_in.state["claims"][0]["id"], allow=True)
    host.drop()
    room.wait(10_000)
    stand_in.do("kick", player=host.id)
    host.connect().do("join", name=name)
    assert host.state["is_host"]


def test_after_a_restart_tables_are_made_for_those_who_came_back():
    room = PlayedRoom(24, format="party", heats=2, organised=True).to_standings()
    room.restart()
    connect([room.organiser, *room.people[:13]])
    assert room.wait_for("round").state["tables"] == 1


def test_putting_someone_out_gives_up_on_nobody_else_in_an_outage():
    room = PlayedRoom(10).to_countdown()
    drop(room.people[3:])
    room.host.do("put_out", player=room.people[3].id)
    room.wait(3 * WAIT_MS)
    assert room.state["wait"] == "outage"
    room.host.do("put_out", players=[guest.id for guest in room.people[4:]])
    assert room.state["wait"] is None


def test_a_host_who_lost_their_seat_to_a_change_of_format_is_host_again():
    room = PlayedRoom(14, format="party")
    host, stand_in = room.people[:2]
    host.drop()
    room.wait(WAIT_MS)
    stand_in.do("use_preset", preset="pig")
    assert host.connect().state["is_host"]


def test_a_bot_makes_way_for_the_host_rather_than_someone_who_has_gone_in_mid_game():
    room = PlayedRoom(11, bots=2).to_countdown()
    host, stand_in, gone = room.people[:3]
    drop([host, gone])
    room.wait(WAIT_MS + 1000)
    stand_in.do("kick", player=host.id)
    room.guest("Late")
    host.connect().do("join", name="Back")
    assert host.state["is_host"]
    assert gone.connect().me["status"] == "playing"


@pytest.mark.parametrize("is_back", [False, True])
def test_someone_who_missed_a_deal_counts_for_their_team_whenever_they_come_back(is_back):
    room = PlayedRoom(6, format="party", teams=["Owls", "Foxes"]).to_countdown()
    (guest := room.people[5]).drop()
    room.wait_for("round")
    if is_back:
        guest.connect()
    room.to_result()
    assert guest.id in dict(room.room.play.game.results[-1].teams)


def test_wins_outlast_a_spell_in_line():
    room = PlayedRoom(14, format="party", heats=1).to_over()
    winner = next(guest for guest in room.people if guest.id in room.state["winners"])
    if winner.state["is_host"]:
        winner.do("make_host", player=room.people[1].id)
    host = next(guest for guest in room.people if guest.state["is_host"])
    winner.drop()
    room.wait(WAIT_MS)
    host.do("use_preset", preset="pig")
    assert winner.connect().state["place"] == 1
    host.do("use_preset", preset="party")
    assert winner.state["me"]["wins"] == 1
