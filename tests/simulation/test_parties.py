from collections import Counter
from dataclasses import replace

import pytest

from app.game import party
from app.game.passing import Ring
from app.game.twists import TWISTS
from app.live.runner import Runner
from app.room.people.presence import Presence
from app.room.play.table import Table
from app.room.saving.archive import Archive, Keep
from app.room.saving.gate import Gate
from app.transport.stalls import StallWatch
from tests.simulation.party import simulate


@pytest.mark.parametrize("seeds", [range(50), pytest.param(range(50, 200), marks=pytest.mark.full)])
def test_rough_parties_keep_every_rule_letter_and_point(seeds):
    seen = Counter()
    for seed in seeds:
        try:
            seen += simulate(seed).referee.seen
        except Exception as fault:
            fault.add_note(f"Replay it: python -m tests.simulation --seed {seed}")
            raise
    hard = {"crash", "takeover", "saving", "refused stale_deal", "took kick", "took answer_claim"}
    hard |= {"stall", "news of stall", "fair race", "several tables", "final", "standings"}
    hard |= {f"took {event}" for event in ("end_game", "put_out", "readmit", "rename")}
    hard |= {f"wait for {what}" for what in ("players", "resume", "loser", "next_deal", "tables")}
    hard |= {"wifi", "sleep", "wait for outage", "promise kept"}
    hard |= {f"{how} {what}" for how in ("early", "whole") for what in ("party", "knockout")}
    hard |= {"ended at the top table", "teams", "a joker was dealt", *TWISTS}
    assert hard | {"slowest", "no_grab", "false_grab", "named"} <= set(seen)


def test_a_seed_replays_exactly():
    first, second = [], []
    simulate(7, first.append)
    simulate(7, second.append)
    assert len(first) > 20
    assert first == second


def announce_before_storing(patch):
    offer = Gate.offer

    def hasty(gate, record, now):
        save = offer(gate, record, now)
        gate.passed = gate._take_snapshot()
        return save

    patch.setattr(Gate, "offer", hasty)


def lose_a_card_that_is_handed_on(patch):
    patch.setattr(Ring, "hand_on", lambda ring, hand, now: hand.pile and hand.pile.pop(0))


def give_up_on_a_failed_write(patch):
    async def once(runner, record):
        try:
            await runner._ports.store.save(record, runner._stored, runner.epoch)
        except Exception:
            return

    patch.setattr(Runner, "_write", once)


def never_start_the_results_clock(patch):
    start_clock = Table.start_clock
    patch.setattr(Table, "start_clock", lambda t, now: t.phase == "result" or start_clock(t, now))


def let_the_clock_run_through_a_stall(patch):
    patch.setattr(StallWatch, "running_time", lambda watch: watch._look())


def forget_points_on_loading(patch):
    add_up = party.add_up
    patch.setattr(party, "add_up", lambda results, earlier={}: add_up([*results][-1:], earlier))


def say_nothing_of_a_pause(patch):
    wait = Table.wait.fget
    patch.setattr(Table, "wait", property(lambda it: None if it.phase == "paused" else wait(it)))


def take_anyone_who_is_away_for_gone(patch):
    patch.setattr(Presence, "has_gone", Presence.is_away)


def store_a_game_without_its_last_player(patch):
    def keep(archive, outcome):
        archive.latest = outcome
        archive._add(Keep(replace(outcome, places=outcome.places[:-1])))
        return outcome

    patch.setattr(Archive, "keep", keep)


@pytest.mark.parametrize(
    ("plant", "complaint"),
    [
        (announce_before_storing, "announced before it was stored"),
        (give_up_on_a_failed_write, "before it was stored|letter was lost"),
        (lose_a_card_that_is_handed_on, "card was lost"),
        (never_start_the_results_clock, "stuck|unexplained"),
        (let_the_clock_run_through_a_stall, "charged for a delay|wrong player lost"),
        (forget_points_on_loading, "points were lost|the final|differs from its rounds"),
        (say_nothing_of_a_pause, "wait is unexplained"),
        (take_anyone_who_is_away_for_gone, "short drop cost"),
        (store_a_game_without_its_last_player, "podium changed|is missing"),
    ],
)
def test_a_planted_fault_is_caught(monkeypatch, plant, complaint):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=complaint):
        for seed in range(100):
            simulate(seed)
