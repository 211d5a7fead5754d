"""How a game ends, and what is kept of it (rules 51 to 54)."""

from dataclasses import replace

import pytest

from app.room.people.presence import OWNER_GRACE_MS
from app.room.saving.archive import Keep
from tests.browser.rooms import PlayedRoom


def party(count, **settings):
    return PlayedRoom(count, **{"format": "party", "heats": 1} | settings)


def play(room, *rounds):
    """Each round lists the people's times in order: 0 signals first, and None never grabs."""
    for times in rounds:
        room.to_round(cards=None)
        room.signal(room.people[times.index(0)])
        for guest, ms in zip(room.people, times, strict=True):
            if ms:
                guest.do("grab", reaction_ms=ms)
        room.wait_for("result")
    return room


def kept(room, *fields):
    return [tuple(getattr(row, it) for it in fields) for row in room.stored.outcome.places]


def steps(room):
    return [(it["place"], [p["id"] for p in it["people"]]) for it in room.state["podium"]["steps"]]


def test_everyone_plays_the_last_heat_with_the_leaders_at_table_one_and_there_is_no_final():
    room = party(30, heats=2).to_standings()
    assert not room.state["top_table"]
    leaders = {row["id"] for row in room.watcher.all("standings")[-1]["top"][:4]}
    room.to_heat(2).to_round()
    assert room.state["top_table"] and leaders <= set(room.state["dealt"])
    assert all(guest.id in guest.state["dealt"] for guest in room.people)
    assert room.to_standings().state["stakes"] == ["podium_next"]
    room.wait_for("over")
    assert not room.state["in_final"] and room.state["podium"]["placed"] == 30
    assert room.state["winners"] == [
        row["id"] for row in room.state["leaders"] if row["place"] == 1
    ]


def test_a_tie_goes_to_first_signals_then_to_the_mean_and_says_which():
    rounds = (0, 300, 310, 400, 900), (900, 300, 310, 400, 0), (900, 300, 310, 400, 0)
    room = play(party(5, heats=2), *rounds)
    room.host.do("finish")
    assert kept(room, "id", "place", "points", "ahead_on") == [
        ("p5", 1, 6, None),
        ("p1", 2, 3, "first_signals"),
        ("p2", 3, 3, "mean_count"),
        ("p3", 4, 3, "mean_count"),
        ("p4", 5, 3, None),
    ]
    assert room.people[2].state["rank"]["ahead"]["ahead_on"] == "mean_count"


def test_a_guess_counts_as_the_highest_in_the_mean_and_is_no_best_reaction():
    room = play(party(4), *[(0, 50, 400, 900)] * 3).wait_for("over")
    assert kept(room, "id", "best_reaction_ms")[1:3] == [("p3", 400), ("p2", None)]


def test_those_who_tie_share_a_step_however_many_they_are():
    room = play(party(7), *[(0, 300, 310, 320, 330, 340, 900)] * 3)
    assert steps(room.wait_for("over")) == [(1, ["p1"]), (2, ["p2", "p3", "p4", "p5", "p6"])]
    crowd = party(200).to_standings()
    crowd.host.do("finish")
    assert [(it["count"], it["people"]) for it in crowd.state["podium"]["steps"]] == [(25, [])]


def test_with_several_tables_a_bot_cannot_be_the_champion():
    room = party(2, bots=14)
    room.host.do("start")
    while room.phase != "over":  # The people never have a four, but are always safe.
        room.wait(200)
        for ms, guest in enumerate(room.people, 150):
            live = room.room.play.stage.table_of(guest.id).round
            if live and live.first and guest.id not in live.signalled:
                guest.do("grab", reaction_ms=ms)
    champion, second, *_ = room.stored.outcome.places
    assert (champion.bot, champion.ahead_on, second.bot) == (False, "no_bots", True)
    assert second.points > champion.points and room.state["winners"] == [champion.id]


def test_a_final_ranks_its_players_first_by_how_long_they_lasted():
    room = party(14).to_over()
    losers = [result.loser for result in room.stored.results if not result.points]
    assert [row[0] for row in kept(room, "place")[:7]] == [1, 1, 3, 4, 5, 6, 7]
    assert [row[0] for row in kept(room, "id")[2:6]] == losers[::-1]


