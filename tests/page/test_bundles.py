"""The bundles are fresh, and the checks on the page's code can fail."""

import json
import re
import shutil
import subprocess

import pytest

from tests.support.programs import ROOT, program

DIST = ROOT / "static/dist"
LOWER = """
import { transformSync } from "esbuild";
import { SYNTAX } from "./scripts/floor/versions.js";
console.log(transformSync(process.argv[1], SYNTAX).code);
"""


def node(*arguments, cwd=ROOT):
    return subprocess.run([program("node"), *arguments], cwd=cwd, capture_output=True, text=True)


@pytest.fixture
def copy(tmp_path):
    shutil.copytree(ROOT / "static", tmp_path / "static")
    for name in ("biome.json", ".gitignore"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    return tmp_path


def plant(folder, name, line):
    file = folder / "static/js" / name
    file.write_text(f"{line}\n{file.read_text('utf-8')}", "utf-8")


def test_the_bundles_are_fresh():
    check = node("scripts/bundle.js", "--check")
    assert check.returncode == 0, check.stderr


def test_a_stale_bundle_is_named(copy):
    plant(copy, "tv/side.tsx", "console.log('new');")
    check = node(ROOT / "scripts/bundle.js", "--check", cwd=copy)
    stale = check.stderr.replace(",", "").split()
    assert (check.returncode, "tv.js" in stale, "home.css" in stale) == (1, True, False)


def test_each_source_in_a_map_is_there_and_each_library_has_its_licence():
    sources = json.loads((DIST / "phone.js.map").read_text("utf-8"))["sources"]
    assert [source for source in sources if not (DIST / source).is_file()] == []
    licences = (DIST / "LICENSES.txt").read_text("utf-8")
    libraries = {it.split("node_modules/")[1].split("/")[0] for it in sources if "node_m" in it}
    assert "preact" in libraries
    for library in [*libraries, "@fontsource-variable/fredoka"]:
        assert f"==== {library}" in licences


def test_an_import_that_climbs_or_makes_a_cycle_is_refused(copy):
    plant(copy, "ui/people/list.tsx", 'import "../../phone/seat.ts";')
    plant(copy, "core/boot.ts", 'import "./i18n.js";')
    biome = ROOT / "node_modules/@biomejs/biome/bin/biome"
    said = node(biome, "lint", "--reporter=github", "static/js", cwd=copy).stdout
    assert re.search(r"noRestrictedImports,file=\S*list\.js", said)
    assert re.search(r"noImportCycles,file=\S*boot\.js", said)


def test_syntax_that_is_too_new_is_rewritten_or_refused(copy):
    def lowered(source):
        return node("--input-type=module", "--eval", LOWER, source)

    rewritten = lowered("class A { static { A.b = 1; } }")
    assert "b = 1" in rewritten.stdout and "static" not in rewritten.stdout
    assert "Top-level await" in lowered("await fetch('/');").stderr
    assert "lookbehind" in lowered("/(?<!a)b/.test(c);").stderr.lower()
    plant(copy, "watchdog.js", "const a = 1;")
    assert "es5" in node(ROOT / "scripts/bundle.js", cwd=copy).stderr
