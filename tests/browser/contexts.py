"""Lends browser contexts to one test after another.

A context that has a page's scripts in its cache loads that page for much less CPU than a new one.
"""

from collections import defaultdict
from contextlib import asynccontextmanager
from urllib.parse import urljoin


class Contexts:
    def __init__(self, browser):
        self._browser = browser
        self._idle = defaultdict(list)
        self._sites = defaultdict(set)

    @asynccontextmanager
    async def fresh_page(self, **options):
        """Yields a page whose context nobody has used, or will."""
        async with await self._browser.new_context(**options) as context:
            yield await context.new_page()

    @asynccontextmanager
    async def page(self, **options):
        """Yields a page whose context keeps its cache from earlier tests, and nothing else."""
        idle = self._idle[repr(sorted(options.items()))]
        context = idle.pop() if idle else await self._new_context(options)
        page = await context.new_page()
        await self._forget(page)
        yield page
        for each in context.pages:
            await each.close()
        idle.append(context)

    async def _new_context(self, options):
        context = await self._browser.new_context(**options)

        def note(frame):
            if frame.url.startswith("http"):
                self._sites[context].add(urljoin(frame.url, "/"))

        context.on("page", lambda page: page.on("framenavigated", note))
        return context

    async def _forget(self, page):
        await page.context.clear_cookies()
        session = await page.context.new_cdp_session(page)
        for site in self._sites.pop(page.context, ()):
            await session.send(
                "Storage.clearDataForOrigin", {"origin": site, "storageTypes": "local_storage"}
            )
        await session.detach()
