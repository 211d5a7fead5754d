"""Who may ask for what, and when. Each command is checked here and then handed on."""

from app.game.refusal import Refused
from app.game.round import Round
from app.room import commands as c
from app.room.audience import Audience
from app.room.door import Door, Waiter
from app.room.play import Play
from app.room.seating import Seating
from app.room.seats import Seat


class Dispatch:
    def __init__(self, play: Play, door: Door, audience: Audience, seating: Seating) -> None:
        self._play = play
        self._seats = play.seats
        self._door = door
        self._audience = audience
        self._seating = seating

    def move(self, token: str | None, move: c.Move, now: float) -> None:
        player = self._seat(token).id
        live = self._live(move.deal)
        if player not in live.hands:
            raise Refused("not_seated")
        match move:
            case c.Pass():
                live.pass_card(player, move.card, now)
            case c.Grab():
                live.grab(player, move.reaction_ms, now)
            case c.Feint():
                live.feint(player, now)
            case c.ShowFour():
                live.show_four(player)
        self._play.acted(now)

    def command(self, token: str | None, command: c.Command, now: float) -> None:
        match command:
            case c.Leave():
                self._seating.leave(token, now)
            case c.Join() if token:
                wish = Waiter(command.name, command.pig)
                self._seating.join(token, wish, isinstance(command, c.LineUp), now)
            case c.ClaimSeat() if token:
                self._seating.claim(token, command.name)
            case c.Join() | c.ClaimSeat():
                raise Refused("bad_request")
            case _:
                self._from_player(self._seat(token), command, now)

    def _from_player(self, seat: Seat, command: c.Command, now: float) -> None:
        play, is_host = self._play, seat is self._seats.host(now)
        match command:
            case c.PickPig():
                if play.round:
                    raise Refused("wrong_phase")
                if any(other.pig == command.pig and other is not seat for other in self._seats):
                    raise Refused("pig_taken")
                seat.pig = command.pig
            case c.Resume() if play.paused == "idle":
                play.resume(now)
            case c.NameLoser() if is_host or (play.round and play.round.first == seat.id):
                play.name_loser(self._loser(command), now)
            case _ if is_host:
                self._from_host(seat, command, now)
            case _:
                raise Refused("not_host")

    def _from_host(self, host: Seat, command: c.Command, now: float) -> None:
        play = self._play
        match command:
            case c.Start():
                play.start()
            case c.Skip():
                play.skip()
            case c.Pause():
                play.pause("host")
            case c.Resume():
                play.resume(now)
            case c.NextDeal() if play.phase == "result" and play.settings.race == "table":
                play.go_on()
            case c.Kick():
                self._seating.kick(self._seats.get(command.player), host, now)
            case c.AnswerClaim():
                self._seating.answer_claim(command.claim, command.allow, host)
            case c.MakeHost():
                self._seats.put_before(self._person(command.player), host)
            case c.GiveHelp():
                self._person(command.player).helped = command.helped
            case c.Lock(locked=True):
                watching = (v.token for v in self._audience if not self._seats.of(v.token))
                self._door.lock(token for token in watching if token)
            case c.Lock():
                self._door.unlock()
            case _ if play.between_games:
                self._between_games(command, now)
            case _:
                raise Refused("wrong_phase")

    def _between_games(self, command: c.Command, now: float) -> None:
        play, seats = self._play, self._seats
        match command:
            case c.Configure():
                play.settings = play.settings.changed(command.model_extra or {})
                if play.settings.race == "table":
                    for bot in [seat for seat in seats if seat.level]:
                        play.depart(bot, now)
            case c.AddBot() if play.settings.race == "table":
                raise Refused("no_bots")
            case c.FillBots():
                while len(seats) < command.seats:
                    seats.add_bot(command.level)
            case c.AddBot():
                seats.add_bot(command.level)
            case c.Reorder():
                if sorted(command.players) != sorted(seat.id for seat in seats):
                    raise Refused("bad_request")
                seats.ring.sort(key=lambda seat: command.players.index(seat.id))
            case _:
                raise Refused("wrong_phase")

    def _loser(self, command: c.NameLoser) -> Seat:
        play = self._play
        if play.settings.race != "table":
            raise Refused("wrong_phase")
        if play.result and not play.between_games:
            if command.deal != play.result.deal:
                raise Refused("stale_deal")
            dealt, first = [entry.player for entry in play.result.entries], play.result.first
        else:
            live = self._live(command.deal)
            dealt, first = list(live.hands), live.first
        # Whoever leaves once the four is shown is seated until the verdict, and can lose it.
        loser = next((seat for seat in self._seats if seat.id == command.player), None)
        if not loser or loser.id not in dealt or loser.id == first:
            raise Refused("bad_request")
        return loser

    def _live(self, deal: str) -> Round:
        live = self._play.round
        if not live:
            raise Refused("wrong_phase")
        if deal != live.deal:
            raise Refused("stale_deal")
        return live

    def _seat(self, token: str | None) -> Seat:
        seat = self._seats.of(token)
        if not seat:
            raise Refused("not_seated")
        return seat

    def _person(self, player: str) -> Seat:
        seat = self._seats.get(player)
        if seat.level:
            raise Refused("bad_request")
        return seat
