"""Runs the page's own tests, which need no browser. `npm test` runs them alone."""

import subprocess
from pathlib import Path

import pytest

from tests.support.programs import program

FILES = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_in_node(file):
    loader = file.with_name("loader.js").as_uri()
    command = [program("node"), "--import", loader, "--test", file]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
