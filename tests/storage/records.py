"""Rooms in which nothing has its default value, so that nothing can be dropped unnoticed."""

from dataclasses import replace

from app.game.awards import Award
from app.game.outcome import Outcome, Place, TeamPlace
from app.game.result import Entry, Fooled, Result
from app.game.score import Standing
from app.game.settings import Settings
from app.game.twists import Golden, Switch
from app.room.people.person import Person
from app.room.saving.archive import Keep
from app.room.saving.record import Bookmark, Record, TableProgress


def in_order(*people):
    return tuple(sorted(people, key=lambda it: (it.since, it.id)))


LI = Person("p3", "c" * 64, "", "seated", 1, 2, name="李雷", pig=4, helped=True, wins=1)
OTHERS = (
    Person("p1", "a" * 64, "", "seated", 2, 1, name="Ana 🦊", pig=0, wins=3),
    Person("p7", "", "", "seated", 3, 6, name="O'Neil", pig=15, level="hard"),
    Person("p2", status="left", since=1, name="שרה", pig=9),
    Person("gc980113faf", "f" * 64, status="removed"),
    Person("g41941e0408", "e" * 64, status="left", since=3),
    Person("g61c295b2e0", "d" * 64, status="watching"),
)
ZOE = Person("p5", "b" * 64, "", "left", None, 7, 3, "Zoë", "room", pig=7, wins=2)
BO = Person("p8", "9" * 64, "2" * 64, since=7, name="Bo", pig=1)
ORGANISER = Person("p0", "0" * 64, status="organiser")
STANDINGS = {
    "p3": Standing("playing", 1, "Ñ"),
    "p1": Standing("playing", 2),
    "p2": Standing("out", 0, "ÑU"),
}
ENTRIES = (
    Entry("p3", 412, 1, True, 0, reaction_ms=912),  # The first release kept only the count.
    Entry("p1", 0, 0, False, 0),
    Entry("p2", None, None, False, 2),
)
FIRST_RELEASE = Record(
    code="BKRTM",
    settings=Settings("tongue", "ÑU", "together", "full", False, "lose", 2.3, "first_out", "table"),
    bookmark=Bookmark("paused", STANDINGS),
    paused="host",
    game=2,
    locked=True,
    ever_seated=7,
    people=in_order(LI, *OTHERS),
    owner="p1",
    results=(
        Result("ff0000000001", 2, 1, "p2", "no_grab", False, "p1", "A", ENTRIES),
        Result("aa0000000002", 2, 2, "p3", "false_grab", False, None, None, ENTRIES[::-1]),
        Result("cc0000000003", 2, 3, "p2", "named", True, "p1", "3", ENTRIES),
    ),
)
_SCORED = (
    replace(ENTRIES[0], reaction_ms=1212, head_start_ms=300, points=2),
    replace(ENTRIES[1], points=6),
    ENTRIES[2],
)
_FOOLED = (Fooled("p2", "p1"), Fooled("p2", None))
_TABLES = (TableProgress(("p1", "p3"), 3), TableProgress(("p7",), 0))
VERSION_0004 = replace(
    FIRST_RELEASE,
    settings=replace(
        FIRST_RELEASE.settings, race="screen", format="party", heats=2, catch_up=True, names="given"
    ),
    people=in_order(LI._replace(named_by="host"), ZOE, ORGANISER, *OTHERS),
    results=(
        replace(FIRST_RELEASE.results[0], entries=_SCORED, fooled=_FOOLED, race_ms=2212),
        *FIRST_RELEASE.results[1:],
    ),
    owner="p0",
    language="pt-BR",
    paused_by="p3",
    bookmark=Bookmark("paused", {}, 1, _TABLES),
)
_TOOK_PART = (*_SCORED[:2], replace(_SCORED[2], took_part=True))
VERSION_0005 = replace(
    VERSION_0004,
    results=(replace(VERSION_0004.results[0], entries=_TOOK_PART), *VERSION_0004.results[1:]),
)
VERSION_0006 = replace(
    VERSION_0005, people=in_order(LI._replace(typed_name="Añ"), ZOE, ORGANISER, *OTHERS)
)
OUTCOME = Outcome(
    2,
    "party",
    7,
    (
        Place("p1", "p1", "Ana 🦊", 0, False, 1, True, 12, "", 3, 212, "first_signals", False),
        Place("p7", "p7", "O'Neil", 15, True, 2, False, 12, "Ñ", 2, None, None, False),
        Place("p2", "p0", "שרה", 9, False, None, False, 0, "ÑU", 0, 431, None, True),
    ),
    (Award("fastest_hand", "p1", 212),),
)
# These snapshots have her sit down first as p0, so the upgrade finds the organiser another id.
_RETURNED = LI._replace(id="p0", typed_name="Añ", link="1" * 64)
_REST = (ZOE, ORGANISER._replace(id="p9", link="3" * 64), *OTHERS)
VERSION_0008 = replace(
    VERSION_0006,
    settings=replace(VERSION_0006.settings, title="7B <é>"),
    bookmark=Bookmark("over", heat=1),
    paused=None,
    paused_by=None,
    people=in_order(_RETURNED, BO, *_REST),
    owner="p9",
    ever_seated=9,
    outcome=OUTCOME,
    winners={2: ("p1",)},
)
VERSION_0009 = replace(
    VERSION_0008,
    people=in_order(_RETURNED._replace(coat=5), BO, *_REST),
    outcome=replace(OUTCOME, places=(OUTCOME.places[0]._replace(coat=6), *OUTCOME.places[1:])),
)
_PLACES = VERSION_0009.outcome.places
VERSION_0010 = replace(
    VERSION_0009,
    settings=replace(VERSION_0009.settings, teams=("Rojo", "紅"), twists=("golden", "switch")),
    people=in_order(_RETURNED._replace(coat=5, team=1), BO._replace(team=0), *_REST),
    results=(replace(VERSION_0009.results[0], teams=(("p3", 1),)), *VERSION_0009.results[1:]),
    bookmark=VERSION_0009.bookmark._replace(twists=(Switch("pig"), Golden("2"))),
    outcome=replace(
        OUTCOME,
        places=(_PLACES[0]._replace(team=1), *_PLACES[1:]),
        teams=(TeamPlace(1, "紅", 1, 9.5), TeamPlace(0, "Rojo", 2, 7.0)),
    ),
)
VERSION_0011 = replace(
    VERSION_0010,
    bookmark=VERSION_0010.bookmark._replace(
        standings={"p0" if it == "p3" else it: STANDINGS[it] for it in STANDINGS}
        | {"p7": Standing("out", 2, ranked=False)},
        tables=(TableProgress(("p1", "p0"), 3), _TABLES[1]),
    ),
    paused="host",
    paused_by="p0",
    people=tuple(it._replace(hidden=it.id in ("p0", "p8")) for it in VERSION_0010.people),
)
# This adds all that has been stored since.
FULL = replace(VERSION_0011, dealt_by_owner=False)
# This is what each version's snapshot holds, once it has been upgraded.
WRITTEN_BY = dict.fromkeys(["0001", "0002", "0003"], FIRST_RELEASE) | {
    "0004": VERSION_0004,
    "0005": VERSION_0005,
    "0006": VERSION_0006,
    "0007": VERSION_0006,
    "0008": VERSION_0008,
    "0009": VERSION_0009,
    "0010": VERSION_0010,
    "0011": VERSION_0011,
}


async def put(store, record):
    """Stores it as a server would, and returns the epoch that it was written under."""
    assert await store.create(Record(record.code))
    blank, epoch = await store.load(record.code)
    orders = (Keep(record.outcome),) if record.outcome else ()
    await store.save(replace(record, orders=orders), blank, epoch)
    return epoch


async def get(store, code):
    found = await store.load(code)
    return found and found[0]
