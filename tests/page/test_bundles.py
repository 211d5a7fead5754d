"""The bundles are fresh, and the checks on the page's code can fail."""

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
SOURCES = """
import { bundle } from "./scripts/bundle.js";
console.log((await bundle()).sources.join("\\n"));
"""


def node(*arguments, cwd=ROOT):
    return subprocess.run([program("node"), *arguments], cwd=cwd, capture_output=True, text=True)


@pytest.fixture
def copy(tmp_path):
    shutil.copytree(ROOT / "static", tmp_path / "static")
    for name in ("biome.json", ".gitignore", "package.json", "tsconfig.json"):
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
    stale = re.findall(r"\w+\.js", check.stderr)
    assert (check.returncode, "tv.js" in stale, "home.js" in stale) == (1, True, False)


def test_each_bundled_library_has_its_licence():
    sources = node("--input-type=module", "--eval", SOURCES).stdout
    libraries = set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", sources))
    assert libraries > {"preact", "socket.io-client", "@fontsource-variable/fredoka"}
    licences = (DIST / "LICENSES.txt").read_text("utf-8")
    assert set(re.findall(r"^==== (\S+)", licences, re.MULTILINE)) == libraries


def test_an_import_that_climbs_or_makes_a_cycle_is_refused(copy):
    plant(copy, "ui/people/list.tsx", 'import "../../phone/seat.ts";')
    plant(copy, "core/boot.ts", 'import "./language.ts";')
    biome = ROOT / "node_modules/@biomejs/biome/bin/biome"
    said = node(biome, "lint", "--reporter=github", "static/js", cwd=copy).stdout
    assert re.search(r"noRestrictedImports,file=\S*list\.tsx", said)
    assert re.search(r"noImportCycles,file=\S*boot\.ts", said)


def test_syntax_that_is_too_new_is_rewritten_or_refused(copy):
    def lowered(source):
        return node("--input-type=module", "--eval", LOWER, source)

    rewritten = lowered("class A { static { A.b = 1; } }")
    assert "b = 1" in rewritten.stdout and "static" not in rewritten.stdout
    assert "Top-level await" in lowered("await fetch('/');").stderr
    assert "lookbehind" in lowered("/(?<!a)b/.test(c);").stderr.lower()
    plant(copy, "inline/watchdog.ts", "for (var a of [1]) console.log(a);")
    assert "es5" in node(ROOT / "scripts/bundle.js", cwd=copy).stderr


@pytest.mark.full
def test_the_floor_is_held_in_typescript_in_tsx_and_in_the_libraries(copy):
    library = copy / "node_modules/modern/index.js"
    (copy / "node_modules").unlink()
    library.parent.mkdir(parents=True)
    for package in (ROOT / "node_modules").iterdir():
        (copy / "node_modules" / package.name).symlink_to(package)
    library.with_name("LICENSE").write_text("Anyone may use this.")
    library.with_name("package.json").write_text('{"name": "modern"}')
    library.write_text("structuredClone(1);")
    plant(copy, "core/boot.ts", 'import "modern"; export const f = (a: string[]) => a.at(-1);')
    plant(copy, "tv/side.tsx", "export const A = () => <p>{crypto.randomUUID()}</p>;")
    check = node(ROOT / "scripts/floor/check.js", cwd=copy)
    named = re.findall(r"([\w.]+):\d+", check.stdout)
    assert (check.returncode, set(named)) == (1, {"boot.ts", "side.tsx", "index.js"}), check
