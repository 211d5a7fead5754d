import pytest

from tests.support.table import Table

HOST_ONLY = {
    "configure": {"variant": "pig"},
    "add_bot": {},
    "fill_bots": {},
    "reorder": {"players": ["p3", "p2", "p1"]},
    "start": {},
    "kick": {"player": "p3"},
    "make_host": {"player": "p2"},
    "give_help": {"player": "p2", "helped": True},
    "lock": {"locked": True},
    "skip": {},
    "pause": {},
    "resume": {},
    "next_deal": {},
    "answer_claim": {"claim": "c1", "allow": True},
}


@pytest.mark.parametrize("event", HOST_ONLY)
def test_only_the_host_runs_the_room(event):
    table = Table()
    stored = table.stored
    assert table.people[1].ask(event, **HOST_ONLY[event]) == "not_host"
    assert table.watcher.ask(event, **HOST_ONLY[event]) == "not_seated"
    assert table.stored is stored


@pytest.mark.parametrize("event", ["configure", "add_bot", "fill_bots", "reorder", "start"])
def test_the_table_is_set_only_between_games(event):
    assert Table().deal().people[0].ask(event, **HOST_ONLY[event]) == "wrong_phase"


def test_joining_again_keeps_the_seat():
    table = Table(1)
    for name in ("Guest 1", "Guest 1", "Ana"):
        table.people[0].do("join", name=name)
    assert (table.of_players("id"), table.of_players("name")) == (["p1"], ["Ana"])


def test_settings_change_all_together_or_not_at_all():
    table = Table()
    assert table.people[0].ask("configure", variant="pig", pace_s=1) == "bad_request"
    assert table.state["settings"]["variant"] == "spoons"


def test_a_new_word_leaves_the_last_games_letters_alone():
    table = Table(word="O")
    table.lose(table.people[2]).wait_for("over").people[0].do("configure", word="cerdo")
    assert table.of_players("letters") == ["", "", "O"]
    assert table.deal().of_players("lives") == [5, 5, 5]


def test_reordering_names_every_seat_once_and_does_not_change_the_host():
    table = Table()
    ana = table.people[0]
    assert ana.ask("reorder", players=["p1", "p1", "p2"]) == "bad_request"
    ana.do("reorder", players=["p3", "p1", "p2"])
    assert (table.deal().state["dealt"], table.state["host"]) == (["p3", "p1", "p2"], "p1")


def test_a_short_table_fills_with_bots_however_often_it_is_asked():
    table = Table(0)
    bacon = table.guest("bacon")
    bacon.do("fill_bots", level="easy")
    bacon.do("fill_bots")
    assert table.of_players("level") == [None, "easy", "easy", "easy", "easy"]
    assert "Bacon" not in table.of_players("name")


def test_each_player_has_a_pig_of_their_own():
    table = Table(1)
    second, third = table.guest(), table.guest()
    second.do("join", name="Bo", pig=7)
    third.do("join", name="Cy", pig=7)
    assert third.ask("pick_pig", pig=0) == "pig_taken"
    assert table.of_players("pig") == [0, 7, 1]
    third.do("pick_pig", pig=15)
    assert third.me["pig"] == 15


def test_everyone_reacts_between_rounds_and_never_during_one():
    table = Table().deal()
    ana = table.people[0]
    for guest in (ana, table.watcher):
        assert guest.ask("react", reaction="laugh") == "wrong_phase"
    table.lose(ana)
    for guest in (ana, table.watcher):
        guest.do("react", reaction="laugh")
        assert guest.ask("react", reaction="laugh") == "rate_limited"
    assert [reaction["player"] for reaction in ana.all("reaction")] == ["p1", None]


def test_a_crowd_of_watchers_cannot_drown_the_players_reactions():
    table = Table()
    for _ in range(200):
        table.guest().ask("react", reaction="pig")
    assert len(table.watcher.all("reaction")) < 25
    table.people[0].do("react", reaction="wow")
