"""Teams."""

import pytest

from app.game.refusal import Refused
from app.game.settings import Settings
from tests.browser.rooms import PlayedRoom


def in_teams(*sides, teams=("Reds", "Blues"), **settings):
    room = PlayedRoom(len(sides), format="party", teams=teams, **settings)
    for guest, team in zip(room.people, sides, strict=True):
        guest.do("pick_team", team=team)
    return room


def scores(room):
    room.host.do("finish")
    return [(it["name"], it["place"], it["points"]) for it in room.state["podium"]["teams"]]


@pytest.mark.parametrize(
    ("teams", "cause"),
    [
        (["Alone"], "2 to 8 names"),
        ([f"Team {number}" for number in range(9)], "2 to 8 names"),
        (["Reds", " REDS"], "same name twice"),
        (["Reds", " "], "1 to 20 letters"),
        (["Reds", "x" * 21], "1 to 20 letters"),
        ("Reds", "a list"),
    ],
)
def test_a_bad_list_is_refused_with_its_cause(teams, cause):
    with pytest.raises(Refused, match=f"^teams .*{cause}"):
        Settings().changed({"teams": teams})


def test_a_guest_picks_a_team_or_is_put_in_the_smallest_and_only_the_host_moves_others():
    room = PlayedRoom(3, format="party", teams=["A", "B"])
    room.guest().do("join", name="Keen", team=0)
    room.guest("Easy")
    assert room.of_players("team") == [0, 1, 0, 0, 1]
    assert room.people[1].ask("pick_team", team=1, player="p1") == "not_host"
    assert room.people[1].ask("pick_team", team=2) == "bad_request"
    room.host.do("pick_team", team=1, player="p3")
    room.host.do("configure", teams=["A", "B", "C"])
    assert room.of_players("team")[2:4] == [1, 0] and 2 in room.of_players("team")
    room.host.do("use_preset", preset="pig")
    assert room.of_players("team") == [None] * 5


def test_a_team_is_fixed_from_the_first_deal_through_leaving_and_a_restart():
    room = in_teams(0, 0, 1, 1, 1).to_result()
    guest = room.people[4]
    assert guest.ask("pick_team", team=0) == "wrong_phase"
    guest.do("leave")
    room.restart()
    guest.connect().do("join", name="Turncoat", team=0)
    assert guest.state["me"]["team"] == 1


def test_a_team_has_only_its_members_mean_and_one_that_nobody_played_for_is_left_out():
    room = in_teams(0, 0, 1, 1, 1, 2, teams=("Reds", "Blues", "Lone", "Nobody")).to_round()
    assert room.state["teams"] == []
    live = room.to_result().state["teams"]
    # The points are 1 and 0; 3, 1 and 1; and 1.
    assert scores(room) == [("Blues", 1, 1.7), ("Lone", 2, 1.0), ("Reds", 3, 0.5)]
    room.restart()
    assert room.state["podium"]["teams"] == live


def test_a_team_of_one_has_all_its_points_as_they_come_in_and_after_a_restart():
    room = in_teams(0, 0, 1, 0, heats=1)
    for so_far in (3, 6, 12):
        assert room.to_result().state["teams"][0]["points"] == so_far
        room.restart()
        assert all(guest.connect().state["teams"][0]["points"] == so_far for guest in room.people)
    teams = room.wait_for("over").state["podium"]["teams"]
    assert [(it["name"], it["points"]) for it in teams] == [("Blues", 12), ("Reds", 2.7)]


def test_your_result_has_the_team_that_you_played_for():
    room = in_teams(0, 0, 1, 1, heats=1).to_over()
    guest, before = room.people[3], room.state["podium"]["teams"]
    guest.do("pick_team", team=0)
    for _ in ("as announced", "after a restart"):
        assert (guest.state["me"]["team"], guest.state["your_result"]["team"]) == (0, 1)
        assert room.state["podium"]["teams"] == before
        room.restart()
        guest.connect()


def test_the_host_shares_everyone_out_afresh_between_games():
    room = in_teams(*[0] * 8, teams=("A", "B", "C"))
    assert room.people[1].ask("shuffle_teams") == "not_host"
    drawn = set()
    for _ in range(5):
        room.host.do("shuffle_teams")
        teams = room.of_players("team")
        assert sorted(map(teams.count, range(3))) == [2, 3, 3]
        drawn.add(tuple(teams))
    room.restart()
    assert len(drawn) > 1 and room.of_players("team") == teams
    room.host.connect().do("start")
    assert room.host.ask("shuffle_teams") == "wrong_phase"
    assert PlayedRoom(3, format="party").host.ask("shuffle_teams") == "bad_request"


def test_a_latecomer_costs_nothing_and_someone_away_counts_0_until_they_have_gone():
    room = in_teams(1, 1, 0, 0, 0)
    room.people[4].drop()
    room.to_round().guest().do("join", name="Late", team=0)
    room.to_result()
    assert room.state["teams"][0]["points"] == round((3 + 1 + 0) / 3, 1)
    room = in_teams(1, 1, 0, 0, 0).to_countdown()
    room.people[4].drop()
    room.to_paused().wait(room.timing.away_wait_ms)
    assert scores(room.to_result())[0] == ("Reds", 1, 2.0)


def test_tables_stay_mixed_and_the_standings_have_the_teams():
    room = in_teams(*[0, 1] * 8).to_standings()
    standings = room.watcher.all("standings")[-1]
    assert sum(team["points"] for team in standings["teams"]) == pytest.approx(54 / 8, abs=0.1)
    assert len(set(room.to_heat(2).of_players("team"))) == 2
