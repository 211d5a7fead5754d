"""The one place that decides what each viewer sees. Views are built from what is allowed."""

from dataclasses import asdict, dataclass, fields
from math import ceil
from typing import NamedTuple

from app.game.awards import awards
from app.game.length import minutes
from app.game.result import Result
from app.game.round import Round
from app.game.settings import Settings
from app.room.audience import Audience, Viewer
from app.room.door import Door, Outside
from app.room.play import Play
from app.room.seats import Seat

View = dict[str, object]

LINE_SHOWN = 10
_SETTINGS = [field.name for field in fields(Settings)]


class Personal(NamedTuple):
    """The part of `state` that differs between viewers."""

    you: str | None = None
    place: int | None = None
    claims: tuple[tuple[str, str], ...] = ()
    claim: str | None = None
    outside: Outside | None = None

    def view(self) -> View:
        return self._asdict() | {"claims": [{"id": i, "player": p} for i, p in self.claims]}


@dataclass(frozen=True, slots=True)
class Notice:
    """The room at one moment, kept so that it can wait behind the write that it announces."""

    turn: int
    round: Round | None
    shared: View
    signalled: list[str]
    personal: dict[str | None, Personal]
    stranger: Personal

    def for_viewer(self, viewer: Viewer) -> Personal:
        if viewer.watches_unnamed:
            return Personal()
        return self.personal.get(viewer.token, self.stranger)


def notice(play: Play, door: Door, audience: Audience, now: float) -> Notice:
    host = play.seats.host(now)
    line = [token for token in door.line if token in audience]
    places = {token: place for place, token in enumerate(line, 1)}
    personal: dict[str | None, Personal] = {}
    for token in {*door.guests, *places, *door.claims}:
        claim = door.claims.get(token)
        personal[token] = Personal(
            place=places.get(token),
            claim=("denied" if claim.denied else "waiting") if claim else None,
            outside=door.keeps_out(token),
        )
    for seat in play.seats.people:
        claims = door.open_claims().values() if seat is host else ()
        personal[seat.token] = Personal(seat.id, claims=tuple((c.id, c.player) for c in claims))
    shared = _game(play) | {
        "host": host and host.id,
        "locked": door.locked,
        "line": [door.line[token].name for token in line[:LINE_SHOWN]],
    }
    signalled = list(play.result.times) if play.result else []
    stranger = Personal(outside=door.keeps_out(None))
    return Notice(play.turn, play.round, shared, signalled, personal, stranger)


def from_outside(locked: bool) -> View:
    """A `state` of the usual shape that says nothing of the room."""
    nothing = ("host", "ends_in_ms", "deal", "shown", "result", "paused")
    nobody = ("players", "departed", "dealt", "signalled", "waiting_for", "winners", "awards")
    return {
        **dict.fromkeys(nothing),
        **dict.fromkeys((*nobody, "line"), ()),
        **dict.fromkeys(("game", "round", "minutes"), 0),
        "settings": asdict(Settings()),
        "phase": "lobby",
        "ranks": "",
        "locked": locked,
        "saving": False,
    }


def hand(live: Round, player: str, now: float) -> View:
    return {
        "deal": live.deal,
        "cards": live.hands[player].slots.copy(),
        "frozen_ms": ceil(live.frozen_ms(player, now)),
    }


def table(live: Round) -> View:
    hands = live.ring.hands
    return {
        "deal": live.deal,
        "held": [len(hand.held) for hand in hands],
        "piles": [len(hand.pile) for hand in hands],
        "passes": [hand.passes for hand in hands],
    }


def _game(play: Play) -> View:
    settings, seats, live, result = play.settings, play.seats, play.round, play.result
    over = play.phase == "over"
    dealt = list(live.hands) if live else [e.player for e in result.entries] if result else []
    coming = len(seats) if play.between_games else sum(not s.sits_out for s in seats.playing)
    shown = live and live.first and not live.race
    between_s = (play.timing.countdown_ms + play.timing.result_ms) / 1000
    return {
        "settings": {key: getattr(settings, key) for key in _SETTINGS},
        "minutes": minutes(settings, len(seats), between_s),
        "phase": play.phase,
        "game": play.game,
        "round": play.number,
        "deal": live.deal if live else result and result.deal,
        "ranks": settings.ranks(len(dealt) if play.phase in ("round", "result") else coming),
        "players": [_player(seat, settings) for seat in seats],
        "departed": [_player(seat, settings) for seat in seats.departed],
        "dealt": dealt,
        "shown": {"player": live.first, "four": live.four} if live and shown else None,
        "result": result and _result(result, play.decided),
        "waiting_for": [seat.id for seat in play.waiting_for],
        "paused": play.paused,
        "winners": [seat.id for seat in seats.everyone if seat.standing.won] if over else [],
        "awards": [award._asdict() for award in awards(play.history)] if over else [],
    }


def _player(seat: Seat, settings: Settings) -> View:
    standing = seat.standing
    return {
        "id": seat.id,
        "name": seat.name,
        "pig": seat.pig,
        "bot": seat.level is not None,
        "level": seat.level,
        "away": seat.away or seat.gone,
        "status": standing.status,
        "lives": settings.lives if standing.status == "waiting" else standing.lives,
        "letters": standing.letters,
        "wins": seat.wins,
        "helped": seat.helped,
    }


def _result(result: Result, final: bool) -> View:
    return {
        "deal": result.deal,
        "loser": result.loser,
        "reason": result.reason,
        "out": result.out,
        "final": final,
        "first": result.first,
        "four": result.four,
        "times": {entry.player: entry.counted_ms for entry in result.entries},
        "helped": [entry.player for entry in result.entries if entry.helped],
    }
