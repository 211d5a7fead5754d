"""The host is in charge, and whatever they do can be undone."""

from dataclasses import replace

import pytest

from app.room.people.person import Person
from tests.support.table import Guest, Table


def lists(host):
    host.do("subscribe")
    host.room.wait(1500)
    return host.all("roster")[-1]


def names(entries):
    return [entry["name"] for entry in entries]


def test_an_organiser_has_the_hosts_rights_and_no_seat():
    table = Table(organised=True)
    organiser, first = table.organiser, table.people[0]
    assert (organiser.state["organiser"], first.state["organiser"]) == (True, False)
    assert (table.state["host"], organiser.id, first.ask("start")) == (None, None, "not_host")
    organiser.do("lock", locked=True)
    table.restart()
    assert organiser.connect().state["outside"] is None
    organiser.do("kick", player="p1")
    assert first.connect().ask("join", name="Me again") == "removed"


def test_nobody_stands_in_but_once_they_have_gone_any_player_can_keep_the_game_going():
    table = Table(4, organised=True).deal()
    ana, *_, di = table.people
    table.organiser.do("pause")
    table.organiser.drop()
    di.drop()
    table.wait(19_000)
    assert ana.ask("resume") == ana.ask("put_out", player=di.id) == "not_host"
    table.wait(1000)
    assert (table.state["host"], table.state["organiser_is"]) == (None, "absent")
    assert ana.ask("kick", player=di.id) == ana.ask("end_game") == "not_host"
    ana.do("put_out", player=di.id)
    ana.do("resume")
    assert table.deal().state["dealt"] == ["p1", "p2", "p3"]
    table.organiser.connect()
    assert "put_out" not in ana.state["may"]


def test_a_real_table_goes_on_without_its_organiser():
    table = Table(4, organised=True, race="table").deal()
    ana, bo, *_ = table.people
    table.give_four(bo)
    bo.do("show_four")
    table.organiser.drop()
    table.wait(60_000)
    assert ana.ask("name_loser", player="p3") == "not_host"
    bo.drop()
    ana.do("name_loser", player="p3")
    ana.do("next_deal")


@pytest.mark.parametrize("how", ["takes a seat", "hands over"])
def test_an_organiser_can_become_an_ordinary_host_or_make_one(how):
    table = Table(organised=True)
    table.organiser.do("lock", locked=True)
    if how == "takes a seat":
        table.organiser.do("join", name="Teacher")
    else:
        table.organiser.do("make_host", player="p2")
    host = table.organiser.id or "p2"
    assert (table.state["host"], table.state["news"][-1]["player"]) == (host, host)
    assert (table.organiser.state["organiser"], table.organiser.state["outside"]) == (False, None)
    table.restart()
    table.people[0].connect()
    assert table.state["host"] == host
    table.wait(20_000)
    assert (table.state["host"], table.people[0].state["is_owner"]) == ("p1", False)


@pytest.mark.parametrize("format", ["knockout", "party"])
def test_the_host_ends_a_game_that_nobody_wins(format):
    table = Table(format=format)
    table.lose(table.people[1]).deal().signal(table.people[1])
    assert table.people[1].ask("end_game") == "not_host"
    table.host.do("end_game")
    assert [(news["kind"], news["player"]) for news in table.state["news"]] == [("ended", "p1")]
    for _ in range(2):
        assert (table.phase, table.state["winners"], table.result) == ("lobby", [], None)
        for field, value in {"wins": 0, "points": 0, "letters": "", "status": "waiting"}.items():
            assert table.of_players(field) == [value] * 3
        table.restart()
    for guest in table.people:
        guest.connect()
    assert (table.deal().state["game"], table.state["round"], table.finished) == (2, 1, [])


def test_a_removal_can_be_undone_even_through_a_lock_and_a_restart():
    table = Table(word="")
    ana, bo, cy = table.people
    table.lose(cy).wait_for("over")
    ana.do("kick", player="p2")
    ana.do("lock", locked=True)
    table.restart()
    assert lists(ana.connect())["removed"] == [
        {"id": "p2", "name": "Guest 2", "away": True, "screen": False}
    ]
    assert ana.ask("readmit", player="p9") == "bad_request"
    ana.do("readmit", player="p2")
    assert bo.connect().state["outside"] is None
    assert (bo.id, bo.me["wins"], lists(ana)["removed"]) == ("p2", 1, [])


def test_a_watcher_who_once_had_a_seat_is_let_back_in_by_the_id_that_removed_them():
    table = Table(4)
    table.people[3].do("leave")
    player = lists(table.host)["watching"][-1]["id"]
    table.host.do("kick", player=player)
    assert table.people[3].state["outside"] == "removed"
    table.host.do("readmit", player=player)
    assert table.people[3].state["outside"] is None


