from random import Random

import pytest

from app.game.cards import LARGEST_PARTY
from app.game.settings import Settings
from app.game.text import one_line, reading
from app.room import codes
from app.room.actions.seating import LONGEST_LINE
from app.room.people.names import Naming
from app.room.people.person import Person
from app.room.people.presence import Presence
from app.room.people.roster import Roster
from tests.support.names import NAMES
from tests.support.table import Table

FAMILY = "👨‍👩‍👧‍👦"


@pytest.mark.parametrize(
    "name",
    ["José", "李雷", "Ana 🦊", "O'Neil", "נועה", "<b>Al</b>", "{{7*7}}", "مه\u200cسا", FAMILY * 20],
)
def test_a_name_is_kept_whole(name):
    assert Table(0).guest(name).me["name"] == name


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("  Ana   Lu ", "Ana Lu"), ("Al\r\nBo", "Al Bo"), ("Jose\u0301", "José"), ("\ufeffAl", "Al")],
)
def test_a_name_is_tidied(typed, shown):
    assert Table(0).guest(typed).me["name"] == shown


@pytest.mark.parametrize(
    "typed",
    [
        *("", "  ", "\u200b", "\u200d", "\u3164", "\u2800", "\u0301"),
        *("A\x00", "A\x1b[2J", "A\x85", "\u202eAl", "A\ud800", "A\ufffd"),
        *("x" * 21, FAMILY * 21, "Z" + "\u0336" * 9),
    ],
)
def test_a_name_that_cannot_be_shown_is_refused(typed):
    table = Table(1)
    assert table.guest().ask("join", name=typed) == "bad_name"
    assert table.of_players("name") == ["Guest 1"]


@pytest.mark.parametrize("twin", [" sam ", "SAM", "Ｓａｍ", "S\u200dam", "Sаm", "S a m", "ЅАМ"])
def test_names_that_read_the_same_are_the_same(twin):
    table = Table(0)
    table.guest("Sam")
    assert table.guest().ask("join", name=twin) == "name_taken"


@pytest.mark.parametrize("language", NAMES)
def test_the_fullest_rooms_given_names_all_read_differently_and_fit(language):
    roster, people = Roster((), None, 0), LARGEST_PARTY + LONGEST_LINE
    naming = Naming(Presence(roster, 0), NAMES[language], Random(1))
    for _ in range(people):
        roster.seat(naming.on_joining(Person(), "", Settings(names="given"), fixed=False))
    given = [person.name for person in roster]
    assert len(set(map(reading, given))) == people
    assert [one_line(name, 20) for name in given] == given


def test_codes_have_no_vowels_digits_or_rude_clusters():
    rng = Random(16)
    drawn = " ".join(codes.draw(rng) for _ in range(20_000))
    assert set(drawn) == set("BCDFGHJKLMNPRSTVWXZ ")
    assert [
        rude for rude in ("FCK", "SHT", "CNT", "KKK", "NGR", "WTF", "HDP") if rude in drawn
    ] == []
