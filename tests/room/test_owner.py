"""A room is its owner's: stand-ins, locks and sleep."""

import pytest

from app.room.saving.archive import Delete, Keep
from app.room.tokens import hashed
from tests.support.table import Guest, Table

WAIT_MS, HOUR_MS = 20_000, 3_600_000
SECRET = "the secret of a link"
OWNERS_ONLY = {
    "make_host": {"player": "p2"},
    "delete_game": {"game": 1},
    "blank_name": {"person": "p2"},
    "delete_room": {},
}


@pytest.fixture(params=["running", "restarted"])
def then(request):
    """Restarts the room, in one of a test's two runs. Whoever was connected comes back."""

    def restart(table):
        if request.param == "restarted":
            here = [guest for guest in table.connected if guest is not table.watcher]
            table.restart()
            for guest in here:
                guest.connect()

    return restart


def after_a_game(people=3, **options):
    table = Table(people, word="", ending="first_out", **options)
    return table.lose(table.people[2]).wait_for("over")


def with_stand_in(table):
    table.people[0].drop()
    table.wait(WAIT_MS)
    return table, *table.people[:2]


def grant(host, claimant, name):
    claimant.do("claim_seat", name=name)
    host.do("answer_claim", claim=host.state["claims"][0]["id"], allow=True)


def by_link(table):
    guest = Guest(table, "a new browser")
    guest.links = [hashed(SECRET)]
    return guest.connect()


def rights(guest):
    return guest.state["is_owner"], guest.state["is_host"]


def check_is_not_the_owner(guest):
    assert not guest.state["is_owner"]
    for event, fields in OWNERS_ONLY.items():
        assert guest.ask(event, **fields) == ("not_host" if guest.id else "not_seated")


def check_only_the_game_is_stored(table):
    assert [type(order) for order in table.stored.orders] == [Keep]


# The owner


@pytest.mark.parametrize(("organised", "owner"), [(False, "p1"), (True, "p0")])
def test_the_owner_is_the_organiser_or_else_whoever_sat_down_first(organised, owner, then):
    table = Table(organised=organised)
    then(table)
    assert (table.stored.owner, rights(table.host)) == (owner, (True, True))
    assert {rights(it) for it in table.connected if it is not table.host} == {(False, False)}


def test_handing_over_moves_the_room_for_good_but_never_to_a_bot(then):
    table = Table(bots=1)
    ana, _, cy = table.people
    assert ana.ask("make_host", player="p4") == "bad_request"
    ana.do("make_host", player="p3")
    then(table)
    assert (rights(ana), rights(cy), ana.ask("start")) == ((False, False), (True, True), "not_host")
    cy.do("leave")
    assert (rights(ana), rights(cy)) == ((False, True), (True, False))
    check_is_not_the_owner(ana)


def test_an_owner_who_leaves_has_a_stand_in_at_once_and_is_host_again_on_joining(then):
    table = after_a_game(4)
    ana, bo, *_ = table.people
    ana.do("leave")
    then(table)
    assert (table.state["host"], rights(ana)) == ("p2", (True, False))
    check_is_not_the_owner(bo)
    assert {*OWNERS_ONLY, "make_link", "end_game"} <= set(ana.state["may"])
    assert ana.ask("start") == ana.ask("kick", player="p2") == "not_seated"
    ana.do("join", name="Back")
    assert (table.state["host"], rights(ana), ana.me["wins"]) == ("p1", (True, True), 1)


def test_only_the_owner_deletes_the_room():
    table, ana, bo = with_stand_in(after_a_game())
    assert (bo.ask("delete_room"), table.stored.deleted) == ("not_host", False)
    ana.connect().do("delete_room")
    assert table.stored.deleted


