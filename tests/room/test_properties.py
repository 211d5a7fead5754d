"""Rooms of one table or a few, under all settings, with random commands and time."""

from math import inf
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.game.bots import Bot
from app.game.cards import four_of
from app.room.limits import CROWD
from app.room.room import SHARED_COMMIT_MS
from tests.support import invariants
from tests.support.from_scratch import checked_take
from tests.support.random_commands import CHOICES, allowed_together, any_command
from tests.support.table import Table

seeds = st.integers(0, 2**32)
sizes = st.integers(3, 13)
choices = st.fixed_dictionaries({key: st.sampled_from(values) for key, values in CHOICES.items()})
house_rules = choices.map(allowed_together)
parties = choices.map(lambda rules: allowed_together(rules | {"format": "party"}))
crowds = st.sampled_from([CROWD, 2])  # Some of these small rooms are treated as crowds.
on_screen = choices.map(lambda rules: rules | {"race": "screen", "format": "knockout"})


def round_of(guest):
    return guest.room.room.play.stage.table_of(guest.id).round


def play_sensibly(guest, bot):
    live = round_of(guest)
    if live and guest.id in live.hands:
        hand = live.hands[guest.id]
        if live.race or four_of(hand.slots):
            guest.ask("grab" if guest.state["settings"]["race"] == "screen" else "show_four")
        elif hand.full:
            guest.ask("pass", card=bot.choose(hand.held))


def everything(table):
    live = table.round
    cards = live and [(list(h.slots), list(h.pile)) for h in live.hands.values()]
    return table.stored, cards, live and live.signalled, len(table.watcher.heard)


def check_what_was_heard(table, guest):
    for event, data in guest.heard:
        if event == "hand":
            continue
        invariants.check_shows_no_card(data)
        if event == "state":
            invariants.check_state(data)
    live = round_of(guest)
    if live and guest.all("hand") and guest.hand["deal"] == live.deal and guest.id:
        assert guest.cards == live.hands[guest.id].slots, "A hand is its owner's, and is current."
    if not guest.id and not guest.all("state"):
        assert not guest.all("hand")
    guest.heard.clear()


def check_is_up_to_date(table, guest):
    """Only those for whom a change is news are told, and that must leave nobody out."""
    snapshot = table.room.gate.passed
    index, personal = snapshot.view_of(guest)
    shared = {} if index is None else snapshot.tables[index].view
    expected = {**shared, **personal}
    if shared.get("between_games"):  # A crowd's guest is added to the few who are shown.
        del expected["players"], expected["others"]
    assert {key: guest.state[key] for key in expected} == expected, "A guest was not told."


def check_boards_will_catch_up(table):
    due_at = table.room._taker.boards.due_at
    assert due_at == inf or table.room.wake_at <= due_at <= table.now + 1000


def play_at_random(seed, size, rules):
    rng = Random(seed)
    bots = rng.randrange(size - 1) if rules["race"] == "screen" else 0
    table = Table(size - bots, bots, seed, **rules)
    guests = {guest: Bot("hard", 10, 6, rng) for guest in [*table.people, table.guest()]}
    table.deal()
    for _ in range(400):
        guest, roll = rng.choice(list(guests)), rng.random()
        if not guest.is_connected or roll < 0.02:
            guest.drop() if guest.is_connected else guest.connect()
            table.wait(SHARED_COMMIT_MS)
        elif roll < 0.2:
            if guest.state["put_down"]:  # Even a refused event would bring them back.
                guest.do("here")
            before = everything(table)
            event, fields = any_command(rng, guest.state, guest.hand)
            if guest.ask(event, **fields):
                assert everything(table) == before, f"A refused {event} changed something."
        elif roll < 0.4:
            table.wait(rng.expovariate(1 / 1500))
        elif roll < 0.6 and guest.state["phase"] == "result":
            guest.ask("ready")
        else:
            play_sensibly(guest, guests[guest])
        if live := round_of(guest):
            invariants.check_cards(live)
        check_boards_will_catch_up(table)
        if guest.is_connected:
            check_is_up_to_date(table, guest)
        for each in guests:
            check_what_was_heard(table, each)


def play_and_check_from_scratch(seed, size, rules, crowd):
    with (
        patch("app.room.room.CROWD", crowd),
        patch("app.room.views.taker.CROWD", crowd),
        patch("app.room.views.taker.SnapshotTaker.take", checked_take),
    ):
        play_at_random(seed, size, rules)


@settings(max_examples=120)
@given(seeds, sizes, house_rules, crowds)
def test_the_rules_hold_whatever_people_do(seed, size, rules, crowd):
    play_and_check_from_scratch(seed, size, rules, crowd)


@settings(max_examples=20)
@given(seeds, st.integers(14, 26), parties, crowds)
def test_the_rules_hold_at_several_tables(seed, size, rules, crowd):
    play_and_check_from_scratch(seed, size, rules, crowd)


@pytest.mark.parametrize(
    ("target", "fault", "complaint"),
    [
        (
            "app.room.play.table.Table.note_ready",
            lambda table, player: player in table.dealt and table.ready.add(player),
            "views are out of date",
        ),
        (
            "app.room.people.audience.Audience.subscribe",
            lambda audience, viewer, wish, is_host: audience.subscribers.update({viewer: wish}),
            "lists of guests are out of date",
        ),
        (
            "app.room.views.broadcaster.Broadcaster._changed_tables",
            lambda *_: set(),
            "A guest was not told",
        ),
    ],
    ids=["a table is not touched", "the boards are not wanted", "a table's viewers are not told"],
)
def test_a_change_that_goes_unnoted_is_caught(target, fault, complaint):
    with patch(target, fault), pytest.raises(AssertionError, match=complaint):
        for seed in range(20):
            play_and_check_from_scratch(seed, 16, {"format": "party", "race": "screen"}, crowd=2)


@settings(max_examples=40)
@given(seeds, sizes, on_screen, st.sampled_from(["easy", "normal", "hard"]))
def test_games_of_bots_always_end_and_each_round_costs_one_life(seed, size, rules, level):
    table = Table(1, seed=seed, **rules)
    host = table.people[0]
    host.do("fill_bots", seats=min(size + 1, 13), level=level)
    host.do("start")
    host.do("leave")
    table.guest("Onlooker")
    lives = sum(p["lives"] for p in table.state["players"] if p["bot"])
    table.wait_for("over", within=3 * 3_600_000)
    left = sum(p["lives"] for p in table.state["players"] if p["bot"])
    assert lives - left == len(table.stored.results) == table.state["round"]
    assert len(table.state["winners"]) == 2 or rules["ending"] == "first_out"


@settings(max_examples=100)
@given(seeds, sizes, on_screen)
def test_a_round_with_one_player_absent_ends(seed, size, rules):
    table = Table(size, seed=seed, **rules).deal()
    absent, *present = table.people
    absent.drop()
    bots = {guest: Bot("hard", 20, 6, table.rng) for guest in present}
    while table.phase == "round":
        assert table.now < 900_000
        for guest, bot in bots.items():
            play_sensibly(guest, bot)
        table.wait(500)
    assert (table.phase, table.result["loser"]) == ("result", absent.id)
