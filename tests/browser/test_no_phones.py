"""Where no phone could open the room's link, the pages draw no QR code, and say what to do."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import (
    HOME_NETWORK_NAME,
    axe_faults,
    button,
    layout_faults,
    sees,
    start_game,
)

TV = (1280, 720)
NOT_YET = "Phones can’t join yet"


async def has_no_code(page):
    await expect(page.locator(".no-phones").last).to_be_visible()
    await expect(page.get_by_role("img", name="QR code")).to_have_count(0)
    await expect(page.get_by_text("Scan to")).to_have_count(0)
    assert await layout_faults(page) == []


async def test_the_host_of_a_server_on_loopback_is_told_the_cure(server, new_page, guest):
    page = await new_page(size=(320, 568))
    code = await start_game(page, server.url, "Ana")
    await sees(page, "Start it again without --host")
    await has_no_code(page)
    assert await axe_faults(page) == []

    other = await guest(server, code, "Tom")
    await other.get_by_text("Invite", exact=True).tap()
    await expect(other.locator(".no-phones")).to_have_text(NOT_YET)


async def test_a_link_that_names_another_host_than_the_page_points_to_the_setting(serve, new_page):
    server, page = await serve(public_url="http://localhost:8000"), await new_page()
    await start_game(page, f"http://{HOME_NETWORK_NAME}:{server.port}", "Ana")
    await sees(page, "SPOONS_PUBLIC_URL")
    await has_no_code(page)


@pytest.mark.parametrize("host", ["127.0.0.1:9000", HOME_NETWORK_NAME])
async def test_the_tv_has_a_code_at_each_stage_only_if_phones_can_open_it(new_stage, host):
    stage = await new_stage("/tv", size=TV, host=host)
    page, classic, party = stage.page, stage.room(4), stage.room(4, format="party")
    for step in (lambda: classic, classic.to_round, classic.to_over, party.to_standings):
        await stage.show(step().watcher)
        if host == HOME_NETWORK_NAME:
            await expect(page.get_by_role("img", name="QR code")).to_be_visible()
        else:
            await has_no_code(page)


async def test_an_organiser_is_shown_what_to_type_and_is_offered_no_private_code(new_stage):
    stage = await new_stage("/run", size=TV, host="127.0.0.1:9000")
    page = stage.page
    await stage.show(stage.room(3, organised=True).organiser)
    await sees(page, "like http://192.168.1.20:9000,")
    await has_no_code(page)
    await button(page, "Menu").click()
    await expect(page.locator("dialog")).to_contain_text("IP address")
    await has_no_code(page)
    for name in ("Use a phone as the remote", "Make a link"):
        await button(page, name).click()
    await expect(page.locator("dialog")).to_contain_text(NOT_YET)
    await expect(button(page, "Copy link")).to_be_visible()
    await expect(button(page, "Show it as a QR code")).to_have_count(0)
