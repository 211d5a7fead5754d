"""A server that is behind with its connections spends little on those that have given up."""

from contextlib import suppress

from tests.support.raw import tcp

DIAL = (
    b"GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nhost: spoons\r\n"
    b"connection: upgrade\r\nupgrade: websocket\r\nsec-websocket-version: 13\r\n"
    b"sec-websocket-key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n"
)


async def test_a_dial_that_was_given_up_in_the_queue_gets_no_handshake(serve):
    server = await serve(connections_per_address=0)
    async with tcp(server) as (patient, waits), tcp(server) as (impatient, gives_up):
        with server.stalled():
            waits.write(DIAL)
            gives_up.write(DIAL)
            gives_up.write_eof()
        assert b" 101 " in await patient.readline()
        with suppress(ConnectionResetError):
            assert await impatient.read() == b""
    assert "Traceback" not in server.log
