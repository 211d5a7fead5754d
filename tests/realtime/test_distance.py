"""The race is between people, not phones."""

from tests.support.lag import Lag
from tests.support.phone import play_to_a_four
from tests.support.waiting import until


async def test_a_quick_player_far_away_beats_a_slower_one_nearby(serve, phone):
    server = await serve(lag_allowance_ms=60_000)
    code = await server.new_room(pace_s=30)
    async with Lag(server.port) as lag:
        first, near, far = await play_to_a_four([await phone(server, code, n) for n in "ABC"])
        lag.round_trip_s, far.url = 0.2, lag.url
        await far.connect()
        deal = first.state["deal"]
        await first.do("grab", deal=deal)
        await near.do("grab", deal=deal, reaction_ms=500)
        await far.do("grab", deal=deal, reaction_ms=300)
        await far.close()
    state = await until(lambda: next((s for s in near.all("state") if s["result"]), None))
    assert state["signalled"] == [first.id, near.id, far.id]
    assert state["result"]["loser"] == near.id
    assert [state["result"]["times"][each.id] for each in (far, near)] == [300, 500]
