"""The ways of saying no to a client. A refusal is the client's fault, and never a bug of ours."""

from typing import Literal

Code = Literal[
    "already_grabbed",
    "bad_name",
    "bad_request",
    "cannot_pass",
    "frozen",
    "game_not_found",
    "hand_not_full",
    "name_taken",
    "no_bots",
    "no_four",
    "no_such_player",
    "not_host",
    "not_seated",
    "not_your_card",
    "pig_taken",
    "rate_limited",
    "removed",
    "room_full",
    "room_locked",
    "room_not_found",
    "server_full",
    "stale_deal",
    "too_few_players",
    "too_large",
    "unavailable",
    "wrong_password",
    "wrong_phase",
]


class Refused(Exception):
    """Something that was asked for is not allowed. It is raised before anything has changed."""

    def __init__(self, code: Code, detail: str = "") -> None:
        super().__init__(detail or code)
        self.code = code
        self.detail = detail
