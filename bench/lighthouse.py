"""Lighthouse's scores for a page, with its default of a slow phone on a slow network."""

import asyncio
import json
import os
import signal
from asyncio.subprocess import PIPE

from bench.tools import HERE
from tests.support.programs import program

WITHIN_S = 120


async def audit(url):
    """For each category: its score out of 100, and the audits that cost it points."""
    flags = "--headless --disable-gpu --no-proxy-server"
    if os.geteuid() == 0:
        flags += " --no-sandbox"  # Chromium refuses to start as root without it.
    lighthouse = await asyncio.create_subprocess_exec(
        HERE / "node_modules/.bin/lighthouse",
        url,
        "--only-categories=performance,accessibility",
        f"--chrome-flags={flags}",
        "--output=json",
        "--quiet",
        "--no-enable-error-reporting",
        env=os.environ | {"CHROME_PATH": program("chromium")},
        stdout=PIPE,
    )
    try:
        output, _ = await asyncio.wait_for(lighthouse.communicate(), WITHIN_S)
    finally:
        if lighthouse.returncode is None:
            lighthouse.send_signal(signal.SIGINT)  # On this alone it closes its Chromium.
            await lighthouse.wait()
    if lighthouse.returncode:
        raise RuntimeError(f"Lighthouse failed on {url}")
    found = json.loads(output)
    return {
        name: (round(category["score"] * 100), _faults(category, found["audits"]))
        for name, category in found["categories"].items()
    }


def _faults(category, audits):
    counted = [audits[each["id"]] for each in category["auditRefs"] if each["weight"]]
    return [f"{a['id']} {a.get('displayValue', '')}".strip() for a in counted if a["score"] != 1]
