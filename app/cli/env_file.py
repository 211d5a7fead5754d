"""Reads an env file in the forms that editors and shells save one."""

import codecs
import io
import re
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from app.cli.errors import CommandError

# UTF-32's marks come first, because one of them starts with one of UTF-16's.
_ENCODINGS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_HASH_IN_BARE_PASSWORD = re.compile(r"""PASSWORD\s*=(?!\s*['"])[^#]*\s#\S""", re.IGNORECASE)


def read_env_file(path: Path) -> dict[str, str]:
    """Returns the file's SPOONS_* variables. A `$` is taken as it stands, and never expanded."""
    variables = {}
    for binding in parse_stream(io.StringIO(_text_of(path))):
        if fault := _fault_in(binding):
            # The line may hold a password, so it is never quoted.
            raise CommandError(f"line {_line_of(binding)} of {path} {fault}.")
        if _is_ours(binding):
            variables[str(binding.key).upper()] = binding.value or ""
    return variables


def _text_of(path: Path) -> str:
    try:
        content = path.read_bytes()
    except OSError as error:
        from_notepad = Path(f"{path}.txt")
        cure = f"Did you mean {from_notepad}?" if from_notepad.exists() else "Check --env-file."
        raise CommandError(f"cannot read {path}: {error.strerror}. {cure}") from None
    encoding = next((name for mark, name in _ENCODINGS.items() if content.startswith(mark)), "utf8")
    text = re.sub(r"\r\n?", "\n", content.decode(encoding, "replace"))
    # PowerShell's `>>` appends UTF-16 to a file in any encoding, which shows as zero bytes.
    if unreadable := re.search("[\0\ufffd]", text):
        line = text.count("\n", 0, unreadable.start()) + 1
        raise CommandError(f"line {line} of {path} is not UTF-8. Save the file as UTF-8.")
    # Joining two files leaves the second one's byte-order mark in the middle.
    return text.replace("\ufeff", "")


def _fault_in(binding: Binding) -> str | None:
    if binding.error or (binding.key and not re.fullmatch(r"[\w.-]+", binding.key)):
        return "is not NAME=value, or has a quote that is not closed"
    if not _is_ours(binding):
        return None
    if binding.value is None:
        return "has a name and no value. Write NAME=value"
    if re.search(r"[\0-\x1f]", binding.value.strip()):
        return "has a line break or a backslash in its quotes. Use 'single quotes', on one line"
    if _HASH_IN_BARE_PASSWORD.search(binding.original.string):
        return "has a # that would cut the password short. Put the password in 'single quotes'"
    return None


def _is_ours(binding: Binding) -> bool:
    return (binding.key or "").upper().startswith("SPOONS_")


def _line_of(binding: Binding) -> int:
    """The parser counts the blank lines before an entry as the start of that entry."""
    text = binding.original.string
    return binding.original.line + text.removesuffix(text.lstrip()).count("\n")