def test_a_passer_by_who_clears_an_idle_room_and_takes_the_owners_seat_owns_nothing(then):
    table = after_a_game()
    ana = table.host
    ana.do("make_link", secret=SECRET)
    for guest in table.people:
        guest.drop()
    passer_by, second_tab = table.guest("Passer-by"), table.guest()
    table.wait(WAIT_MS)
    for player in ("p2", "p3"):
        passer_by.do("kick", player=player)
    grant(passer_by, second_tab, "Guest 1")
    second_tab.do("lock", locked=True)
    second_tab.do("make_link", secret="the secret of a passer-by")
    second_tab.do("rename", player="p1", name="Rude")
    check_only_the_game_is_stored(table)
    then(table)
    assert (second_tab.id, rights(second_tab)) == ("p1", (False, True))
    for guest in (passer_by, second_tab):
        check_is_not_the_owner(guest)
    assert rights(by_link(table)) == rights(ana.connect()) == (True, False)
    ana.do("join", name="Guest 1")
    assert (table.state["host"], table.stored.winners) == (ana.id, {1: ("p1", "p2")})
    ana.do("kick", player="p1")


# Stand-ins


def test_the_stand_in_is_the_longest_seated_of_those_who_have_not_gone():
    table = Table(5)
    ana, bo, *_ = table.people
    ana.do("reorder", players=["p5", "p4", "p3", "p2", "p1"])
    ana.drop()
    table.wait(10_000)
    bo.drop()
    table.wait(9999)
    assert table.state["host"] == "p1"
    table.wait(1)
    assert table.state["host"] == "p2"
    table.wait(10_000)
    assert table.state["host"] == "p3"
    assert (bo.connect().state["host"], ana.connect().state["host"]) == ("p2", "p1")


@pytest.mark.parametrize("format", ["knockout", "party"])
def test_a_stand_in_can_finish_a_game_that_has_a_result_but_not_abandon_it(format, then):
    table = Table(4, format=format)
    ana, bo, cy, _ = table.people
    table.lose(cy)
    ana.drop()
    then(table)
    table.wait(10_000)
    assert bo.ask("end_game") == bo.ask("finish") == "not_host"
    table.wait(10_000)
    assert (rights(bo), bo.ask("end_game")) == ((False, True), "not_host")
    bo.do("finish")
    assert (table.phase, list(table.stored.winners)) == ("over", [1])


def test_a_stand_in_sets_up_deals_pauses_and_abandons_a_game_with_no_result():
    table, _, bo = with_stand_in(Table(4))
    bo.do("configure", word="NO")
    bo.do("start")
    assert (table.deal().state["dealt"], table.stored.dealt_by_owner) == (["p2", "p3", "p4"], False)
    bo.do("pause")
    assert table.phase == "paused"
    bo.do("end_game")
    assert table.phase == "lobby"


def test_a_stand_ins_renames_and_removals_show_on_the_podium_and_change_no_kept_game():
    table, _, bo = with_stand_in(after_a_game(4))
    bo.do("rename", player="p2", name="Mine")
    bo.do("rename", player="p1", name="Polite")
    bo.do("kick", player="p4")
    winners = table.state["podium"]["steps"][0]["people"]
    assert [it["name"] for it in winners] == ["Polite", "Guest 2", ""]
    check_only_the_game_is_stored(table)
    check_is_not_the_owner(bo)


@pytest.mark.parametrize("event", ["kick", "clear_absent"])
@pytest.mark.parametrize("way_back", ["token", "link"])
def test_a_stand_in_cannot_shut_out_the_owner_by_removing_locking_or_filling_up(
    event, way_back, then
):
    table = after_a_game(4)
    table.host.do("make_link", secret=SECRET)
    _, ana, bo = with_stand_in(table)
    bo.do(event, **({"player": "p1"} if event == "kick" else {}))
    assert "p1" not in table.of_players("id")
    bo.do("fill_bots", seats=13)
    bo.do("lock", locked=True)
    then(table)
    back = ana.connect() if way_back == "token" else by_link(table)
    assert (back.id, rights(back), back.me["wins"]) == ("p1", (True, True), 1)


