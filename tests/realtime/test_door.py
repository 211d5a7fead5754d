"""Who gets in, and what the server lets slip."""

import hashlib
import json

import pytest

from tests.support.phone import OK, Turned, refused
from tests.support.raw import Socket
from tests.support.waiting import until


async def test_a_locked_room_takes_nobody_new_and_tells_them_nothing(server, party, phone):
    host, guest = await party(server, 2)
    watcher = await phone(server, host.code)
    await host.do("lock", locked=True)
    strangers = [await phone(server, host.code, token=token) for token in ("new", None)]
    await host.do("react", reaction="wow")
    await host.do("add_bot")
    assert await strangers[0].call("join", name="Eve") == refused("room_locked")
    assert await strangers[1].call("react", reaction="wow") == refused("not_seated")
    for each in strangers:
        assert [event for event, _ in each.heard] == ["state"]
        assert (each.state["outside"], each.state["players"]) == ("locked", [])
    for each in (guest, watcher):
        assert len((await each.connect()).state["players"]) == 3
    await host.do("lock", locked=False)
    await strangers[0].join("Eve")


async def test_a_removed_token_stays_out(server, party):
    host, pest = await party(server, 2)
    await host.do("kick", player=pest.id)
    await until(lambda: pest.state["outside"] == "removed")
    await pest.connect()
    for event in ("join", "line_up", "claim_seat"):
        assert await pest.call(event, name="Guest 1") == refused("removed")
    assert (pest.state["outside"], pest.state["players"]) == ("removed", [])


async def test_a_token_is_in_no_log_message_or_table(server, party):
    phones = await party(server, 3)
    await phones[0].do("kick", player=phones[2].id)
    await phones[0].do("lock", locked=True)
    stored = b"".join(path.read_bytes() for path in server.folder.glob("spoons.db*"))
    told = repr([each.heard for each in phones]) + server.log
    for each in phones:
        hashed = hashlib.sha256(each.token.encode()).hexdigest()
        assert hashed.encode() in stored
        assert each.token.encode() not in stored
        assert each.token not in told
        assert hashed not in told


async def test_neither_a_token_in_the_address_nor_its_hash_takes_a_seat(server, party, phone):
    (ana,) = await party(server, 1)
    hashed = hashlib.sha256(ana.token.encode()).hexdigest()
    assert (await phone(server, ana.code, token=hashed)).id is None
    assert (await phone(server, f"{ana.code}&token={ana.token}", token=None)).id is None


@pytest.mark.parametrize("token", ["x" * 15, "x" * 129, 10**20, ["x"] * 16])
async def test_a_malformed_token_is_refused(server, phone, token):
    with pytest.raises(Turned, match="bad_request"):
        await phone(server, await server.new_room(), token=token)


async def test_a_socket_needs_its_code_in_capitals_exactly(server, phone):
    code = await server.new_room()
    for typed in (code.lower(), f"{code}X", "", "%00"):
        with pytest.raises(Turned, match="room_not_found"):
            await phone(server, typed)


async def test_a_reload_in_mid_round_keeps_the_hand_and_is_never_away(server, party, phone):
    host, guest, _ = await party(server, 3, pace_s=30)
    await host.do("start")
    cards = await until(lambda: guest.cards)
    reloaded = await phone(server, host.code, token=guest.token)
    await guest.disconnect()
    assert await until(lambda: reloaded.cards) == cards
    await reloaded.do("feint", deal=reloaded.state["deal"])
    await until(lambda: host.all("feint") and reloaded.table)
    assert not any(p["away"] for state in host.all("state") for p in state["players"])


async def test_a_grab_from_an_earlier_round_does_nothing(server, party):
    host, guest, _ = await party(server, 3, false_grab="lose", pace_s=30)
    await host.do("start")
    earlier = (await host.sees("round"))["deal"]
    await host.do("grab", deal=earlier)
    await until(lambda: guest.state["round"] == 2 and guest.cards)
    assert await guest.call("grab", deal=earlier, reaction_ms=1) == refused("stale_deal")
    await guest.do("feint", deal=guest.state["deal"])
    assert (guest.letters[guest.id], guest.hand["frozen_ms"]) == ("", 0)


async def test_five_quick_taps_make_one_seat_one_game_and_one_pass(server, phone):
    async with Socket(server, await server.new_room(pace_s=30)) as host:

        async def taps(event, **fields):
            return await host.burst([json.dumps([event, fields])] * 5)

        await host.enter()
        assert await taps("join", name="Ana") == [OK] * 5
        assert len(host.state["players"]) == 1
        for name in ("Bea", "Cat"):
            await phone(server, host.code, name)
        assert await taps("start") == [OK] + [refused("wrong_phase")] * 4
        await host.until(lambda: any('"hand"' in packet for packet in host.heard))
        hand = json.loads(next(packet for packet in host.heard if '"hand"' in packet)[2:])[1]
        assert (await taps("pass", deal=hand["deal"], card=hand["cards"][0])).count(OK) == 1
        assert host.state["game"] == 1


async def test_a_name_is_only_ever_text(server, phone):
    code = await server.new_room()
    for name in ("<b>Al</b>", "{{7*7}}", "Line\nbreak"):
        last = await phone(server, code, name)
    assert [p["name"] for p in last.state["players"]] == ["<b>Al</b>", "{{7*7}}", "Line break"]
    for name in ("\ud800", "A\x00", ""):
        assert await last.call("join", name=name) == refused("bad_name")
    assert "<b>Al" not in server.log