def test_a_removal_can_be_undone_when_someone_else_has_their_old_seat():
    table = Table()
    table.guest().do("claim_seat", name="Guest 2")
    table.host.do("answer_claim", claim=table.host.state["claims"][0]["id"], allow=True)
    table.host.do("kick", player=lists(table.host)["watching"][-1]["id"])
    assert table.people[1].state["outside"] == "removed"
    table.host.do("readmit", player=lists(table.host)["removed"][0]["id"])
    assert table.people[1].state["outside"] is None


def test_someone_removed_under_the_first_release_is_listed_without_a_name():
    table = Table()
    removed = Person("g1", "old token", status="removed")
    table.stored = replace(table.stored, people=(*table.stored.people, removed))
    table.restart()
    (entry,) = lists(table.host.connect())["removed"]
    assert entry["name"] is None
    table.host.do("readmit", player=entry["id"])
    assert table.guest("Forgiven", token="old token").id


def test_the_host_puts_out_someone_who_went_home_and_the_game_ends():
    table = Table()
    ana, bo, cy = table.people
    table.lose(bo)
    assert ana.ask("put_out", player="p3") == "bad_request"
    cy.drop()
    table.wait(600_000)
    assert (table.state["wait"], table.state["waiting_for"]) == ("players", ["p3"])
    ana.do("put_out", player="p3")
    assert (table.state["winners"], table.of_players("id")) == (["p1", "p2"], ["p1", "p2", "p3"])
    cy.connect()
    assert "p3" in table.deal().state["dealt"]


def test_putting_out_waits_for_a_race_is_stored_at_once_and_can_be_undone():
    table = Table(5).deal()
    ana, bo, *_, eve = table.people
    table.signal(bo)
    eve.drop()
    ana.do("put_out", player=eve.id)
    assert table.phase == "round"
    table.restart()
    for guest in table.people:
        guest.connect()
    assert (eve.state["me"]["status"], eve.id in table.deal().state["dealt"]) == ("out", False)
    ana.do("readmit", player=eve.id)
    assert eve.id in table.lose(bo).deal().state["dealt"]


def test_a_stand_ins_removal_holds_against_all_but_the_host():
    table = Table(4)
    ana, ben, cat, _ = table.people
    ana.drop()
    ben.drop()
    table.wait(20_000)
    for player in ("p1", "p2"):
        cat.do("kick", player=player)
    cat.do("lock", locked=True)
    assert ben.connect().ask("join", name="Ben") == "removed"
    assert ana.connect().id == table.state["host"] == "p1"


def test_a_lock_stops_neither_the_line_nor_someone_who_left():
    table = Table(13)
    ana, bo, cy, *_ = table.people
    waiting = table.guest()
    waiting.do("line_up", name="Next")
    bo.do("leave")
    bo.drop()
    later = table.guest()
    later.do("line_up", name="Later")
    ana.do("lock", locked=True)
    cy.do("leave")
    assert (waiting.me["name"], later.me["name"]) == ("Next", "Later")
    bo.connect().do("line_up", name="Bo")
    assert bo.state["place"] == 1


def test_a_short_game_is_not_won_by_someone_who_was_away():
    table = Table(4, word="NO", ending="first_out")
    ana, bo, cy, di = table.people
    table.lose(bo)
    di.drop()
    table.lose(cy).lose(ana).lose(ana).wait_for("over")
    assert (table.state["winners"], table.of_players("lives")) == (["p2", "p3"], [0, 1, 1, 2])


def test_nor_is_one_that_ends_before_its_first_result():
    table = Table(3, ending="first_out")
    ana, bo, cy = table.people
    ana.do("start")
    bo.drop()
    table.wait(20_000)
    cy.do("leave")
    assert (table.phase, table.state["winners"], table.of_players("wins")) == ("lobby", [], [0, 0])


def test_you_can_change_your_name_until_the_host_has():
    table = Table()
    ana, bo, _ = table.people
    bo.do("rename", player="p2", name="Rude")
    assert bo.ask("rename", player="p3", name="Ruder") == "not_host"
    assert bo.ask("rename", player="p2", name="guest 3") == "name_taken"
    assert ana.ask("rename", player="p2", name=" ") == "bad_name"
    ana.do("rename", player="p2", name="Polite")
    table.restart()
    assert bo.connect().ask("rename", player="p2", name="Rude") == "not_host"
    bo.do("join", name="Rude")
    assert bo.me["name"] == "Polite"
    bo.do("leave")
    bo.do("join", name="Rude")
    assert bo.me["name"] == "Polite"


