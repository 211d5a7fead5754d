"""The server's settings, from SPOONS_* in the environment."""

import re
from contextlib import suppress
from ipaddress import ip_network
from math import inf
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import BeforeValidator, Field, SecretStr, ValidationInfo, field_validator
from pydantic_core import PydanticUseDefault
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from app.game.cards import LARGEST_PARTY
from app.room.timing import Timing
from app.storage.address import parse_url

Amount = Annotated[float, Field(ge=0, le=1_000_000, allow_inf_nan=False)]
Days = Annotated[float, Field(gt=0, le=36_500)]
_IN_EITHER_CASE = BeforeValidator(str.lower)

# For a service named spoons-metrics, Kubernetes sets SPOONS_METRICS_PORT=tcp://10.0.0.7:9100.
SERVICE_LINK = re.compile(r"(tcp|udp|sctp)://\S+:\d+$")
# A shell, Kubernetes or a Helm chart leaves these behind when it has no value to put in.
_PLACEHOLDER = re.compile(r"\$\{.+\}|\$\(\w+\)|<no value>|<nil>")
_ADDRESS_WITH_PASSWORD = re.compile(r"([\w+]+://[^:/]*:)(.*)(@[^@]*)")
_IN_QUOTES = re.compile(r"""(["']).*\1|[“‘].*[”’]""", re.DOTALL)


def without_padding(text: str) -> str:
    """Drops white space and quotes around a value, which `docker run --env-file` passes on."""
    text = text.strip()
    return text[1:-1].strip() if _IN_QUOTES.fullmatch(text) else text


def _has_placeholder(text: str, *, is_password: bool) -> bool:
    """A password may hold any signs, so it counts only if it is nothing but a placeholder."""
    if is_password:
        return bool(_PLACEHOLDER.fullmatch(text))
    if address := _ADDRESS_WITH_PASSWORD.fullmatch(text):
        before, password, after = address.groups()
        return bool(_PLACEHOLDER.fullmatch(password) or _PLACEHOLDER.search(before + after))
    return bool(_PLACEHOLDER.search(text))


class Config(BaseSettings):
    # Compose passes a variable that is not set as an empty one.
    model_config = SettingsConfigDict(env_prefix="SPOONS_", env_ignore_empty=True, frozen=True)

    database_url: str = Field(default="sqlite:///spoons.db", repr=False)
    public_url: str | None = None
    password: SecretStr | None = None
    trusted_proxies: Annotated[list[str], NoDecode] = ["127.0.0.0/8", "::1"]

    countdown_s: Amount = 3
    result_s: Amount = 5
    away_wait_s: Amount = 20
    lag_allowance_ms: Amount = 1000

    events_per_s: Amount = 30
    rooms_per_minute: int = Field(default=30, ge=0)
    wrong_codes_per_minute: int = Field(default=60, ge=0)
    connections_per_address: int = Field(default=LARGEST_PARTY + 500, ge=0)
    max_rooms: int = Field(default=100_000, ge=1)
    max_live_rooms: int = Field(default=2000, ge=1, le=30_000)

    empty_room_s: Amount = 120
    sleep_after_s: Amount = 3600
    keep_rooms_days: Days = 180
    keep_unjoined_rooms_days: Days = 1

    log_level: Annotated[Literal["debug", "info", "warning", "error"], _IN_EITHER_CASE] = "info"
    log_format: Annotated[Literal["text", "json"], _IN_EITHER_CASE] = "text"
    metrics_port: int = Field(default=0, ge=0, le=65535)

    @property
    def timing(self) -> Timing:
        countdown, result = self.countdown_s * 1000, self.result_s * 1000
        away_wait, sleep_after = self.away_wait_s * 1000, self.sleep_after_s * 1000 or inf
        return Timing(countdown, result, away_wait, self.lag_allowance_ms, sleep_after)

    @field_validator("database_url")
    @classmethod
    def _a_database(cls, url: str) -> str:
        parse_url(url)
        return url

    @field_validator("public_url")
    @classmethod
    def _a_web_address(cls, url: str | None) -> str | None:
        if url is None:
            return None
        with suppress(ValueError):
            parts = urlsplit(url := url.strip().rstrip("/"))
            on_the_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
            if on_the_web and not set(url) & set("?# "):
                return url
        raise ValueError("expected an address such as https://example.org/spoons")

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _networks(cls, typed: str | list[str]) -> list[str]:
        entries = typed.replace(",", " ").split() if isinstance(typed, str) else typed
        if entries == ["*"]:
            entries = ["0.0.0.0/0", "::/0"]
        try:
            return [str(ip_network(entry, strict=False)) for entry in entries]
        except ValueError:
            raise ValueError("expected addresses or networks such as 10.0.0.0/8,::1") from None

    # Pydantic runs the last of the "before" validators first, so this one stays at the end.
    @field_validator("*", mode="before")
    @classmethod
    def _as_it_was_meant(cls, given: object, field: ValidationInfo) -> object:
        if not isinstance(given, str):
            return given
        text, is_password = without_padding(given), field.field_name == "password"
        if is_password and not text and " " in given:
            raise ValueError("it is only spaces. Give a password, or leave it empty for none")
        if not text or (field.field_name == "metrics_port" and SERVICE_LINK.match(text)):
            raise PydanticUseDefault
        if _has_placeholder(text, is_password=is_password):
            raise ValueError("it has a placeholder, such as ${NAME}, that was never filled in")
        is_count = cls.model_fields[str(field.field_name)].annotation is int
        if is_count and re.fullmatch(r"\d(\.\d+)?e\+\d\d", text):
            return float(text)  # Helm writes a million as 1e+06.
        return text
