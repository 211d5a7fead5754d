"""Over plain http there is no wake lock, so a video keeps the screen on."""

import pytest
from playwright.async_api import expect

from tests.browser.pages import HOME_NETWORK_NAME
from tests.support.waiting import until

# Skips to the video's second half, and says whether it then comes to its end or is wound back.
NEAR_THE_END = """(video) => new Promise((done) => {
  video.addEventListener("ended", () => done("ended"));
  video.addEventListener("seeked", () => video.currentTime < video.duration / 2 && done("rewound"));
  video.currentTime = video.duration * 0.6;
})"""


@pytest.mark.parametrize("path", ["", "/tv", pytest.param("/run", marks=pytest.mark.full)])
async def test_a_silent_video_plays_for_good_without_a_touch(server, new_page, path):
    page = await new_page()
    await page.goto(f"http://{HOME_NETWORK_NAME}:{server.port}/r/{await server.new_room()}{path}")
    assert not await page.evaluate("'wakeLock' in navigator")
    video = page.locator("video")
    await until(lambda: video.evaluate("video => video.played.length"))
    for _ in range(2):
        assert await video.evaluate(NEAR_THE_END) == "rewound"
    await expect(video).to_have_js_property("paused", False)
    # Chromium stays awake for a muted video only if it covers much of the page.
    assert await video.bounding_box() == {"x": 0, "y": 0, **page.viewport_size}

    # A phone pauses it when the guest looks at another app.
    await video.evaluate("video => video.pause()")
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await expect(video).to_have_js_property("paused", False)
    await page.locator("h1").tap()
    await expect(video).to_have_js_property("muted", True)


async def test_a_browser_that_cannot_play_mp4_fetches_the_other_video(server, new_page):
    page = await new_page(script="HTMLMediaElement.prototype.canPlayType = () => ''")
    await page.goto(f"http://{HOME_NETWORK_NAME}:{server.port}/r/{await server.new_room()}")
    video = page.locator("video")
    await until(lambda: video.evaluate("video => video.played.length"))
    assert (await video.get_attribute("src")).startswith("data:video/webm")


async def test_no_video_plays_where_there_is_a_wake_lock(server, new_page):
    page = await new_page(script="navigator.wakeLock.request = async () => (window.held = {})")
    await page.goto(f"{server.url}/r/{await server.new_room()}")
    await page.get_by_test_id("name").tap()
    await page.wait_for_function("window.held")
    await expect(page.locator("video")).to_have_count(0)


async def test_an_iphones_music_plays_on_and_a_refused_wake_lock_gives_way_to_video(new_stage):
    iphone = """navigator.audioSession = { type: "auto" };
      navigator.wakeLock.request = () => Promise.reject(new DOMException("", "NotAllowedError"));
      HTMLMediaElement.prototype.play = async () => (playedAs = navigator.audioSession.type);"""
    stage = await new_stage(script=iphone)
    await stage.page.touchscreen.tap(10, 10)
    assert await until(lambda: stage.page.evaluate("window.playedAs")) == "ambient"
    headers = (await stage.page.request.get(stage.page.url)).headers
    assert "microphone" not in headers["permissions-policy"]
