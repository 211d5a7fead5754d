"""The closed set of things that a client can ask of a room."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from app.game.bots import Level
from app.game.cards import MAX_PLAYERS, MIN_PLAYERS
from app.room.seats import PIGS

Pig = Annotated[int, Field(ge=0, lt=PIGS)]


class Command(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)


class Join(Command):
    name: str
    pig: Pig | None = None


class LineUp(Join): ...


class ClaimSeat(Command):
    name: str


class AnswerClaim(Command):
    claim: str
    allow: bool


class Leave(Command): ...


class PickPig(Command):
    pig: Pig


class React(Command):
    reaction: Literal["pig", "laugh", "wow", "clap", "cry", "fire"]


class Configure(Command):
    """Its fields are the settings, which check themselves."""

    model_config = ConfigDict(extra="allow")


class AddBot(Command):
    level: Level = "normal"


class FillBots(AddBot):
    seats: Annotated[int, Field(ge=MIN_PLAYERS, le=MAX_PLAYERS)] = 5


class Kick(Command):
    player: str


class Reorder(Command):
    players: list[str]


class MakeHost(Command):
    player: str


class GiveHelp(Command):
    player: str
    helped: bool


class Lock(Command):
    locked: bool


class Start(Command): ...


class Skip(Command): ...


class Pause(Command): ...


class Resume(Command): ...


class NextDeal(Command): ...


class Move(Command):
    """Names its deal, so that it means nothing in any other."""

    deal: str


class Pass(Move):
    card: str | None


class Grab(Move):
    reaction_ms: Any = None  # Whatever it is, the grab counts (rule 17).


class Feint(Move): ...


class ShowFour(Move): ...


class NameLoser(Command):
    deal: str
    player: str


BY_EVENT: dict[str, type[Command]] = {
    "join": Join,
    "line_up": LineUp,
    "claim_seat": ClaimSeat,
    "answer_claim": AnswerClaim,
    "leave": Leave,
    "pick_pig": PickPig,
    "react": React,
    "configure": Configure,
    "add_bot": AddBot,
    "fill_bots": FillBots,
    "kick": Kick,
    "reorder": Reorder,
    "make_host": MakeHost,
    "give_help": GiveHelp,
    "lock": Lock,
    "start": Start,
    "skip": Skip,
    "pause": Pause,
    "resume": Resume,
    "next_deal": NextDeal,
    "pass": Pass,
    "grab": Grab,
    "feint": Feint,
    "show_four": ShowFour,
    "name_loser": NameLoser,
}
