"""The server says what a page would otherwise have to work out, and one tap needs one event."""

import pytest

from app.game.round import FEINT_EVERY_MS, FREEZE_MS
from tests.browser.rooms import FOUR, PlayedRoom


def facts(guest, *names):
    return tuple(guest.state[name] for name in names)


def test_a_lobby_says_how_it_stands_as_it_fills():
    room, seen = PlayedRoom(0), {}
    for count in range(1, 14):
        room.guest(f"Guest {count}")
        seen[count] = facts(room.watcher, "players_needed", "bots_to_fill", "full")
    assert [seen[count] for count in (1, 3, 5, 12, 13)] == [
        (2, 4, False),
        (0, 2, False),
        (0, 0, False),
        (0, 0, False),
        (0, 0, True),
    ]
    assert facts(room.watcher, "freeze_ms", "feint_every_ms") == (FREEZE_MS, FEINT_EVERY_MS)


def test_only_the_host_or_the_organiser_is_told_that_they_are():
    for room in (PlayedRoom(3), PlayedRoom(3, organised=True)):
        everyone = {room.host, room.watcher, *room.people}
        assert [guest for guest in everyone if guest.state["is_host"]] == [room.host]


def test_a_table_is_outgrown_by_a_fourteenth_person_but_not_for_the_sake_of_bots():
    room, seen = PlayedRoom(11, bots=2), []
    for number in range(3):
        (late := room.guest()).do("line_up", name=f"Late {number}")
        seen.append(facts(late, "outgrown", "replaces_bot"))
    assert seen == [(False, True), (False, True), (True, False)]
    room.host.do("use_preset", preset="party")
    assert facts(late, "outgrown", "full") == (False, False)


def test_rounds_count_from_the_start_of_their_heat():
    room = PlayedRoom(14, format="party", heats=2)

    def where():
        return facts(room.watcher, "stage", "between_games", "round_in_stage", "heats_left")

    assert where() == ("lobby", True, 0, 0)
    room.to_countdown()
    assert where() == ("heat", False, 1, 1)
    room.to_heat(2)
    assert where() == ("heat", False, 1, 0)
    room.to_standings()
    assert where() == ("heat", False, room.state["rounds_per_heat"], 0)
    room.to_over()
    assert where()[:2] == ("podium", True)
    assert {guest.state["sitting_out"] for guest in room.people} == {None}


def test_someone_without_cards_in_a_knockout_is_told_why():
    room = PlayedRoom(5, word="")
    out, missed = room.people[3:]
    room.to_result(out)
    assert facts(out, "rank_out", "for_letters") == ("5", False)
    missed.drop()
    room.to_round()
    everyone = [room.host, out, missed.connect(), room.guest("Late"), room.watcher]
    told = [guest.state["sitting_out"] for guest in everyone]
    assert told == [None, "out", "missed_deal", "next_game", None]


@pytest.mark.parametrize(("heats", "after_this_heat"), [(2, "next_heat"), (1, "heats_over")])
def test_a_latecomer_to_a_heat_is_told_when_they_play(heats, after_this_heat):
    room = PlayedRoom(4, format="party", heats=heats).to_round()
    assert room.guest("Early").state["sitting_out"] == "next_deal"
    room.to_result().to_round().to_result().to_round()
    assert room.guest("Late").state["sitting_out"] == after_this_heat
    assert room.host.state["sitting_out"] is None


@pytest.mark.parametrize(
    ("count", "settings", "unused"),
    [
        (3, {}, "heats teams twists"),
        (3, {"variant": "pig"}, "heats keep_passing teams twists"),
        (3, {"race": "table"}, "catch_up false_grab heats keep_passing pace_s teams twists"),
        (13, {"format": "party"}, "ending false_grab race word"),
        (14, {"format": "party"}, "ending false_grab race word"),
    ],
)
def test_settings_that_would_do_nothing_are_named(count, settings, unused):
    assert PlayedRoom(count, **settings).state["unused_settings"] == unused.split()


@pytest.mark.parametrize("count", [3, 14, 16, 17])
def test_the_pigs_that_are_listed_as_taken_are_those_that_cannot_be_had(count):
    room = PlayedRoom(count, format="party")
    for pig in range(16):
        taken = pig in room.host.state["taken_pigs"] and pig != room.host.state["me"]["pig"]
        assert room.host.ask("pick_pig", pig=pig) == ("pig_taken" if taken else None)
    late = room.guest()
    taken = 1 in late.state["taken_pigs"]
    late.do("join", name="Late", pig=1)
    assert (late.state["me"]["pig"] != 1) == taken