def test_an_owner_whose_seat_went_to_the_line_changes_places_with_the_newcomer():
    table, ana, bo = with_stand_in(Table(13))
    newcomer = table.guest()
    newcomer.do("line_up", name="Newcomer")
    bo.do("kick", player="p1")
    assert newcomer.id
    ana.connect()
    assert (table.state["host"], newcomer.id, newcomer.state["place"]) == ("p1", None, 1)


def test_a_returning_owner_lets_the_newcomer_finish_the_game_and_then_goes_first_in_line():
    table, ana, bo = with_stand_in(Table(13))
    bo.do("kick", player="p1")
    table.people[0] = newcomer = table.guest("Newcomer")
    table.guest().do("line_up", name="Earlier")
    bo.do("configure", word="", ending="first_out")
    bo.do("start")
    assert (ana.connect().id, ana.state["place"], newcomer.me["status"]) == (None, 1, "playing")
    table.lose(bo).wait_for("over")
    assert (table.state["host"], table.state["line"]) == ("p1", ["Newcomer", "Earlier"])


def test_an_owner_whose_name_was_taken_meanwhile_comes_back_under_another():
    table, ana, bo = with_stand_in(Table())
    bo.do("kick", player="p1")
    bo.do("rename", player="p2", name="Guest 1")
    bo.do("lock", locked=True)
    ana.connect().do("join", name="The real one")
    assert (table.state["host"], ana.me["name"]) == ("p1", "The real one")


# Locks


def test_a_lock_stays_when_everyone_has_left(then):
    table = Table()
    table.host.do("lock", locked=True)
    for guest in table.people:
        guest.do("leave")
        guest.drop()
    then(table)
    stranger = table.guest()
    assert (stranger.state["outside"], stranger.ask("join", name="Me")) == ("locked", "room_locked")
    table.host.connect().do("join", name="Guest 1")
    table.host.do("lock", locked=False)
    stranger.do("join", name="Me")
    assert (rights(table.host), rights(stranger)) == ((True, True), (False, False))


def test_under_a_lock_guests_keep_their_names(then):
    table = Table()
    ana, bo, _ = table.people
    ana.do("lock", locked=True)
    then(table)
    assert bo.ask("rename", player="p2", name="Rude") == "not_host"
    bo.do("join", name="Rude")
    bo.do("leave")
    bo.do("join", name="Rude")
    assert bo.me["name"] == "Guest 2"
    ana.do("lock", locked=False)
    bo.do("rename", player="p2", name="Bo")


def test_a_lock_does_not_bring_a_typed_name_back_among_given_ones():
    table = Table()
    rude = table.guest("Rude")
    rude.do("leave")
    table.host.do("configure", names="given")
    table.host.do("lock", locked=True)
    rude.do("join", name="Rude")
    assert rude.me["name"] != "Rude"


# Sleep


def test_an_hour_after_its_organiser_left_a_room_tells_and_allows_nobody_anything(then):
    table = after_a_game(organised=True, title="Class 7B")
    pupil = table.people[0]
    table.organiser.drop()
    table.wait(HOUR_MS / 2)
    then(table)
    table.wait(HOUR_MS / 2 - 1)
    pupil.do("subscribe")
    assert pupil.state["outside"] is None
    table.wait(1)
    then(table)
    before, stranger = table.stored, table.guest()
    pupil.heard[:] = [("state", pupil.state)]
    for guest in (pupil, stranger):
        assert guest.state["outside"] == "asleep"
        for event in ("join", "line_up", "claim_seat"):
            assert guest.ask(event, name="Guest 2") == "room_locked"
        for event in ("subscribe", "leave", "start"):
            assert guest.ask(event) == "not_seated"
        assert guest.ask("rename", player="p1", name="Rude") == "not_seated"
        table.wait(5000)
        assert "Guest" not in repr(guest.heard) and "7B" not in repr(guest.heard)
    assert table.stored == before
    table.organiser.connect()
    assert [it.state["outside"] for it in (table.organiser, pupil, stranger)] == [None] * 3
    assert (pupil.id, pupil.me["wins"], table.phase) == ("p1", 1, "lobby")
    assert [state["outside"] for state in table.organiser.all("state")].count("asleep") == 0


