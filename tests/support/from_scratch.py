"""Checks what a room keeps up to date piece by piece against working it all out afresh."""

from collections import Counter
from math import inf

from app.room.views.taker import SnapshotTaker

_take = SnapshotTaker.take


def checked_take(taker):
    """Stands in for `SnapshotTaker.take`."""
    play, admission, snapshot = taker._play, taker._admission, _take(taker)
    _check_tallies(play, admission)
    whole = _take(SnapshotTaker(taker._code, taker._build, play, admission))
    # A crowd's boards may be late, but only while it is planned to remake them.
    for parts_of in (_parts, _boards) if taker.boards.due_at == inf else (_parts,):
        kept = parts_of(snapshot)
        for name, part in parts_of(whole).items():
            assert kept[name] == part, f"A snapshot's {name} are out of date."
    return snapshot


def _boards(snapshot):
    scoreboard, teams, heat, guests = snapshot.boards
    return {
        "places": scoreboard and scoreboard.rows,
        "teams": teams,
        "standings": heat and (heat.game, heat.heat, heat.scoreboard.rows, heat.teams),
        "lists of guests": guests,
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
        "strangers": comparable({**snapshot.views_of_others, "": snapshot.anonymous_stranger}),
        "remembered people": snapshot.remembered,
        "seats": snapshot.seated,
    }


def _check_tallies(play, admission):
    roster, presence, connected = play.roster, play.presence, admission.audience
    inside = () if admission.asleep else connected
    expected = [*roster.people, *roster.line, *filter(None, [roster.organiser])]
    away = {it.id for it in expected if it.token not in inside} | presence.put_down
    away |= {it.id for it in roster if it.has_left}
    assert away == set(filter(presence.is_away, roster.everyone)), "Who is away is out of date."
    outside = {key: why for key in connected.keys if (why := admission.keeps_out(key))}
    guests = {key for key in connected.keys if not roster.with_token(key)} - outside.keys()
    assert (admission.outside, admission.guests.keys()) == (outside, guests), (
        "Heads are miscounted."
    )
    assert presence.gone_count == len(presence.gone)
    assert +roster.team_sizes == Counter(it.team for it in roster)
    assert play.stage.tables_playing == sum(it.is_playing for it in play.stage.tables)
