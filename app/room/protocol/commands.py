"""The fields that a client's events carry. The page's types are generated from these."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema

from app.game.bots import Level
from app.game.cards import LARGEST_PARTY, MIN_PLAYERS, MOST_BOTS
from app.game.presets import PresetName
from app.game.settings import MOST_TEAMS
from app.room.protocol.messages import Emoji

PIGS = 16
FILLED_SEATS = 5  # Bots fill this many, unless the host asks for another number.

Pig = Annotated[int, Field(ge=0, lt=PIGS)]
Team = Annotated[int, Field(ge=0, lt=MOST_TEAMS)]


class Command(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)

    @property
    def event(self) -> str:
        """The table of permissions gives each event a model of its own, which has its name."""
        return type(self).__name__


class About(Command):
    player: str


class Named(Command):
    name: str


class Join(Named):
    pig: Pig | None = None
    team: Team | None = None


class AnswerClaim(Command):
    claim: str
    allow: bool


class PickPig(Command):
    pig: Pig


class PickTeam(Command):
    team: Team
    player: str | None = None


class React(Command):
    reaction: Emoji


class Configure(Command):
    """Its fields are the settings, which check themselves."""

    model_config = ConfigDict(extra="allow")


class UsePreset(Command):
    preset: PresetName


class AddBot(Command):
    level: Level = "normal"


class FillBots(AddBot):
    seats: Annotated[int, Field(ge=MIN_PLAYERS, le=MOST_BOTS)] = FILLED_SEATS


class Practise(Command):
    level: Level = "easy"
    party: bool = False
    keep_bots: bool = False


class PutOut(Command):
    player: str | None = None
    players: Annotated[list[str], Field(max_length=LARGEST_PARTY)] | None = None


class Rename(About):
    name: str


class Subscribe(Command):
    screen: bool = False
    page: Annotated[int, Field(ge=0, le=LARGEST_PARTY)] | None = 0
    search: Annotated[str, Field(max_length=100)] = ""
    by_name: bool = False


class Reorder(Command):
    players: list[str]


class GiveHelp(About):
    helped: bool


class Lock(Command):
    locked: bool


class BlankName(Command):
    person: Annotated[str, Field(pattern=r"^[\w-]{1,32}$")]


class DeleteGame(Command):
    game: Annotated[int, Field(ge=1, lt=2**31)]


class MakeLink(Command):
    secret: str


class NameLoser(About):
    deal: str


class Move(Command):
    """A move names its deal, so that it means nothing in any other."""

    deal: str


class Pass(Move):
    card: str | None


class Grab(Move):
    # It should be a number, but whatever it is, the grab counts.
    reaction_ms: Annotated[Any, WithJsonSchema({"type": "number"})] = None


class Feint(Move):
    player: str | None = None  # A ghost names the pig that is to feint.