@pytest.mark.parametrize("waker", [0, 1, 2], ids=["the owner", "a guest", "a leaver"])
def test_without_an_organiser_anyone_who_has_had_a_seat_wakes_it_unless_removed(waker, then):
    table = after_a_game(4)
    table.people[2].do("leave")
    table.host.do("kick", player="p4")
    for guest in table.people[:3]:
        guest.drop()
    table.wait(HOUR_MS)
    then(table)
    assert table.state["outside"] == table.people[3].state["outside"] == "asleep"
    table.people[waker].connect()
    table.wait(2 * HOUR_MS)
    assert (table.state["outside"], table.people[3].state["outside"]) == (None, "removed")


@pytest.mark.parametrize(("left_for", "phase"), [(HOUR_MS - 1, "over"), (HOUR_MS, "lobby")])
def test_a_room_that_wakes_leaves_its_podium_and_keeps_the_game(left_for, phase, then):
    table = after_a_game(organised=True)
    wins, kept = table.of_players("wins"), [*table.finished]
    table.organiser.drop()
    table.wait(left_for)
    then(table)
    table.organiser.heard.clear()
    table.organiser.connect()
    assert {state["phase"] for state in table.organiser.all("state")} == {phase}
    table.restart()
    assert (table.phase, table.of_players("wins"), table.state["news"]) == (phase, wins, [])
    assert table.finished == kept != []
    assert not any(isinstance(order, Delete) for order in table.stored.orders)


def test_a_private_link_wakes_a_room_and_its_lock_is_still_on(then):
    table = after_a_game(organised=True)
    table.organiser.do("make_link", secret=SECRET)
    table.organiser.do("lock", locked=True)
    table.organiser.drop()
    table.wait(HOUR_MS)
    then(table)
    stranger = table.guest()
    assert (rights(by_link(table)), stranger.state["outside"]) == ((True, True), "locked")


def test_a_room_that_has_had_no_game_stays_awake(then):
    table = Table(0, organised=True)
    table.organiser.drop()
    table.wait(72 * HOUR_MS)
    then(table)
    assert rights(table.guest("Early")) == (False, False)


@pytest.mark.parametrize("format", ["knockout", "party"])
def test_a_room_that_falls_asleep_in_mid_round_shows_no_more_of_it_and_goes_on_later(format):
    table = Table(4, organised=True, format=format)
    table.lose(table.people[1]).organiser.do("pause")
    table.organiser.drop()
    table.wait(HOUR_MS - 5000)
    table.people[0].do("resume")
    table.watcher.do("subscribe", screen=True)
    table.deal().wait(5000, until=lambda: table.state["outside"])
    everyone = [*table.people, table.watcher]
    for guest in everyone:
        guest.heard.clear()
    assert table.people[0].ask("grab", deal=table.round.deal) == "not_seated"
    table.wait(HOUR_MS)
    assert [guest.heard for guest in everyone] == [[]] * 5
    table.organiser.connect().ask("resume")
    assert len(table.deal().state["dealt"]) == 4
    assert len(table.stored.results) == 1


def test_a_whole_class_can_wait_at_the_door_of_a_sleeping_room():
    table = Table(30, organised=True, format="party")
    table.organiser.do("start")
    table.organiser.do("end_game")
    table.organiser.drop()
    table.wait(HOUR_MS)
    newcomers = [table.guest() for _ in range(35)]
    table.organiser.connect()
    table.wait(1000)
    assert {guest.state["outside"] for guest in [*table.people, *newcomers]} == {None}


def test_a_stand_in_can_undo_removing_the_owner():
    room = Table(4)
    owner, stand_in, *_ = room.people
    owner.drop()
    room.wait(room.timing.away_wait_ms)
    stand_in.do("kick", player="p1")
    stand_in.do("readmit", player="p1")
    assert (room.of_players("id"), room.of_players("away")[0]) == (["p1", "p2", "p3", "p4"], True)
