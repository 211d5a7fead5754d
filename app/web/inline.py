"""The style and the script that are written into every page, so its form needs no other file."""

from base64 import b64encode
from hashlib import sha256

from app import STATIC

STYLE, SCRIPT = ((STATIC / f"dist/inline.{it}").read_text("utf-8") for it in ("css", "js"))


def _allowed(text: str) -> str:
    return f"'self' 'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


POLICY = f"style-src {_allowed(STYLE)}; script-src {_allowed(SCRIPT)}"
