"""A page whose socket leads to a real room inside the test, where the test says when time passes.

    room = stage.room(4, variant="pig").to_round(FOUR)  # rooms.py has the steps.
    await stage.show(room.host)                         # The page is that person's phone.
    room.people[1].do("feint")                          # It hears whatever they hear.
    await stage.settle()
    await stage.page.get_by_test_id("grab").tap()       # The room takes the tap, and answers it.
    assert (await stage.next_sent())[0] == "grab"

The room's clock moves only in `room.wait`, `stage.wait` and the room's steps. The room spaces out
`table`, `roster`, `overview` and `crowd`, so a change to those may need a wait before it is sent.
"""

import asyncio
import json
import re
from itertools import count, cycle

from app.room.tokens import hashed
from tests.browser.rooms import PlayedRoom
from tests.support.table import Guest
from tests.support.waiting import PATIENCE_S

# These come from the server round the room, so no state of a room can bring them about.
SERVERS_REFUSALS = ("rate_limited", "unavailable")
# A page that gets no `state` for 6 s gives its socket up, and a test may show it one much later.
WAITS_FOR_ITS_STATE = """{
  const later = setTimeout;
  window.setTimeout = (run, ms, ...rest) => (ms === 6000 ? 0 : later(run, ms, ...rest));
}"""
# An observer reports after a frame, and works on while a test has stopped the page's clock.
TWO_FRAMES = """async () => {
  const frame = () => new Promise((done) => {
    const observer = new IntersectionObserver(() => done(observer.disconnect()));
    observer.observe(document.documentElement);
  });
  await frame();
  await frame();
}"""


class PageConnection(Guest):
    """The page's own connection to a room."""

    def __init__(self, room, token, relay, links):
        super().__init__(room, token)
        self.links = links
        self._relay = relay

    def arrive(self):
        """A crowded room takes a moment to greet a new connection."""
        self.connect().room.wait(0 if self.state else 1000, until=lambda: self.state)

    def hear(self, event, data):
        super().hear(event, data)
        self._relay(event, data)


