"""Rooms of 3 to 13, under all settings, with random commands and time."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from app.game.bots import Bot
from app.game.cards import four_of
from tests.support import invariants
from tests.support.random_commands import CHOICES, allowed_together, any_command
from tests.support.table import Table

seeds = st.integers(0, 2**32)
sizes = st.integers(3, 13)
choices = st.fixed_dictionaries({key: st.sampled_from(values) for key, values in CHOICES.items()})
house_rules = choices.map(allowed_together)
on_screen = choices.map(lambda rules: rules | {"race": "screen", "format": "knockout"})


def play_sensibly(guest, bot):
    live = guest.room.round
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
    live = table.round
    if live and guest.all("hand") and guest.hand["deal"] == live.deal and guest.id:
        assert guest.cards == live.hands[guest.id].slots, "A hand is its owner's, and is current."
    if not guest.id and not guest.all("state"):
        assert not guest.all("hand")
    guest.heard.clear()


@settings(max_examples=120)
@given(seeds, sizes, house_rules)
def test_the_rules_hold_whatever_people_do(seed, size, rules):
    rng = Random(seed)
    bots = rng.randrange(size - 1) if rules["race"] == "screen" else 0
    table = Table(size - bots, bots, seed, **rules).deal()
    guests = {guest: Bot("hard", 10, 6, rng) for guest in [*table.people, table.guest()]}
    for _ in range(400):
        guest, roll = rng.choice(list(guests)), rng.random()
        if guest not in list(table.room.audience):
            guest.connect()
        elif roll < 0.02:
            guest.drop()
        elif roll < 0.2:
            before = everything(table)
            event, fields = any_command(rng, guest.state, guest.hand)
            if guest.ask(event, **fields):
                assert everything(table) == before, f"A refused {event} changed something."
        elif roll < 0.4:
            table.wait(rng.expovariate(1 / 1500))
        else:
            play_sensibly(guest, guests[guest])
        if table.round:
            invariants.check_cards(table.round)
        for each in guests:
            check_what_was_heard(table, each)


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
