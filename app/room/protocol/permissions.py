"""The one table of who may send which event, when, and what then handles it."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar, get_args

from app.game.refusal import Code, Refused
from app.room.actions import handlers as h
from app.room.play.format import Situation
from app.room.play.roles import Role
from app.room.protocol import commands as c
from app.room.saving.record import Phase

Moment = Phase | Situation
AnyCommand = TypeVar("AnyCommand", bound=c.Command)

ALWAYS: list[Moment] = list(get_args(Phase))
BETWEEN_GAMES: list[Moment] = ["lobby", "over"]
IN_A_GAME: list[Moment] = [phase for phase in ALWAYS if phase not in BETWEEN_GAMES]
BETWEEN_ROUNDS: list[Moment] = [phase for phase in ALWAYS if phase != "round"]


class Rule(NamedTuple):
    event: str
    command: type[c.Command]
    role: Role
    moments: frozenset[Moment]
    handler: Callable[[h.Request, Any], None]

    def allows(self, roles: frozenset[Role], moments: frozenset[Moment]) -> bool:
        return self.role in roles and not self.moments.isdisjoint(moments)


def _rule(
    event: str,
    command: type[AnyCommand],
    role: Role,
    moments: Iterable[Moment],
    handler: Callable[[h.Request, AnyCommand], None],
) -> Rule:
    """Makes a row, and has the type checker see that its handler takes its command."""
    return Rule(event, command, role, frozenset(moments), handler)


# An event is allowed if any of its rows fits: the sender has the role, and one of the moments
# holds. If none fits, the moment is to blame if the sender has the role of the event's first row,
# or of another with the same moments. Otherwise the sender is.
RULES = [
    _rule("join", c.Join, "token_holder", ALWAYS, h.join),
    _rule("line_up", c.LineUp, "token_holder", ALWAYS, h.join),
    _rule("claim_seat", c.ClaimSeat, "token_holder", ALWAYS, h.claim_seat),
    _rule("leave", c.Leave, "player", ALWAYS, h.leave),
    _rule("leave", c.Leave, "applicant", ALWAYS, h.leave),
    _rule("react", c.React, "inside", BETWEEN_ROUNDS, h.react),
    _rule("subscribe", c.Subscribe, "inside", ALWAYS, h.subscribe),
    _rule("unsubscribe", c.Unsubscribe, "inside", ALWAYS, h.unsubscribe),
    _rule("pick_pig", c.PickPig, "player", BETWEEN_ROUNDS, h.pick_pig),
    # The host looks after the people.
    _rule("answer_claim", c.AnswerClaim, "host", ALWAYS, h.answer_claim),
    _rule("kick", c.Kick, "host", ALWAYS, h.kick),
    _rule("readmit", c.Readmit, "host", ALWAYS, h.readmit),
    _rule("put_out", c.PutOut, "host", IN_A_GAME, h.put_out),
    _rule("rename", c.Rename, "host", ALWAYS, h.rename_anyone),
    _rule("rename", c.Rename, "names_themselves", ALWAYS, h.rename_themselves),
    _rule("make_host", c.MakeHost, "host", ALWAYS, h.make_host),
    _rule("give_help", c.GiveHelp, "host", ALWAYS, h.give_help),
    _rule("lock", c.Lock, "host", ALWAYS, h.lock),
    # The host sets up and runs the games.
    _rule("configure", c.Configure, "host", BETWEEN_GAMES, h.configure),
    _rule("use_preset", c.UsePreset, "host", BETWEEN_GAMES, h.use_preset),
    _rule("add_bot", c.AddBot, "host", BETWEEN_GAMES, h.add_bot),
    _rule("fill_bots", c.FillBots, "host", BETWEEN_GAMES, h.fill_bots),
    _rule("reorder", c.Reorder, "host", BETWEEN_GAMES, h.reorder),
    _rule("start", c.Start, "host", [*BETWEEN_GAMES, "only_bots_left"], h.start),
    _rule("skip", c.Skip, "host", ["only_bots_left"], h.skip),
    _rule("end_game", c.EndGame, "host", [*IN_A_GAME, "over"], h.end_game),
    _rule("pause", c.Pause, "host", ["can_pause"], h.pause),
    _rule("resume", c.Resume, "host", ["pause_is_on", "timed_wait"], h.resume),
    _rule("resume", c.Resume, "player", ["idle_pause"], h.resume),
    # These are for a real table.
    _rule("name_loser", c.NameLoser, "host", ["loser_can_be_named"], h.name_loser),
    _rule("name_loser", c.NameLoser, "has_the_four", ["loser_can_be_named"], h.name_loser),
    _rule("next_deal", c.NextDeal, "host", ["next_deal_is_awaited"], h.next_deal),
    # Any player can keep the game going while the organiser is absent (rule 33).
    _rule("resume", c.Resume, "deputy", ["pause_is_on", "timed_wait"], h.resume),
    _rule("put_out", c.PutOut, "deputy", IN_A_GAME, h.put_out),
    _rule("next_deal", c.NextDeal, "deputy", ["next_deal_is_awaited"], h.next_deal),
    _rule("name_loser", c.NameLoser, "deputy", ["whoever_showed_is_away"], h.name_loser),
    # These are moves, and the round has the last word on each.
    _rule("pass", c.Pass, "player", ["round"], h.move),
    _rule("grab", c.Grab, "player", ["round"], h.move),
    _rule("feint", c.Feint, "player", ["round"], h.move),
    _rule("show_four", c.ShowFour, "player", ["round"], h.move),
]
# These events are refused in a situation even where a row allows them, with a code that says why.
BARRED: dict[tuple[str, Moment], Code] = {
    ("add_bot", "real_table"): "no_bots",
    ("fill_bots", "real_table"): "no_bots",
}

BY_EVENT = {rule.event: rule.command for rule in RULES}


@lru_cache(maxsize=1024)
def decide(
    command: type[c.Command], roles: frozenset[Role], moments: frozenset[Moment]
) -> Rule | Code:
    """Returns the row that allows this command, or the code with which it is refused."""
    rows = [rule for rule in RULES if rule.command is command]
    for rule in rows:
        if rule.allows(roles, moments):
            bars = (BARRED.get((rule.event, moment)) for moment in moments)
            return next(filter(None, bars), rule)
    if any(rule.role in roles and rule.moments == rows[0].moments for rule in rows):
        return "wrong_phase"
    if rows[0].role == "token_holder":
        return "bad_request"
    return "not_host" if "player" in roles else "not_seated"


def handle(request: h.Request, command: c.Command, moments: frozenset[Moment]) -> None:
    decision = decide(type(command), request.roles, moments)
    if isinstance(decision, str):
        raise Refused(decision)
    decision.handler(request, command)


@lru_cache(maxsize=1024)
def allowed(roles: frozenset[Role], moments: frozenset[Moment]) -> tuple[str, ...]:
    """Lists what a page may offer just now. A hand says for itself what its moves may be."""
    return tuple(
        event
        for event, command in BY_EVENT.items()
        if not issubclass(command, c.Move) and isinstance(decide(command, roles, moments), Rule)
    )
