"""What each command does, once the table of permissions has allowed it."""

from app.game.cards import MIN_PLAYERS, MOST_BOTS
from app.game.presets import with_preset
from app.game.refusal import Refused
from app.game.settings import Settings
from app.room import tokens
from app.room.actions.moderation import Moderation
from app.room.actions.seating import Seating
from app.room.people.admission import Admission
from app.room.people.audience import Viewer
from app.room.people.naming import Naming
from app.room.people.person import Person
from app.room.people.teams import Teams
from app.room.play.play import Play
from app.room.protocol import commands as c
from app.room.protocol.terms import FILLED_SEATS

PRACTICE_HEATS = 2


class Handlers:
    def __init__(self, play: Play, admission: Admission, naming: Naming, teams: Teams) -> None:
        self.seating = Seating(play, admission, naming, teams)
        self._moderation = Moderation(play, admission, naming, self.seating)
        self._play = play
        self._roster = play.roster
        self._admission = admission
        self._naming = naming
        self._teams = teams
        self.room_is_deleted = False

    def handle(self, command: c.Command, viewer: Viewer, is_host: bool, now: float) -> None:
        """Moves and reactions change nothing that is stored, and do not come this way."""
        play, seating, moderation = self._play, self.seating, self._moderation
        sender = self._roster.record_of(viewer.key)
        match command:
            # Anyone, for themselves
            case c.Join():
                seating.join(viewer.key, command, now)
            case c.Leave():
                seating.leave(viewer.key, now)
            case c.ClaimSeat():
                moderation.claim(sender, command.name)
            case c.PickPig():
                self._roster.pick_pig(sender.id, command.pig)
            case c.Rename():
                moderation.rename(command.player, command.name, sender, is_host=is_host)
            case c.Subscribe():
                self._admission.audience.subscribe(viewer, command, is_host=is_host)
            case c.Unsubscribe():
                self._admission.audience.unsubscribe(viewer)
            case c.PickTeam():
                player = command.player or sender.id
                if not (is_host or sender.id == player):
                    raise Refused("not_host")
                self._teams.pick(self._roster.find(player).id, command.team)
            case c.WarmUp():
                self._roster.note_warmed_up(sender.id)
            case c.Ready():
                play.stage.table_of(sender.id).note_ready(sender.id)
            case c.Here():
                pass  # Like any tap, it has shown that their phone is in their hand.
            case c.MakeLink():
                self._admission.make_link(viewer, tokens.hashed(command.secret))
            # Looking after people
            case c.AnswerClaim():
                moderation.answer_claim(command.claim, command.allow)
            case c.Kick():
                moderation.kick(command.player, sender, now)
            case c.Readmit():
                moderation.readmit(command.player, sender)
            case c.PutOut():
                self._put_out(command, now)
            case c.MakeHost():
                self._roster.hand_over(self._not_a_bot(command.player))
            case c.GiveHelp():
                self._roster.change(self._not_a_bot(command.player), helped=command.helped)
            case c.Lock():
                self._admission.set_lock(command.locked)
            case c.ClearAbsent():
                for person in play.presence.gone:
                    seating.clear(person, now)
            # Looking after results
            case c.BlankName():
                moderation.blank_name(command.person, sender)
            case c.DeleteRoom():
                self.room_is_deleted = True
            case c.DeleteGame():
                play.delete_game(command.game)
            # Setting up a game
            case c.Configure():
                self._configure(play.settings.changed(command.model_extra or {}), now)
            case c.UsePreset():
                self._configure(with_preset(play.settings, command.preset), now)
            case c.FillBots():
                if command.seats > play.settings.most_players:
                    raise Refused("bad_request")
                seating.fill_with_bots(command.seats, command.level)
            case c.AddBot():
                if not play.free_seats or len(self._roster.bots) >= MOST_BOTS:
                    raise Refused("room_full")
                seating.fill_with_bots(len(self._roster) + 1, command.level)
            case c.ShuffleTeams():
                self._teams.shuffle()
            case c.Reorder():
                self._roster.reorder(command.players)
            # Running it
            case c.Start():
                self._start(sender, now)
            case c.Practise():
                self._practise(command, sender, now)
            case c.Skip() if play.format:
                play.format.skip_to_the_end()
            case c.EndGame():
                play.end_game(None if sender.has_left else sender)
            case c.Finish():
                play.finish()
            case c.Pause():
                play.pause("host", now, None if sender.has_left else sender)
            case c.Resume():
                play.resume(now)
            case c.NameLoser() if play.format:
                by = None if is_host else sender.id
                play.format.name_loser(command.deal, command.player, by, now)
            case c.NextDeal() if play.format:
                play.format.next_phase(play.format.tables[0])
            case _:
                raise TypeError(f"Nothing handles {type(command).__name__}.")

    def _put_out(self, command: c.PutOut, now: float) -> None:
        if bool(command.player) == bool(command.players):
            raise Refused("bad_request")
        players = dict.fromkeys(command.players or [command.player or ""])
        self._play.put_out([self._roster.find(player) for player in players], now)

    def _practise(self, command: c.Practise, sender: Person, now: float) -> None:
        play, bots = self._play, self._roster.bots
        if command.party:
            party = with_preset(play.settings, "party")
            self._configure(party.changed({"heats": PRACTICE_HEATS}), now)
        seats = max(len(self._roster), MIN_PLAYERS if bots else FILLED_SEATS)
        for bot in () if command.keep_bots else bots:
            self.seating.clear(bot, now)
        self.seating.fill_with_bots(seats, command.level)
        self._start(sender, now)

    def _not_a_bot(self, player: str) -> str:
        if self._roster.find(player).level:
            raise Refused("bad_request")
        return player

    def _configure(self, settings: Settings, now: float) -> None:
        before = self._play.settings
        self._play.configure(settings)
        self._teams.set_count(len(settings.teams))
        self.seating.fit_the_settings(now)
        if settings.names != before.names:
            self._naming.apply_setting(settings)

    def _start(self, sender: Person, now: float) -> None:
        self._play.clear_for_a_new_game()
        self.seating.replace_bots(now)
        self._play.start(sender)
