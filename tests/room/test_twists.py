"""Heats that differ."""

import re
from random import Random

import pytest

from app import STATIC
from app.game import cards
from app.game.bots import Bot
from app.game.twists import TWISTS
from tests.browser.rooms import PlayedRoom
from tests.support.invariants import check_cards


def twisted(name, count=5, **settings):
    """Returns a party at the start of its second heat. The second person has lost every round."""
    return PlayedRoom(count, format="party", twists=[name], **settings).to_heat(2)


def test_the_first_heat_is_plain_and_no_twist_repeats_until_all_are_used_even_across_restarts():
    room = PlayedRoom(14, format="party", twists=list(TWISTS), heats=9).to_countdown()
    drawn = [room.state["twist"]]
    for heat in range(2, 10):
        drawn.append(room.to_heat(heat).state["twist"])
        room.restart()
        assert all(guest.connect().state["twist"] == drawn[-1] for guest in room.people)
    names = [twist["name"] for twist in drawn[1:]]
    assert drawn[0] is None and set(names[:4]) == set(names[4:]) == set(TWISTS)
    assert room.to_over().state["twist"] is None


def test_a_twist_is_on_show_for_twice_the_countdown():
    room = twisted("scarce")
    assert room.state["ends_in_ms"] == 2 * room.timing.countdown_ms
    assert room.to_result().to_countdown().state["ends_in_ms"] == room.timing.countdown_ms


def test_the_joker_goes_to_the_fewest_points_and_completes_a_four():
    room = twisted("joker").to_round(cards=None)
    holder = room.people[1]
    assert [guest for guest in room.people if "**" in guest.cards] == [holder]
    check_cards(room.round)
    room.give(holder, ["**", "2S", "2H", "2D"])
    assert holder.hand["four"]
    holder.do("grab")
    assert room.to_result(room.host, first=holder).result["four"] == "2"


def test_a_filler_never_gets_the_joker():
    room = twisted("joker", count=3)
    room.to_paused().people[1].drop()
    room.wait(room.timing.away_wait_ms)
    assert room.to_round(cards=None).round.joker_for == "p1"
    assert any(room.of_players("filler"))


def test_nobody_is_dealt_a_four_with_the_joker():
    for seed in range(300):
        hands, rest = cards.deal("A23", 3, Random(seed), joker_to=1)
        ranks = {card[0] for card in hands[1]}
        assert "*" in ranks and len(ranks) > 2 and len(rest) == 1


def test_a_bot_keeps_a_joker_and_prefers_the_golden_rank():
    def choice(held, prized=None):
        return Bot("normal", 12, 6, Random(0), prized).choose(held)

    assert choice(["**", "2S", "2H", "3D"]) == "3D"
    assert choice(["3S", "3H", "2S", "2H"], "2")[0] == "3"
    assert choice(["2S", "3S", "3H", "3D"], "2") == "2S"


def test_a_golden_four_earns_six_and_twelve_in_the_last_round():
    room = twisted("golden", heats=2)
    golden, earned = room.state["twist"]["rank"], []
    for rank in (next(it for it in "A2" if it != golden), golden, golden):
        room.to_round(cards=None).give_four(room.host, rank)
        room.host.do("grab")
        earned.append(room.to_result(first=room.host).result["points"]["p1"])
    assert golden in "A23" and earned == [3, 6, 12]


@pytest.mark.parametrize(("count", "scorers"), [(3, 1), (4, 1), (5, 2), (8, 3)])
def test_when_points_are_scarce_only_the_quicker_half_score(count, scorers):
    result = twisted("scarce", count).to_result().result
    others = sorted(set(result["times"]) - {result["first"]}, key=result["times"].get)
    assert [result["points"][it] for it in others] == [1] * scorers + [0] * (count - 1 - scorers)


def test_a_switch_is_played_by_the_other_variants_rules():
    for seed in range(4):
        room = twisted("switch", seed=seed).to_race()
        variant = room.state["variant"]
        assert variant == room.state["twist"]["variant"] != room.state["settings"]["variant"]
        assert (room.host.hand["can_pass_signalled"] is None) == (variant == "pig")


def test_only_its_own_files_know_a_twist_by_name():
    named = re.compile("|".join(f'"{name}"' for name in TWISTS))
    files = [*(STATIC.parent / "app").rglob("*.py"), *(STATIC / "js").rglob("*.ts*")]
    files.remove(STATIC / "js/protocol.d.ts")  # It is generated.
    lines = [it for f in files if f.parent.name != "twists" for it in f.read_text().splitlines()]
    assert [line for line in lines if named.search(line) and "role=" not in line] == []
