"""What differs on Windows, as far as another system can show it. The workflow has a real one."""

import sys

from tests.hosting.games import whole_game

WITHOUT_UNIX_MODULES = """
import sys
sys.modules.update(uvloop=None, resource=None, fcntl=None)
from app.cli import main
main()
"""


async def test_a_game_plays_without_the_modules_that_windows_lacks(serve, party):
    server = await serve(command=[sys.executable, "-c", WITHOUT_UNIX_MODULES])
    await whole_game(await party(server, 3, word=""))
    assert await server.stop() == 0
    assert "Traceback" not in server.log
