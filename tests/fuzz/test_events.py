import json
from contextlib import AsyncExitStack
from typing import get_args

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from app.game.refusal import Code
from app.room.protocol.permissions import BY_EVENT
from tests.fuzz.values import SETTINGS, examples, fields, some_of, texts, values
from tests.support.phone import OK, refused
from tests.support.raw import BOTH, Poller, Socket, status_of

FLAGS = ["allow", "helped", "locked", "screen", "party", "by_name", "keep_bots"]
PLAUSIBLE = {
    "name": ["Ana", "Zed"],
    "pig": [0, 9],
    "claim": ["c1"],
    "reaction": ["wow"],
    "preset": ["party", "family"],
    "level": ["hard"],
    "seats": [4, 13],
    "player": ["p1", "p2", "p3"],
    "players": [["p3", "p1", "p2"]],
    "secret": ["the secret of a link"],
    "person": ["p2"],
    "game": [1],
    "team": [0, 7],
    "deal": ["THIS DEAL"],
    "card": ["AS", "2H", "3C", None],
    "reaction_ms": [300],
    "page": [0, 1, None],
    "search": ["", "an"],
} | {flag: [True, False] for flag in FLAGS}
# `unavailable` is how a bug is answered.
ANSWERS = [OK, *(refused(code) for code in get_args(Code) if code != "unavailable")]


def messages(event):
    names = {name: PLAUSIBLE[name] for name in BY_EVENT[event].model_fields}
    known = some_of(SETTINGS) if event == "configure" else st.fixed_dictionaries(fields(names))
    return known.map(lambda data: [event, data])


named = st.sampled_from(list(BY_EVENT))
any_shape = st.builds(lambda name, rest: [name, *rest], named | texts, st.lists(values, max_size=3))
senders = st.sampled_from([0, 0, 1, 3])  # The host, a player and a watcher.


async def sit_down(stack, target, **wishes):
    code = await target.new_room(pace_s=30, **wishes)
    clients = [await stack.enter_async_context(Socket(target, code)) for _ in range(4)]
    for client, name in zip(clients, ["Ana", "Bea", "Cat", None], strict=True):
        await client.enter(name)
    return clients


async def send(client, message):
    text = json.dumps(message).replace("THIS DEAL", client.state["deal"] or "")
    answer = await client.ask(text)
    assert answer in ANSWERS
    return answer


@pytest.mark.parametrize("phase", ["lobby", "round", "round at a real table"])
@examples(8)
@given(
    st.tuples(*(st.tuples(senders, messages(event)) for event in BY_EVENT)).flatmap(st.permutations)
)
async def test_every_event_is_answered_whatever_it_carries(target, phase, sent):
    async with AsyncExitStack() as stack:
        clients = await sit_down(stack, target, race="table" if "table" in phase else "screen")
        if phase != "lobby":
            await clients[0].call("start")
            await clients[0].until(lambda: clients[0].state["phase"] == "round")
        for sender, message in sorted(sent, key=lambda it: it[1][0] == "delete_room"):
            await send(clients[sender], message)


@examples(12)
@given(st.lists(st.tuples(senders, named.flatmap(messages) | any_shape), min_size=30, max_size=30))
async def test_a_refused_event_changes_nothing(target, sent):
    async with AsyncExitStack() as stack:
        clients = await sit_down(stack, target)

        async def views():
            for each in clients:  # Its answer comes after all that was sent to it before.
                await each.ask("[]")
            return [len(each.states) for each in clients]

        before = await views()
        for sender, message in sent:
            if message[0] not in ("start", "delete_room"):  # After these it changes by itself.
                answer, now = await send(clients[sender], message), await views()
                assert answer == OK or now == before
                before = now


PIECES = [
    *'0123456b-/,[]{}"\x00²',
    "40",
    "42",
    "451-",
    '["leave"]',
    "\\ud800",
    "[" * 2000,
    "9" * 200,
]
packets = st.lists(st.sampled_from(PIECES), max_size=5).map("".join)
connects = st.builds(lambda auth: "40" + json.dumps(auth), values | st.builds(dict, token=values))


@pytest.mark.parametrize("kind", BOTH)
@examples(15)
@given(st.booleans(), st.lists(packets | connects, min_size=10, max_size=20))
async def test_no_packet_breaks_a_session(target, kind, entered, sent):
    async with kind(target, await target.new_room()) as client:
        if entered:
            await client.enter()
        for packet in sent:
            if packet != "1":  # A goodbye.
                response = await client.send(packet)
                assert kind is Socket or response.status_code == 200
        await client.send("41", "40")
        assert await client.call("nope") == refused("bad_request")


frames = st.builds(
    lambda head, data: bytes([head, 0x80 | len(data), 0, 0, 0, 0]) + data,
    st.sampled_from([0x00, 0x01, 0x80, 0x81, 0x82, 0x88, 0x89, 0x8A, 0xC1]),
    st.sampled_from([b"", b"40", b"\xff", b"\x03\xe8", b"\xed\xa0\x80"]),
)


@examples(60)
@given(st.lists(frames | st.binary(max_size=4), max_size=4).map(b"".join), st.booleans())
@example(b"\x81\x81\0\0\0\0\xff", False)
@example(b"\xff", True)
async def test_no_bytes_on_a_websocket_are_a_fault_of_ours(target, data, before_the_handshake):
    if before_the_handshake:
        head = b"GET /socket.io/?EIO=4&transport=websocket&%s HTTP/1.1\r\n" % data[-1:].strip()
        head += b"connection: upgrade\r\nupgrade: websocket\r\nsec-websocket-version: 13\r\n"
        head += b"host: x\r\nsec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        assert await status_of(target, head + data) in (101, 400, None)
    else:
        async with Socket(target, "") as client:
            client.ws.transport.write(data)
            client.ws.transport.write_eof()
            await client.dropped()


async def test_a_post_that_is_not_unicode_is_refused(target):
    async with Poller(target, "") as client:
        assert (await client.post(b"42\xff")).json()["error"] == "bad_request"
