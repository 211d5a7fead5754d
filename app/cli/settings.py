"""Loads the settings, and refuses any that were given but would have no effect."""

import os
import re
from difflib import get_close_matches
from pathlib import Path

from pydantic import ValidationError

from app.cli.env_file import read_env_file, unasked_env_files
from app.cli.errors import CommandError
from app.config import SERVICE_LINK, Config

_SETTINGS = [name.upper() for name in Config.model_fields]
# The compose files, Caddy and the Dockerfile have these SPOONS_* variables of their own.
_KNOWN = [*_SETTINGS, "DOMAIN", "PUBLISH", "CDN_NETWORKS", "IPV6", "UPSTREAM", "IMAGE_VOLUME"]
_OPTIONS = {"HOST": "--host", "PORT": "--port"}
# Kubernetes and Docker describe a service named spoons, or spoons-something, in such variables.
_ABOUT_A_SERVICE = re.compile(r"_(SERVICE_(HOST|PORT)|PORT_\d+_(TCP|UDP|SCTP))")


def load_config(env_file: Path | None = None) -> Config:
    """A variable that is set in the environment wins over the same one in a file."""
    variables: dict[str, str] = {}
    for path in [env_file] if env_file else unasked_env_files():
        variables |= read_env_file(path)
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
    for option, several in (
        ("--workers", asked != 1),
        ("WEB_CONCURRENCY", os.environ.get("WEB_CONCURRENCY", "") not in ("", "1")),
    ):
        if several:
            raise CommandError(
                "workers that share a port would split a table's phones between them. "
                f"Set {option} to 1, and see docs/cluster.md for how to run several processes."
            )