@pytest.mark.parametrize("shower", [0, 1])
def test_whoever_shows_a_four_is_told_whether_they_may_name_themselves(shower):
    room = PlayedRoom(3, race="table")
    guest = room.to_shown(room.people[shower]).people[shower]
    told = guest.state["may_name_self"]
    assert told == (guest is room.host) == (guest.ask("name_loser", player=guest.id) is None)


def test_someone_who_is_kept_outside_is_told_of_no_wait():
    room = PlayedRoom(3)
    room.host.do("kick", player=room.people[1].id)
    assert facts(room.people[1], "outside", "wait", "taken_pigs") == ("removed", None, [])


def test_a_hand_says_when_it_is_four_of_a_kind():
    room = PlayedRoom(3).to_round(FOUR)
    assert room.host.hand["four"]
    room.host.pass_card()
    assert not room.host.hand["four"]


def test_several_are_put_out_together_or_not_at_all():
    room = PlayedRoom(5).to_countdown()
    away = [guest.id for guest in room.people[3:]]
    for guest in room.people[3:]:
        guest.drop()
    for fields in [{}, {"players": []}, {"players": away, "player": away[0]}]:
        assert room.host.ask("put_out", **fields) == "bad_request"
    assert room.host.ask("put_out", players=[*away, room.host.id]) == "bad_request"
    assert room.of_players("status") == ["playing"] * 5
    assert room.of_players("can_put_out") == [False, False, False, True, True]
    room.host.do("put_out", players=[*away, away[0]])
    assert room.of_players("can_put_back") == [False, False, False, True, True]
    assert [news["player"] for news in room.state["news"]] == away


def test_nobody_wins_by_being_put_out_last():
    room = PlayedRoom(3).to_result().to_countdown()
    for guest in room.people[1:]:
        guest.drop()
    room.host.do("put_out", players=[guest.id for guest in room.people[1:]])
    assert room.state["winners"] == [room.host.id]
    assert not any(room.of_players("can_put_back"))


def test_practice_brings_bots_and_starts_in_one_event():
    room = PlayedRoom(1)
    room.host.do("practise", party=True)
    assert room.of_players("level").count("easy") == 4
    assert facts(room.host, "stage", "heats_left") == ("heat", 1)
    assert room.host.ask("practise") == "wrong_phase"


@pytest.mark.parametrize(("bots", "levels"), [(1, ["hard", "easy"]), (3, ["hard"] * 3)])
def test_practice_can_keep_the_bots_that_are_there_and_adds_only_what_is_lacking(bots, levels):
    room = PlayedRoom(1)
    for _ in range(bots):
        room.host.do("add_bot", level="hard")
    shown = room.of_players("id")
    room.host.do("practise", keep_bots=True)
    assert (room.phase, room.of_players("level")) == ("countdown", [None, *levels])
    assert room.of_players("id")[: len(shown)] == shown


def test_practice_swaps_the_bots_that_are_there_and_needs_screens():
    room = PlayedRoom(1, bots=3)
    room.host.do("practise", level="hard")
    assert (room.phase, room.of_players("level")) == ("countdown", [None, "hard", "hard", "hard"])
    assert room.state["news"] == []
    assert PlayedRoom(1, race="table").host.ask("practise") == "no_bots"


@pytest.mark.parametrize(
    ("settings", "nearest", "chosen"),
    [
        ({}, "pig", ["pig"]),
        ({"catch_up": True}, "pig", []),
        ({"format": "party"}, "party", []),
        ({"format": "party", "catch_up": True}, "family", []),
    ],
)
def test_house_rules_are_always_a_kind_of_one_preset(settings, nearest, chosen):
    state = PlayedRoom(3, **settings).state
    assert state["preset"] == nearest
    assert [it["preset"] for it in state["presets"] if it["chosen"]] == chosen


@pytest.mark.parametrize("preset", ["pig", "party", "family"])
def test_a_preset_that_was_chosen_is_named_during_its_game_too(preset):
    room = PlayedRoom(3)
    room.host.do("use_preset", preset=preset)
    assert room.state["preset"] == room.to_round().state["preset"] == preset


@pytest.mark.parametrize("count", [1, 2])
def test_for_too_few_to_play_each_preset_is_as_long_as_a_game_with_bots(count):
    room = PlayedRoom(count)
    alone = room.host.state["presets"]
    room.host.do("fill_bots")
    assert alone == room.host.state["presets"]
    assert alone != PlayedRoom(3).host.state["presets"]
