"""A room in which nothing has its default value, so that nothing can be dropped unnoticed."""

from app.game.result import Entry, Result
from app.game.settings import Settings
from app.room.door import Guest
from app.room.record import Player, Record

PLAYERS = (
    Player("p3", "李雷", 4, 2, "c" * 64, None, True, 1, "playing", 1, "Ñ", False, False),
    Player("p1", "Ana 🦊", 0, 0, "a" * 64, None, False, 3, "playing", 2, "", True, False),
    Player("p7", "O'Neil", 15, 6, None, "hard", False, 0, "waiting", 0, "", False, False),
    Player("p2", "שרה", 9, 1, None, None, False, 0, "out", 0, "ÑU", False, True),
)
ENTRIES = (
    Entry("p3", 412, 1, True, 0),
    Entry("p1", 0, 0, False, 0),
    Entry("p2", None, None, False, 2),
)
FULL = Record(
    code="BKRTM",
    settings=Settings("tongue", "ÑU", "together", "full", False, "lose", 2.3, "first_out", "table"),
    phase="paused",
    paused="host",
    game=2,
    locked=True,
    ever_seated=7,
    players=PLAYERS,
    guests=(Guest("f" * 64, "removed"), Guest("e" * 64, "owed", 3), Guest("d" * 64, "watching")),
    results=(
        Result("ff0000000001", 2, 1, "p2", "no_grab", False, "p1", "A", ENTRIES),
        Result("aa0000000002", 2, 2, "p3", "false_grab", False, None, None, ENTRIES[::-1]),
        Result("cc0000000003", 2, 3, "p2", "named", True, "p1", "3", ENTRIES),
    ),
)


async def put(store, record):
    """Stores it as a server would, and returns the epoch that it was written under."""
    assert await store.create(Record(record.code))
    blank, epoch = await store.load(record.code)
    await store.save(record, blank, epoch)
    return epoch


async def get(store, code):
    found = await store.load(code)
    return found and found[0]
