"""What each event does, once the table in `events` has allowed it."""

from typing import NamedTuple

from app.game.presets import with_preset
from app.game.refusal import Refused
from app.game.settings import Settings
from app.room.actions.moderation import Moderation
from app.room.actions.naming import Naming
from app.room.actions.seating import Seating
from app.room.people.admission import Admission
from app.room.people.audience import Audience, Viewer
from app.room.people.roster import Person
from app.room.play.games import Play
from app.room.play.knockout import Knockout
from app.room.play.real_table import RealTable
from app.room.play.roles import Role
from app.room.play.table import Table
from app.room.protocol import commands as c
from app.room.views.reactions import Reactions


class Parts(NamedTuple):
    """The parts of a room that an event may act on."""

    play: Play
    admission: Admission
    audience: Audience
    seating: Seating
    naming: Naming
    moderation: Moderation
    reactions: Reactions


class Request(NamedTuple):
    room: Parts
    viewer: Viewer
    person: Person | None
    roles: frozenset[Role]
    table: Table  # This is the table that the sender sees.
    now: float

    @property
    def sender(self) -> Person:
        assert self.person, "The table of events lets only players get this far."
        return self.person


# Seats


def join(r: Request, command: c.Join) -> None:
    may_wait = isinstance(command, c.LineUp)
    r.room.seating.join(r.viewer.key, command.name, command.pig, r.now, may_wait=may_wait)


def leave(r: Request, _: c.Leave) -> None:
    r.room.seating.leave(r.viewer.key, r.now)


def claim_seat(r: Request, command: c.ClaimSeat) -> None:
    r.room.moderation.claim(r.viewer.key, command.name)


def answer_claim(r: Request, command: c.AnswerClaim) -> None:
    r.room.moderation.answer_claim(command.claim, command.allow, r.person)


def kick(r: Request, command: c.Kick) -> None:
    r.room.moderation.kick(command.player, r.person, r.now)


def readmit(r: Request, command: c.Readmit) -> None:
    r.room.moderation.readmit(command.player, r.now)


def put_out(r: Request, command: c.PutOut) -> None:
    r.room.play.put_out(r.room.play.roster.find(command.player), r.now)


def lock(r: Request, command: c.Lock) -> None:
    if command.locked:
        r.room.moderation.lock()
    else:
        r.room.admission.unlock()


# People


def rename_anyone(r: Request, command: c.Rename) -> None:
    room, player = r.room, command.player
    if player in room.play.roster:
        person = room.play.roster.find(player)
        room.naming.rename(person, command.name, by_themselves=person == r.person)
    else:
        token = room.moderation.key_of(player, list(room.admission.line))
        room.naming.rename_in_line(token, command.name)


def rename_themselves(r: Request, command: c.Rename) -> None:
    if command.player != r.sender.id:
        raise Refused("not_host")
    r.room.naming.rename(r.sender, command.name, by_themselves=True)


def pick_pig(r: Request, command: c.PickPig) -> None:
    r.room.play.roster.pick_pig(r.sender.id, command.pig)


def react(r: Request, command: c.React) -> None:
    r.room.reactions.send(r.viewer, r.person, command.reaction, r.now)


def subscribe(r: Request, command: c.Subscribe) -> None:
    r.room.audience.subscribe(r.viewer, screen=command.screen, is_host="host" in r.roles)


def unsubscribe(r: Request, command: c.Unsubscribe) -> None:
    r.room.audience.unsubscribe(r.viewer)


def make_host(r: Request, command: c.MakeHost) -> None:
    r.room.moderation.make_host(_person(r, command.player), r.person)


def give_help(r: Request, command: c.GiveHelp) -> None:
    r.room.play.roster.give_help(_person(r, command.player), command.helped)


def _person(r: Request, player: str) -> str:
    if r.room.play.roster.find(player).level:
        raise Refused("bad_request")
    return player


# Setting up a game


def configure(r: Request, command: c.Configure) -> None:
    _change_settings(r, r.room.play.settings.changed(command.model_extra or {}))


def use_preset(r: Request, command: c.UsePreset) -> None:
    _change_settings(r, with_preset(r.room.play.settings, command.preset))


def _change_settings(r: Request, settings: Settings) -> None:
    before = r.room.play.settings
    r.room.play.configure(settings, r.now)
    r.room.seating.fit_the_format(r.now)
    if settings.names != before.names:
        r.room.naming.apply_setting()


def add_bot(r: Request, command: c.AddBot) -> None:
    if not r.room.play.free_seats:
        raise Refused("room_full")
    r.room.play.roster.add(r.room.naming.name_for_a_bot(), level=command.level)


def fill_bots(r: Request, command: c.FillBots) -> None:
    if command.seats > r.room.play.settings.most_players:
        raise Refused("bad_request")
    while len(r.room.play.roster) < command.seats:
        add_bot(r, command)


def reorder(r: Request, command: c.Reorder) -> None:
    r.room.play.roster.reorder(command.players)


# Running a game


def start(r: Request, _: c.Start) -> None:
    r.room.play.clear_for_a_new_game()
    r.room.seating.replace_bots(r.now)
    r.room.play.start()


def skip(r: Request, _: c.Skip) -> None:
    assert isinstance(r.room.play.format, Knockout)
    r.room.play.format.skip_to_the_end()


def end_game(r: Request, _: c.EndGame) -> None:
    r.room.play.end_game(r.person)


def pause(r: Request, _: c.Pause) -> None:
    r.room.play.pause("host", r.now, r.person)


def resume(r: Request, _: c.Resume) -> None:
    r.room.play.resume(r.now)


def name_loser(r: Request, command: c.NameLoser) -> None:
    assert isinstance(r.room.play.format, RealTable)
    if "host" not in r.roles and "has_the_four" in r.roles and command.player == r.sender.id:
        raise Refused("bad_request")
    r.room.play.format.name_loser(command.deal, command.player, r.now)


def next_deal(r: Request, _: c.NextDeal) -> None:
    r.room.play.format.go_on(r.table)


def move(r: Request, command: c.Move) -> None:
    live, player = r.table.round, r.sender.id
    if not live or command.deal != live.deal:
        raise Refused("stale_deal")
    if player not in live.hands:
        raise Refused("not_seated")
    r.table.move(player, command, r.now)
    r.room.play.game.idle.reset(r.now)
