"""The phones deal, and the spoons are real."""

import pytest

from tests.support.table import Table


def shown(people=4, **settings):
    table = Table(people, race="table", **settings).deal()
    table.give_four(table.people[1])
    table.people[1].do("show_four")
    return table


def test_there_are_no_bots_and_nothing_to_tap_for_a_signal():
    table = Table(bots=2)
    ana = table.people[0]
    ana.do("configure", race="table")
    assert table.of_players("bot") == [False] * 3
    assert ana.ask("add_bot") == ana.ask("fill_bots") == "no_bots"
    table.deal().give_four(ana)
    assert ana.ask("grab") == ana.ask("feint") == "wrong_phase"


def test_cards_are_passed_only_for_those_who_are_away():
    table = Table(race="table").deal()
    table.people[2].drop()
    table.wait(30_000)
    assert table.watcher.table["passes"] == [0, 0, 1]


def test_no_loser_is_named_in_a_race_on_the_screen():
    table = Table().deal()
    table.signal(table.people[1])
    answers = [guest.ask("name_loser", player="p3") for guest in table.people]
    assert answers == ["wrong_phase", "wrong_phase", "not_host"]


def test_a_four_is_checked_and_stops_the_passing():
    assert Table(race="table").deal().people[0].ask("show_four") == "no_four"
    assert Table().deal().people[0].ask("show_four") == "wrong_phase"
    table = shown()
    cy = table.people[2]
    assert table.state["shown"] == {"player": "p2", "four": "A"}
    assert cy.ask("pass", card=cy.cards[0]) == "wrong_phase"
    table.wait(600_000)
    assert table.phase == "round"


def test_whoever_showed_the_four_names_the_loser_once():
    table = shown()
    _, bo, cy, _ = table.people
    assert cy.ask("name_loser", player="p4") == "not_host"
    assert bo.ask("name_loser", player="p2") == "bad_request"
    bo.do("name_loser", player="p3")
    assert (table.result["reason"], table.of_players("letters")) == ("named", ["", "", "P", ""])
    assert bo.ask("name_loser", player="p4") == "not_host"


def test_the_host_corrects_the_loser_until_the_next_deal_which_waits_for_them():
    table = shown()
    ana, bo, *_ = table.people
    ana.do("name_loser", player="p3")
    table.wait(600_000)
    table.restart()
    for guest in table.people:
        guest.connect()
    ana.do("name_loser", player="p4")
    assert table.of_players("letters") == ["", "", "", "P"]
    assert [result.loser for result in table.stored.results] == ["p4"]
    assert bo.ask("next_deal") == "not_host"
    ana.do("next_deal")
    assert table.deal().state["round"] == 2
    assert ana.ask("name_loser", deal=table.stored.results[0].deal, player="p3") == "stale_deal"


@pytest.mark.parametrize("moving_on", ["pause", "next_deal"])
def test_neither_a_pause_nor_the_countdown_makes_a_wrong_letter_final(moving_on):
    table = shown()
    ana = table.people[0]
    ana.do("name_loser", player="p3")
    ana.do(moving_on)
    ana.do("name_loser", player="p4")
    assert (table.phase, table.of_players("letters")) == ("result", ["", "", "", "P"])


@pytest.mark.parametrize("loser", ["p3", "p4"])
def test_once_the_four_is_shown_the_verdict_comes_before_a_departure_or_a_pause(loser):
    table = shown()
    ana, bo, _, di = table.people
    di.do("leave")
    ana.do("pause")
    bo.do("name_loser", player=loser)
    assert (table.result["loser"], table.of_players("id")) == (loser, ["p1", "p2", "p3"])
    ana.do("next_deal")
    assert table.phase == "paused"


def test_a_correction_can_change_who_wins():
    table = shown(3, word="")
    ana = table.people[0]
    ana.do("name_loser", player="p3")
    ana.do("name_loser", player="p1")
    ana.do("next_deal")
    assert (table.state["winners"], table.of_players("wins")) == (["p2", "p3"], [0, 1, 1])


def test_the_host_can_name_whoever_showed_the_four():
    table = shown()
    table.host.do("name_loser", player="p2")
    assert table.of_players("letters") == ["", "P", "", ""]


@pytest.mark.parametrize("wait_ms", [0, 60_000])
def test_the_host_can_name_a_loser_with_no_four_shown_even_after_the_idle_pause(wait_ms):
    table = Table(4, race="table").deal()
    deal = table.state["deal"]
    table.wait(wait_ms)
    assert table.phase == ("paused" if wait_ms else "round")
    assert table.state["nameable"] == {"deal": deal, "players": ["p1", "p2", "p3", "p4"]}
    table.host.do("name_loser", deal=deal, player="p3")
    assert (table.result["deal"], table.of_players("letters")) == (deal, ["", "", "P", ""])


def test_a_correction_brings_nobody_back_who_was_put_out():
    table = shown(5)
    table.host.do("name_loser", player="p3")
    table.people[3].drop()
    table.host.do("put_out", player="p4")
    for loser in ("p4", "p3"):
        table.host.do("name_loser", player=loser)
        assert table.of_players("status")[3] == "out"


def test_a_four_stays_with_someone_who_puts_their_phone_down():
    table = Table(race="table").deal()
    holder = table.people[1]
    table.give_four(holder)
    holder.drop()
    table.wait(10_000)
    holder.connect().do("show_four")
    assert table.state["shown"]["player"] == holder.id
