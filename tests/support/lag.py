"""A TCP proxy on loopback that holds everything back, as a distant network would."""

import asyncio
from contextlib import suppress


class Lag:
    """`async with Lag(server.port) as lag`, then connect to `lag.url`. The delay can be changed."""

    def __init__(self, port, round_trip_s=0):
        self.round_trip_s = round_trip_s
        self._port = port
        self._links = set()

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        for link in self._links:
            link.cancel()
        await asyncio.gather(*self._links, return_exceptions=True)

    def _accept(self, reader, writer):
        self._links.add(asyncio.create_task(self._link(reader, writer)))

    async def _link(self, from_client, to_client):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        await asyncio.gather(
            self._carry(from_client, to_server, "up"), self._carry(from_server, to_client, "down")
        )

    async def _read(self, reader, way):
        return await reader.read(65536)

    async def _carry(self, reader, writer, way):
        now, on_the_way = asyncio.get_running_loop().time, asyncio.Queue()

        async def take():
            with suppress(ConnectionError):
                while data := await self._read(reader, way):
                    on_the_way.put_nowait((now() + self.round_trip_s / 2, data))
            on_the_way.put_nowait(None)

        async def deliver():
            while parcel := await on_the_way.get():
                await asyncio.sleep(parcel[0] - now())
                writer.write(parcel[1])
            writer.close()

        try:
            await asyncio.gather(take(), deliver())
        finally:
            writer.close()
