"""Arrives at each screen once, and then looks at it in every language, at every size and way.

A check takes a page and returns its faults. A failure lists every one that the walk found, as
`lobby, de, 320x568, layout_faults: overlap: ...`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from playwright.async_api import expect

from tests.browser.pages import layout_faults, widen_the_widest_letter
from tests.browser.rooms import PlayedRoom
from tests.browser.stage import TWO_FRAMES

TURN_SIDEWAYS = "document.documentElement.classList.add('landscape', 'sideways')"
# Most screens have no picker, but one that has left the page still changes its language.
KEEP_THE_PICKER = "() => void (window.picker = document.querySelector('select.language'))"
PICK = """(language) => new Promise((done) => {
  new MutationObserver((_, observer) => done(observer.disconnect()))
    .observe(document.documentElement, { attributeFilter: ["lang"] });
  picker.value = language;
  picker.dispatchEvent(new Event("change"));
})"""
# Chrome's translator puts a <font> in the place of every text node. Whatever a script then does
# with the old node, or with the <font> as if it were that node, never reaches the screen.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  const [stale, fonts] = [new Set(), new Map()];
  const uses = ["data", "nodeValue", "textContent", "parentNode", "parentElement", "nextSibling",
    "remove", "replaceWith", "before", "after"];
  for (const text of texts.filter((it) => it.data.trim() && !it.parentNode.closest("font"))) {
    const words = text.data;
    const font = Object.assign(document.createElement("font"), { textContent: words });
    text.replaceWith(font);
    fonts.set(font, text);
    const note = () => void (font.isConnected && stale.add(words));
    const watch = (node, use) => Object.defineProperty(node, use, {
      configurable: true,
      get: () => (note(), Reflect.get(Object.getPrototypeOf(node), use, node)),
      set: (value) => (note(), Reflect.set(Object.getPrototypeOf(node), use, value, node)),
    });
    for (const use of uses) watch(text, use);
    for (const use of ["data", "nodeValue"]) watch(font, use);
  }
  window.untranslate = () => {
    for (const [font, text] of fonts) {
      for (const use of uses) delete text[use];
      font.replaceWith(text);
    }
    return [...stale].map((words) => `stale: "${words}"`);
  };
}"""


@dataclass
class View:
    """These checks are made at each of `sizes`, or with none at the size that the page has."""

    language: str
    sizes: Sequence[tuple[int, int]] = ()
    checks: Sequence[Callable] = (layout_faults,)
    on: Callable[[str], bool] = lambda screen: True
    large_text: bool = False


async def walk(stage, screens, views):
    """Checks each screen that `screens` puts on the stage, and returns their names.

    The page goes from one screen to the next as a browser has translated it.
    """
    page, seen, faults = stage.page, [], []
    await widen_the_widest_letter(page)
    if len({view.language for view in views}) > 1:
        await stage.show(PlayedRoom().guest())
        await page.evaluate(KEEP_THE_PICKER)
    async for screen in screens:
        stale = await page.evaluate("window.untranslate?.() ?? []")
        faults += [f"{screen}, translated at {seen[-1]}: {fault}" for fault in stale]
        for view in views:
            if view.on(screen):
                # Going back and forth saves a resize, and a view with no size sees both extremes.
                found = await look(stage, view, backwards=len(seen) % 2)
                faults += [f"{screen}, {fault}" for fault in found]
        await page.evaluate(TRANSLATE)
        seen.append(screen)
    assert not faults, "\n".join(["", *faults])
    return seen


async def look(stage, view, backwards=False):
    """Returns the faults of the screen that is on the page."""
    page, faults = stage.page, []
    await _speak(page, view.language)
    if view.large_text:
        settings = await page.context.new_cdp_session(page)
        await settings.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
        await expect(page.locator("body")).to_have_css("font-size", "32px")
        await page.evaluate(TWO_FRAMES)
    for width, height in view.sizes[:: -1 if backwards else 1] or [page.viewport_size.values()]:
        await stage.resize(width, height)
        if height < width < 560:
            # A boxed pane turns sideways at a width where a whole window does not yet.
            await page.evaluate(TURN_SIDEWAYS)
            await page.evaluate(TWO_FRAMES)
        where = f"{view.language}, {width}x{height}{' with large text' * view.large_text}"
        for check in view.checks:
            faults += [f"{where}, {check.__name__}: {fault}" for fault in await check(page)]
    if view.large_text:
        await settings.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
        await settings.detach()
    return faults


async def _speak(page, language):
    now, has_picker = await page.evaluate("[document.documentElement.lang, !!window.picker]")
    if now == language:
        return
    if has_picker:
        await page.evaluate(PICK, language)
        await page.evaluate(TWO_FRAMES)
    else:
        # A page that the server wrote is fetched again.
        await page.goto(page.url.replace(f"lang={now}", f"lang={language}"))
    assert await page.evaluate("document.documentElement.lang") == language
