"""One table on a tablet that lies flat, and the ghosts of those who are out."""

import json
from math import dist

import pytest
from playwright.async_api import expect

from tests.browser.pages import button, layout_faults, tap
from tests.browser.rooms import PlayedRoom
from tests.browser.rounds import SENSES, STOPPED_CLOCK, seat_of, sent, signal_is_painted, wait
from tests.browser.sharing import GLANCE, Fingers, centre
from tests.browser.stage import Stage
from tests.support.waiting import until

WIDE, UPRIGHT = (1024, 768), (820, 1180)
NAMES = ["Ana", "Ben", "Cat", "Dan", "Eve", "Fay"]

# An edge cannot be scrolled, so whatever reaches beyond it, or into its neighbour, is lost.
CRAMMED = """() => [...document.querySelectorAll(".at-edge")].flatMap((edge) => {
  const parts = [...edge.querySelectorAll("button, h2, p, small, b, .twist")];
  const rim = edge.closest("section").getBoundingClientRect();
  const shared = (a, b) =>
    Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
    Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
  return parts.filter((part) => {
    const box = part.getBoundingClientRect();
    const others = parts.filter((it) => !it.contains(part) && !part.contains(it));
    return shared(box, rim) < shared(box, box) - 1 ||
      others.some((it) => shared(box, it.getBoundingClientRect()) > 1);
  }).map((part) => part.outerHTML.slice(0, 80));
})"""


class Tablet:
    def __init__(self, page, stages, fingers):
        self.page, self.stages, self.fingers = page, stages, fingers
        self.table = page.get_by_test_id("flat-table")
        self.panes = [page.get_by_test_id("pane").nth(n) for n in range(len(stages))]

    async def settle(self):
        for stage in self.stages:
            await stage.settle()

    async def reload(self):
        for stage in self.stages:
            stage.connected.clear()
        await self.page.reload()
        await until(lambda: all(stage.connected.is_set() for stage in self.stages))
        await self.settle()

    async def slices(self):
        return [pane["grab"] for pane in await self.page.evaluate(GLANCE)]

    async def events(self):
        """Lists what each person has sent since this was last asked."""
        return [[event for event, _ in await sent(stage)] for stage in self.stages]


@pytest.fixture
def lay_flat(server, new_page):
    """These guests of a `PlayedRoom` face each other round a tablet whose time stands still."""

    async def lay(guests, size=WIDE, languages=()):
        code = await server.new_room()
        stored = {f"spoons.panes.{code}": "1234"[: len(guests)], "spoons.facing": "1"}
        for prefix, language in zip(["", "2.", "3.", "4."], languages, strict=False):
            stored[f"spoons.{prefix}lang"] = language
        script = f"{STOPPED_CLOCK} {SENSES} Object.assign(localStorage, {json.dumps(stored)})"
        page = await new_page(size=size, script=script)
        stages = await Stage.share(page, f"{server.url}/r/{code}", guests)
        await wait(stages[0], 1000)
        return Tablet(page, stages, await Fingers.on(page))

    return lay


@pytest.mark.parametrize("size", [WIDE, UPRIGHT])
@pytest.mark.parametrize(("count", "variant"), [(2, "tongue"), (3, "pig"), (4, "spoons")])
async def test_each_grabs_from_their_own_side_and_reads_the_result(lay_flat, count, variant, size):
    room = PlayedRoom(6, names=NAMES, variant=variant).to_round()
    tablet = await lay_flat(room.people[:count], size)
    await expect(tablet.page.get_by_test_id("seat")).to_have_count(6)
    room.to_race(room.people[5])
    await tablet.settle()
    own, *others = await tablet.slices()
    await tablet.fingers.tap(own)
    assert await tablet.events() == [["grab"]] + [[]] * len(others)
    await tablet.fingers.tap(*others)
    assert await tablet.events() == [[]] + [["grab"]] * len(others)

    room.to_result(room.people[4], room.people[5], {room.people[4]: None})
    await expect(tablet.page.get_by_test_id("result")).to_have_count(1)
    verdicts = tablet.table.get_by_role("heading")
    await expect(verdicts).to_contain_text(["Eve takes a letter"] * count)
    spots = [await centre(it) for it in await verdicts.all()]
    for spot, pane in zip(spots, tablet.panes, strict=True):
        edge = await centre(pane)
        assert spot == min(spots, key=lambda it, edge=edge: dist(it, edge))


