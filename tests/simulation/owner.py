"""Holds the server to this: nothing that a stand-in or a guest sends costs the owner anything."""

from contextlib import contextmanager

from app.room.saving.archive import Keep


@contextmanager
def keeping_the_room_its_owners(link, event, seen):
    """Goes round one event, which a room carries out at once."""
    play = link.runner.room.play
    owner, orders = _owners_token(play.roster), play.archive.orders
    has_a_result = bool(play.format and play.game.results)
    yield
    if owner and (link.token, event) != (owner, "make_host"):
        assert _owners_token(play.roster) == owner, "The room changed hands."
    if link.token != owner:
        new = [order for order in play.archive.orders if order not in orders]
        assert all(isinstance(order, Keep) for order in new), "A guest changed a kept game."
        if event == "end_game" and has_a_result:
            assert play.format, "A stand-in abandoned a game that has a result."
            sender = play.roster.record_of(link.token)
            seen["a stand-in could not abandon"] += sender.id == play.presence.host


def _owners_token(roster):
    return roster.owner and roster[roster.owner].token
