"""Draws static/img from the art in static/js/ui/art. Run it after changing a drawing.

.venv/bin/python scripts/draw_images.py
"""

import io
import re
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tests.support.bundling import bundled
from tests.support.programs import program

STATIC = Path(__file__).resolve().parent.parent / "static"
IMG = STATIC / "img"
GROUND = "#093534"

FONT = "/dist/fredoka-latin-wght-normal.woff2"
SHAPES = """
import { h, render } from "preact";
import * as pig from "./ui/art/pig.ts";
import * as things from "./ui/art/things.ts";
window.shapesOf = ([module, name, props]) => {
  const box = document.createElement("div");
  render(h({ pig, things }[module][name], props), box);
  return box.firstElementChild.innerHTML;
};
"""


def svg(width: int, height: int, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'stroke-linecap="round" stroke-linejoin="round">{body}</svg>\n'
    )


def place(shapes: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{shapes}</g>'


def draw(page: Page, module: str, name: str, **props: object) -> str:
    return re.sub("></path>", "/>", page.evaluate("(it) => shapesOf(it)", [module, name, props]))


def save_png(page: Page, name: str, width: int, height: int, drawing: str) -> None:
    page.set_viewport_size({"width": width, "height": height})
    page.set_content(
        f"<style>@font-face{{font-family:Fredoka;src:url({FONT});font-weight:300 700}}"
        f"body{{margin:0;font-family:Fredoka}}svg{{display:block}}</style>{drawing}"
    )
    page.evaluate("document.fonts.load('700 1em Fredoka')")
    image = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    image.quantize(255, dither=Image.Dither.NONE).save(IMG / name, optimize=True)


def preview(page: Page, logo: str) -> str:
    """It has no words but the name, since one picture serves every language."""
    guests = "".join(
        place(draw(page, "pig", "Pig", pig=pig, face=face), 62 + 184 * i, 452, 1.55)
        for i, (pig, face) in enumerate(
            [(1, "happy"), (5, "tongue"), (3, "happy"), (4, "nose"), (11, "happy"), (2, "sad")]
        )
    )
    return svg(
        1200,
        630,
        f'<rect width="1200" height="630" fill="{GROUND}"/>'
        '<ellipse cx="600" cy="760" rx="900" ry="290" fill="#16706a" stroke="#c98f55" '
        f'stroke-width="18"/>{place(logo, 50, 80, 2.5)}{guests}'
        '<text x="555" y="280" font-size="178" font-weight="700" fill="#fff8ea">Spoons</text>',
    )


def main() -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=program("chromium")).new_page()
        page.route(
            "http://localhost/*/**",
            lambda route: route.fulfill(path=STATIC / route.request.url.split("/", 3)[3]),
        )
        page.route("http://localhost/", lambda route: route.fulfill(content_type="text/html"))
        page.goto("http://localhost/")
        page.evaluate(bundled(SHAPES))

        pig, spoon = draw(page, "pig", "Pig", pig=0), draw(page, "things", "Spoon")
        logo = (
            place(spoon, 38, 56, 1.45, -26)
            + place(spoon, 152, 56, 1.45, 26)
            + place(pig, 42, 6, 1.06)
        )
        (IMG / "logo.svg").write_text(svg(190, 112, logo))
        (IMG / "icon.svg").write_text(svg(100, 100, pig))

        # The pig keeps to the middle, which survives whatever shape a launcher cuts it to.
        cloth = '<rect width="100" height="100" fill="#16706a"/>'
        icon = svg(100, 100, cloth + place(pig, 15, 13, 0.7))
        for size in (180, 192, 512):
            save_png(page, f"icon-{size}.png", size, size, icon)
        save_png(page, "preview.png", 1200, 630, preview(page, logo))


if __name__ == "__main__":
    main()
