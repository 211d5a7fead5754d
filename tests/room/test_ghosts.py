"""Someone who is out of Classic may make one pig feint, once a round."""

import pytest

from tests.support.table import Table


def haunted(people=5, **settings):
    """Returns a table in its second round, whose last person lost the first and is out."""
    table = Table(people, word="", **settings)
    return table.lose(table.people[-1]).deal(), table.people[-1]


def ghosts(table):
    return [guest for guest in [*table.people, table.watcher] if guest.state["is_ghost"]]


def feints(table):
    return [feint["player"] for feint in table.watcher.all("feint")]


def test_a_ghost_moves_one_pig_in_each_round():
    table, ghost = haunted()
    assert ghosts(table) == [ghost]
    ghost.do("feint", player="p2")
    assert ghost.all("feint") == [{"deal": table.state["deal"], "player": "p2"}]
    table.wait(10_000)
    assert ghost.ask("feint", player="p1") == "rate_limited"
    ghost.drop()
    assert ghost.connect().ask("feint", player="p1") == "rate_limited"
    table.lose(table.people[3]).deal()
    ghost.do("feint", player="p1")
    table.people[3].do("feint", player="p1")
    assert feints(table) == ["p2", "p1", "p1"]


def test_a_refused_try_does_not_use_up_a_ghosts_feint():
    table, ghost = haunted()
    for pig in (ghost.id, table.guest("Late").id, "p99", ""):
        assert ghost.ask("feint", player=pig) == "bad_request"
    assert ghost.ask("feint", player="p1", deal="old") == "stale_deal"
    assert ghost.ask("feint") == ghost.ask("grab") == "not_seated"
    ghost.do("feint", player="p1")
    assert feints(table) == ["p1"]


def test_a_ghost_waits_for_a_round():
    table = Table(4, word="")
    ghost = table.people[3]
    table.lose(ghost)
    assert (ghosts(table), ghost.ask("feint", player="p1")) == ([ghost], "wrong_phase")


def test_a_ghosts_feint_and_the_pigs_own_do_not_use_each_other_up():
    table, ghost = haunted()
    table.lose(table.people[3]).deal()
    ghost.do("feint", player="p1")
    table.people[0].do("feint")
    table.people[3].do("feint", player="p1")
    assert feints(table) == ["p1"] * 3


@pytest.mark.parametrize("format", ["knockout", "party"])
def test_a_player_who_has_lost_a_round_can_move_only_their_own_pig(format):
    table = Table(4, format=format)
    loser = table.people[3]
    table.lose(loser).deal()
    assert (ghosts(table), loser.ask("feint", player="p1")) == ([], "bad_request")
    loser.do("feint", player=loser.id)
    assert feints(table) == [loser.id]


def test_a_latecomer_and_a_watcher_are_no_ghosts():
    table, _ = haunted()
    for guest in (table.guest("Late"), table.watcher):
        assert (guest.state["is_ghost"], guest.ask("feint", player="p1")) == (False, "not_seated")


def test_someone_who_was_put_out_or_left_with_lives_is_no_ghost():
    table = Table(5).deal()
    absent, leaver = table.people[3:]
    absent.drop()
    table.host.do("put_out", player=absent.id)
    leaver.do("leave")
    absent.connect()
    leaver.do("join", name="Back")
    table.deal()
    assert (table.state["dealt"], ghosts(table)) == (["p1", "p2", "p3"], [])
    assert absent.ask("feint", player="p1") == leaver.ask("feint", player="p1") == "not_seated"


def test_a_ghost_who_leaves_haunts_no_more():
    table, ghost = haunted()
    ghost.do("leave")
    assert (ghosts(table), ghost.ask("feint", player="p1")) == ([], "not_seated")


def test_a_real_table_has_no_ghosts():
    table = Table(4, word="", race="table").deal()
    table.give_four(table.host)
    table.host.do("show_four")
    table.host.do("name_loser", player="p4")
    table.host.do("next_deal")
    assert (table.deal().state["dealt"], ghosts(table)) == (["p1", "p2", "p3"], [])
    assert table.people[3].ask("feint", player="p1") == "not_seated"


def test_nobody_is_a_ghost_once_the_game_is_decided():
    table, _ = haunted(4)
    table.lose(table.people[2])
    assert (table.result["final"], ghosts(table)) == (True, [])
    assert ghosts(table.wait_for("over")) == ghosts(table.deal()) == []


def test_the_result_and_the_best_bluff_credit_the_ghost_across_restarts():
    table, ghost = haunted(4)
    table.restart()
    for guest in table.people:
        guest.connect()
    table.deal()
    ghost.do("feint", player="p1")
    table.people[1].do("grab")
    table.wait(2000)
    table.lose(table.people[2])
    fooled = [{"player": "p2", "by": ghost.id}]
    assert table.result["fooled"] == fooled
    table.restart()
    assert table.result["fooled"] == fooled
    awards = table.wait_for("over").state["awards"]
    assert [(it["player"], it["value"]) for it in awards if it["award"] == "best_bluff"] == [
        (ghost.id, 1)
    ]


def test_a_ghosts_feint_never_costs_a_round_though_a_players_does():
    table, ghost = haunted(false_grab="lose")
    ghost.do("feint", player="p1")
    table.people[1].do("grab")
    assert (table.phase, table.people[1].ask("grab")) == ("round", "frozen")
    table.wait(100)
    table.people[0].do("feint")
    table.people[2].do("grab")
    assert (table.result["loser"], table.result["reason"]) == ("p3", "false_grab")


def test_a_bot_that_is_out_does_nothing(monkeypatch):
    monkeypatch.setattr("app.game.bots.FEINTS_PER_PASS", 1)
    table = Table(3, bots=1, word="").deal()
    table.signal(table.host)
    for guest in table.people[1:]:
        guest.do("grab", reaction_ms=0)
    assert table.wait_for("result").result["loser"] == "p4"
    table.deal().watcher.heard.clear()
    table.wait(30_000)
    assert (table.phase, feints(table)) == ("round", [])


def test_a_ghost_does_not_put_off_the_idle_pause():
    paused_at = []
    for taps in (False, True):
        table, ghost = haunted()
        table.wait(30_000)
        if taps:
            ghost.do("feint", player="p1")
        paused_at.append(table.wait_for("paused").now)
    assert paused_at[0] == paused_at[1]
