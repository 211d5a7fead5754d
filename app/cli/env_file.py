"""Reads an env file, and refuses a line of ours that would not mean what its writer meant."""

import logging
import os
import re
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values

from app.cli.errors import CommandError

_NOT_UTF_8 = "is not UTF-8. Open it in an editor, and save it with the encoding UTF-8"
# Compose and other programs share the file, and their lines may take any form.
_OURS = re.compile(r"[^#=]*spoon|[^#]*SPOONS_\w+=", re.IGNORECASE)
# python-dotenv would misread a line that matches one of these.
_FAULTS = {
    r"=[^#]*SPOONS_\w+=": "has two settings. Give each a line of its own",
    r"(?i)PASSWORD\s*=(?!\s*['\"])[^#]*\s#\S": "has a # that cuts the password short. Quote it",
    r'=\s*"[^"]*\\[abfnrtv]': "has a backslash in double quotes. Use 'single quotes'",
}

# python-dotenv only logs a line that it cannot read. Here that is an error with our own words.
logging.getLogger("dotenv").setLevel(logging.ERROR)


def unasked_env_files() -> list[Path]:
    """Notepad adds .txt to a name, and a folder named .env is a virtual environment."""
    # Unlike Path.is_dir, this does not raise for a link into a folder that is closed.
    names = [name for name in (".env.txt", ".env") if not os.path.isdir(name)]  # noqa: PTH112
    return [Path(name) for name in names if os.path.lexists(name)]


def read_env_file(path: Path) -> dict[str, str]:
    """Each line is read alone, so that another program's open quote cannot swallow one of ours."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        cure = "Make it readable, or name another file with --env-file"
        raise CommandError(f"cannot read {path}: {error.strerror}. {cure}.") from None
    except UnicodeDecodeError:
        raise CommandError(f"{path} {_NOT_UTF_8}.") from None
    if "\0" in text:  # PowerShell's `>>` appends UTF-16, which can pass for UTF-8 with zeros in it.
        raise CommandError(f"{path} {_NOT_UTF_8}.")
    variables: dict[str, str] = {}
    for number, line in enumerate(text.split("\n"), start=1):
        read = dotenv_values(stream=StringIO(line), interpolate=False)
        if _OURS.match(line):
            faults = [fault for form, fault in _FAULTS.items() if re.search(form, line)]
            if not read or None in read.values() or ":" in "".join(read):
                faults.append("is not NAME=value, or has a quote that is not closed")
            if faults:  # The line may hold a password, so it is never quoted.
                raise CommandError(f"line {number} of {path} {faults[0]}.")
        variables |= {name.upper(): value for name, value in read.items() if value}
    return variables
