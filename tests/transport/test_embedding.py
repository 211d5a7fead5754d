"""Another program serves the game by the names that docs/architecture.md offers."""

import asyncio
import sys

ON_PLAIN_UVICORN = """
import asyncio, sys, uvicorn
from app.config import Config
from app.main import Spoons
from app.storage.database import Database
from app.storage.migrate import migrate

async def main():
    config = Config()
    async with Database(config.database_url) as database:
        await migrate(database)
        spoons = Spoons(config, database, "127.0.0.1")
        spoons.start()
        settings = uvicorn.Config(spoons.asgi, port=int(sys.argv[-1]), lifespan="off")
        await uvicorn.Server(settings).serve()

asyncio.run(main())
"""


async def test_a_game_plays_by_every_transport_on_a_plain_uvicorn(serve, phone):
    server = await serve(command=[sys.executable, "-c", ON_PLAIN_UVICORN])
    code = await server.new_room(word="")
    ways = ("websocket", "polling", None)
    phones = [(await phone(server, code, str(way), transport=way)).play() for way in ways]
    await phones[0].do("start")
    await asyncio.gather(*(each.sees("over") for each in phones))
    await asyncio.gather(*(each.close() for each in phones))
    await server.new_room()
    assert "Traceback" not in server.log
