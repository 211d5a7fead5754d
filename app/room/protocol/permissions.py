"""The one table of who may send which event, and when."""

from functools import lru_cache
from typing import Literal, get_args

from pydantic import create_model

from app.game.refusal import Code
from app.room.protocol import commands as c
from app.room.protocol.messages import Phase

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
    "untimed_result",
]
Roles = frozenset[Role]
Conditions = frozenset[Condition]

ALWAYS: list[Condition] = list(get_args(Phase))
BETWEEN_GAMES: list[Condition] = ["lobby", "over"]
IN_A_GAME: list[Condition] = [phase for phase in ALWAYS if phase not in BETWEEN_GAMES]
BETWEEN_ROUNDS: list[Condition] = [phase for phase in ALWAYS if phase != "round"]
HELD_UP: list[Condition] = ["pause_is_on", "timed_wait", "outage"]
CAN_BE_NAMED: list[Condition] = ["loser_can_be_named"]

# Each event has its fields, and for each role that may send it, conditions of which one must hold.
# If none does, the timing is to blame if the sender has the first role, or another with the same
# conditions. Otherwise the sender is.
RULES: dict[str, tuple[type[c.Command], dict[Role, list[Condition]]]] = {
    "join": (c.Join, {"token_holder": ALWAYS}),
    "line_up": (c.Join, {"token_holder": ALWAYS}),
    "claim_seat": (c.Named, {"token_holder": ALWAYS}),
    "leave": (c.Command, {"player": ALWAYS, "applicant": ALWAYS}),
    "react": (c.React, {"inside": BETWEEN_ROUNDS}),
    "subscribe": (c.Subscribe, {"inside": ALWAYS}),
    "unsubscribe": (c.Command, {"inside": ALWAYS}),
    "pick_pig": (c.PickPig, {"player": BETWEEN_ROUNDS}),
    "pick_team": (c.PickTeam, {"player": BETWEEN_GAMES, "host": BETWEEN_GAMES}),
    "warm_up": (c.Command, {"player": BETWEEN_GAMES}),
    "here": (c.Command, {"player": ALWAYS}),
    "ready": (c.Command, {"player": ["timed_result"]}),
    "make_link": (c.MakeLink, {"player": ALWAYS, "owner": ALWAYS}),
    # The host looks after the people.
    "answer_claim": (c.AnswerClaim, {"host": ALWAYS}),
    "kick": (c.About, {"host": ALWAYS}),
    "readmit": (c.About, {"host": ALWAYS}),
    "put_out": (c.PutOut, {"host": ["for_lives"], "deputy": ["for_lives"]}),
    "rename": (c.Rename, {"host": ALWAYS, "names_themselves": ALWAYS}),
    "give_help": (c.GiveHelp, {"host": ALWAYS}),
    "lock": (c.Lock, {"host": ALWAYS}),
    "clear_absent": (c.Command, {"host": BETWEEN_GAMES}),
    # These cannot be undone, and anyone who joins an idle room soon stands in for its owner.
    "make_host": (c.About, {"owner": ALWAYS}),
    "delete_room": (c.Command, {"owner": ALWAYS}),
    "blank_name": (c.BlankName, {"owner": ALWAYS}),
    "delete_game": (c.DeleteGame, {"owner": ALWAYS}),
    # The host sets up and runs the games. A deputy can only keep one going.
    "configure": (c.Configure, {"host": BETWEEN_GAMES}),
    "use_preset": (c.UsePreset, {"host": BETWEEN_GAMES}),
    "add_bot": (c.AddBot, {"host": BETWEEN_GAMES}),
    "fill_bots": (c.FillBots, {"host": BETWEEN_GAMES}),
    "shuffle_teams": (c.Command, {"host": BETWEEN_GAMES}),
    "reorder": (c.Reorder, {"host": BETWEEN_GAMES}),
    "start": (c.Command, {"host": [*BETWEEN_GAMES, "only_bots_left"]}),
    "practise": (c.Practise, {"host": BETWEEN_GAMES}),
    "skip": (c.Command, {"host": ["only_bots_left"]}),
    "end_game": (c.Command, {"owner": [*IN_A_GAME, "over"], "host": ["nothing_to_lose"]}),
    "finish": (c.Command, {"host": IN_A_GAME}),
    "pause": (c.Command, {"host": ["can_pause"]}),
    "resume": (c.Command, {"host": HELD_UP, "deputy": HELD_UP, "player": ["idle_pause"]}),
    # These are for a real table.
    "name_loser": (
        c.NameLoser,
        {"host": CAN_BE_NAMED, "has_the_four": CAN_BE_NAMED, "deputy": ["whoever_showed_is_away"]},
    ),
    "next_deal": (c.Command, {"host": ["untimed_result"], "deputy": ["untimed_result"]}),
    # These are moves, and the round has the last word on each.
    "pass": (c.Pass, {"player": ["round"]}),
    "grab": (c.Grab, {"player": ["round"]}),
    "feint": (c.Feint, {"player": ["round"]}),
    "show_four": (c.Move, {"player": ["round"]}),
}
BY_EVENT = {event: create_model(event, __base__=fields) for event, (fields, _) in RULES.items()}


@lru_cache(maxsize=1024)
def refusal(event: str, roles: Roles, conditions: Conditions) -> Code | None:
    fields, senders = RULES[event]
    chances = [when for role, when in senders.items() if role in roles]
    if any(map(conditions.intersection, chances)):
        needs_bots = issubclass(fields, c.AddBot | c.Practise)
        return "no_bots" if needs_bots and "real_table" in conditions else None
    if next(iter(senders.values())) in chances:
        return "wrong_phase"
    if "token_holder" in senders:
        return "bad_request"
    return "not_host" if "player" in roles else "not_seated"


@lru_cache(maxsize=1024)
def allowed(roles: Roles, conditions: Conditions) -> tuple[str, ...]:
    """Lists what a page may offer just now. A hand says for itself what its moves may be."""
    events = (event for event, command in BY_EVENT.items() if not issubclass(command, c.Move))
    return tuple(event for event in events if not refusal(event, roles, conditions))
