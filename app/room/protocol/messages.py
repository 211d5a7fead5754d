"""All that a room says to a client. The page's types are generated from these.

docs/protocol.md explains each field.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, TypeVar, cast

from pydantic import GetPydanticSchema
from typing_extensions import TypedDict  # pydantic cannot read the one in Python 3.11.

from app.game.awards import AwardName
from app.game.bots import Level
from app.game.highlights import HighlightName, Why
from app.game.outcome import TieBreak
from app.game.presets import PresetName
from app.game.result import Reason
from app.game.round import Passable
from app.game.score import PlayStatus
from app.game.settings import Settings
from app.game.variants import VariantName

StageName = Literal["lobby", "knockout", "heat", "podium"]
Phase = Literal["lobby", "countdown", "round", "result", "standings", "paused", "over"]
PauseReason = Literal["host", "idle"]
Outside = Literal["locked", "removed", "asleep"]
Emoji = Literal["pig", "laugh", "wow", "clap", "cry", "fire"]
SettingsView = Annotated[
    Mapping[str, object], GetPydanticSchema(lambda _, schema_of: schema_of(Settings))
]
NewsKind = Literal[
    "left",
    "removed",
    "put_out",
    "new_host",
    "ended",
    "no_result",
    "called_off",
    "stall",
    "interrupted",
    "settings",
]
Wait = Literal["start", "resume", "players", "anybody", "outage", "loser", "next_deal", "tables"]
Stake = Literal["match_point", "double", "podium_next"]
MomentKind = Literal["streak", "fooled", "comeback", "photo_finish", "quick", "four"]
YourSeat = Literal["claimed", "given_away"]
SittingOut = Literal["missed_deal", "next_game", "out", "next_deal", "next_heat", "heats_over"]
Message = TypeVar("Message")


def only(kind: type[Message], fields: Mapping[str, object]) -> Message:
    """Makes a message out of something that has all of its fields, and leaves the rest behind."""
    return cast(Message, {name: fields[name] for name in kind.__annotations__})


class Look(TypedDict):
    name: str
    pig: int
    coat: int


class Face(Look):
    id: str
    team: int | None
    away: bool
    warmed_up: bool


class Member(Face):
    bot: bool
    status: PlayStatus
    helped: bool
    points: int
    can_put_out: bool
    can_put_back: bool


class Letters(TypedDict):
    lives: int
    letters: str


class Player(Member, Letters):
    level: Level | None
    wins: int
    head_start_ms: int
    filler: bool


class Fooled(TypedDict):
    player: str
    by: str | None


class Highlight(TypedDict):
    highlight: HighlightName
    player: str
    value: int


class Result(TypedDict):
    deal: str
    loser: str
    reason: Reason
    out: bool
    final: bool
    first: str | None
    four: str | None
    times: dict[str, int | None]
    reactions: dict[str, int | None]
    helped: list[str]
    head_starts: dict[str, int]
    points: dict[str, int]
    fooled: list[Fooled]
    highlights: list[Highlight]
    order: list[str]
    why: Why
    saved: list[str]
    behind_ms: int | None
    loser_had: Letters | None


class Shown(TypedDict):
    player: str
    four: str


class Award(Look):
    award: AwardName
    player: str
    value: int


class Claim(TypedDict):
    id: str
    player: str
    name: str
    away: bool


class News(TypedDict):
    number: int
    kind: NewsKind
    player: str | None
    name: str | None
    voided: bool


class Nameable(TypedDict):
    deal: str
    players: list[str]


class Earlier(TypedDict):
    id: str
    points: int
    place: int


class Placing(Earlier, Look):
    ahead_on: TieBreak | None


class TeamPlace(TypedDict):
    team: int
    name: str
    place: int
    points: float


class Step(TypedDict):
    place: int
    points: int
    ahead_on: TieBreak | None
    count: int
    people: list[Placing]


class Podium(TypedDict):
    format: Literal["knockout", "party"]
    finished_after: int | None
    placed: int
    steps: list[Step]
    teams: list[TeamPlace]


class OwnResult(TypedDict):
    id: str
    place: int | None
    points: int
    letters: str
    first_signals: int
    best_reaction_ms: int | None
    team: int | None
    ahead_on: TieBreak | None


class Rank(TypedDict):
    place: int
    placed: int
    ahead: Placing | None


class Preset(TypedDict):
    preset: PresetName
    minutes: int
    chosen: bool


class RoomPart(TypedDict):
    """The part of `state` that is the same at every table."""

    code: str
    build: str
    host: str | None
    settings: SettingsView
    minutes: int
    locked: bool
    game: int
    paused: PauseReason | None
    winners: list[str]
    awards: list[Award]
    podium: Podium | None
    top_table: bool
    twist: dict[str, str] | None
    variant: VariantName
    spelling: Sequence[str]
    presets: Sequence[Preset]
    preset: PresetName
    organiser_is: Literal["here", "absent"] | None
    paused_by: str | None
    heat: int
    tables: int
    stage: StageName
    between_games: bool
    heats_left: int
    for_letters: bool
    full: bool
    seat_order_matters: bool
    players_needed: int
    bots_to_fill: int
    unused_settings: Sequence[str]
    rounds_per_heat: int
    points_for_first: int
    freeze_ms: int
    feint_every_ms: int


class Progress(TypedDict):
    table_no: int
    phase: Phase
    round: int
    round_in_stage: int
    result: Result | None


class TablePart(RoomPart, Progress):
    """The part of `state` that is the same for all who see one table."""

    deal_size: int
    deal: str | None
    ranks: str
    rank_out: str | None
    players: list[Player]
    departed: list[Player]
    dealt: list[str]
    shown: Shown | None
    waiting_for: list[str]
    others: list[Player]
    stakes: list[Stake]
    wait: Wait | None
    nameable: Nameable | None
    news: list[News]


class PersonalPart(TypedDict):
    """The part of `state` that differs between those who see one table."""

    you: str | None
    me: Player | None
    organiser: bool
    is_host: bool
    is_owner: bool
    put_down: bool
    is_ghost: bool
    sitting_out: SittingOut | None
    taken_pigs: list[int]
    may_name_self: bool
    lost_while_away: bool
    has_won: bool
    yet_to_go_on: int | None
    your_result: OwnResult | None
    may: Sequence[str]
    your_seat: YourSeat | None
    claims: list[Claim]
    claim: Literal["waiting", "denied"] | None
    outside: Outside | None


class Counts(TypedDict):
    people: int
    line: list[str]
    line_length: int
    watchers: int
    absent: int
    warmed_up: int
    teams: list[TeamPlace]
    tables_playing: int
    screen: bool
    outgrown: bool
    someone_locked_out: bool


class Crowd(Counts):
    """The part of `state` that may come late, by itself, because a crowd changes it so often."""

    place: int | None
    replaces_bot: bool
    rank: Rank | None
    leaders: list[Placing]


class State(TablePart, PersonalPart, Crowd):
    signalled: list[str]
    ends_in_ms: int | None
    saving: bool
    linked: bool


class Hand(TypedDict):
    deal: str
    cards: list[str | None]
    four: bool
    passed_for: bool
    frozen_ms: int
    can_pass: Passable
    can_pass_signalled: Passable


class Table(TypedDict):
    deal: str
    held: list[int]
    piles: list[int]
    passes: list[int]


class Gesture(TypedDict):
    deal: str
    player: str


class Freeze(Gesture):
    ms: int


class Climb(TypedDict):
    name: str
    places: int


class Standings(TypedDict):
    heat: int
    top: list[Placing]
    you: Placing | None
    before: list[Earlier]
    climb: Climb | None
    teams: list[TeamPlace]


class Listed(Member):
    place: int | None
    ahead_on: TieBreak | None
    table_no: int | None


class Unseated(TypedDict):
    id: str
    name: str | None
    away: bool
    screen: bool


class Found(TypedDict):
    people: int
    line: int
    watching: int
    removed: int


class Roster(TypedDict):
    people: list[Listed]
    line: list[Unseated]
    watching: list[Unseated]
    removed: list[Unseated]
    found: Found
    page: int
    pages: int
    search: str


class Glance(Progress):
    players: list[str]
    faces: list[Face]
    fillers: list[Player]


class Moment(TypedDict):
    kind: MomentKind
    who: Face
    value: int
    four: str | None
    deal: str
    table_no: int


class Overview(TypedDict):
    heat: int
    tables: list[Glance]
    leaders: list[Placing]
    moments: list[Moment]
    newest: list[Face]


class Reaction(TypedDict):
    player: str | None
    name: str | None
    reaction: Emoji


class ServerEvents(TypedDict):
    state: State
    hand: Hand
    table: Table
    signal: Gesture
    feint: Gesture
    reaction: Reaction
    freeze: Freeze
    crowd: Crowd
    standings: Standings
    roster: Roster
    overview: Overview
