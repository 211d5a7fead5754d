"""What a table and a hand look like from outside. A view is built up from what may be seen.

Nothing here starts from the whole and takes secrets away, so a new secret stays one by default.
"""

from collections.abc import Sequence
from dataclasses import asdict
from functools import lru_cache
from random import Random

from app.game.cards import MAX_PLAYERS, MIN_PLAYERS
from app.game.highlights import tell
from app.game.length import minutes
from app.game.party import ROUNDS_PER_HEAT
from app.game.presets import PRESETS, is_chosen, nearest, with_preset
from app.game.result import Result
from app.game.round import FEINT_EVERY_MS, FREEZE_MS
from app.game.settings import Settings
from app.game.twists.twist import PLAIN, POINTS_FOR_FIRST
from app.room.limits import CROWD
from app.room.people.names import Names
from app.room.people.person import Person
from app.room.play.play import Play
from app.room.play.scoreboard import Scoreboard, podium_of
from app.room.play.table import Table
from app.room.protocol import messages
from app.room.protocol.commands import FILLED_SEATS
from app.room.saving.record import Record
from app.room.state import RoomState
from app.room.timing import Timing

LINE_SHOWN = 10

_settings = lru_cache(maxsize=256)(asdict)


def room_part(room: RoomState) -> messages.RoomPart:
    play, roster, game, stage = room.play, room.roster, room.play.game, room.play.stage
    over = podium_of(stage.outcome, stage.heat)
    between_rounds_s = (game.timing.countdown_ms + game.timing.result_ms) / 1000
    # Beyond one table, a game takes the same time for any number.
    people = min(len(roster) + bool(play.presence.waiting), MAX_PLAYERS + 1)
    people = people if people >= MIN_PLAYERS else FILLED_SEATS  # Too few are dealt in with bots.
    twist = stage.tables[0].twist
    absent = play.presence.organiser_has_gone
    return {
        "code": room.code,
        "build": room.build,
        "host": play.presence.host,
        "settings": _settings(play.settings),
        "minutes": minutes(play.settings, people, between_rounds_s),
        "locked": room.admission.locked,
        "game": game.number,
        "paused": game.paused,
        "winners": over.winners[:CROWD],
        "awards": over.awards,
        "podium": over.podium,
        "top_table": stage.has_a_top_table,
        "twist": None if twist == PLAIN else twist.describe(),
        "variant": twist.played_as(play.settings.variant),
        "spelling": play.settings.spelling,
        "presets": () if play.format else _presets(play.settings, people, between_rounds_s),
        "preset": nearest(play.settings),
        "organiser_is": ("absent" if absent else "here") if roster.organiser else None,
        "paused_by": game.paused_by,
        "heat": stage.heat,
        "tables": len(stage.tables),
        "stage": stage.name,
        "between_games": play.format is None,
        "heats_left": game.settings.heats - stage.heat if stage.name == "heat" else 0,
        "for_letters": play.settings.format == "knockout" and play.settings.word != "",
        # None of these changes as a crowd grows, or each arrival would be news to everyone.
        "full": play.free_seats <= 0,
        "seat_order_matters": play.settings.format == "knockout" and len(roster) >= MIN_PLAYERS,
        "players_needed": max(0, MIN_PLAYERS - len(roster)),
        "bots_to_fill": max(0, FILLED_SEATS - len(roster)),
        "unused_settings": play.settings.unused,
        "rounds_per_heat": ROUNDS_PER_HEAT,
        "points_for_first": POINTS_FOR_FIRST,
        "freeze_ms": FREEZE_MS,
        "feint_every_ms": FEINT_EVERY_MS,
    }


def table_part(
    room: messages.RoomPart, table: Table, number: int, players: "Players"
) -> messages.TablePart:
    play = players.play
    facts, live, result, dealt = play.stage.describe(table), table.round, table.result, table.dealt
    size = len(dealt) if table.phase in ("round", "result") else facts.size_of_next_deal
    seats = [person.id for person in facts.seats]
    named = [room["paused_by"], *dealt, *room["winners"][:MAX_PLAYERS]]
    named += [award["player"] for award in room["awards"]]
    # The host is named only while people wait for them, or every table would hear of their points.
    if facts.wait in ("start", "resume"):
        named.append(room["host"])
    if not room["heat"]:  # A party's leavers are too many to list unless something names them.
        named = [*(player for player in play.stage.players if player not in play.roster), *named]
    players.add_fillers(table)
    elsewhere = [p for p in dict.fromkeys(named) if p and p not in seats and players.can_name(p)]
    departed = [p for p in elsewhere if p not in play.roster and not players[p]["filler"]]
    first, four = (live.first, live.four) if live and live.four_is_shown else (None, None)
    ranks = play.settings.ranks(size)
    shrinks = table.phase == "result" and result and result.out
    rank_out = ranks[-1] if shrinks and play.settings.deck == "short" else None
    return {
        **room,
        "phase": table.phase,
        "round": facts.round,
        "round_in_stage": facts.round - max(0, room["heat"] - 1) * ROUNDS_PER_HEAT,
        "deal_size": size,
        "deal": live.deal if live else result.deal if result else None,
        "ranks": ranks,
        "rank_out": rank_out,
        "players": [players[player] for player in seats],
        "departed": [players[player] for player in departed],
        "dealt": dealt,
        "shown": {"player": first, "four": four} if first and four else None,
        "result": _result(result, play) if result else None,
        "waiting_for": list(facts.waiting_for),
        "table_no": number,
        "others": [players[p] for p in elsewhere if p not in departed],
        "stakes": list(facts.stakes),
        "wait": facts.wait,
        "nameable": facts.nameable,
        # A name that has been taken off the podium is not put back on it as news.
        "news": [it for it in table.news if players.over.names.get(it["player"] or "") != ""],
    }


