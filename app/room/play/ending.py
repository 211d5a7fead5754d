"""Works out a game's places, once, as it ends (rules 51 and 53)."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import inf

from app.game import party, teams
from app.game.awards import QUICKEST_MS, awards
from app.game.outcome import Outcome, Place
from app.game.result import Result
from app.room.play.game import Game
from app.room.play.standings import Standings


def outcome_of(game: Game, standings: Standings) -> Outcome:
    roster, results, removed = game.roster, game.counted, game.roster.removed_players
    dealt = {entry.player for result in game.results for entry in result.entries}
    people = [it for it in roster.everyone if it.id in dealt or standings[it.id].won]
    placed = [
        person.id
        for person in people
        if standings[person.id].won
        or (results and person.id not in removed and _has_a_place(person.id, game, standings))
    ]
    places = party.in_order(placed, _merit(game, standings))
    ahead_on = _tie_breaks(places, game, standings) if game.settings.format == "party" else {}
    firsts = Counter(result.first for result in results)
    best = _best_reactions(results)
    rows = [
        Place(
            it.id,
            it.key,
            it.name,
            it.pig,
            bot=it.level is not None,
            place=places.get(it.id),
            won=standings[it.id].won,
            points=game.scores.get(it.id, party.NO_SCORE).points,
            letters=standings[it.id].letters,
            first_signals=firsts[it.id],
            best_reaction_ms=best.get(it.id),
            ahead_on=ahead_on.get(it.id),
            removed=it.id in removed and not it.level,
            coat=it.coat,
            team=it.team if game.settings.teams_in_play else None,
        )
        for it in people
    ]
    rows.sort(key=lambda row: row.place or inf)
    won = awards(results, {person.id for person in people} - removed)
    heading = game.number, game.settings.format, game.finished_after
    by_team = teams.standings(game.settings.teams_in_play, results)
    return Outcome(*heading, tuple(rows), tuple(won), tuple(by_team))


def _has_a_place(player: str, game: Game, standings: Standings) -> bool:
    """Someone who was put out has none, but a finalist has earned theirs in the heats."""
    if game.settings.format == "party" or player in standings.unranked:
        return player not in standings.unranked
    return not standings[player].withdrawn or game.roster[player].has_left


def _merit(game: Game, standings: Standings) -> Callable[[str], tuple[float, ...]]:
    """Sorts the winners first, then those who played for lives, and then the rest by points."""
    for_lives = [result for result in game.counted if not result.points]
    dealt = Counter(entry.player for result in for_lives for entry in result.entries)
    lasted = {
        entry.player: result.round - (result.out and result.loser == entry.player) / 2
        for result in for_lives
        for entry in result.entries
    }

    def merit(player: str) -> tuple[float, ...]:
        standing = standings[player]
        if standing.won:
            return (0,)
        if standings.by_points or player not in standings:
            return 3, *game.merit(player)
        if game.settings.format == "party" and not for_lives:  # The final had no round.
            return 1, *game.merit(player)
        if standing.status == "playing":  # As in rule 36, nobody gains by having been away.
            return 1, dealt[player] * 2 <= len(for_lives), -standing.lives
        return 2, -lasted.get(player, 0)

    return merit


def _tie_breaks(
    places: dict[str, int], game: Game, standings: Standings
) -> dict[str, party.TieBreak]:
    found = party.tie_breaks(places, game.scores)
    if not standings.by_points:
        return found | {player: "final" for player in standings if player in places}
    winners = [player for player in places if standings[player].won]
    rest = [player for player in places if player not in winners]
    if winners and rest and game.merit(rest[0]) <= game.merit(winners[0]):
        return found | dict.fromkeys(winners, "no_bots")
    return found


def _best_reactions(results: Sequence[Result]) -> dict[str, int]:
    """These are people's own times, with no help taken off, and no guesses."""
    best: dict[str, int] = {}
    for entry in (entry for result in results for entry in result.entries):
        if (ms := entry.real_reaction_ms or 0) >= QUICKEST_MS:
            best[entry.player] = min(ms, best.get(entry.player, ms))
    return best
