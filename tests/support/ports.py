"""Ports on loopback that no other test, and no outgoing connection, will be given."""

import socket
import sys
from collections import deque

# A port needs holding only while its server is down, so the oldest can be let go.
_held = deque()
MOST_HELD = 50


def reserve_port():
    """Keeps a socket bound to the port, but not listening, which Linux lets a server bind too."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port = holder.getsockname()[1]
    _held.append(holder)
    if len(_held) > MOST_HELD or sys.platform != "linux":
        _held.popleft().close()
    return port
