"""Why someone who has a seat has no cards, which also says when they play next."""

from app.game.party import ROUNDS_PER_HEAT
from app.room.protocol import messages


def sitting_out(me: messages.Player, table: messages.TablePart) -> messages.SittingOut | None:
    if table["between_games"]:
        return None
    if me["status"] == "waiting":
        return "next_game"
    if me["status"] == "out":
        return "out"
    if table["stage"] == "heat":
        return _in_a_heat(me, table)
    return "missed_deal" if table["phase"] == "round" and me["id"] not in table["dealt"] else None


def _in_a_heat(me: messages.Player, table: messages.TablePart) -> messages.SittingOut | None:
    dealt = table["phase"] in ("round", "result")
    if dealt and me["id"] in table["dealt"]:
        return None
    if any(player["id"] == me["id"] for player in table["players"]):
        if not dealt:
            return None
        if table["round_in_stage"] < ROUNDS_PER_HEAT:
            return "next_deal"
    return "next_heat" if table["heats_left"] else "heats_over"
