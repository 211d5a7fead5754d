"""Writes a table so that any spreadsheet opens it rightly, and takes no text for a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

# Where a comma is the decimal sign, a spreadsheet starts a new cell at each semicolon.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[=+\-@＝＋－＠])""")


def as_csv(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(columns)
    writer.writerows([_as_text(row[column]) for column in columns] for row in rows)
    # Without the mark at its start, Excel reads the file in the machine's own code page.
    return text.getvalue().encode("utf-8-sig")


def _as_text(value: object) -> object:
    return _FORMULA.sub(r"\1'", value) if isinstance(value, str) else value
