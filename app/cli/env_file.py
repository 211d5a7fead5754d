"""Reads an env file in the forms that editors and shells save one."""

import json
import logging
import re
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values

from app.cli.errors import CommandError

# An entry is one line, unless a value in quotes carries it over several.
_ENTRY = re.compile(r"""[^=#\n]*=[ \t]*(["'])(\\.|(?!\1)[^\\])*\1[^\n]*|\S[^\n]*""", re.DOTALL)
_HASH_IN_BARE_PASSWORD = re.compile(r"""PASSWORD\s*=(?!\s*['"])[^#]*\s#\S""", re.IGNORECASE)

# python-dotenv only logs an entry that it cannot read. Here that is an error with our own words.
logging.getLogger("dotenv").setLevel(logging.ERROR)


def read_env_file(path: Path) -> dict[str, str]:
    """Returns the file's SPOONS_* variables. A `$` is taken as it stands, and never expanded."""
    text, variables = _text_of(path), {}
    for entry in _ENTRY.finditer(text):
        read = dotenv_values(stream=StringIO(entry[0]), interpolate=False)
        name, value = next(iter(read.items()), ("", None))
        if fault := _fault_in(entry[0], name, value):
            # The line may hold a password, so it is never quoted.
            line = text.count("\n", 0, entry.start()) + 1
            raise CommandError(f"line {line} of {path} {fault}.")
        if _is_ours(name):
            variables[name.upper()] = value or ""
    return variables


def _text_of(path: Path) -> str:
    try:
        content = path.read_bytes()
    except OSError as error:
        from_notepad = Path(f"{path}.txt")
        cure = f"Did you mean {from_notepad}?" if from_notepad.exists() else "Check --env-file."
        raise CommandError(f"cannot read {path}: {error.strerror}. {cure}") from None
    text = content.decode(json.detect_encoding(content), "replace")
    # Joining two files leaves the second one's byte-order mark in the middle.
    return re.sub(r"\r\n?", "\n", text).replace("\ufeff", "")


def _fault_in(entry: str, name: str, value: str | None) -> str | None:
    # PowerShell's `>>` appends UTF-16 to a file in any encoding, which shows as zero bytes.
    if re.search("[\0\ufffd]", entry):
        return "is not UTF-8. Save the file as UTF-8"
    if not (entry.startswith("#") or re.fullmatch(r"[\w.-]+", name)):
        return "is not NAME=value, or has a quote that is not closed"
    if not _is_ours(name):
        return None
    if value is None:
        return "has a name and no value. Write NAME=value"
    if re.search(r"[\0-\x1f]", value.strip()):
        return "has a line break or a backslash in its quotes. Use 'single quotes', on one line"
    if _HASH_IN_BARE_PASSWORD.search(entry):
        return "has a # that would cut the password short. Put the password in 'single quotes'"
    return None


def _is_ours(name: str) -> bool:
    return name.upper().startswith("SPOONS_")
