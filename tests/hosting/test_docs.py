import os
import re
from unittest.mock import patch

from app.config import Config
from tests.support.programs import ROOT
from tests.support.server import environment

PAGE = (ROOT / "docs/hosting.md").read_text()
ROWS = dict(re.findall(r"^\| `(SPOONS_\w+)` \| (.*?) \|", PAGE, re.MULTILINE))


def test_the_table_has_every_setting_and_no_other():
    assert sorted(ROWS) == sorted(f"SPOONS_{name.upper()}" for name in Config.model_fields)


def test_the_table_gives_the_defaults_that_the_code_has():
    with patch.dict(os.environ, environment(), clear=True):
        defaults = Config()
        os.environ.update({name: "" if v == "none" else v.strip("`") for name, v in ROWS.items()})
        assert Config() == defaults
    unset = {f"SPOONS_{name.upper()}" for name, value in defaults if value is None}
    assert {name for name, default in ROWS.items() if default == "none"} == unset
