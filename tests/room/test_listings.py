"""The list of people, a page at a time, and what a shared screen is told of a hall."""

import pytest

from app.room.views.listings import PAGE
from app.room.views.overview import MOMENTS_SHOWN, NEWEST_SHOWN, TABLES_SHOWN, TOP_SHOWN
from tests.support.hall import SETTLES_MS, Hall


def listed(guest, **wish):
    guest.do("subscribe", **wish)
    guest.room.wait(SETTLES_MS)
    return guest.all("roster")[-1]


def names(rows):
    return [row["name"] for row in rows]


def overview(screen):
    screen.room.wait(SETTLES_MS)
    return screen.all("overview")[-1]


def moments(screen):
    return [(it["kind"], it["who"]["id"], it["value"]) for it in overview(screen)["moments"]]


def test_the_pages_have_everyone_once_and_each_says_how_many_there_are():
    hall = Hall(2 * PAGE + 1)
    for _ in range(PAGE):  # One watcher is there already.
        hall.guest()
    pages = [listed(hall.host, page=page) for page in range(4)]
    assert [row["id"] for page in pages for row in page["people"]] == [it.id for it in hall.people]
    assert [len(page["people"]) for page in pages] == [PAGE, PAGE, 1, 0]
    assert [len(page["watching"]) for page in pages] == [PAGE, 1, 0, 0]
    found = {"people": 2 * PAGE + 1, "line": 0, "watching": PAGE + 1, "removed": 0}
    assert [(it["page"], it["pages"], it["found"]) for it in pages] == [
        (page, 3, found) for page in range(4)
    ]


def test_a_watcher_keeps_their_place_in_the_list_when_they_subscribe_or_open_another_tab():
    hall = Hall(3)
    hall.guest()
    before = listed(hall.host)["watching"]
    hall.watcher.do("subscribe")
    hall.guest(token=hall.watcher.token)
    assert listed(hall.host)["watching"] == before


def test_a_page_is_sent_again_only_when_it_has_changed():
    hall = Hall(2 * PAGE)
    listed(hall.host)
    for guest, sent in ((hall.people[-1], 1), (hall.people[20], 2)):
        guest.do("warm_up")
        hall.wait(SETTLES_MS)
        assert len(hall.host.all("roster")) == sent


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("jose", ["José", "JOSEPH", "Mary Jo Sé"]),
        (" JOSÉ ", ["José", "JOSEPH", "Mary Jo Sé"]),
        ("strasse", ["Straße"]),
        ("ｊｏｓｅｐ", ["JOSEPH"]),
        ("雷", ["李雷"]),
        (".*", []),
    ],
)
def test_a_search_looks_beyond_the_first_page_and_ignores_case_accents_and_spaces(search, found):
    hall = Hall(PAGE)
    for name in ("José", "JOSEPH", "Mary Jo Sé", "Straße", "李雷"):
        hall.guest(name)
    roster = listed(hall.host, search=search)
    assert names(roster["people"]) == found
    assert (roster["found"]["people"], roster["pages"], roster["search"]) == (len(found), 1, search)


def test_only_a_hosts_search_finds_or_counts_those_without_a_seat():
    hall = Hall(3)
    hall.host.do("kick", player=hall.guest("Zoë").id)
    hosts, guests = (listed(guest, search="zoe") for guest in hall.people[:2])
    assert (names(hosts["removed"]), hosts["found"]["removed"]) == (["Zoë"], 1)
    assert (guests["removed"], set(guests["found"].values())) == ([], {0})


def test_a_party_is_listed_by_place_unless_it_is_asked_for_by_name():
    hall = Hall(0)
    hall.people += map(hall.guest, ["Zed", "bo", "Émile", "Ana"])
    zed, bo, emile, ana = hall.deal().people
    hall.race([emile, zed, ana, bo])
    assert names(listed(zed)["people"]) == ["Émile", "Zed", "Ana", "bo"]
    assert names(listed(zed, by_name=True)["people"]) == ["Ana", "bo", "Émile", "Zed"]


def test_a_screen_that_asks_for_no_page_gets_only_the_overview():
    screen = Hall(3).screen(page=None)
    assert [event for event, _ in screen.heard if event != "crowd"] == ["state", "overview"]


def test_a_crowds_host_sees_which_watcher_is_a_screen():
    hall = Hall(PAGE + 1)
    listed(hall.host)
    screen = hall.guest()
    for event, fields, shown in (("subscribe", {"screen": True}, True), ("unsubscribe", {}, False)):
        hall.wait(SETTLES_MS)
        screen.do(event, **fields)
        hall.wait(SETTLES_MS)
        assert [it["screen"] for it in hall.host.all("roster")[-1]["watching"]] == [False, shown]


def test_a_lobbys_screen_names_those_who_came_last_until_the_deal():
    hall = Hall(NEWEST_SHOWN + 10)
    screen = hall.screen()
    newest = [guest.id for guest in hall.people[10:]]
    assert [face["id"] for face in overview(screen)["newest"]] == newest
    hall.deal()
    assert overview(screen)["newest"] == []


def test_a_screen_is_told_of_a_few_tables_and_of_the_leaders_at_any():
    hall = Hall(80)
    screen, tables = hall.screen(), hall.deal().tables
    hall.race(tables[10])
    shown = overview(screen)
    assert [it["table_no"] for it in shown["tables"]] == list(range(1, TABLES_SHOWN + 1))
    for glance in shown["tables"]:
        seated = tables[glance["table_no"]][0].state["players"]
        assert names(glance["faces"]) == names(seated)
    assert len(shown["leaders"]) == TOP_SHOWN
    assert [it["id"] for it in shown["leaders"][:7]] == [guest.id for guest in tables[10][:7]]


def test_a_moment_comes_with_its_result_and_never_with_a_signal():
    hall = Hall(80)
    screen, (first, *others) = hall.screen(), hall.deal().tables[10]
    before = overview(screen)
    hall.signal(first)
    hall.wait(1000)
    assert screen.all("overview")[-1] is before and before["moments"] == []
    for number, guest in enumerate(others):
        guest.do("grab", reaction_ms=1000 + 200 * number)
    (moment,) = overview(screen)["moments"]
    told = moment["kind"], moment["who"]["name"], moment["four"], moment["deal"], moment["table_no"]
    assert told == ("four", first.me["name"], "A", first.state["deal"], 10)
    hall.wait(hall.timing.result_ms)
    assert moments(screen) == []


def test_each_table_offers_its_best_moment_and_a_rare_kind_is_not_crowded_out():
    hall = Hall(8 * (MOMENTS_SHOWN + 3))
    screen, (plain, quick, fooled, *close) = hall.screen(), hall.deal().tables.values()
    fooled[1].do("feint")
    fooled[-1].do("grab", reaction_ms=0)
    hall.wait(hall.state["freeze_ms"])
    hall.race(fooled)
    hall.race(plain)
    hall.race(quick, range(300, 2000, 110))
    for guests in close:
        hall.race(guests, [300, 500, 600, 700, 800, 900, 930])
    shown = moments(screen)
    assert shown[:4] == [
        ("fooled", fooled[1].id, 1),
        ("photo_finish", close[0][-2].id, 30),
        ("quick", quick[1].id, 300),
        ("four", plain[0].id, 0),
    ]
    assert [kind for kind, *_ in shown[4:]] == ["photo_finish"] * (MOMENTS_SHOWN - 4)