async def test_a_countdown_is_seen_from_each_side_and_heard(lay_flat):
    room = PlayedRoom(4, names=NAMES)
    tablet = await lay_flat(room.people[:2])
    await tap(tablet.page, "Deal")
    await expect(tablet.table.get_by_test_id("grab")).to_have_text(["3", "3"])
    await tablet.settle()  # The countdown sets its timer a frame after it is drawn.
    await wait(tablet.stages[0], 1500)
    await expect(tablet.table.get_by_test_id("grab")).to_have_text(["2", "2"])
    await tablet.page.wait_for_function("() => felt > 0")


async def test_a_palm_on_the_pile_is_nobodys_and_a_finger_beside_it_counts(lay_flat):
    room = PlayedRoom(4, names=NAMES).to_race()
    tablet = await lay_flat(room.people[:2])
    anas, bens = await tablet.slices()
    await tablet.fingers.rest(*anas[:2], radius=70)
    assert await tablet.events() == [[], []]
    await tablet.fingers.tap(bens)
    await tablet.fingers.lift()
    assert await tablet.events() == [[], ["grab"]]


async def test_a_card_crosses_over_the_pile_and_takes_no_touch_from_it(lay_flat):
    room = PlayedRoom(4, names=NAMES).to_race()
    tablet = await lay_flat(room.people[:2])
    # A card that is not travelling waits unseen in the very middle.
    x, y = await centre(tablet.table)
    await tablet.fingers.tap((x - 5, y))
    assert await tablet.events() == [["grab"], []]
    assert await tablet.table.locator(".passed").first.evaluate(
        """(card, spot) => {
          card.style.pointerEvents = "auto";
          return document.elementFromPoint(...spot) === card;
        }""",
        [x, y],
    )


async def test_each_side_of_a_result_is_marked_with_its_own_language(lay_flat):
    room = PlayedRoom(4, names=NAMES).to_result()
    tablet = await lay_flat(room.people[:2], languages=["en", "ar"])
    await expect(tablet.table.locator("[lang=en][dir=ltr]")).to_contain_text("Ben takes a letter")
    await expect(tablet.table.locator("[lang=ar][dir=rtl]")).to_contain_text("حرف")


async def test_the_last_spoon_stays_until_the_verdict(lay_flat):
    room = PlayedRoom(4, names=NAMES).to_round()
    tablet = await lay_flat(room.people)
    await expect(tablet.table.locator(".spoons svg")).to_have_count(3)
    room.to_race(*room.people[1:])
    await tablet.settle()
    await expect(tablet.table.locator(".spoons svg")).to_have_count(1)
    await expect(tablet.table.locator(".taken")).to_have_count(2)


@pytest.mark.parametrize("size", [WIDE, UPRIGHT])
async def test_a_tap_that_just_misses_the_verdict_is_timed_for_its_own_side(lay_flat, size):
    room = PlayedRoom(5, names=NAMES).to_round()
    cat = room.people[2]
    tablet = await lay_flat([room.people[0], cat, room.people[1]], size)
    room.to_race(cat)
    await signal_is_painted(tablet.stages[0])
    anas, _, bens = await tablet.slices()
    room.to_result(room.people[1], cat, {room.people[1]: None})
    await expect(tablet.table).to_contain_text("You take a letter")
    for spot, ms in ((anas, 900), (bens, 1100)):
        await tablet.page.evaluate("(ms) => (clock.touchedAt = clock.now + ms)", ms)
        await tablet.fingers.tap(spot)
    await expect(tablet.panes[2]).to_contain_text("You tapped in 1.100 s. That was too slow")


async def test_each_pig_stays_at_its_owners_edge_when_the_order_changes(lay_flat):
    room = PlayedRoom(6, names=NAMES, format="party", twists=[]).to_round()
    tablet = await lay_flat(room.people[:4])

    async def pigs():
        await tablet.settle()
        return [await centre(seat_of(tablet.table, guest)) for guest in room.people]

    order, before = room.state["dealt"], await pigs()
    for pig, pane in zip(before, tablet.panes, strict=False):
        edge = await centre(pane)
        assert pig == min(before, key=lambda it, edge=edge: dist(it, edge))
    room.to_result().to_round()
    assert room.state["dealt"] != order
    assert await pigs() == before


async def test_a_menu_or_a_pause_in_a_round_brings_the_panes_back(lay_flat):
    room = PlayedRoom(4, names=NAMES).to_round()
    tablet = await lay_flat(room.people[:2])
    ben = tablet.panes[1]
    await tap(tablet.page, button(ben, "Menu"))
    await expect(ben.get_by_role("dialog")).to_be_visible()
    await expect(tablet.table).to_have_count(0)
    await tap(tablet.page, button(ben, "Close"))
    await expect(tablet.table).to_be_visible()
    await tap(tablet.page, "Pause")
    await expect(tablet.table).to_have_count(0)
    await tap(tablet.page, "Keep playing")
    await expect(tablet.table).to_be_visible()


