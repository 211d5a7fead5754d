"""The one wait: a short drop costs only the round."""

import pytest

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
    room.wait(WAIT_MS)
    leader.drop()
    assert rival.ask("put_out", player=leader.id) == "bad_request"
    rival.do("resume")
    rival.do("resume")
    room.wait(WAIT_MS - 1)
    assert leader.connect().state["me"]["status"] == "playing"
    room.organiser.connect().do("pause")
    room.organiser.drop()
    leader.drop()
    room.wait(WAIT_MS)
    rival.do("put_out", player=leader.id)


def test_players_without_their_organiser_are_told_of_an_outage_that_leaves_too_few_and_can_end_it():
    room = PlayedRoom(3, organised=True).to_paused()
    stays, *others = room.people
    room.organiser.drop()
    room.wait(WAIT_MS)
    stays.do("resume")
    drop(others)
    room.wait(3 * WAIT_MS)
    assert room.state["wait"] == "outage"
    stays.do("resume")
    room.wait(WAIT_MS)
    assert room.state["wait"] == "players"
    stays.do("put_out", player=others[0].id)


def test_a_seat_that_moves_to_another_phone_is_no_longer_put_down():
    room = PlayedRoom(14, format="party").to_round(cards=None)
    idle = room.people[1]
    room.wait(30_000, until=lambda: idle.state["put_down"])
    assert idle.state["put_down"]
    (other := room.guest()).do("claim_seat", name=idle.state["me"]["name"])
    room.host.do("answer_claim", claim=room.host.state["claims"][0]["id"], allow=True)
    assert (other.state["put_down"], other.state["me"]["away"]) == (False, False)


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
    assert host.connect().state["is_host"]
    assert gone.connect().me["status"] == "playing"


@pytest.mark.parametrize("is_back", [False, True])
def test_someone_who_is_away_at_a_deal_counts_for_their_team_whenever_they_come_back(is_back):
    room = PlayedRoom(6, format="party", teams=["Owls", "Foxes"]).to_countdown()
    (guest := room.people[5]).drop()
    room.wait_for("round")
    if is_back:
        guest.connect()
    room.to_result()
    assert guest.id in dict(room.room.play.game.results[-1].teams)


def test_someone_who_has_gone_does_not_count_for_their_team():
    room = PlayedRoom(6, format="party", teams=["Owls", "Foxes"])
    room.people[5].drop()
    room.wait(WAIT_MS)
    assert sorted(dict(room.to_result().stored.results[-1].teams)) == ["p1", "p2", "p3", "p4", "p5"]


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


@pytest.mark.parametrize(("away_ms", "is_dealt"), [(WAIT_MS - 1, True), (WAIT_MS, False)])
def test_a_party_deals_on_time_and_to_those_who_are_away_until_they_have_gone(away_ms, is_dealt):
    room = PlayedRoom(5, format="party")
    room.people[4].drop()
    room.wait(away_ms - room.timing.countdown_ms)
    room.host.do("start")
    room.wait_for("round", within=room.timing.countdown_ms)
    assert ("p5" in room.state["dealt"]) == is_dealt
    assert bool(room.people[4].connect().hand) == is_dealt


def test_classic_waits_only_for_what_is_left_of_the_wait():
    room = PlayedRoom(4)
    room.people[3].drop()
    room.wait(8000)
    room.host.do("start")
    assert (room.state["waiting_for"], room.state["ends_in_ms"]) == (["p4"], 12_000)
    assert (room.deal().now, room.state["dealt"]) == (WAIT_MS, ["p1", "p2", "p3"])


@pytest.mark.parametrize("restart", [False, True])
def test_the_wait_stands_still_while_nobody_is_here(restart):
    room = PlayedRoom(3)
    room.restart() if restart else drop(room.people)
    room.wait(600_000)
    last = room.people[2].connect()
    room.wait(WAIT_MS - 1)
    assert (room.state["host"], last.state["absent"]) == ("p1", 0)
    room.wait(1)
    assert room.state["host"] == "p3"
    room.wait(1000)
    assert last.state["absent"] == 2


def test_the_wait_stands_still_in_an_outage_for_all_but_whoever_is_in_charge():
    room = PlayedRoom(8).to_countdown()
    drop(room.people[:5])
    room.wait(WAIT_MS - 1)
    assert room.state["host"] == "p1"
    room.wait(1)
    assert room.state["host"] == "p6"
    room.wait(5 * WAIT_MS)
    assert (room.state["wait"], room.state["absent"]) == ("outage", 1)


def passed_for(room, guest):
    return room.room.play.stage.table_of(guest.id).round.hands[guest.id].passed_for


def sit_through(room, idler, cards):
    """Everyone else keeps the cards moving, until this many have been passed for the idler."""
    for _ in range(100):
        if passed_for(room, idler) >= cards:
            return
        for guest in room.dealt_with(idler):
            if guest is not idler and all(guest.cards):
                guest.pass_card()
        room.wait(500, until=lambda: passed_for(room, idler) >= cards)
    raise AssertionError("No card was passed for them.")


def with_an_idler(count, who=1):
    room = PlayedRoom(count, format="party")
    return room.to_round(holder=room.people[who]), room.people[who]


@pytest.mark.parametrize("tap", ["here", "feint", "subscribe"])
def test_at_several_tables_two_cards_passed_for_a_guest_make_them_away_until_they_tap(tap):
    room, idler = with_an_idler(14)
    sit_through(room, idler, 1)
    assert (idler.state["put_down"], idler.me["away"]) == (False, False)
    sit_through(room, idler, 2)
    assert (idler.state["put_down"], idler.me["away"]) == (True, True)
    idler.do(tap)
    assert (idler.state["put_down"], idler.me["away"]) == (False, False)


def test_a_tap_between_two_missed_cards_begins_the_count_again():
    room, idler = with_an_idler(14)
    sit_through(room, idler, 1)
    idler.do("here")
    sit_through(room, idler, 2)
    assert not idler.state["put_down"]


def test_at_one_table_nobody_is_taken_to_have_put_their_phone_down():
    room, idler = with_an_idler(13)
    sit_through(room, idler, 3)
    assert (idler.state["put_down"], idler.me["away"]) == (False, False)


def test_a_guest_who_holds_a_four_is_not_taken_to_have_put_their_phone_down():
    room, idler = with_an_idler(14)
    sit_through(room, idler, 1)
    room.give_four(idler)
    for _ in range(3):
        room.wait(room.state["settings"]["pace_s"] * 1000 - 1)
        assert not idler.state["put_down"]
        if all(idler.cards):
            room.give_four(idler)


def test_a_phone_put_down_misses_deals_once_it_has_gone_but_never_loses_the_hosts_role():
    room, host = with_an_idler(14, who=0)
    sit_through(room, host, 2)
    for _ in range(WAIT_MS // 2000):
        for guest in room.people[1:]:
            guest.do("here")
        room.wait(2000)
    first, *others = [guest for guest in room.dealt_with(host) if guest is not host]
    room.signal(first)
    for guest in others:
        guest.do("grab", reaction_ms=400)
    room.wait(30_000, until=lambda: (first.state["round"], first.state["phase"]) == (2, "round"))
    assert first.state["phase"] == "round" and host.id not in first.state["dealt"]
    assert (host.state["put_down"], host.state["is_host"]) == (True, True)
    host.do("finish")
    assert (host.state["put_down"], host.state["me"]["away"]) == (False, False)
