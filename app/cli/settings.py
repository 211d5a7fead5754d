"""Loads the settings from the environment and env files, and refuses any that would mislead."""

import logging
import os
import re
from difflib import get_close_matches
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values
from pydantic import ValidationError

from app.cli.errors import CommandError
from app.config import SERVICE_LINK, Config

_SETTINGS = [name.upper() for name in Config.model_fields]
# The compose files, Caddy and the Dockerfile have these SPOONS_* variables of their own.
_KNOWN = [*_SETTINGS, "DOMAIN", "PUBLISH", "CDN_NETWORKS", "IPV6", "UPSTREAM", "IMAGE_VOLUME"]
_OPTIONS = {"HOST": "--host", "PORT": "--port"}
# Kubernetes and Docker describe a service named spoons, or spoons-something, in such variables.
_ABOUT_A_SERVICE = re.compile(r"_(SERVICE_(HOST|PORT)|PORT_\d+_(TCP|UDP|SCTP))")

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


def load_config(env_file: Path | None = None) -> Config:
    """A variable that is set in the environment wins over the same one in a file."""
    variables: dict[str, str] = {}
    for path in [env_file] if env_file else _unasked_env_files():
        variables |= _read_env_file(path)
    variables |= {name.upper(): value for name, value in os.environ.items() if value}
    # PostgreSQL's driver looks for variables such as PGSSLMODE in the environment alone.
    os.environ.update({name: value for name, value in variables.items() if name.startswith("PG")})
    for variable, value in variables.items():
        if not (_ABOUT_A_SERVICE.search(variable) or SERVICE_LINK.match(value)):
            _refuse_if_misspelt(variable)
    given = {name.lower(): variables.get(f"SPOONS_{name}") for name in _SETTINGS}
    try:
        return Config.model_validate({name: value for name, value in given.items() if value})
    except ValidationError as invalid:
        error = invalid.errors()[0]
        reason = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise CommandError(f"SPOONS_{str(error['loc'][0]).upper()} is wrong: {reason}.") from None


def _unasked_env_files() -> list[Path]:
    """Notepad adds .txt to a name, and a folder named .env is a virtual environment."""
    # Unlike Path.is_dir, this does not raise for a link into a folder that is closed.
    names = [name for name in (".env.txt", ".env") if not os.path.isdir(name)]  # noqa: PTH112
    return [Path(name) for name in names if os.path.lexists(name)]


def _read_env_file(path: Path) -> dict[str, str]:
    """Each line is read alone, so that another program's open quote cannot swallow one of ours."""
    try:
        # PowerShell's `>>` appends UTF-16, which can pass for UTF-8 with zeros in it.
        if "\0" in (text := path.read_text(encoding="utf-8-sig")):
            raise UnicodeError
    except OSError as error:
        cure = "Make it readable, or name another file with --env-file"
        raise CommandError(f"cannot read {path}: {error.strerror}. {cure}.") from None
    except UnicodeError:
        cure = "Open it in an editor, and save it with the encoding UTF-8"
        raise CommandError(f"{path} is not UTF-8. {cure}.") from None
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


def _refuse_if_misspelt(variable: str) -> None:
    """It is taken for ours if it starts with SPOONS_, or if both its halves are nearly ours."""
    prefix, name = re.findall(r"(SPOONS?|[A-Z]+|$)[\W_]*(.*)", variable)[0]
    if variable == f"SPOONS_{name}" and name in _KNOWN:
        return
    meant = get_close_matches(name, _KNOWN, n=1)
    if variable.startswith("SPOONS_") or (meant and get_close_matches(prefix, ["SPOONS"], 1, 0.8)):
        cure = f"Did you mean SPOONS_{meant[0]}?" if meant else "Remove it: see docs/settings.md."
        if name in _OPTIONS:
            cure = f"Remove it, and use {_OPTIONS[name]}."
        raise CommandError(f"{variable!r} is not a setting. {cure}")


def refuse_several_workers(asked: int) -> None:
    if asked != 1 or os.environ.get("WEB_CONCURRENCY", "") not in ("", "1"):
        option = "--workers" if asked != 1 else "WEB_CONCURRENCY"
        raise CommandError(
            "workers that share a port would split a table's phones between them. "
            f"Set {option} to 1, and see docs/cluster.md for how to run several processes."
        )
