"""Checks what a room keeps up to date piece by piece against working it all out afresh."""

from collections import Counter
from math import inf

from app.room.views.taker import SnapshotTaker

_take = SnapshotTaker.take


def checked_take(taker):
    """Stands in for `SnapshotTaker.take`."""
    room, snapshot = taker._room, _take(taker)
    _check_tallies(room.play, room.admission)
    whole = _take(SnapshotTaker(room))
    # A crowd's boards may be late, but only while it is planned to remake them.
    for parts_of in (_parts, _boards) if taker.boards.due_at == inf else (_parts,):
        kept = parts_of(snapshot)
        for name, part in parts_of(whole).items():
            assert kept[name] == part, f"A snapshot's {name} are out of date."
    return snapshot


def _boards(snapshot):
    scoreboard = snapshot.scoreboard
    heats = [scoreboard, scoreboard.before] if scoreboard else []
    return {
        "places": scoreboard and scoreboard.rows,
        "teams": snapshot.counts["teams"],
        "standings": [it and (it.heat, it.rows, it.teams) for it in heats],
        "lists of guests": snapshot.guests,
        "seats' positions": list(snapshot.seated),
    }


def _parts(snapshot):
    def comparable(views):
        # Signalling is no change to the room, and only a real table has a use for this field.
        return {
            key: (index, {**personal, "may_name_self": None})
            for key, (index, personal) in views.items()
        }

    return {
        "tables": [(it.table, it.serial, it.round, it.view) for it in snapshot.tables],
        "views": comparable(snapshot.views),
        "strangers": comparable(snapshot.shared_views),
        "remembered people": snapshot.kept_out,
        "seats": snapshot.seated,
    }


def _check_tallies(play, admission):
    roster, presence, connected = play.roster, play.presence, admission.audience
    inside = () if admission.asleep else connected
    people = [it for it in roster if it.token and not it.has_left]
    expected = [*people, *roster.line, *filter(None, [roster.organiser])]
    away = {it.id for it in expected if it.token not in inside} | presence.put_down
    away |= {it.id for it in roster if it.has_left}
    assert away == set(filter(presence.is_away, roster.everyone)), "Who is away is out of date."
    outside = {key: why for key in connected if (why := admission.keeps_out(key))}
    guests = {key for key in connected if roster.record_of(key).has_left} - outside.keys()
    assert (admission.outside, admission.guests) == (outside, guests), "Heads are miscounted."
    assert presence.gone == {it.id for it in people if presence.has_gone(it.id)}
    assert +roster.team_sizes == Counter(it.team for it in roster)
    tables = play.stage.tables if play.format else []
    playing = [it for it in tables if it.phase == "result" or not getattr(it, "finished", False)]
    assert play.stage.tables_playing == len(playing)
