"""What each command does, once the table of permissions has allowed it."""

from app.game.cards import MIN_PLAYERS, MOST_BOTS
from app.game.presets import with_preset
from app.game.refusal import Refused
from app.game.settings import Settings
from app.room import tokens
from app.room.actions import moderation, seating
from app.room.people.audience import Viewer
from app.room.people.person import Person
from app.room.protocol import commands as c
from app.room.state import RoomState

PRACTICE_HEATS = 2


def handle(room: RoomState, command: c.Command, viewer: Viewer, is_host: bool, now: float) -> None:
    """Moves and reactions change nothing that is stored, and do not come this way."""
    play, roster, sender = room.play, room.roster, room.roster.record_of(viewer.key)
    player = None if sender.has_left else sender
    match command:
        # Anyone, for themselves
        case c.Join():
            seating.join(room, sender, command, now)
        case c.Command(event="leave"):
            seating.leave(room, sender, now)
        case c.Named(event="claim_seat"):
            moderation.claim(room, sender, command.name)
        case c.PickPig():
            roster.pick_pig(sender.id, command.pig)
        case c.Rename():
            moderation.rename(room, command.player, command.name, sender, is_host=is_host)
        case c.Subscribe():
            room.audience.subscribe(viewer, command, is_host=is_host)
        case c.Command(event="unsubscribe"):
            room.audience.unsubscribe(viewer)
        case c.PickTeam() if is_host or (command.player or sender.id) == sender.id:
            room.teams.pick(roster.find(command.player or sender.id).id, command.team)
        case c.PickTeam():
            raise Refused("not_host")
        case c.Command(event="warm_up"):
            roster.note_warmed_up(sender.id)
        case c.Command(event="ready"):
            play.stage.table_of(sender.id).note_ready(sender.id)
        case c.Command(event="here"):
            pass  # Like any tap, it has shown that their phone is in their hand.
        case c.MakeLink():
            room.admission.make_link(viewer, tokens.hashed(command.secret))
        # Looking after people
        case c.AnswerClaim():
            moderation.answer_claim(room, command.claim, command.allow)
        case c.About(event="kick"):
            moderation.kick(room, command.player, sender, now)
        case c.About(event="readmit"):
            moderation.readmit(room, command.player, sender)
        case c.PutOut() if bool(command.player) != bool(command.players):
            players = dict.fromkeys(command.players or [command.player or ""])
            play.put_out(list(map(roster.find, players)), now)
        case c.About(event="make_host") if not roster.find(command.player).level:
            roster.hand_over(command.player)
        case c.GiveHelp() if not roster.find(command.player).level:
            roster.change(command.player, helped=command.helped)
        case c.Lock():
            room.admission.set_lock(command.locked)
        case c.Command(event="clear_absent"):
            for person in [it for it in roster if it.id in room.presence.gone]:
                seating.clear(room, person, now)
        # Looking after results
        case c.BlankName():
            moderation.blank_name(room, command.person, sender)
        case c.Command(event="delete_room"):
            room.deleted = True
        case c.DeleteGame():
            play.delete_game(command.game)
        # Setting up a game
        case c.Configure():
            _configure(room, play.settings.changed(command.model_extra or {}), now)
        case c.UsePreset():
            _configure(room, with_preset(play.settings, command.preset), now)
        case c.FillBots() if command.seats <= play.settings.most_players:
            seating.fill_with_bots(room, command.seats, command.level)
        case c.AddBot(event="add_bot"):
            if not play.free_seats or len(roster.bots) >= MOST_BOTS:
                raise Refused("room_full")
            seating.fill_with_bots(room, len(roster) + 1, command.level)
        case c.Command(event="shuffle_teams"):
            room.teams.shuffle()
        case c.Reorder():
            roster.reorder(command.players)
        # Running it
        case c.Command(event="start"):
            _start(room, sender, now)
        case c.Practise():
            _practise(room, command, sender, now)
        case c.Command(event="end_game"):
            play.end_game(player)
        case c.Command(event="skip") if play.format:
            play.format.skip_to_the_end()
        case c.Command(event="finish") if play.format:
            play.format.finish_early()
        case c.Command(event="pause") if play.format:
            play.format.pause("host", player.id if player else None)
        case c.Command(event="resume") if play.format:
            play.format.resume(now)
        case c.NameLoser() if play.format:
            by = None if is_host else sender.id
            play.format.name_loser(command.deal, command.player, by, now)
        case c.Command(event="next_deal") if play.format:
            play.format.next_phase(play.format.tables[0])
        case _:  # Its fields make no sense together, or in this room.
            raise Refused("bad_request")


def _practise(room: RoomState, command: c.Practise, sender: Person, now: float) -> None:
    bots = room.roster.bots
    if command.party:
        party = with_preset(room.play.settings, "party")
        _configure(room, party.changed({"heats": PRACTICE_HEATS}), now)
    seats = max(len(room.roster), MIN_PLAYERS if bots else c.FILLED_SEATS)
    for bot in () if command.keep_bots else bots:
        seating.clear(room, bot, now)
    seating.fill_with_bots(room, seats, command.level)
    _start(room, sender, now)


def _configure(room: RoomState, settings: Settings, now: float) -> None:
    before = room.play.settings
    room.play.configure(settings)
    room.teams.set_count(len(settings.teams))
    seating.fit_the_settings(room, now)
    if settings.names != before.names:
        people = [it for it in room.roster if it.token and not it.has_left]
        for person in [*people, *room.roster.line]:
            room.roster.put(room.naming.as_now_called(person, settings))


def _start(room: RoomState, sender: Person, now: float) -> None:
    room.play.clear_for_a_new_game()
    seating.replace_bots(room, now)
    room.play.start(sender)
