"""All that a room knows, and what that makes each connection. Actions change it, and views read."""

from random import Random

from app.room.people.admission import Admission
from app.room.people.audience import is_anonymous
from app.room.people.names import Names, Naming
from app.room.people.person import Person
from app.room.people.presence import Presence
from app.room.people.roster import Roster
from app.room.people.teams import Teams
from app.room.play.game import Game
from app.room.play.play import Play
from app.room.play.table import Table
from app.room.protocol.messages import Outside
from app.room.protocol.permissions import Role, Roles
from app.room.saving.archive import Archive
from app.room.saving.record import Record
from app.room.timing import Timing

PLAYER = Roles({"token_holder", "inside", "player"})
SELF_NAMED_PLAYER = PLAYER | Roles({"names_themselves"})


class RoomState:
    def __init__(
        self, record: Record, timing: Timing, build: str, rng: Random, now: float, names: Names
    ) -> None:
        self.code, self.build, self.language = record.code, build, record.language
        self.deleted = False
        self.roster = Roster(record.people, record.owner, record.ever_seated)
        self.presence = Presence(self.roster, timing.away_wait_ms)
        attended_at = now - record.unattended_ms
        self.admission = Admission(self.code, record.locked, self.roster, attended_at)
        self.audience, self.claims = self.admission.audience, self.admission.claims
        self.naming = Naming(self.presence, names, rng)
        self.teams = Teams(self.roster, len(record.settings.teams), rng)
        self.archive = Archive(record.outcome, record.orders, record.winners, stored=record.orders)
        game = Game(record.game, record.settings, self.presence, timing, rng, names)
        self.play = Play(record, game, self.archive)

    def to_store(self, now: float) -> Record:
        play, roster = self.play, self.roster
        return Record(
            code=self.code,
            settings=play.settings,
            bookmark=play.stage.to_store(),
            paused=play.game.paused,
            paused_by=play.game.paused_by,
            game=play.game.number,
            dealt_by_owner=play.dealt_by_owner,
            results=play.results_to_store,
            outcome=play.stage.outcome,
            orders=self.archive.orders,
            winners=self.archive.winners,
            people=roster.to_store(),
            owner=roster.owner,
            ever_seated=roster.ever_seated,
            language=self.language,
            locked=self.admission.locked,
            asleep=self.admission.asleep,
            unattended_ms=self.admission.unattended_ms(now),
            deleted=self.deleted,
        )

    def roles_of(self, person: Person, outside: Outside | None, table: Table) -> Roles:
        if person.has_left or outside:
            applies = person.in_line or person.token in self.claims
            holds: dict[Role, bool] = {
                "token_holder": not is_anonymous(person.token),
                "inside": not outside,
                "applicant": applies and outside != "asleep",
                "host": person.status == "organiser" and not outside,
                "owner": person.id == self.roster.owner and not outside,
            }
            return Roles(role for role, true in holds.items() if true)
        # This runs for every move and every player in a snapshot, so the usual case makes no set.
        is_fixed = person.named_by or self.play.settings.names == "given" or self.admission.locked
        roles = PLAYER if is_fixed else SELF_NAMED_PLAYER
        if person.id == self.presence.host:
            roles |= {"host"}
        if person.id == self.roster.owner:
            roles |= {"owner"}
        if self.presence.organiser_has_gone:
            roles |= {"deputy"}
        if table.round and table.round.first == person.id:
            roles |= {"has_the_four"}
        return roles
