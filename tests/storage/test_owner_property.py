"""Whatever other people do in a room, its owner comes back in charge, to the same results.

The room is real and so is its database. OWNER_SEEDS=500 in the environment makes a longer run.
"""

import json
import os
from collections import Counter
from datetime import UTC, datetime, timedelta
from random import Random
from types import SimpleNamespace

import pytest
from sqlalchemy import select

from app.game.bots import Bot
from app.game.cards import four_of
from app.room import room, tokens
from app.room.people.roster import Roster
from app.room.protocol import permissions
from app.room.saving.archive import Archive
from app.room.timing import Timing
from app.storage import expiry, finished
from app.storage.store import SqlStore
from app.storage.tables import ENTRIES, GAMES, PLACES, ROUNDS
from tests.support.random_commands import any_command, any_settings
from tests.support.table import Guest, Table

SEEDS = range(int(os.environ.get("OWNER_SEEDS", 8)))
STEPS = 50
GAMES_KEPT = 3
TIMING = Timing(countdown_ms=500, result_ms=500, sleep_after_ms=200_000)
SECRET = "the secret of the owner's link"
NONSENSE = [None, "", "p0", "p1", "x" * 300, -1, 0, 1, 2**40, 1.5, True, [], ["p1", "p1"], {}]


@pytest.fixture
def database_url(tmp_path, monkeypatch):
    monkeypatch.setattr(finished, "GAMES_KEPT", GAMES_KEPT)
    return f"sqlite:///{tmp_path}/game.db"


