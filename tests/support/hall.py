"""A party of many tables, in a room with no sockets."""

from collections import defaultdict

from tests.support.table import Table

SETTLES_MS = 2000  # By then the boards and the lists have caught up with any change.


class Hall(Table):
    def __init__(self, people, **settings):
        # At this pace no card moves by itself while a test looks at another table.
        super().__init__(people, **{"format": "party", "pace_s": 30, **settings})

    @property
    def tables(self):
        """Gives the guests at each table, by its number."""
        at = defaultdict(list)
        for guest in self.people:
            at[guest.state["table_no"]].append(guest)
        return dict(sorted(at.items()))

    def deal(self):
        super().deal().wait(0)  # The other tables are dealt at the same moment as the first.
        return self

    def race(self, guests, times=None):
        """The first has the four, and the rest follow in order."""
        first, *others = guests
        self.signal(first)
        for guest, ms in zip(others, times or range(500, 2000, 110), strict=False):
            guest.do("grab", reaction_ms=ms)

    def play_a_round(self):
        for guests in self.deal().tables.values():
            self.race(self.rng.sample(guests, len(guests)))

    def screen(self, **wish):
        screen = self.guest()
        screen.do("subscribe", screen=True, **wish)
        self.wait(SETTLES_MS)
        return screen
