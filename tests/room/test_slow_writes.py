"""While the database is gone."""

from tests.support.table import Table


def test_cards_move_and_the_race_is_judged_but_the_result_waits_for_its_write():
    table = Table().deal()
    ana, bo, cy = table.people
    table.database_up = False
    table.guest().do("join", name="Late")
    table.signal(ana)
    bo.pass_card()
    bo.do("grab", reaction_ms=300)
    cy.do("grab", reaction_ms=400)
    assert (bo.cards[0], len(table.watcher.all("signal"))) == (None, 3)
    table.wait(60_000)
    assert (table.phase, table.state["saving"], table.result) == ("round", True, None)
    assert table.guest(token=cy.token).state["signalled"] == ["p1", "p2", "p3"]

    table.database_up = True
    table.wait(0)
    assert (table.phase, table.state["saving"], table.state["ends_in_ms"]) == (
        "result",
        False,
        5000,
    )
    assert [it.letters for it in table.stored.bookmark.standings.values()] == ["", "", "P"]


def test_the_next_deal_waits_for_the_write():
    table = Table()
    table.people[0].do("start")
    table.database_up = False
    table.people[0].do("lock", locked=True)
    table.wait(60_000)
    assert (table.phase, table.people[0].hand, table.state["locked"]) == ("countdown", None, False)
    table.database_up = True
    assert table.deal().state["locked"]


def test_a_phone_that_returns_meanwhile_gets_its_cards():
    table = Table().deal()
    bo = table.people[1]
    table.database_up = False
    table.people[0].do("lock", locked=True)
    bo.drop()
    assert table.guest(token=bo.token).cards == bo.cards