class Story(Table):
    """One room's life. `reached` counts the things that make it worth telling."""

    def __init__(self, database, seed):
        began = datetime.now(UTC)
        self.store = SqlStore(database, lambda: began + timedelta(milliseconds=self.now))
        self.dice, self.reached, self.writes = Random(seed), Counter(), []
        format = self.dice.choice(["knockout", "knockout", "party"])
        settings = {"format": format, "heats": 1, "word": "", "ending": "first_out"}
        super().__init__(self.dice.randint(3, 5), 0, seed, TIMING, seed % 4 == 3, **settings)
        self.owner, self.owners_seat = self.host, self.host.id
        self.browsers, self.links = list(self.people), []

    @property
    def stored(self):
        return self.writes[-1]

    @stored.setter
    def stored(self, record):
        self.writes.append(record)

    @property
    def here(self):
        return [browser for browser in self.browsers if browser.is_connected]

    @property
    def stand_in(self):
        return next((browser for browser in self.here if browser.state["is_host"]), None)

    # The database

    async def create(self):
        await expiry.delete_room(self.store.database, self.stored.code)
        assert await self.store.create(self.writes[0])
        self.writes[0], self.epoch = await self.store.load(self.stored.code)

    async def save(self):
        while len(self.writes) > 1:
            await self.store.save(self.writes[1], self.writes.pop(0), self.epoch)

    async def restart_the_server(self):
        await self.save()
        loaded = await self.store.load(self.stored.code)
        assert loaded, "The room is gone."
        self.writes[0], self.epoch = loaded
        self.restart()
        for browser in self.here:
            browser.is_connected = False
            if self.dice.random() < 0.8:
                browser.connect()

    async def games_up_to(self, last):
        """Reads every row that the database holds about them."""
        await self.save()
        games = [select(it).where(it.c.game <= last) for it in (GAMES, PLACES, ROUNDS)]
        deals = select(ROUNDS.c.deal).where(ROUNDS.c.game <= last)
        queries = [*games, select(ENTRIES).where(ENTRIES.c.deal.in_(deals))]
        return await self.store.database.read(
            lambda db: [sorted(map(str, db.execute(query))) for query in queries]
        )

    # The owner

    def have_some_games(self):
        """Returns how many were finished. With any that is left in play, they all fit."""
        self.owner.do("make_link", secret=SECRET)
        games = self.dice.randint(1, GAMES_KEPT)
        for _ in range(games):
            self.owner.do("start")
            self.play_on(turns=2000)
            assert self.owner.state["phase"] == "over"
        if games < GAMES_KEPT and self.dice.random() < 0.5:
            self.owner.do("start")
            self.play_on(turns=self.dice.randrange(20))
        return games

    def go(self):
        self.owner.do("lock", locked=self.dice.random() < 0.2)
        if self.owners_seat and self.dice.random() < 0.3:
            self.owner.do("leave")
        self.owner.drop()
        self.browsers = [browser for browser in self.browsers if browser is not self.owner]

    def come_back(self, browser):
        state = browser.connect().state
        assert state["is_owner"] and not state["outside"], "The room is no longer theirs."
        if not (state["organiser"] or browser.id):
            if browser.ask("join", name="The owner") == "room_full":
                self.reached["a full table"] += 1
                browser.do("end_game")
                browser.do("join", name="The owner")
            assert browser.id, "They are kept from a seat."
        assert browser.state["is_host"], "They are not in charge."
        for other in self.here:
            assert not (other.state["is_host"] or other.state["is_owner"]), "They have a rival."
        browser.do("lock", locked=False)
        browser.drop()

    # Everybody else

    def new_browser(self, token=True, links=()):
        browser = Guest(self, f"browser {self.dice.random()}" if token else None)
        browser.links = [tokens.hashed(link) for link in links]
        return browser

    def arrive(self, **options):
        # A sleeping or locked room has only so much room at its door.
        for browser in self.here[:-20]:
            browser.drop()
        self.browsers.append(browser := self.new_browser(**options).connect())
        return browser

    def find_a_stand_in(self):
        """Chance alone would leave most rooms asleep, or with nobody here to run them."""
        if not (self.stand_in or self.owner is self.organiser):
            for browser in self.browsers[:4]:
                if not browser.is_connected:
                    browser.connect()
            self.arrive().ask("join", name=self.any_name())
            self.wait(TIMING.away_wait_ms, until=lambda: self.stand_in)
        return self.stand_in

    def any_name(self):
        return f"Guest {self.dice.randint(1, 30)}"

    def any_id(self):
        seats, known = [it.id for it in self.room.roster], self.room.roster.everyone
        return self.dice.choice([self.owners_seat or "p0", *seats, *seats, *known])

    def play_on(self, turns):
        bot = Bot("hard", 10, 6, self.dice)
        for _ in range(turns):
            if not self.room.play.format:
                return
            for browser in self.here:
                live = self.room.play.stage.table_of(browser.id).round
                if live and (hand := live.hands.get(browser.id)):
                    if live.race or four_of(hand.slots):
                        browser.ask("grab", reaction_ms=self.dice.uniform(200, 900))
                    elif hand.full:
                        browser.ask("pass", card=bot.choose(hand.held))
            self.wait(300)

    def send_anything(self):
        for _ in range(8 if self.here else 0):
            sender = self.dice.choice([self.stand_in, None]) or self.dice.choice(self.here)
            # Somebody who is shut out may still know what those inside can see.
            seen = max((it.state for it in self.here), key=lambda state: len(state["players"]))
            event, fields = any_command(self.dice, sender.state | {"game": seen["game"]}, None)
            if self.dice.random() < 0.02:  # Other random tests must not send this one.
                event, fields = "delete_room", {}
            for key in fields.keys() & {"player", "person"}:
                fields[key] = self.any_id()
            if fields and self.dice.random() < 0.15:
                fields[self.dice.choice(sorted(fields))] = self.dice.choice(NONSENSE)
            if not sender.send(json.dumps([event, fields])) and event == "make_link":
                self.links.append(fields["secret"])

    def join(self):
        for _ in range(self.dice.choice([1, 1, 1, 2, 14])):
            self.arrive().ask(self.dice.choice(["join", "line_up"]), name=self.any_name())

    def look_in(self):
        links = self.dice.sample(self.links, min(len(self.links), 1))
        if not any(it.links for it in self.here):
            self.arrive(token=self.dice.random() < 0.5, links=links)

    def claim_a_seat(self):
        self.find_a_stand_in()
        claimant = self.dice.choice([None, None, *self.here[-1:]]) or self.arrive()
        seat = self.room.roster.everyone.get(self.any_id())
        claimant.ask("claim_seat", name=seat.name if seat else self.any_name())
        for claim in host.state["claims"] if (host := self.stand_in) else ():
            if not host.ask("answer_claim", claim=claim["id"], allow=True):
                is_owners = claim["player"] == self.owners_seat
                self.reached["the owner's seat given away" if is_owners else "a claim"] += 1

    def meddle(self):
        if host := self.find_a_stand_in():
            event = self.dice.choice(["rename", "rename", "kick", "readmit", "clear_absent"])
            if not host.ask(event, player=self.any_id(), name=self.any_name()):
                self.reached[f"a stand-in's {event}"] += 1
            event = self.dice.choice(["delete_game", "blank_name", "make_host", "delete_room"])
            host.ask(event, game=1, person=self.any_id(), player=self.any_id())

    def play_a_game(self):
        if host := self.find_a_stand_in():
            host.ask("resume")
            host.ask("finish")
            host.ask("configure", **any_settings(self.dice) | {"race": "screen", "word": ""})
            host.ask("fill_bots", seats=3)
            host.ask("start")
        self.play_on(turns=60)
        if (host := self.stand_in) and self.dice.random() < 0.8:
            host.ask("finish")

    def drop_or_return(self):
        browser = self.dice.choice(self.browsers)
        if browser.is_connected:
            browser.drop()
        elif len(self.here) < 20:
            browser.connect()

    def let_time_pass(self):
        self.wait(self.dice.choice([1000, 10_000, 25_000, 25_000]))

    def all_go_home(self):
        for browser in self.here:
            browser.drop()
        self.wait(TIMING.sleep_after_ms)
        self.reached["sleep"] += self.arrive().state["outside"] == "asleep"
        for browser in self.browsers[:-1][: self.dice.randrange(8)]:
            browser.connect()

    async def do_anything(self):
        weights = {
            self.send_anything: 10,
            self.join: 3,
            self.look_in: 1,
            self.claim_a_seat: 3,
            self.meddle: 4,
            self.play_a_game: 3,
            self.drop_or_return: 3,
            self.let_time_pass: 3,
            self.all_go_home: 0.5,
            self.restart_the_server: 1,
        }
        [action] = self.dice.choices(list(weights), list(weights.values()))
        if restarting := action():
            await restarting
            self.reached["a restart"] += 1
        for browser in self.here:
            assert not browser.state["is_owner"], "The room is no longer theirs."
        await self.save()