def test_pig_ranks_by_how_long_you_lasted_and_only_leavers_keep_their_places():
    room = PlayedRoom(7, word="")
    _, _, out_first, leaver, absent, removed, out_last = room.people
    room.to_result(out_first).to_countdown()
    leaver.do("leave")
    absent.drop()
    room.host.do("put_out", player="p5")
    room.host.do("kick", player="p6")
    room.to_result(out_last).wait_for("over")
    assert kept(room, "id", "place")[:5] == [("p1", 1), ("p2", 1), ("p7", 3), ("p4", 4), ("p3", 5)]
    assert set(kept(room, "id", "place", "removed")[5:]) == {
        ("p5", None, False),
        ("p6", None, True),
    }
    assert removed.state["outside"] == "removed"


def test_the_bell_keeps_the_rounds_that_every_table_has_finished():
    room = party(16, heats=4).to_heat(3)
    ahead, behind = (next(it for it in room.people if it.state["table_no"] == n) for n in (1, 2))
    room.to_result(ahead).to_result(behind).to_result(ahead)
    room.host.do("finish")
    for _ in ("as announced", "after a restart"):
        assert (room.phase, room.state["podium"]["finished_after"]) == ("over", 7)
        earned = sum(sum(it.points.values()) for it in room.stored.results if it.round <= 7)
        assert sum(points for (points,) in kept(room, "points")) == earned
        assert room.of_players("points") == [points for (points,) in kept(room, "points")[:12]]
        room.restart()


@pytest.mark.parametrize("format", ["knockout", "party"])
def test_with_no_finished_round_nobody_wins(format):
    room = PlayedRoom(4, format=format).to_race()
    room.host.do("finish")
    assert (room.phase, room.state["winners"], steps(room)) == ("over", [], [])
    assert room.of_players("wins") == [0] * 4


def test_finishing_pig_early_crowns_the_fewest_letters_among_those_who_played():
    room = PlayedRoom(5)
    room.people[4].drop()
    room.to_result(room.people[0]).to_result(room.people[0]).to_result(room.people[1])
    room.host.do("finish")
    assert kept(room, "id", "place", "letters") == [
        ("p3", 1, ""),
        ("p4", 1, ""),
        ("p2", 3, "P"),
        ("p1", 4, "PI"),
    ]


def test_a_stand_in_can_finish_only_after_a_minute_even_by_removing_the_host():
    room = party(5, heats=10).to_paused()
    host, stand_in, guest, *_ = room.people
    assert guest.ask("finish") == "not_host"
    host.drop()
    room.wait(OWNER_GRACE_MS / 2)
    stand_in.do("kick", player="p1")
    assert stand_in.ask("finish") == "not_host"
    room.wait(OWNER_GRACE_MS / 2)
    stand_in.do("finish")
    assert stand_in.ask("delete_game", game=1) == "not_host"


def test_the_podium_is_stored_first_and_stays_as_it_was_when_the_winner_leaves():
    room = play(party(4), *[(400, 0, 500, 900)] * 3).wait_for("standings")
    room.database_up = False
    room.wait(10_000)
    assert room.phase == "standings"
    room.database_up = True
    room.wait(10_000)
    before = [room.state[it] for it in ("podium", "leaders", "awards", "winners")]
    room.people[2].do("rename", player="p3", name="Another")
    room.people[1].do("leave")
    room.restart()
    assert [room.state[it] for it in ("podium", "leaders", "awards", "winners")] == before
    assert room.host.connect().state["your_result"]["place"] == 2


def test_a_rude_winner_can_be_renamed_and_a_removal_blanks_the_name_until_it_is_undone():
    room = play(party(4), *[(400, 0, 500, 900)] * 3).wait_for("over")

    def winner():
        return room.state["podium"]["steps"][0]["people"][0]["name"]

    room.host.do("rename", player="p2", name="Polite")
    assert winner() == "Polite"
    room.host.do("kick", player="p2")
    assert winner() == "" and "Polite" not in repr(room.state)
    room.host.do("readmit", player="p2")
    assert winner() == "Polite"
    room.host.do("blank_name", person="p2")
    assert winner() == ""


