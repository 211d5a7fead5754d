"""How a game ends, and what is kept of it."""

import pytest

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


def come_back(room):
    room.restart()
    for guest in room.people:
        guest.connect()


def kept(room, *fields):
    return [tuple(getattr(row, it) for it in fields) for row in room.stored.outcome.places]


def won(room):
    return {it["award"]: (it["player"], it["value"]) for it in room.state["awards"]}


def steps(room):
    return [(it["place"], [p["id"] for p in it["people"]]) for it in room.state["podium"]["steps"]]


def test_everyone_plays_the_last_heat_with_the_leaders_at_table_one():
    room = party(30, heats=2).to_standings()
    assert not room.state["top_table"]
    leaders = {row["id"] for row in room.watcher.all("standings")[-1]["top"][:4]}
    room.to_heat(2).to_round()
    assert room.state["top_table"] and leaders <= set(room.state["dealt"])
    assert all(guest.id in guest.state["dealt"] for guest in room.people)
    assert room.to_standings().state["stakes"] == ["podium_next"]
    room.wait_for("over")
    assert room.state["podium"]["placed"] == 30
    assert room.state["winners"] == [
        row["id"] for row in room.state["leaders"] if row["place"] == 1
    ]


def test_a_tie_goes_to_first_signals_then_to_the_mean_and_says_which():
    rounds = (0, 300, 310, 400, 900), (900, 300, 310, 400, 0), (900, 300, 310, 400, 0)
    room = play(party(5, heats=2), *rounds)
    live = {guest.id: guest.state["rank"]["place"] for guest in room.people}
    assert room.people[2].state["rank"]["ahead"]["ahead_on"] is None
    room.host.do("finish")
    assert live == dict(kept(room, "id", "place"))
    assert kept(room, "id", "place", "points", "ahead_on") == [
        ("p5", 1, 6, None),
        ("p1", 2, 3, "first_signals"),
        ("p2", 3, 3, "mean_count"),
        ("p3", 4, 3, None),
        ("p4", 5, 3, None),
    ]
    assert room.people[2].state["rank"]["ahead"]["ahead_on"] == "mean_count"


def test_a_guess_counts_as_the_highest_in_the_mean_and_is_no_best_reaction():
    room = play(party(4), *[(0, 50, 400, 900)] * 3).wait_for("over")
    assert kept(room, "id", "best_reaction_ms")[1:3] == [("p3", 400), ("p2", None)]


def test_those_who_tie_share_a_step_however_many_they_are():
    room = play(party(7), *[(0, 300, 300, 300, 300, 300, 900)] * 3)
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
    champion, second, best_bot, *_ = room.stored.outcome.places
    assert (champion.bot, second.bot, second.ahead_on) == (False, False, "no_bots")
    assert best_bot.points > champion.points and room.state["winners"] == [champion.id]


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


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("heat", [1, 3])
def test_finishing_keeps_every_point_though_one_table_is_three_rounds_behind(heat, restart):
    room = party(16, heats=4).to_heat(heat).to_standings(tables=[1])
    if restart:
        come_back(room)
        room.wait_for("standings").wait(room.timing.countdown_ms)
    room.host.do("subscribe")
    room.wait(1000)
    shown = {it["id"]: (it["place"], it["points"]) for it in room.host.all("roster")[-1]["people"]}
    assert sum(points for _, points in shown.values()) == 27 + 54 * (heat - 1)
    room.host.do("finish")
    for _ in ("as announced", "after a restart"):
        assert (room.phase, room.state["podium"]["finished_after"]) == ("over", 3 * heat)
        assert {row[0]: row[1:] for row in kept(room, "id", "place", "points")} == shown
        winners = {player for player, (place, _) in shown.items() if place == 1}
        assert set(room.state["winners"]) == winners
        assert {guest.id for guest in room.people if guest.state["me"]["wins"]} == winners
        come_back(room)


@pytest.mark.parametrize("format", ["knockout", "party"])
def test_a_game_with_no_result_is_not_kept(format):
    room = PlayedRoom(4, format=format).to_race()
    room.host.do("finish")
    assert [news["kind"] for news in room.state["news"]] == ["no_result"]
    room.restart()
    assert (room.phase, room.state["winners"], room.stored.orders) == ("lobby", [], ())
    assert (room.of_players("wins"), room.finished) == ([0] * 4, [])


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
    assert room.state["settings"]["title"] == "7B <b>"
    room.host.do("lock", locked=True)
    assert "7B" not in repr(room.guest().heard)


def test_someone_who_is_put_out_and_then_leaves_has_no_place():
    room = PlayedRoom(5).to_result()
    room.people[3].drop()
    room.host.do("put_out", player="p4")
    room.people[3].connect().do("leave")
    room.host.do("finish")
    assert kept(room, "id", "place")[-1] == ("p4", None)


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
def test_the_last_standings_are_the_podium_for_someone_who_connects_afterwards(restart):
    room = party(14).to_standings()
    told = room.watcher.all("standings")[-1]["top"]
    room.wait_for("over")
    if restart:
        room.restart()
    (standings,) = room.guest().all("standings")
    assert [row | {"ahead_on": None} for row in standings["top"]] == told


