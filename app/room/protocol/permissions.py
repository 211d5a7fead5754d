"""The one table of who may send which event, and when."""

from collections.abc import Collection
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from app.game.refusal import Code
from app.room.protocol import commands as c
from app.room.protocol.terms import Phase

Role = Literal[
    "token_holder",
    "inside",  # Neither a lock nor a removal keeps them out.
    "applicant",  # They are in line, or have asked for a seat back.
    "player",
    "names_themselves",
    "has_the_four",  # They have signalled first, or at a real table have shown their four.
    "deputy",  # They are a player, and the organiser has gone.
    "host",  # They run the room: the owner, a stand-in or the organiser.
    "owner",
]
# A table is in one phase, and any number of the other conditions may hold there.
Condition = Literal[
    Phase,
    "timed_result",
    "can_pause",
    "nothing_to_lose",  # The game has no result yet, or has been kept.
    "pause_is_on",
    "idle_pause",
    "timed_wait",
    "outage",
    "for_lives",
    "only_bots_left",
    "real_table",
    "loser_can_be_named",
    "whoever_showed_is_away",
    "next_deal_is_awaited",
]
Roles = frozenset[Role]
Conditions = frozenset[Condition]

ALWAYS: list[Condition] = list(get_args(Phase))
BETWEEN_GAMES: list[Condition] = ["lobby", "over"]
IN_A_GAME: list[Condition] = [phase for phase in ALWAYS if phase not in BETWEEN_GAMES]
BETWEEN_ROUNDS: list[Condition] = [phase for phase in ALWAYS if phase != "round"]


class Rule(NamedTuple):
    event: str
    command: type[c.Command]
    role: Role
    when: Collection[Condition]