def test_the_room_gives_out_names_that_never_repeat():
    table = Table(3, format="party")
    table.host.do("rename", player="p3", name="Chosen")
    table.host.do("configure", names="given")
    guests = [*table.people, *(table.guest("Rude") for _ in range(40)), table.guest()]
    table.host.do("configure", format="knockout")
    guests[-1].do("line_up", name="")
    everyone = lists(table.host)
    given = names(everyone["people"] + everyone["line"])
    assert (len(set(given)), given[2]) == (44, "Chosen")
    assert not any(name.startswith(("Guest", "Rude")) for name in given)
    assert guests[1].ask("rename", player="p2", name="Rude") == "not_host"
    table.host.do("configure", names="typed")
    guests[1].do("rename", player="p2", name="Mine")


def test_among_given_names_the_hosts_choice_for_themselves_stays():
    ana = Table(names="given").host
    ana.do("rename", player=ana.id, name="Teacher")
    ana.do("join", name="Ana")
    assert ana.me["name"] == "Teacher"


def test_those_in_line_take_the_seats_of_bots_at_a_new_game():
    table = Table(10, bots=3)
    waiting = [table.guest(), table.guest()]
    for guest, name in zip(waiting, "XY", strict=True):
        guest.do("line_up", name=name)
    table.deal()
    assert (sum(table.of_players("bot")), table.state["departed"]) == (1, [])
    assert all(guest.id in table.state["dealt"] for guest in waiting)


def test_a_phone_that_drops_in_line_costs_nobody_their_place_in_the_game():
    table = Table(11, bots=2)
    first, second = waiting = [table.guest(), table.guest()]
    for guest, name in zip(waiting, "XY", strict=True):
        guest.do("line_up", name=name)
    first.drop()
    table.host.do("start")
    table.wait(2000)
    first.connect()
    assert table.deal().state["dealt"][-2:] == [first.id, second.id]


def test_the_host_sees_watchers_and_the_line_and_can_rename_or_remove_them():
    table = Table(13)
    waiting, nameless = table.guest(), Guest(table, None).connect()
    waiting.do("line_up", name="Rude")
    seen = lists(table.host)
    assert (len(seen["watching"]), table.state["watchers"], names(seen["line"])) == (2, 2, ["Rude"])
    found = {**seen["found"], "line": 0, "watching": 0}
    assert lists(table.people[1]) == {**seen, "line": [], "watching": [], "found": found}
    table.host.do("rename", player=seen["line"][0]["id"], name="Polite")
    table.wait(1000)
    assert table.state["line"] == ["Polite"]
    for entry in (seen["line"][0], seen["watching"][1]):
        table.host.do("kick", player=entry["id"])
    assert waiting.state["outside"] == nameless.state["outside"] == "removed"
    table.host.do("readmit", player=seen["line"][0]["id"])
    assert (waiting.state["outside"], names(lists(table.host)["removed"])) == (None, [None])


def test_only_a_few_may_have_the_whole_list_and_the_host_always_can():
    table = Table()
    answers = [table.guest().ask("subscribe") for _ in range(13)]
    assert answers == [None] * 12 + ["rate_limited"]
    assert names(lists(table.host)["people"]) == ["Guest 1", "Guest 2", "Guest 3"]


def test_a_host_who_closes_the_list_is_sent_it_no_more():
    table = Table()
    lists(table.host)
    table.host.do("unsubscribe")
    table.guest("Late")
    table.wait(1500)
    assert "Late" not in names(table.host.all("roster")[-1]["people"])
    assert "Late" in names(lists(table.host)["people"])


def test_the_winners_keep_their_win_when_the_host_starts_again_during_the_last_result():
    table = Table(1, bots=2, word="", false_grab="lose").deal()
    table.host.do("grab")
    assert (table.result["loser"], table.result["final"]) == ("p1", True)
    table.host.do("start")
    assert table.of_players("wins") == [0, 1, 1]
    assert [(game.game, game.winners) for game in table.finished] == [(1, ["p2", "p3"])]


def test_someone_who_was_removed_gets_no_award_unless_they_are_let_back_in():
    table = Table(word="")
    table.lose(table.people[2]).wait_for("over")
    earned = table.state["awards"]
    assert "p2" in [award["player"] for award in earned]
    table.host.do("kick", player="p2")
    assert table.state["awards"] == [award for award in earned if award["player"] != "p2"]
    table.host.do("readmit", player="p2")
    assert table.state["awards"] == earned


def test_a_table_is_told_what_happened_to_it_and_who_did_it():
    table = Table(5).deal()
    ana, bo, *_, eve = table.people
    eve.do("leave")
    ana.do("pause")
    ana.drop()
    table.wait(20_000)
    told = [(news["kind"], news["name"], news["voided"]) for news in table.state["news"]]
    assert told == [("left", "Guest 5", True), ("new_host", "Guest 2", False)]
    assert (table.state["host"], table.state["paused_by"]) == ("p2", "p1")
    bo.do("resume")
    assert table.deal().state["news"] == []