def counts(room: RoomState, line: list[Person], board: Scoreboard | None) -> messages.Counts:
    roster, is_classic = room.roster, room.play.settings.format == "knockout"
    return {
        "people": len(roster),
        "line": [person.name for person in line[:LINE_SHOWN]],
        "line_length": len(line),
        "watchers": len(room.admission.watchers),
        "absent": len(room.presence.gone),
        "warmed_up": len(roster.warmed_up),
        "teams": board.team_rows if board else [],
        "tables_playing": room.play.stage.tables_playing,
        "screen": room.admission.has_a_screen,
        "someone_locked_out": "locked" in room.admission.outside.values(),
        "outgrown": is_classic and len(roster) - len(roster.bots) + len(line) > MAX_PLAYERS,
    }


class Players(dict[str, messages.Player]):
    """Each player's view at one moment, made when it is first asked for."""

    def __init__(self, room: RoomState) -> None:
        self.room, self.play = room, room.play
        self.over = podium_of(room.play.stage.outcome, room.play.stage.heat)

    def __missing__(self, player: str) -> messages.Player:
        return self.setdefault(player, self._view_of(self.play.roster[player]))

    def can_name(self, player: str) -> bool:
        roster = self.play.roster
        played = player in self.play.stage.players and player in roster.everyone
        return played or player in roster or (player in self and self[player]["filler"])

    def add_fillers(self, table: Table) -> None:
        for bot in table.fillers:
            self[bot.id] = {**self._view_of(bot), "points": 0, "head_start_ms": 0, "filler": True}

    def _view_of(self, person: Person) -> messages.Player:
        play, player = self.play, person.id
        roster, stage = play.roster, play.stage
        standing = stage.standing(player)
        return {
            "id": player,
            "name": (self.over.names if person.has_left else {}).get(player, person.name),
            "pig": person.pig,
            "coat": person.coat,
            "bot": person.level is not None,
            "level": person.level,
            "away": person.has_left or play.presence.is_away(player),
            "status": "out" if person.has_left and player not in roster else standing.status,
            "lives": play.settings.lives if standing.status == "waiting" else standing.lives,
            "letters": standing.letters,
            "wins": person.wins,
            "helped": person.helped,
            "warmed_up": player in roster.warmed_up,
            "team": person.team if play.settings.teams_in_play else None,
            "points": standing.points,
            "head_start_ms": 0 if stage.name == "lobby" else play.game.head_starts.get(player, 0),
            "filler": False,
            "can_put_out": stage.can_put_out(player),
            "can_put_back": standing.withdrawn and stage.can_put_back(player),
        }


@lru_cache(maxsize=256)
def _presets(settings: Settings, people: int, between_rounds_s: float) -> Sequence[messages.Preset]:
    return [
        {
            "preset": name,
            "minutes": minutes(with_preset(settings, name), people, between_rounds_s),
            "chosen": is_chosen(settings, name),
        }
        for name in PRESETS
    ]


def _result(result: Result, play: Play) -> messages.Result:
    entries, told, highlights = result.entries, tell(result), play.game.highlights(result)
    lives, spelling = play.stage.standing(result.loser).lives + 1, play.game.settings.spelling
    had = messages.Letters(lives=lives, letters="".join(spelling[:-lives]))
    return {
        "deal": result.deal,
        "loser": result.loser,
        "reason": result.reason,
        "out": result.out,
        "final": not play.format or play.format.decided,
        "first": result.first,
        "four": result.four,
        "times": {entry.player: None for entry in entries} | result.times,
        "reactions": {entry.player: entry.time_ms for entry in entries},
        "helped": [entry.player for entry in entries if entry.helped],
        "head_starts": {e.player: e.head_start_ms for e in entries if e.head_start_ms},
        "points": result.points,
        "fooled": [{"player": player, "by": by} for player, by in result.fooled],
        "highlights": [messages.only(messages.Highlight, it._asdict()) for it in highlights],
        "order": told.order,
        "why": told.why,
        "saved": told.saved,
        "behind_ms": told.behind_ms,
        "loser_had": None if result.points else had,
    }


def from_outside(room: messages.RoomPart) -> messages.TablePart:
    """A stranger is shown an empty room, and only three facts about this one."""
    table: messages.TablePart = {**_NO_TABLE, "minutes": 0, "presets": (), "wait": None}
    return {**table, "code": room["code"], "build": room["build"], "locked": room["locked"]}


_EMPTY = RoomState(Record(""), Timing(), "", Random(0), 0, Names((), ()))
_NO_TABLE = table_part(room_part(_EMPTY), _EMPTY.play.stage.tables[0], 1, Players(_EMPTY))
NO_COUNTS = counts(_EMPTY, [], None)
