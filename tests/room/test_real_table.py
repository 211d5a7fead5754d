"""Rule 32: the phones deal, and the spoons are real."""

from tests.support.table import Table


def shown(people=4, **settings):
    table = Table(people, race="table", **settings).deal()
    table.give_four(table.people[1])
    table.people[1].do("show_four")
    return table


def test_rule_32_there_are_no_bots_and_nothing_to_tap_for_a_signal():
    table = Table(bots=2)
    ana = table.people[0]
    ana.do("configure", race="table")
    assert table.of_players("bot") == [False] * 3
    assert ana.ask("add_bot") == ana.ask("fill_bots") == "no_bots"
    table.deal().give_four(ana)
    assert ana.ask("grab") == ana.ask("feint") == "wrong_phase"


def test_rule_32_cards_are_passed_only_for_those_who_are_away():
    table = Table(race="table").deal()
    table.people[2].drop()
    table.wait(30_000)
    assert table.watcher.table["passes"] == [0, 0, 1]


def test_rule_32_a_four_is_checked_and_stops_the_passing():
    assert Table(race="table").deal().people[0].ask("show_four") == "no_four"
    assert Table().deal().people[0].ask("show_four") == "wrong_phase"
    table = shown()
    cy = table.people[2]
    assert table.state["shown"] == {"player": "p2", "four": "A"}
    assert cy.ask("pass", card=cy.cards[0]) == "wrong_phase"
    table.wait(600_000)
    assert table.phase == "round"


def test_rule_32_whoever_showed_the_four_names_the_loser_once():
    table = shown()
    _, bo, cy, _ = table.people
    assert cy.ask("name_loser", player="p4") == "not_host"
    assert bo.ask("name_loser", player="p2") == "bad_request"
    bo.do("name_loser", player="p3")
    assert (table.result["reason"], table.of_players("letters")) == ("named", ["", "", "P", ""])
    assert bo.ask("name_loser", player="p4") == "not_host"


def test_rule_32_the_host_corrects_the_loser_until_the_next_deal_which_waits_for_them():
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
    assert ana.ask("name_loser", player="p3") == "wrong_phase"
    assert table.deal().state["round"] == 2


def test_rule_32_a_correction_can_change_who_wins():
    table = shown(3, word="")
    ana = table.people[0]
    ana.do("name_loser", player="p3")
    ana.do("name_loser", player="p1")
    ana.do("next_deal")
    assert (table.state["winners"], table.of_players("wins")) == (["p2", "p3"], [0, 1, 1])
