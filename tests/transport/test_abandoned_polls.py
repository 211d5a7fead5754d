import pytest

from tests.support.raw import Poller, tcp


@pytest.mark.parametrize("hangs_up", [True, False])
async def test_what_was_meant_for_an_abandoned_poll_is_heard_by_the_next(server, hangs_up):
    client = Poller(server, await server.new_room(), listens=False)
    async with client, tcp(server) as (_, proxy):
        proxy.write(f"GET {client.path} HTTP/1.1\r\nhost: x\r\n\r\n".encode())
        await server.new_room()  # By its answer, the server has read what was sent before.
        if hangs_up:
            proxy.close()
        async with tcp(server) as (reader, phone):
            phone.write(f"GET {client.path} HTTP/1.0\r\n\r\n".encode())
            await server.new_room()
            await client.send("40")
            heard = (await reader.read()).decode()
        assert '40{"sid"' in heard