class Stage:
    """Speaks just enough Socket.IO to join a page to a room. It hears nothing before `show`."""

    def __init__(self, page):
        self.page = page
        self.viewer = None  # This is the page's `Guest`, with its latest `state` and `hand`.
        self.sent = asyncio.Queue()
        self.connected = asyncio.Event()
        self.reachable = True
        self.build = ""  # Each `state` is given this, which is the page's own until a test sets it.
        self._refusals = {}
        self._seeds = count(1)
        self._subscription = None
        self._held_from_page = self._held_from_room = None
        self._traffic = 0
        self._ponged = asyncio.Event()

    async def open(self, url):
        await self.page.route_web_socket(re.compile("/socket.io/"), self._accept)
        await self.page.add_init_script(WAITS_FOR_ITS_STATE)
        await self.page.goto(url)
        await self._ready()
        return self

    @classmethod
    async def share(cls, page, url, guests):
        """Opens a page that has a pane for each of these guests, and returns a stage for each."""
        stages = [cls(page) for _ in guests]
        turns = cycle(stages)  # The panes connect in order, and do so again after a reload.
        await page.route_web_socket(re.compile("/socket.io/"), lambda it: next(turns)._accept(it))
        await page.goto(url)
        for stage, guest in zip(stages, guests, strict=True):
            await stage._ready()
            await stage.show(guest)
        return stages

    def room(self, count=4, **options):
        """Makes a `PlayedRoom`. Each has the next seed, so no two of them share a deal's id."""
        return PlayedRoom(count, **{"seed": next(self._seeds)} | options)

    async def show(self, guest, links=()):
        """Connects the page with this guest's token, in place of the connection that it had.

        The guest may be in any room. The page is not reloaded, so it keeps what it has opened or
        chosen, and its subscription. The guest's own connection stays, so they are never away.
        `links` are the private links that the page comes in by.
        """
        self._disconnect()
        self.viewer = PageConnection(guest.room, guest.token, self._relay, [*map(hashed, links)])
        if self.connected.is_set():
            self.viewer.arrive()
            if self._subscription:
                self.viewer.send(self._subscription)
            await self.settle()

    async def wait(self, ms):
        """Lets this much time pass in the room, but not on the page, and settles."""
        self.viewer.room.wait(ms)
        await self.settle()

    async def settle(self):
        """Returns once the page has heard and drawn all that was sent, and has been answered."""
        before = None
        while before != self._traffic:
            before = self._traffic
            self._ponged.clear()
            self.socket.send("2")
            await asyncio.wait_for(self._ponged.wait(), PATIENCE_S)
            await self.page.evaluate(TWO_FRAMES)

    async def resize(self, width, height):
        """Gives the page this size, and returns once it has been drawn at it."""
        if (size := {"width": width, "height": height}) != self.page.viewport_size:
            await self.page.set_viewport_size(size)
            await self.page.evaluate(TWO_FRAMES)

    async def next_sent(self):
        """Returns the next `(event, fields)` that the page sent, which the room has by then."""
        return await asyncio.wait_for(self.sent.get(), PATIENCE_S)

    def hold_from_page(self):
        """Until `release`, what the page sends is recorded, but does not reach the room."""
        self._held_from_page = []

    def hold_from_room(self):
        """Until `release`, the room's messages and answers do not reach the page."""
        self._held_from_room = []

    async def release(self):
        """Delivers all that was held, in order, and settles."""
        to_page, to_room = self._held_from_room or [], self._held_from_page or []
        self._held_from_page = self._held_from_room = None
        for packet in to_page:
            self._send(packet)
        for event in to_room:
            self._apply(*event)
        await self.settle()

    def lose_what_was_held(self, answer=None):
        """Ends `hold_from_page`. The room never sees those events, though they may get `answer`."""
        lost, self._held_from_page = self._held_from_page, None
        for _, _, ack in lost:
            if ack and answer:
                self._send(f"43{ack}{json.dumps([answer])}")

    def refuse(self, event, code):
        """Refuses this event as a busy server would, before the room sees it. None ends that."""
        assert code is None or code in SERVERS_REFUSALS, "Let the room itself refuse it."
        self._refusals[event] = code

    async def drop(self):
        """Closes the connection, and refuses new ones until `reachable` is set again."""
        self.reachable = False
        self.connected.clear()
        self._disconnect()
        await self.socket.close()

    async def reload(self):
        """The page comes back as the same guest."""
        self.connected.clear()
        self._disconnect()
        await self.page.reload()
        await self._ready()
        await self.settle()

    async def _ready(self):
        await asyncio.wait_for(self.connected.wait(), PATIENCE_S)
        build = await self.page.evaluate("JSON.parse(boot.textContent).build")
        self.build = self.build or build

    def _accept(self, socket):
        self.socket = socket
        socket.on_message(self._hear)
        hello = {"sid": "s", "upgrades": [], "pingInterval": 600_000, "pingTimeout": 600_000}
        socket.send("0" + json.dumps(hello))

    def _hear(self, packet):
        if packet == "3":
            self._ponged.set()
        elif packet.startswith("40") and self.reachable:
            self._connect()
        elif packet.startswith("40"):
            self.socket.send('44{"message":"unavailable"}')
        elif event := re.fullmatch(r"42(\d*)(.*)", packet):
            ack, text = event.groups()
            name, fields = json.loads(text)
            self.sent.put_nowait((name, fields))
            if self._held_from_page is None:
                self._apply(name, text, ack)
            else:
                self._held_from_page.append((name, text, ack))

    def _connect(self):
        """As on a real server, a new connection has nothing of the last one's but its token."""
        self._disconnect()
        self._subscription = None
        for held in (self._held_from_page, self._held_from_room):
            if held:
                held.clear()
        self.socket.send('40{"sid":"s"}')
        self.connected.set()
        if self.viewer:
            last = self.viewer
            self.viewer = PageConnection(last.room, last.token, self._relay, last.links)
            self.viewer.arrive()

    def _disconnect(self):
        if self.viewer and self.viewer.is_connected:
            self.viewer.drop()

    def _apply(self, name, text, ack):
        if not (self.viewer and self.viewer.is_connected):
            refusal = "unavailable"
        elif refusal := self._refusals.get(name):
            if name == "pass":
                self.viewer.resend_hand()
        else:
            refusal = self.viewer.send(text)
        if name in ("subscribe", "unsubscribe") and not refusal:
            self._subscription = text if name == "subscribe" else None
        answer = {"ok": False, "error": refusal} if refusal else {"ok": True}
        if ack:
            self._send(f"43{ack}{json.dumps([answer])}")

    def _relay(self, event, data):
        message = {**data, "build": self.build} if event == "state" else data
        self._send("42" + json.dumps([event, message]))

    def _send(self, packet):
        if self._held_from_room is None:
            self._traffic += 1
            self.socket.send(packet)
        else:
            self._held_from_room.append(packet)
