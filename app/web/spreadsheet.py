"""Writes a table so that any spreadsheet opens it rightly, and takes no text for a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from xlsxwriter import Workbook

# Where a comma is the decimal sign, a spreadsheet starts a new cell at each semicolon.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[=+\-@＝＋－＠])""")

# A sheet has a heading for each column, and rows.
Sheet = tuple[Mapping[str, str], Iterable[Mapping[str, object]]]


def as_xlsx(sheets: Mapping[str, Sheet]) -> bytes:
    """Each cell says whether it is text or a number, so no locale can take one for the other."""
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        bold, text = book.add_format({"bold": True}), book.add_format({"num_format": "@"})
        for title, (headings, rows) in sheets.items():
            sheet = book.add_worksheet(title)
            sheet.write_row(0, 0, headings.values(), bold)
            for y, row in enumerate(rows, 1):
                for x, value in enumerate(row[column] for column in headings):
                    if isinstance(value, int | float):
                        sheet.write_number(y, x, value)
                    elif value:
                        sheet.write_string(y, x, value, text)
            sheet.freeze_panes(1, 0)
            sheet.autofit()
    return file.getvalue()


def as_csv(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(columns)
    writer.writerows([_as_text(row[column]) for column in columns] for row in rows)
    # Without the mark at its start, Excel reads the file in the machine's own code page.
    return text.getvalue().encode("utf-8-sig")


def _as_text(value: object) -> object:
    return _FORMULA.sub(r"\1'", value) if isinstance(value, str) else value
