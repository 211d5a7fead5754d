"""The secret by which a client proves whose seat, or whose room, it has."""

from hashlib import sha256

from app.game.refusal import Refused

SHORTEST = 16
LONGEST = 128


def is_well_formed(token: str) -> bool:
    return SHORTEST <= len(token) <= LONGEST


def hashed(token: str) -> str:
    """The token itself goes no further than this function."""
    if not is_well_formed(token):
        raise Refused("bad_request", f"A token should be {SHORTEST} to {LONGEST} characters long.")
    return sha256(token.encode(errors="surrogatepass")).hexdigest()