# An event is allowed if any of its rows fits: the sender has the role, and one of the conditions
# holds. If none fits, the timing is to blame if the sender has the role of the event's first row,
# or of another with the same conditions. Otherwise the sender is.
RULES = [
    Rule("join", c.Join, "token_holder", ALWAYS),
    Rule("line_up", c.LineUp, "token_holder", ALWAYS),
    Rule("claim_seat", c.ClaimSeat, "token_holder", ALWAYS),
    Rule("leave", c.Leave, "player", ALWAYS),
    Rule("leave", c.Leave, "applicant", ALWAYS),
    Rule("react", c.React, "inside", BETWEEN_ROUNDS),
    Rule("subscribe", c.Subscribe, "inside", ALWAYS),
    Rule("unsubscribe", c.Unsubscribe, "inside", ALWAYS),
    Rule("pick_pig", c.PickPig, "player", BETWEEN_ROUNDS),
    Rule("pick_team", c.PickTeam, "player", BETWEEN_GAMES),
    Rule("pick_team", c.PickTeam, "host", BETWEEN_GAMES),
    Rule("warm_up", c.WarmUp, "player", BETWEEN_GAMES),
    Rule("here", c.Here, "player", ALWAYS),
    Rule("ready", c.Ready, "player", ["timed_result"]),
    Rule("make_link", c.MakeLink, "player", ALWAYS),
    Rule("make_link", c.MakeLink, "owner", ALWAYS),
    # The host looks after the people.
    Rule("answer_claim", c.AnswerClaim, "host", ALWAYS),
    Rule("kick", c.Kick, "host", ALWAYS),
    Rule("readmit", c.Readmit, "host", ALWAYS),
    Rule("put_out", c.PutOut, "host", ["for_lives"]),
    Rule("rename", c.Rename, "host", ALWAYS),
    Rule("rename", c.Rename, "names_themselves", ALWAYS),
    Rule("give_help", c.GiveHelp, "host", ALWAYS),
    Rule("lock", c.Lock, "host", ALWAYS),
    Rule("clear_absent", c.ClearAbsent, "host", BETWEEN_GAMES),
    # These cannot be undone, and anyone who joins an idle room soon stands in for its owner.
    Rule("make_host", c.MakeHost, "owner", ALWAYS),
    Rule("delete_room", c.DeleteRoom, "owner", ALWAYS),
    Rule("blank_name", c.BlankName, "owner", ALWAYS),
    Rule("delete_game", c.DeleteGame, "owner", ALWAYS),
    # The host sets up and runs the games.
    Rule("configure", c.Configure, "host", BETWEEN_GAMES),
    Rule("use_preset", c.UsePreset, "host", BETWEEN_GAMES),
    Rule("add_bot", c.AddBot, "host", BETWEEN_GAMES),
    Rule("fill_bots", c.FillBots, "host", BETWEEN_GAMES),
    Rule("shuffle_teams", c.ShuffleTeams, "host", BETWEEN_GAMES),
    Rule("reorder", c.Reorder, "host", BETWEEN_GAMES),
    Rule("start", c.Start, "host", [*BETWEEN_GAMES, "only_bots_left"]),
    Rule("practise", c.Practise, "host", BETWEEN_GAMES),
    Rule("skip", c.Skip, "host", ["only_bots_left"]),
    Rule("end_game", c.EndGame, "owner", [*IN_A_GAME, "over"]),
    Rule("end_game", c.EndGame, "host", ["nothing_to_lose"]),
    Rule("finish", c.Finish, "host", IN_A_GAME),
    Rule("pause", c.Pause, "host", ["can_pause"]),
    Rule("resume", c.Resume, "host", ["pause_is_on", "timed_wait", "outage"]),
    Rule("resume", c.Resume, "player", ["idle_pause"]),
    # These are for a real table.
    Rule("name_loser", c.NameLoser, "host", ["loser_can_be_named"]),
    Rule("name_loser", c.NameLoser, "has_the_four", ["loser_can_be_named"]),
    Rule("next_deal", c.NextDeal, "host", ["next_deal_is_awaited"]),
    # Any player can keep the game going once the organiser has gone.
    Rule("resume", c.Resume, "deputy", ["pause_is_on", "timed_wait", "outage"]),
    Rule("put_out", c.PutOut, "deputy", ["for_lives"]),
    Rule("next_deal", c.NextDeal, "deputy", ["next_deal_is_awaited"]),
    Rule("name_loser", c.NameLoser, "deputy", ["whoever_showed_is_away"]),
    # These are moves, and the round has the last word on each.
    Rule("pass", c.Pass, "player", ["round"]),
    Rule("grab", c.Grab, "player", ["round"]),
    Rule("feint", c.Feint, "player", ["round"]),
    Rule("show_four", c.ShowFour, "player", ["round"]),
]
# Under these conditions an event is refused even where a row allows it, with a code that says why.
BARRED: dict[tuple[str, Condition], Code] = {
    ("add_bot", "real_table"): "no_bots",
    ("fill_bots", "real_table"): "no_bots",
    ("practise", "real_table"): "no_bots",
}

BY_EVENT = {rule.event: rule.command for rule in RULES}


@lru_cache(maxsize=1024)
def refusal(command: type[c.Command], roles: Roles, conditions: Conditions) -> Code | None:
    """Returns the code with which this command is refused, or None if it is allowed."""
    rows = [rule for rule in RULES if rule.command is command]
    if any(rule.role in roles and not conditions.isdisjoint(rule.when) for rule in rows):
        return next(filter(None, (BARRED.get((rows[0].event, it)) for it in conditions)), None)
    if any(rule.role in roles and rule.when == rows[0].when for rule in rows):
        return "wrong_phase"
    if rows[0].role == "token_holder":
        return "bad_request"
    return "not_host" if "player" in roles else "not_seated"


@lru_cache(maxsize=1024)
def allowed(roles: Roles, conditions: Conditions) -> tuple[str, ...]:
    """Lists what a page may offer just now. A hand says for itself what its moves may be."""
    return tuple(
        event
        for event, command in BY_EVENT.items()
        if not (issubclass(command, c.Move) or refusal(command, roles, conditions))
    )