def test_awards_and_best_reactions_go_by_real_reactions_and_points_by_the_count():
    room = party(4, catch_up=True)
    play(room, (0, 400, 500, 2200), (0, 490, 400, 2100))
    assert (room.result["reactions"]["p4"], room.result["head_starts"]) == (2100, {"p4": 1900})
    assert (room.result["times"]["p4"], room.result["loser"]) == (200, "p2")
    assert room.result["points"] == {"p1": 3, "p2": 0, "p3": 1, "p4": 1}
    come_back(room)
    room.host.do("finish")
    for _ in ("as announced", "after a restart"):
        assert won(room)["fastest_hand"] == ("p2", 400)
        assert dict(kept(room, "id", "best_reaction_ms"))["p4"] == 2100
        room.restart()


def test_an_escape_is_measured_before_counts_are_floored():
    room = PlayedRoom(3, word="")
    for guest in room.people[1:]:
        room.host.do("give_help", player=guest.id, helped=True)
    assert play(room, (0, 160, 450)).result["times"] == {"p1": 0, "p2": 0, "p3": 0}
    come_back(room)
    assert won(room.wait_for("over"))["narrowest_escape"] == ("p2", 290)


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("ending", ["last_two", "first_out"])
def test_someone_who_was_never_dealt_in_has_no_place_in_classic(ending, restart):
    room = PlayedRoom(4, ending=ending).to_countdown()
    room.people.pop().drop()
    room.to_result()
    if restart:
        come_back(room)
    for guest in room.people[1:]:
        guest.do("leave")
    assert room.wait_for("over").state["winners"] == ["p1"]
    assert (dict(kept(room, "id", "place")).get("p4"), room.of_players("wins")) == (None, [1, 0])


def test_nobody_wins_when_one_drops_and_another_leaves_before_the_first_deal():
    room = PlayedRoom(3).to_countdown()
    room.people[1].drop()
    room.people[2].do("leave")
    assert (room.phase, room.stored.outcome, room.of_players("wins")) == ("lobby", None, [0, 0])


def test_a_party_has_one_count_of_places_without_those_who_went_home_before_it_began():
    room = party(29, heats=2)
    for _ in range(6):
        room.people.pop().drop()
    room.wait(room.timing.away_wait_ms)
    room.to_result().to_standings()
    room.people.pop().do("leave")
    places = [guest.state["rank"]["place"] for guest in room.people]
    for then in (lambda: None, lambda: come_back(room), lambda: room.host.do("finish")):
        then()
        assert [guest.state["rank"]["place"] for guest in room.people] == places
        assert {guest.state["rank"]["placed"] for guest in room.people} == {23}
    assert room.state["podium"]["placed"] == 23


@pytest.mark.parametrize("settings", [{"word": ""}, {"format": "party", "heats": 1}])
def test_a_winner_who_leaves_during_the_last_result_wins_once_across_restarts(settings):
    room = PlayedRoom(3, **settings).to_result()
    while not room.result["final"]:
        room.to_result()
    winner = room.people.pop()
    winner.do("leave")
    come_back(room)
    assert "p3" in room.wait_for("over").state["winners"]
    come_back(room)
    winner.connect().do("join", name="Back")
    assert (winner.me["wins"], winner.state["your_result"]["place"]) == (1, 1)


@pytest.mark.parametrize("event", ["kick", "put_out"])
@pytest.mark.parametrize("restart", [False, True])
def test_someone_whom_the_host_takes_out_during_the_deciding_race_does_not_win(event, restart):
    room = PlayedRoom(4, word="", ending="first_out")
    host, loser, first, taken_out = room.people
    room.to_race(first, taken_out, host)
    room.people.pop().drop()
    host.do(event, player="p4")
    loser.do("grab", reaction_ms=900)
    if restart:
        come_back(room)
    assert room.wait_for("over").state["winners"] == ["p1", "p3"]


@pytest.mark.parametrize("restart", [False, True])
def test_a_corrected_last_result_at_a_real_table_decides_the_places_and_the_wins(restart):
    room = PlayedRoom(3, word="", race="table").to_result()
    if restart:
        come_back(room)
    room.host.do("name_loser", player="p1", deal=room.result["deal"])
    come_back(room)
    room.host.do("next_deal")
    assert kept(room.wait_for("over"), "id", "place") == [("p2", 1), ("p3", 1), ("p1", 3)]
    assert room.of_players("wins") == [0, 1, 1]


def test_skipping_to_the_end_crowns_two_bots_and_leaves_the_first_one_out_last():
    room = PlayedRoom(1, bots=4, word="", false_grab="lose").deal()
    room.host.do("grab")
    room.host.do("skip")
    come_back(room)
    assert kept(room, "place", "bot") == [(1, True), (1, True), (3, True), (3, True), (5, False)]
    assert sorted(room.of_players("wins")) == [0, 0, 0, 1, 1]


def test_deleting_a_game_takes_back_its_wins_and_no_others():
    room = PlayedRoom(3, word="").to_over()
    room.to_over(room.people[1:])
    come_back(room)
    assert room.of_players("wins") == [1, 2, 1]
    room.host.do("start")
    assert room.host.ask("delete_game", game=3) == "bad_request"
    for _ in ("once", "and again"):
        room.host.ask("delete_game", game=1)
        come_back(room)
        assert room.of_players("wins") == [0, 1, 1]


def test_a_hidden_name_stays_hidden_through_a_rename_a_restart_and_the_next_game():
    room = PlayedRoom(3, word="").to_over()
    room.host.do("blank_name", person="p2")
    come_back(room)
    assert dict(kept(room.to_over(), "id", "name"))["p2"] == ""
    room.host.do("rename", player="p2", name="Polite")
    assert dict(kept(room, "id", "name"))["p2"] == ""
    assert dict(kept(room.to_over(), "id", "name"))["p2"] == "Polite"
