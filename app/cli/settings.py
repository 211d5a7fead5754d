"""Loads the settings, and points out any that were given but will have no effect."""

import logging
import os
import re
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path

from pydantic import ValidationError

from app.cli.env_file import read_env_file
from app.cli.errors import CommandError
from app.config import SERVICE_LINK, Config

log = logging.getLogger(__name__)

_SETTINGS = [name.upper() for name in Config.model_fields]
_OPTIONS = {"HOST": "--host", "PORT": "--port"}
# Kubernetes and Docker describe a service named spoons, or spoons-something, in such variables.
_ABOUT_A_SERVICE = re.compile(r"(^|_)(SERVICE_(HOST|PORT)|PORT_\d+_(TCP|UDP))")


def read_variables(env_file: Path | None) -> dict[str, str]:
    """A variable that is set in the environment wins over the same one in the file."""
    from_file = read_env_file(env_file) if env_file else {}
    return from_file | {name.upper(): value for name, value in os.environ.items() if value}


def load_config(variables: Mapping[str, str]) -> Config:
    given = {name.lower(): variables.get(f"SPOONS_{name}") for name in _SETTINGS}
    try:
        return Config.model_validate({name: value for name, value in given.items() if value})
    except ValidationError as invalid:
        error = invalid.errors()[0]
        reason = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise CommandError(f"SPOONS_{str(error['loc'][0]).upper()} is wrong: {reason}.") from None


def point_out_unused(variables: Mapping[str, str]) -> None:
    """Only near misses are reported, because the compose files have SPOONS_* variables too."""
    for variable, value in variables.items():
        prefix, _, name = variable.partition("_")
        if prefix.strip() != "SPOONS" or (prefix == "SPOONS" and name in _SETTINGS):
            continue
        if _ABOUT_A_SERVICE.search(name) or SERVICE_LINK.match(value):
            continue
        if name != name.strip() or prefix != prefix.strip():
            log.warning("%r is not a setting, because of the space in its name.", variable)
        elif name in _OPTIONS:
            log.warning("%s is not a setting. Use %s.", variable, _OPTIONS[name])
        elif meant := get_close_matches(name, _SETTINGS, n=1, cutoff=0.8):
            log.warning("%s is not a setting. Did you mean SPOONS_%s?", variable, meant[0])


def point_out_unread_env_file() -> None:
    # Notepad adds .txt to the name unless it is told not to.
    for path in filter(Path.is_file, (Path(".env"), Path(".env.txt"))):
        if _has_settings_not_in_effect(path):
            log.warning("%s is not being read. To use its settings, add --env-file %s", path, path)


def _has_settings_not_in_effect(path: Path) -> bool:
    try:
        variables = read_env_file(path)
    except CommandError:
        return True
    return any(
        variable.removeprefix("SPOONS_") in _SETTINGS and value and not os.environ.get(variable)
        for variable, value in variables.items()
    )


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
