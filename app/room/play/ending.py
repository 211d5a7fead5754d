"""Writes a format's ranking out as the game that is kept."""

from collections import Counter
from math import inf

from app.game.awards import awards, best_reactions
from app.game.outcome import Outcome, Place
from app.room.play.format import Format
from app.room.play.game import Game


def outcome_of(game: Game, format: Format) -> Outcome | None:
    """A game in which nobody has a place has nothing to keep."""
    if not (ranking := format.ranking()):
        return None
    results, roster = game.results, game.roster
    played = {entry.player for result in results for entry in result.entries} | ranking.keys()
    people = sorted((roster[p] for p in format.players if p in played), key=lambda it: it.since)
    ahead_on, best = format.tie_breaks(), best_reactions(results)
    teams = format.scoreboard.teams if format.scoreboard else []
    firsts = Counter(result.first for result in results)
    rows = [
        Place(
            it.id,
            it.id,
            "" if it.hidden else it.name,
            it.pig,
            bot=it.level is not None,
            place=ranking.get(it.id),
            won=ranking.get(it.id) == 1,
            points=format.standing(it.id).points,
            letters=format.standing(it.id).letters,
            first_signals=firsts[it.id],
            best_reaction_ms=best.get(it.id),
            ahead_on=ahead_on.get(it.id),
            removed=it.status == "removed",
            coat=it.coat,
            team=it.team if teams else None,
        )
        for it in people
    ]
    rows.sort(key=lambda row: row.place or inf)
    won = awards(results, {person.id for person in people if not roster.is_removed(person.id)})
    heading = game.number, game.settings.format, game.finished_after
    return Outcome(*heading, tuple(rows), tuple(won), tuple(teams))
