from collections import Counter

import pytest

from app.game.passing import Ring
from app.live.runner import Runner
from app.room.herald import Herald
from app.room.room import Room
from tests.simulation.party import simulate


@pytest.mark.parametrize("first", [0, 100, 200])
def test_a_hundred_rough_parties_keep_every_rule_and_letter(first):
    seen = Counter()
    for seed in range(first, first + 100):
        try:
            seen += simulate(seed).referee.seen
        except Exception as fault:
            fault.add_note(f"Replay it: python -m tests.simulation --seed {seed}")
            raise
    hard = {"crash", "takeover", "saving", "refused stale_deal", "took kick", "took answer_claim"}
    assert hard | {"slowest", "no_grab", "false_grab", "named"} <= set(seen)


def test_a_seed_replays_exactly():
    first, second = [], []
    simulate(7, first.append)
    simulate(7, second.append)
    assert len(first) > 20
    assert first == second


def announce_before_storing(patch):
    review = Room._review

    def hasty(room, now):
        review(room, now)
        room._herald.announce(room._notice(now), False, now)

    patch.setattr(Room, "_review", hasty)


def lose_a_card_that_is_handed_on(patch):
    patch.setattr(Ring, "hand_on", lambda ring, hand, now: hand.pile and hand.pile.pop(0))


def give_up_on_a_failed_write(patch):
    async def once(runner, record):
        try:
            await runner._world.store.save(record, runner._stored, runner.epoch)
        except Exception:
            return

    patch.setattr(Runner, "_write", once)


def never_start_the_results_clock(patch):
    announce = Herald.announce

    def forgetful(herald, notice, saving, now):
        announce(herald, notice, saving, now)
        if herald._play.phase == "result" and herald._play.settings.race == "screen":
            herald._play._ends_at = None

    patch.setattr(Herald, "announce", forgetful)


@pytest.mark.parametrize(
    ("plant", "complaint"),
    [
        (announce_before_storing, "announced before it was stored"),
        (give_up_on_a_failed_write, "before it was stored|letter was lost"),
        (lose_a_card_that_is_handed_on, "card was lost"),
        (never_start_the_results_clock, "stuck"),
    ],
)
def test_a_planted_fault_is_caught(monkeypatch, plant, complaint):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=complaint):
        for seed in range(100):
            simulate(seed)