def test_deleting_the_game_on_show_returns_to_the_lobby():
    room = PlayedRoom(3, word="").to_over()
    assert room.host.ask("delete_game", game=2) == "bad_request"
    room.host.do("delete_game", game=1)
    assert (room.phase, room.stored.outcome) == ("lobby", None)


def test_a_podium_that_an_earlier_release_left_is_kept_when_its_room_is_loaded():
    room = party(5).to_over()
    outcome, room.stored = room.stored.outcome, replace(room.stored, outcome=None, orders=())
    room.restart()
    assert [order.outcome for order in room.stored.orders if isinstance(order, Keep)] == [outcome]


def test_clearing_frees_the_seats_of_those_who_have_gone_and_they_return_with_their_wins():
    room = PlayedRoom(4, word="", organised=True).to_over()
    winner, blinking, *_ = room.people
    winner.drop()
    room.wait(room.timing.away_wait_ms)
    blinking.drop()
    assert room.host.state["absent"] == 1
    room.host.do("lock", locked=True)
    room.host.do("clear_absent")
    assert [player["id"] for player in room.state["players"]] == ["p2", "p3", "p4"]
    winner.connect().do("join", name="Back")
    assert (winner.me["wins"], winner.state["your_result"]["place"]) == (1, 1)
    room.host.do("start")
    assert room.host.ask("clear_absent") == "wrong_phase"


@pytest.mark.parametrize("title", ["x" * 41, "a\u202eb", "\x1b[2J", "\u200d", 7])
def test_a_title_that_cannot_be_shown_is_refused(title):
    assert PlayedRoom(1).host.ask("configure", title=title) == "bad_request"


def test_a_title_outlasts_a_preset_and_is_kept_from_strangers_at_a_lock():
    room = party(3, title=" 7B\n<b> ")
    room.host.do("use_preset", preset="family")
    assert room.state["settings"].items() >= {"title": "7B <b>", "finale": "top_table"}.items()
    room.host.do("lock", locked=True)
    assert "7B" not in repr(room.guest().heard)


def test_a_stand_in_renames_only_others_and_only_in_the_game_on_show():
    room = PlayedRoom(4, word="").to_over()
    room.host.drop()
    room.wait(OWNER_GRACE_MS)
    room.people[1].do("rename", player="p2", name="Mine")
    room.people[1].do("rename", player="p3", name="Polite")
    assert [(it.person, it.game) for it in room.stored.orders] == [("p3", 1)]


def test_someone_who_is_put_out_and_then_leaves_has_no_place():
    room = PlayedRoom(5).to_result()
    room.people[3].drop()
    room.host.do("put_out", player="p4")
    room.people[3].connect().do("leave")
    room.host.do("finish")
    assert kept(room, "id", "place")[-1] == ("p4", None)


def test_finalists_who_played_no_final_stand_as_they_did_in_the_heats():
    room = party(14, heats=3).to_heat(4)
    room.host.do("finish")
    points, places = zip(*kept(room, "points", "place")[:6], strict=True)
    assert list(points) == sorted(points, reverse=True) and len(set(places)) >= len(set(points)) > 2


def test_the_mean_count_tells_apart_those_whose_counts_show_as_0():
    room = PlayedRoom(4, format="party", heats=1)
    first, quick, slower, last = room.people
    for guest in (quick, slower):
        first.do("give_help", player=guest.id, helped=True)
    for _ in range(3):
        room.deal().signal(first)
        for guest, ms in ((quick, 250), (slower, 480), (last, 900)):
            guest.do("grab", reaction_ms=ms)
    room.wait_for("over")
    assert [guest.state["rank"]["place"] for guest in room.people] == [1, 2, 3, 4]


@pytest.mark.parametrize("restart", [False, True])
def test_the_last_heats_standings_are_the_same_for_someone_who_connects_after_the_final(restart):
    room = party(14).to_heat(2)
    told = room.watcher.all("standings")[-1]
    finalists = [guest for guest in room.people if not guest.state["sitting_out"]]
    room.to_over(sorted(finalists, key=lambda guest: guest.state["rank"]["place"])[-2:])
    if restart:
        room.restart()
    assert room.guest().all("standings") == [told]
