from collections import Counter
from dataclasses import replace
from typing import get_args

import pytest

from app.game import awards
from app.game.awards import Award, AwardName
from app.game.passing import Ring
from app.game.points import Points, Score
from app.game.result import Result
from app.game.score import in_order
from app.game.twists import TWISTS
from app.live.runner import Runner
from app.room.people.presence import Presence
from app.room.play import format as formats
from app.room.play.heat_table import HeatTable
from app.room.play.party import Party
from app.room.play.play import Play
from app.room.play.table import Table
from app.room.saving.archive import Archive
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
    hard |= {"stall", "news of stall", "fair race", "several tables", "standings"}
    hard |= {f"took {event}" for event in ("end_game", "put_out", "readmit", "rename")}
    hard |= {f"wait for {what}" for what in ("players", "resume", "loser", "next_deal", "tables")}
    hard |= {"wifi", "sleep", "wait for outage", "promise kept", "dealt in while away"}
    hard |= {"away with a phone put down", "took here", "a stand-in could not abandon"}
    hard |= {f"{how} {what}" for how in ("early", "whole") for what in ("party", "knockout")}
    hard |= {"podium of several tables", "teams", "a joker was dealt", *TWISTS}
    hard |= {"took shuffle_teams", "news of no_result", *get_args(AwardName)}
    hard |= {"slowest", "no_grab", "false_grab", "named", "a ghost feinted"}
    assert hard - set(seen) == set()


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
    add_up = Points.__init__
    patch.setattr(Points, "__init__", lambda points, results=(): add_up(points, [*results][-1:]))


def say_nothing_of_a_pause(patch):
    wait = Table.wait.fget
    patch.setattr(Table, "wait", property(lambda it: None if it.phase == "paused" else wait(it)))


def give_tables_only_to_those_who_are_here(patch):
    def hasty(party):
        with patch.context() as for_now:
            for_now.setattr(Presence, "has_gone", Presence.is_away)
            begin_next_heat(party)

    begin_next_heat = Party._begin_next_heat
    patch.setattr(Party, "_begin_next_heat", hasty)


def deal_only_to_those_who_are_here(patch):
    def here(table):
        return [player for player in due_cards(table) if not table._presence.is_away(player)]

    due_cards = HeatTable.due_cards.fget
    patch.setattr(HeatTable, "due_cards", property(here))


def overlook_a_tap(patch):
    patch.setattr(Play, "note_tap", lambda play, player: False)


def let_a_stand_in_abandon(patch):
    conditions = Play.conditions
    patch.setattr(Play, "conditions", lambda it, table: conditions(it, table) | {"nothing_to_lose"})


def store_a_game_without_its_last_player(patch):
    keep = Archive.keep

    def careless(archive, outcome, dealt_by_owner):
        winners = keep(archive, replace(outcome, places=outcome.places[:-1]), dealt_by_owner)
        archive.latest = outcome
        return winners

    patch.setattr(Archive, "keep", careless)


def drop_the_last_round_when_finishing_early(patch):
    finish_early = Party.finish_early

    def finish(party):
        party._points = Points(party._game.results[:-1])
        finish_early(party)

    patch.setattr(Party, "finish_early", finish)


def keep_no_party_that_is_finished_early(patch):
    ranking = Party.ranking
    patch.setattr(Party, "ranking", lambda it: {} if it._game.finished_after else ranking(it))


def break_no_tie_on_the_podium(patch):
    def by_points(party):
        return in_order(ranking(party), lambda player: (-party._points[player].points,))

    ranking = Party.ranking
    patch.setattr(Party, "ranking", by_points)


def put_first_signals_before_points(patch):
    merit = Score.merit.fget
    patch.setattr(Score, "merit", property(lambda it: (-it.firsts, *merit(it))))


def rank_bots_last_at_one_table_too(patch):
    def ranking(party, points, heat):
        bots = {person.id for person in party._roster.everyone.values() if person.level}
        return points.ranking(ranked(party, points, heat), last=bots)

    ranked = Party._ranking
    patch.setattr(Party, "_ranking", ranking)


def counts_of(results):
    return [(p, ms) for it in results for p, ms in it.followers.items() if ms >= awards.QUICKEST_MS]


def take_a_count_for_the_fastest_hand(patch):
    def by_counts(results, among):
        hands = [Award("fastest_hand", p, ms) for p, ms in counts_of(results) if p in among]
        rest = [it for it in awards.awards(results, among) if it.award != "fastest_hand"]
        return sorted(hands, key=lambda it: it.value)[:1] + rest

    patch.setattr(formats, "awards", by_counts)


def take_a_count_for_a_best_reaction(patch):
    def by_counts(results):
        return dict(sorted(counts_of(results), key=lambda count: -count[1]))

    patch.setattr(formats, "best_reactions", by_counts)


def measure_an_escape_between_floored_counts(patch):
    def floored(result):
        return {player: ms for player, ms in result.times.items() if player != result.first}

    patch.setattr(Result, "followers", property(floored))


# A fault shows within a few seeds if each party begins with the rules that it needs.
PARTY = {"format": "party", "race": "screen", "heats": 2}
CATCH_UP = {"race": "screen", "catch_up": True}
# These take longer to show, so their search starts at a seed that is known to show them.
FIRST_SEED = {
    lose_a_card_that_is_handed_on: 2,
    give_tables_only_to_those_who_are_here: 1,
    let_a_stand_in_abandon: 1,
    rank_bots_last_at_one_table_too: 9,
    measure_an_escape_between_floored_counts: 9,
}


@pytest.mark.parametrize(
    ("plant", "rules", "complaint"),
    [
        (announce_before_storing, {}, "announced before it was stored"),
        (give_up_on_a_failed_write, {}, "before it was stored|letter was lost"),
        (lose_a_card_that_is_handed_on, {}, "card was lost"),
        (never_start_the_results_clock, {}, "stuck|unexplained"),
        (let_the_clock_run_through_a_stall, {}, "charged for a delay|wrong player lost"),
        (forget_points_on_loading, PARTY, "points were lost|differs from its rounds"),
        (say_nothing_of_a_pause, {}, "wait is unexplained"),
        (give_tables_only_to_those_who_are_here, PARTY, "short drop cost somebody their table"),
        (deal_only_to_those_who_are_here, PARTY, "short drop cost somebody a deal"),
        (overlook_a_tap, PARTY | {"pace_s": 2}, "tap did not bring"),
        (let_a_stand_in_abandon, {}, "stand-in (can abandon|abandoned)"),
        (store_a_game_without_its_last_player, {}, "podium changed|is missing"),
        (drop_the_last_round_when_finishing_early, PARTY, "point is not on the podium"),
        (keep_no_party_that_is_finished_early, PARTY, "point is not on the podium"),
        (break_no_tie_on_the_podium, PARTY, "not in the leaderboard's order"),
        (put_first_signals_before_points, PARTY, "out of order|leaderboard's order"),
        (rank_bots_last_at_one_table_too, PARTY, "out of order|leaderboard's order"),
        (take_a_count_for_the_fastest_hand, CATCH_UP, "fastest_hand"),
        (take_a_count_for_a_best_reaction, CATCH_UP, "best reaction is not real"),
        (measure_an_escape_between_floored_counts, CATCH_UP, "narrowest_escape"),
    ],
)
def test_a_planted_fault_is_caught(monkeypatch, plant, rules, complaint):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=complaint):
        for seed in range(FIRST_SEED.get(plant, 0), 100):
            simulate(seed, **rules)
