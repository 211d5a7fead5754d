"""Real rooms, played up to the moment that a test wants to show on the stage."""

from tests.support.table import Table

NAMES = [
    "Ana 🦊",
    "Maximiliana Wolfgang",
    "שרה כהן",
    "WWWWWWWWWWWWWWWWWWWW",
    "李雷",
    "José María del Campo",
    "O'Neil",
    "<b>Al</b>",
    "Abuela Concepción",
    "{{7*7}} {name}",
    "Bartholomew the 3rd",
    "Raj",
    "Christopher Robinson",
]
# Every deck has aces, twos and threes. The threes are left for whoever signals.
NO_FOUR = ["AH", "AS", "2D", "2C"]
FOUR = ["AH", "AS", "AD", "AC"]
PATIENCE_MS = 600_000


class PlayedRoom(Table):
    """A `Table` whose people have awkward names. It begins in the lobby.

    Each step plays on from wherever the room is, and returns the room, so steps can be chained:
    `room.to_round(FOUR)`, `room.to_race()`, `room.to_result(loser=room.host).to_paused()`.
    Anything else is done as in the room's own tests: `room.people[1].do("feint")`,
    `room.people[1].drop()`, `room.guest("Late")`, `room.wait(2000)`, `room.database_up = False`.

    `room.people[0]` is the host, unless `organised=True` makes it `room.organiser`.
    `room.watcher` has no seat, and `room.guest()` is a stranger who has just arrived.
    `room.state` and `room.phase` are the watcher's, which in a party means the first table's.
    """

    def __init__(self, count=4, bots=0, names=NAMES, **options):
        """`options` are settings, or the `seed`, `timing` and `organised` of `Table`."""
        super().__init__(people=0, **options)
        everyone = [*names, *(f"Pupil {number}" for number in range(len(names), count))]
        self.people = [self.guest(name) for name in everyone[:count]]
        for _ in range(bots):
            self.host.do("add_bot")

    def shared_screen(self):
        """Connects a television other than the page, and returns it."""
        screen = self.guest()
        screen.do("subscribe", screen=True)
        return screen

    def dealt_with(self, guest):
        """Lists the people who are in the round that `guest` sees, in the order of `people`."""
        return [person for person in self.people if person.id in guest.state["dealt"]]

    def to_countdown(self):
        self._move_on()
        return self.wait_for("countdown")

    def to_round(self, cards=NO_FOUR, holder=None):
        """Deals, unless a round is in play. `holder`, or else the first person, gets `cards`."""
        holder = holder or self.people[0]
        self._deal_to(holder)
        if cards and holder.id in holder.state["dealt"]:
            self.give(holder, cards)
        return self

    def to_race(self, first=None, *followers):
        """`first`, or else the third person, signals with four threes. Then `followers` grab."""
        first = first or self.people[2]
        if first.state["phase"] != "round":
            self.to_round()
        self.give_four(first, "3")
        first.do("grab", reaction_ms=0)
        for number, follower in enumerate(followers):
            follower.do("grab", reaction_ms=400 + 31 * number)
        return self

    def to_shown(self, first=None):
        """At a real table, `first`, or else the third person, shows four threes."""
        first = first or self.people[2]
        self._deal_to(first)
        self.give_four(first, "3")
        first.do("show_four")
        return self

    def to_result(self, loser=None, first=None, times=None):
        """Plays out the round at the loser's table, from before the deal or from mid-race.

        The second person loses with 815 ms, and the third signals, unless others are chosen. The
        next slowest takes 800 ms. `times` maps a guest to another time, or to None for no grab.
        At a real table, the host names the loser.
        """
        loser = loser or self.people[1]
        self._deal_to(loser)
        others = [guest for guest in self.dealt_with(loser) if guest is not loser]
        first = first or (others[1:] or others or [loser])[0]
        if loser.state["settings"]["race"] == "table":
            if not loser.state["shown"]:
                self.to_shown(first)
            self.host.do("name_loser", player=loser.id)
            return self
        self._race(first, loser, others, times or {})
        return self._wait_until(lambda: loser.state["phase"] == "result")

    def to_paused(self):
        if self.phase in ("lobby", "over"):
            self.host.do("start")
        self.host.do("pause")
        return self.wait_for("paused")

    def to_over(self, winners=None):
        """Plays a game to its end. In a knockout, all but `winners`, or the first two, lose."""
        spared = winners or self.people[:2]
        self._move_on()
        while self.phase != "over":
            self._move_on()
            self._wait_until(lambda: self.phase in ("round", "standings", "over"))
            if self.phase == "over":
                break
            if self.state["heat"]:
                self._finish_heat()
            else:
                dealt = self.dealt_with(self.watcher)
                self.to_result(next((it for it in dealt if it not in spared), dealt[-1]))
        return self

    def to_standings(self, tables=None):
        """In a party, plays out the heat at every table, or only at those with these numbers.

        At each table, its second person loses every round, and its third signals.
        """
        self._move_on()
        self._wait_until(lambda: any(it.state["phase"] != "standings" for it in self.people))

        def playing():
            chosen = (it for it in self.people if not tables or it.state["table_no"] in tables)
            return [it for it in chosen if self._is_here(it) and it.state["phase"] != "standings"]

        def in_a_round():
            return [it for it in playing() if it.state["phase"] == "round"]

        while self._wait_until(lambda: in_a_round() or not playing()) and playing():
            dealt = self.dealt_with(in_a_round()[0])
            self.to_result(dealt[min(1, len(dealt) - 1)])
        return self

    def to_heat(self, heat):
        """In a party, plays up to this heat's first countdown."""
        self._move_on()
        while self.state["heat"] < heat:
            self._finish_heat()
        return self

    def _finish_heat(self):
        if any(it.state["phase"] != "standings" for it in self.people if self._is_here(it)):
            self.to_standings()
        self._wait_until(lambda: self.phase != "standings")

    def _race(self, first, loser, others, times):
        if not self._signalled(loser):
            self.give_four(first, "3")
            first.do("grab", reaction_ms=0)
        followers = [guest for guest in others if guest.id not in self._signalled(loser)]
        usual = {guest: 800 - 31 * number for number, guest in enumerate(followers)}
        for guest, ms in (usual | {loser: 815} | times).items():
            if ms is not None and self._is_here(guest) and guest.id not in self._signalled(loser):
                guest.do("grab", reaction_ms=ms)

    def _signalled(self, guest):
        """Lists who has grabbed in the round that `guest` sees."""
        heard = [it for it in guest.all("signal") if it["deal"] == guest.state["deal"]]
        return [*guest.state["signalled"], *(it["player"] for it in heard)]

    def _is_here(self, guest):
        return guest.is_connected and guest.id is not None

    def _move_on(self):
        """The host does whatever the room is waiting for them to do."""
        if self.state["wait"] in ("start", "resume", "next_deal"):
            self.host.do(self.state["wait"])

    def _deal_to(self, guest):
        self._move_on()
        self._wait_until(lambda: guest.state["phase"] == "round")

    def _wait_until(self, condition):
        self.wait(PATIENCE_MS, until=condition)
        assert condition(), f"The room never got there. Its phase is {self.phase}."
        return self
