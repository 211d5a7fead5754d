import re
from base64 import b64encode
from hashlib import sha256

import pytest

from app.web import assets
from app.web.locales import Locales


@pytest.mark.parametrize("path", ["/", "/how-to-play", "/r/{}", "/r/{}/tv", "/r/AAAAA", "/nope"])
async def test_a_page_runs_only_our_own_files_and_cannot_be_framed(http, code, path):
    page = await http.get(path.format(code))
    policy = dict(
        rule.split(" ", 1) for rule in page.headers["content-security-policy"].split("; ")
    )
    assert policy["default-src"] == "'self'"
    assert policy["frame-ancestors"] == policy["base-uri"] == policy["object-src"] == "'none'"
    assert policy["connect-src"] == "'self' ws://party.example wss://party.example"
    assert "unsafe" not in str(policy)
    assert page.headers["referrer-policy"] == "no-referrer"
    assert not {"set-cookie", "server"} & set(page.headers)
    for tag in ("script", "style"):
        (inline,) = re.findall(f"<{tag}>(.+?)</{tag}>", page.text, re.DOTALL)
        digest = b64encode(sha256(inline.encode()).digest()).decode()
        assert policy[f"{tag}-src"] == f"'self' 'sha256-{digest}'"
    markup = re.sub("<(script|style)>.+?</\\1>", "", page.text, flags=re.DOTALL)
    for script in re.findall("<script[^>]*>", markup):
        assert 'src="/static/' in script or 'type="application/json"' in script
    assert not re.search(r"<style|<[^>]*\s(style|on\w+)=", markup)


async def test_a_host_header_cannot_add_to_the_policy(http):
    page = await http.get("/", headers={"host": "x; script-src *"})
    assert "*" not in page.headers["content-security-policy"]


@pytest.mark.parametrize("path", ["/", "/api/rooms/{}", "/socket.io/?EIO=4&transport=polling"])
async def test_an_answer_is_neither_cached_nor_sniffed(http, code, path):
    headers = (await http.get(path.format(code))).headers
    assert (headers["cache-control"], headers["x-content-type-options"]) == ("no-store", "nosniff")


async def test_rooms_are_not_indexed_but_the_home_page_is(http, code):
    for path in ("/r/{}", "/R/{}", "/r/{}/tv", "/r/{}/qr.svg", "/api/rooms/{}"):
        assert "noindex" in (await http.get(path.format(code))).headers["x-robots-tag"]
    assert "x-robots-tag" not in (await http.get("/")).headers


async def test_a_file_is_immutable_only_under_the_hash_of_this_build(http, code):
    path = re.search(r"/static/\w+/dist/phone\.js", (await http.get(f"/r/{code}")).text)[0]
    current, stale = await http.get(path), await http.get("/static/older/dist/phone.js")
    assert "immutable" in current.headers["cache-control"]
    assert current.headers["content-type"].startswith("text/javascript")
    assert (stale.headers["cache-control"], stale.content) == ("no-store", current.content)


async def test_no_file_outside_static_is_served(http):
    assert (await http.get("/static/x/%2e%2e/pyproject.toml")).status_code == 404


async def test_the_sources_of_the_bundles_are_not_served(http):
    for name in ("js/core/boot.ts", "js/ui/base.css"):
        assert (assets.STATIC / name).is_file()
        assert (await http.get(f"/static/x/{name}")).status_code == 404


def test_a_change_to_any_file_changes_the_hash(tmp_path, monkeypatch):
    for folder in ("STATIC", "TEMPLATES"):
        (tmp_path / folder).mkdir()
        monkeypatch.setattr(assets, folder, tmp_path / folder)
    builds = {assets.Assets(Locales()).build, assets.Assets(Locales()).build}
    for name, text in [("STATIC/a.js", "1"), ("STATIC/a.js", "2"), ("TEMPLATES/a.html", "1")]:
        (tmp_path / name).write_text(text)
        builds.add(assets.Assets(Locales()).build)
    assert len(builds) == 4
