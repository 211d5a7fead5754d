"""The check that holds the pages to the oldest browsers: it must see faults, and only faults."""

import subprocess

import pytest

from tests.support.programs import ROOT, program

pytestmark = pytest.mark.full

# Each is a file's kind, its text, and some words of the complaint.
TOO_NEW = [
    ("js", "[1, 2].at(-1);", "Array.at is not in Chrome 85"),
    ("js", "'ab'.at(-1);", "String.at"),
    ("js", "export const last = (untyped) => untyped.findLast(Boolean);", "findLast"),
    ("js", "Object.hasOwn({}, 'a');", "Object.hasOwn"),
    ("js", "const { groupBy } = Object;", "Object.groupBy"),
    ("js", "new Map().keys().toArray();", "Iterator.toArray"),
    ("js", "structuredClone({});", "structuredClone"),
    ("js", "window.requestIdleCallback(() => {});", "requestIdleCallback is not in Safari on iOS"),
    ("js", "new Intl.Segmenter();", "Intl.Segmenter"),
    ("js", "new Intl.NumberFormat('en', { roundingMode: 'floor' });", "roundingMode"),
    ("js", "AbortSignal.timeout(5);", "AbortSignal.timeout"),
    ("js", "crypto.randomUUID();", "randomUUID"),
    ("js", "document.querySelector('dialog')?.showModal();", "showModal"),
    ("js", "document.body.replaceChildren();", "Element.replaceChildren"),
    ("js", "document.forms[0].requestSubmit();", "requestSubmit"),
    ("js", "document.body.addEventListener('click', f, { signal });", "options_signal"),
    ("css", "a { inset: 0 }", "properties.inset"),
    ("css", "a { user-select: none }", "user-select is not in Safari on iOS"),
    ("css", "a { overflow: clip }", "overflow.clip"),
    ("css", "a { height: 100dvh }", "units_dynamic"),
    ("css", "a { --tall: 1px; --tall: 100dvh }", "units_dynamic"),
    ("css", "a { top: 0; top: calc(1dvh + var(--b)) }", "units_dynamic"),
    ("css", "a { color: color-mix(in srgb, red, blue) }", "color-mix"),
    ("css", "a { content: 'a' / '' }", "alt_text"),
    ("css", "a { text-decoration: underline #fff }", "includes_color"),
    ("css", "a:has(b) { top: 0 }", "selectors.has"),
    ("css", ":is(a, b) { top: 0 }", "selectors.is"),
    ("css", "a:not(.b, .c) { top: 0 }", "selector_list"),
    ("css", "a { & b { top: 0 } }", "nesting"),
    ("css", "@layer base { a { top: 0 } }", "at-rules.layer"),
    ("css", "@media (width > 5px) { a { top: 0 } }", "range_syntax"),
]
SAFE = [
    ("js", "let a; a ??= 'b'.replaceAll('b', 'c'); export class D { e = a?.length; }"),
    (
        "js",
        "const own = { at() {} }; own.at(); const structuredClone = () => 1; structuredClone();",
    ),
    ("js", "navigator.wakeLock?.request('screen');"),
    ("js", "const d = document.createElement('dialog'); if (d.showModal) d.showModal();"),
    ("js", "if ('Segmenter' in Intl) new Intl.Segmenter().segment('a');"),
    ("js", "if (typeof structuredClone === 'function') structuredClone({});"),
    ("css", "a { height: 100vh; height: 100dvh }"),
    ("css", "a { -webkit-user-select: none; user-select: none }"),
    ("css", "@supports selector(:has(b)) { a:has(b) { top: 0 } }"),
]


@pytest.fixture(scope="module")
def complaints(tmp_path_factory):
    """The checker's words for each sample's text. It takes seconds to start, so it runs once."""
    folder = tmp_path_factory.mktemp("samples")
    files = {text: folder / f"{i}.{kind}" for i, (kind, text, *_) in enumerate(TOO_NEW + SAFE)}
    for text, file in files.items():
        file.write_text(text + ("\nexport {};" if file.suffix == ".js" else ""))
    command = [program("node"), "scripts/floor/check.js", folder]
    check = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (check.returncode, check.stderr) == (1, "")
    lines = check.stdout.splitlines()
    return {
        text: "\n".join(line for line in lines if line.startswith(f"{file}:"))
        for text, file in files.items()
    }


def test_what_is_too_new_is_named(complaints):
    assert {text: complaints[text] for _, text, why in TOO_NEW if why not in complaints[text]} == {}


def test_what_is_old_enough_or_has_a_fallback_passes(complaints):
    assert {text: complaints[text] for _, text in SAFE if complaints[text]} == {}
