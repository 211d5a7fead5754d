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

PEOPLE = (
    Person("p3", "李雷", 4, 2, "c" * 64, "seated", helped=True, wins=1),
    Person("p1", "Ana 🦊", 0, 0, "a" * 64, "seated", wins=3),
    Person("p7", "O'Neil", 15, 6, "", "seated", level="hard"),
    Person("p2", "שרה", 9, 1, "", "left"),
)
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
    players=PEOPLE,
    guests=(
        Person(token="f" * 64, status="removed"),
        Person(token="e" * 64, status="owed", seniority=3),
        Person(token="d" * 64, status="watching"),
    ),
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
    players=(PEOPLE[0]._replace(named_by="host"), *PEOPLE[1:]),
    guests=(
        *FIRST_RELEASE.guests,
        Person("p5", "Zoë", 7, 0, "b" * 64, "left", in_line=True, wins=2, named_by="room"),
    ),
    results=(
        replace(FIRST_RELEASE.results[0], entries=_SCORED, fooled=_FOOLED, race_ms=2212),
        *FIRST_RELEASE.results[1:],
    ),
    organiser="0" * 64,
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
    VERSION_0005,
    players=(PEOPLE[0]._replace(typed_name="Añ"), *PEOPLE[1:]),
    guests=(
        *VERSION_0005.guests,
        Person("p6", "Owl", 8, 0, "c" * 64, "let_back", True, helped=True, typed_name="Al"),
    ),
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
_RETURNED = VERSION_0006.players[0]._replace(first_id="p0", link="1" * 64)
VERSION_0008 = replace(
    VERSION_0006,
    settings=replace(VERSION_0006.settings, title="7B <é>"),
    bookmark=Bookmark("over", heat=1),
    paused=None,
    paused_by=None,
    players=(_RETURNED, *PEOPLE[1:]),
    guests=(*VERSION_0006.guests, Person("p9", "Bo", 1, 0, "9" * 64, first_id="p8", link="2" * 64)),
    organiser_link="3" * 64,
    outcome=OUTCOME,
    winners={2: ("p1",)},
)
VERSION_0009 = replace(
    VERSION_0008,
    players=(_RETURNED._replace(coat=5), *PEOPLE[1:]),
    outcome=replace(OUTCOME, places=(OUTCOME.places[0]._replace(coat=6), *OUTCOME.places[1:])),
)
_PLACES = VERSION_0009.outcome.places
VERSION_0010 = replace(
    VERSION_0009,
    settings=replace(VERSION_0009.settings, teams=("Rojo", "紅"), twists=("golden", "switch")),
    players=(_RETURNED._replace(coat=5, team=1), *PEOPLE[1:]),
    guests=(*VERSION_0009.guests[:-1], VERSION_0009.guests[-1]._replace(team=0)),
    results=(replace(VERSION_0009.results[0], teams=(("p3", 1),)), *VERSION_0009.results[1:]),
    bookmark=VERSION_0009.bookmark._replace(twists=(Switch("pig"), Golden("2"))),
    outcome=replace(
        OUTCOME,
        places=(_PLACES[0]._replace(team=1), *_PLACES[1:]),
        teams=(TeamPlace(1, "紅", 1, 9.5), TeamPlace(0, "Rojo", 2, 7.0)),
    ),
)
# This adds all that has been stored since.
FULL = replace(
    VERSION_0010,
    bookmark=VERSION_0010.bookmark._replace(
        standings=STANDINGS | {"p7": Standing("out", 2, ranked=False)}, tables=_TABLES
    ),
    paused="host",
    paused_by="p3",
    players=(VERSION_0010.players[0]._replace(hidden=True), *PEOPLE[1:]),
    guests=(*VERSION_0010.guests[:-1], VERSION_0010.guests[-1]._replace(hidden=True)),
)
# This is what each version's snapshot holds, once it has been upgraded.
WRITTEN_BY = dict.fromkeys(["0001", "0002", "0003"], FIRST_RELEASE) | {
    "0004": VERSION_0004,
    "0005": VERSION_0005,
    "0006": VERSION_0006,
    "0007": VERSION_0006,
    "0008": VERSION_0008,
    "0009": VERSION_0009,
    "0010": VERSION_0010,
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