async def tell(database, seed):
    story = Story(database, seed)
    await story.create()
    games = story.have_some_games()
    before = await story.games_up_to(games)
    assert len(before[0]) == games and all(before)
    story.go()
    story.finished.clear()
    for _ in range(STEPS):
        await story.do_anything()
    played = {it.game for it in story.finished if it.game > games}
    story.reached["a finished game"] += len(played)
    story.reached["too many games"] += games + len(played) > GAMES_KEPT

    ways_back = [story.owner, story.new_browser(links=[SECRET])]
    for browser in story.dice.sample(ways_back, 2):
        story.come_back(browser)
        assert await story.games_up_to(games) == before, "An earlier game has changed."
        await story.restart_the_server()
    return story.reached


async def tell_all(database):
    reached = Counter()
    for seed in SEEDS:
        try:
            reached += await tell(database, seed)
        except Exception as failure:
            failure.add_note(f"The seed was {seed}.")
            raise
    return reached


async def test_the_owner_comes_back_in_charge_and_finds_every_game_as_it_was(database):
    reached = await tell_all(database)
    wanted = ["a claim", "the owner's seat given away", "a finished game", "too many games"]
    wanted += ["a stand-in's rename", "a stand-in's kick", "sleep", "a restart"]
    assert [it for it in wanted if not reached[it]] == [], reached


def the_room_goes_with_the_seat(patch):
    def give_seat(roster, player, token, real=Roster.give_seat):
        owner = roster.owner
        real(roster, player, token)
        roster.owner = owner

    patch(Roster, "give_seat", give_seat)


def a_stand_in_may_delete(patch):
    def refusal(event, roles, conditions, real=permissions.refusal):
        may_delete = "host" in roles and event == "delete_game"
        return None if may_delete else real(event, roles, conditions)

    # Only the room is given it, because the real module's caches would outlast the test.
    patch(room, "permissions", SimpleNamespace(refusal=refusal))


def a_stand_ins_changes_are_stored(patch):
    def amend(*arguments, for_good, real=Archive.amend):
        real(*arguments, for_good=True)

    patch(Archive, "amend", amend)


def a_stand_ins_games_push_out_the_owners(patch):
    real = finished._too_many
    patch(finished, "_too_many", lambda code, _, db: real(code, True, db))


@pytest.mark.parametrize(
    ("plant", "complaint"),
    [
        (the_room_goes_with_the_seat, "no longer theirs"),
        (a_stand_in_may_delete, "game has changed"),
        (a_stand_ins_changes_are_stored, "game has changed"),
        (a_stand_ins_games_push_out_the_owners, "game has changed"),
    ],
)
async def test_a_planted_fault_is_caught(database, monkeypatch, plant, complaint):
    plant(monkeypatch.setattr)
    with pytest.raises(AssertionError, match=complaint):
        await tell_all(database)
