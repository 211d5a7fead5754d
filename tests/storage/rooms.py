"""A real room whose writes go to a real database."""

from functools import partial

from app.room.saving.record import Record
from app.storage.finished import read_game, read_winners
from tests.browser.rooms import PlayedRoom


class StoredRoom(PlayedRoom):
    """Its writes are noted as it plays, and `save` carries them out in order."""

    def __init__(self, store, count=0, **options):
        self.store, self.writes, self.loaded = store, [], None
        super().__init__(count, **options)

    @property
    def stored(self):
        return self.writes[-1]

    @stored.setter
    def stored(self, record):
        self.writes.append(record)

    @property
    def wins(self):
        return {person.id: person.wins for person in self.stored.people if person.wins}

    async def save(self):
        if not self.loaded:
            await self.store.create(Record(self.stored.code))
            self.loaded = await self.store.load(self.stored.code)
        before, epoch = self.loaded
        for record in self.writes:
            await self.store.save(record, before, epoch)
            before = record
        self.writes, self.loaded = [before], (before, epoch)

    async def load(self, code):
        """Starts afresh from the database, and everyone who has a seat comes back."""
        self.loaded = await self.store.load(code)
        self.writes = [self.loaded[0]]
        self.restart()
        roster = self.room.roster
        self.people = [self.guest(token=it.token) for it in roster if it.token]
        self.organiser = roster.organiser and self.guest(token=roster.organiser.token)
        return self

    async def reload(self):
        await self.save()
        return await self.load(self.stored.code)

    async def kept(self, game):
        """Reads a game as the results page does."""
        await self.save()
        found = await self.store.database.read(partial(read_game, self.stored.code, game))
        return found and found.outcome

    async def games(self):
        await self.save()
        found = await self.store.database.read(partial(read_winners, self.stored.code))
        return [it.outcome.game for it in found]
