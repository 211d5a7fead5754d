"""Socket.IO: limit, parse, and hand to the room."""
