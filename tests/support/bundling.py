"""Lets a test or a tool use parts of the pages that no entry point lets out."""

import subprocess

from tests.support.programs import ROOT, program

_BUILD = """
const stdin = { contents: require("fs").readFileSync(0, "utf8"), resolveDir: "static/js" };
const options = { stdin, bundle: true, loader: { ".css": "empty" }, write: false };
process.stdout.write(require("esbuild").buildSync(options).outputFiles[0].text);
"""


def bundled(source):
    """Returns a script that runs `source`, whose imports are written as if from static/js."""
    command = [program("node"), "--eval", _BUILD]
    return subprocess.check_output(command, input=source, cwd=ROOT, encoding="utf-8")
