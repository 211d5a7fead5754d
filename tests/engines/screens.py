"""Shows WebKit every screen that the Chromium tests know how to reach.

Those tests stand in for the server's socket, which Selenium cannot do. So Chromium is put into
each state, and WebKit lays out and paints a copy of its page.
"""

from tests.browser import organiser_scenes, tv_scenes
from tests.browser.scenes import scenes
from tests.browser.stage import Stage

COPY = """() => {
  const copy = document.documentElement.cloneNode(true);
  for (const el of copy.querySelectorAll("script:not(#boot), [rel*=preload]")) el.remove();
  const fields = document.querySelectorAll("input");
  copy.querySelectorAll("input").forEach((el, i) => el.setAttribute("value", fields[i].value));
  return [`<!doctype html>${copy.outerHTML}`, scrollY];
}"""
PASTE = """async (html, scrolled) => {
  document.open();
  document.write(html);
  await new Promise((loaded) => (addEventListener("load", loaded), document.close()));
  document.body.offsetWidth;
  await document.fonts.ready;
  for (const animation of document.getAnimations()) {
    if (animation.effect.getTiming().iterations === Infinity) animation.cancel();
    else animation.finish();
  }
  scrollTo(0, scrolled);
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""
SCENES = {"": scenes, "/tv": tv_scenes.scenes, "/run": organiser_scenes.scenes}


async def screens(webkit, page, server, players, path=""):
    """Gives `webkit` each screen in turn, at the size of Chromium's `page`, and yields its name."""
    await webkit.resize(**page.viewport_size)
    # Any address will do that has no security policy, which would drop the copy's inline styles.
    await webkit.goto(f"{server.url}/healthz")
    url = f"{server.url}/r/{await server.new_room()}{path}"
    stage = await Stage(page).open(url)
    async for name in SCENES[path](stage, players):
        await webkit.evaluate(PASTE, *await page.evaluate(COPY))
        yield name
    for name, other in {} if path else {"home": "/", "rules": "/how-to-play", "lost": "/x"}.items():
        await webkit.goto(server.url + other)
        await webkit.evaluate("() => document.fonts.ready.then(() => null)")
        yield name
