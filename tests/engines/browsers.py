"""Real WebKit and Firefox, driven by Selenium, each on a virtual screen of its own."""

import asyncio
import os
import subprocess
from contextlib import ExitStack, asynccontextmanager, contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

from tests.browser.pages import HOME_NETWORK_NAME
from tests.support.programs import program
from tests.support.waiting import until

# Without this, WebKit's own toolbar keeps its window wider than a phone.
NARROW_WINDOWS = "* { min-width: 0; padding: 0; margin: 0; }"
FIREFOX_PREFERENCES = {
    # Every name leads to loopback, so none of Firefox's own traffic leaves this machine.
    "network.dns.forceResolve": "127.0.0.1",
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "dom.security.https_first": False,
    "services.settings.server": "data:,",
}
# WebKit's driver cannot read the console, so the page listens for itself once it has loaded. By
# then the watchdog has noted any script that failed, and breaches of the policy are in a buffer.
LISTEN = """() => {
  window.errors = document.querySelector("#stuck.failed") ? ["A script failed to start."] : [];
  console.error = (...words) => errors.push(words.join(" "));
  addEventListener("error", (e) => errors.push(e.message ?? `Lost: ${e.target.outerHTML}`), true);
  addEventListener("unhandledrejection", (e) => errors.push(String(e.reason)));
  const note = (reports) => errors.push(...reports.map((report) => JSON.stringify(report.body)));
  new ReportingObserver(note, { types: ["csp-violation"], buffered: true }).observe();
}"""
CENTRE = """(selector) => {
  const element = document.querySelector(selector);
  if (!element || element.disabled) return null;
  element.scrollIntoView({ block: "center" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const centre = [x + width / 2, y + height / 2];
  return element.contains(document.elementFromPoint(...centre)) && centre;
}"""


class Browser:
    """One window. Selenium blocks, so each call runs on a thread while the test's phones play."""

    async def goto(self, url):
        await asyncio.to_thread(self.driver.get, url)

    async def forget(self):
        """Leaves the page that is open, and drops all that its site has stored."""
        await self.evaluate("() => location.host && [localStorage.clear(), sessionStorage.clear()]")
        await asyncio.to_thread(self.driver.get, "about:blank")
        await self.take_errors()

    async def back(self):
        await asyncio.to_thread(self.driver.back)

    async def evaluate(self, function, *arguments):
        script = f"const run = {function}\nreturn run(...arguments)"
        return await asyncio.to_thread(self.driver.execute_script, script, *arguments)

    async def count(self, selector):
        return await self.evaluate("(s) => document.querySelectorAll(s).length", selector)

    async def tap(self, selector):
        """Waits until the element can be reached, and taps its centre."""
        await self.tap_at(*await until(lambda: self.evaluate(CENTRE, selector)))

    async def tap_at(self, x, y):
        actions = ActionBuilder(self.driver, PointerInput(self.pointer, "finger"), duration=0)
        actions.pointer_action.move_to_location(x, y).pointer_down().pointer_up()
        await asyncio.to_thread(actions.perform)

    async def type(self, selector, text):
        field = await asyncio.to_thread(self.driver.find_element, "css selector", selector)
        await asyncio.to_thread(field.send_keys, text)

    async def screenshot(self):
        return Image.open(BytesIO(await asyncio.to_thread(self.driver.get_screenshot_as_png)))


class WebKit(Browser):
    pointer = "mouse"
    # This is loopback, but unlike 127.0.0.1 WebKit does not count it as secure.
    plain_host = "[::ffff:7f00:1]"

    def __init__(self, home, environment):
        styles = home / ".config/gtk-3.0/gtk.css"
        styles.parent.mkdir(parents=True)
        styles.write_text(NARROW_WINDOWS)
        options = webdriver.WebKitGTKOptions()
        options.binary_location = program("MiniBrowser")
        options.add_argument("--automation")
        service = webdriver.WebKitGTKService(
            program("WebKitWebDriver"),
            log_output=str(home / "driver.log"),
            env=environment | {"WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"},
        )
        self.driver = webdriver.WebKitGTK(options=options, service=service)

    async def goto(self, url):
        await super().goto(url)
        await self.evaluate(LISTEN)

    async def take_errors(self):
        """Those of the page that is open, since they were last taken."""
        return await self.evaluate("() => window.errors?.splice(0) ?? []")

    async def resize(self, width, height):
        """Sizes the page. The window is larger, by its toolbar."""

        async def fits():
            window = self.driver.get_window_rect()
            inside = await self.evaluate("() => [innerWidth, innerHeight]")
            bar = window["height"] - inside[1]
            if inside != [width, height]:
                self.driver.set_window_size(width, height + (bar if 0 <= bar < 100 else 0))
            return inside == [width, height]

        await until(fits)


class Firefox(Browser):
    pointer = "touch"
    plain_host = HOME_NETWORK_NAME

    def __init__(self, home, environment):
        options = webdriver.FirefoxOptions()
        options.binary_location = program("firefox")
        options.enable_bidi = True
        for name, value in FIREFOX_PREFERENCES.items():
            options.set_preference(name, value)
        service = webdriver.FirefoxService(
            program("geckodriver"),
            log_output=str(home / "driver.log"),
            env=environment | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"},
        )
        self.driver = webdriver.Firefox(options=options, service=service)
        self._errors = []
        self.driver.script.add_javascript_error_handler(lambda e: self._errors.append(e.text))
        self.driver.script.add_console_message_handler(
            lambda entry: entry.level == "error" and self._errors.append(entry.text)
        )

    async def take_errors(self):
        taken, self._errors = self._errors, []
        return taken

    async def resize(self, width, height):
        self.driver.browsing_context.set_viewport(
            context=self.driver.current_window_handle, viewport={"width": width, "height": height}
        )


@contextmanager
def virtual_screen():
    """Yields the name of a new X display."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "2000x1300x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@asynccontextmanager
async def launch(engine):
    """`async with launch(WebKit) as browser` starts one that remembers nothing."""
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    with ExitStack() as stack:
        home = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": home,
            "LANG": "C.UTF-8",
            "DISPLAY": stack.enter_context(virtual_screen()),
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "LIBGL_ALWAYS_SOFTWARE": "1",
        }
        browser = await asyncio.to_thread(engine, Path(home), environment)
        stack.callback(browser.driver.quit)
        yield browser
