import os
import re
from unittest.mock import patch

from app.config import Config
from tests.support.programs import ROOT
from tests.support.server import environment

PAGE = (ROOT / "docs/settings.md").read_text()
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


def test_every_link_between_the_pages_leads_to_a_file_and_a_heading():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name} links to {file}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
                anchors = [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
                assert anchor in anchors, f"{page.name} links to {file}#{anchor}"