async def test_someone_who_is_out_can_be_ready_and_then_skip_the_bots_game(lay_flat):
    room = PlayedRoom(2, bots=4, names=NAMES, word="", false_grab="lose")
    tablet = await lay_flat(room.people)
    for guest, pane in zip(room.people, tablet.panes, strict=True):
        room.to_round(holder=guest)
        guest.do("grab", reaction_ms=0)
        await expect(button(pane, "Ready")).to_be_visible()
    room.to_round()
    await expect(tablet.panes[0].get_by_test_id("ghost")).to_be_visible()
    await tap(tablet.page, "Skip to the end")
    await expect(tablet.page.get_by_test_id("winners")).to_have_count(2)


async def test_the_table_carries_on_for_the_others_while_one_is_cut_off(lay_flat):
    room = PlayedRoom(4, names=NAMES).to_round()
    tablet = await lay_flat(room.people[:2])
    ana, ben = tablet.stages
    await ana.drop()
    await expect(tablet.panes[0]).to_contain_text("Offline")
    room.to_race()
    await expect(seat_of(tablet.table, room.people[2])).to_have_attribute("data-signalled", "true")
    await tablet.fingers.tap((await tablet.slices())[1])
    assert [event for event, _ in await sent(ben)] == ["grab"]


@pytest.mark.parametrize("settings", [{"word": ""}, {"format": "party", "twists": ["golden"]}])
async def test_the_shortest_edges_hold_all_their_parts_in_german(lay_flat, settings):
    room = PlayedRoom(13, **settings).to_countdown()
    if "twists" in settings:
        room.to_heat(2)
    tablet = await lay_flat([room.people[n] for n in (0, 1, 3)], (1024, 690), ["de"] * 3)
    for step in (lambda: None, room.to_round, room.to_result, room.to_countdown, room.to_round):
        step()
        await tablet.settle()
        await expect(tablet.table).to_be_visible()
        assert await tablet.page.evaluate(CRAMMED) == [], room.phase


async def test_a_pane_that_turns_takes_its_new_shape_at_once(lay_flat):
    tablet = await lay_flat(PlayedRoom(3, names=NAMES).people[:2])
    shapes = await button(tablet.page, "Side by side").evaluate("""(button) => {
      const isLandscape = () => !!button.closest(".landscape");
      const before = isLandscape();
      button.click();
      return [before, isLandscape()];
    }""")
    assert shapes == [True, False]


async def test_people_at_different_tables_keep_their_panes(lay_flat):
    room = PlayedRoom(24, format="party").to_round()
    other = next(it for it in room.people if it not in room.dealt_with(room.host))
    tablet = await lay_flat([room.host, other])
    for pane in tablet.panes:
        await expect(pane.get_by_test_id("grab")).to_be_visible()
    await expect(tablet.table).to_have_count(0)


@pytest.mark.parametrize("flat", [False, True])
async def test_a_ghost_makes_one_pig_feint_and_is_named_for_it(lay_flat, flat):
    room = PlayedRoom(5, names=NAMES, word="")
    ana, ben, cat, dan, ghost = room.people
    room.to_result(ghost).to_round()
    tablet = await (lay_flat([ghost, ana]) if flat else lay_flat([ghost], (320, 568)))
    page, own = tablet.page, tablet.panes[0].get_by_test_id("ghost")
    await expect(tablet.table).to_have_count(int(flat))
    await expect(own).to_contain_text("You’re a ghost! Once a round, tap a pig")
    await tablet.fingers.tap(await centre(button(own, "Ben")))
    await expect(seat_of(page, ben)).to_contain_class("feint-spoons")
    await expect(own).to_contain_text("You made Ben fake it")
    await tablet.fingers.tap(await centre(button(own, "Cat")))
    assert (await tablet.events())[0] == ["feint"]
    await tablet.reload()
    await expect(own).to_contain_text("You made Ben fake it")
    await expect(button(own, "Cat")).to_be_disabled()

    dan.do("grab", reaction_ms=0)
    room.wait(2000)
    room.to_result(dan, cat)
    await expect(page.locator("#app").get_by_text("Your ghost fooled Dan").first).to_be_visible()
    if flat:
        await expect(tablet.table).to_contain_text("Eve’s ghost fooled Dan")
    room.to_round()
    await expect(button(own, "Cat")).to_be_enabled()


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
async def test_a_ghost_has_room_for_twelve_pigs(lay_flat, size):
    room = PlayedRoom(13, word="")
    room.to_result(room.people[12]).to_round()
    page = (await lay_flat([room.people[12]], size)).page
    await expect(page.get_by_test_id("ghost").get_by_role("button")).to_have_count(12)
    assert await layout_faults(page) == []
