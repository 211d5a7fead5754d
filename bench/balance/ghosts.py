"""What ghosts can do to one player's chances, when they all pick on that player."""

from functools import partial
from math import inf

from app.game.round import FREEZE_MS
from bench import report
from bench.balance.players import CLASSIC, Model, Style, play

# Anyone falls for so many of the feints that they see. Nobody has measured real people.
FALLS, TARGET_FALLS = 0.15, 0.3
TARGET, SIX = "model 0", [Style(1000, 1000)] * 6
MOST_SHIFT = 0.1


class Haunted(Model):
    """A player who can be fooled, and who once out uses every feint that a ghost has."""

    def __init__(self, uses, *model):
        super().__init__(*model)
        self.uses = uses  # This says whether to move a pig, given whether it is the target's.
        self.haunt_at = self.thaws_at = -inf

    @property
    def due(self):
        return self.haunt_at if self.haunt_at > -inf else super().due

    def hear(self, event, data):
        deal = self.state and self.state["deal"]
        super().hear(event, data)
        now, rng = self.room.now, self.room.rng
        if event == "state" and (data["deal"] != deal or data["phase"] != "round"):
            haunts = self.uses and data["is_ghost"] and data["phase"] == "round"
            self.haunt_at, self.thaws_at = now + rng.uniform(1000, 6000) if haunts else -inf, -inf
        elif event == "feint" and data["player"] != self.id and self._falls():
            self.grab_at = min(self.grab_at, self._after(self.style.notice_ms))
        self.grab_at = max(self.grab_at, self.thaws_at)

    def act(self):
        if self.haunt_at > -inf:
            self.haunt_at = -inf
            players = [it for it in self.state["players"] if it["id"] in self.state["dealt"]]
            if pigs := [it["id"] for it in players if self.uses(it["name"] == TARGET)]:
                self.do("feint", player=self.room.rng.choice(pigs))
        elif self.grab_at <= self.pass_at and self._signal_at is None and not self._has_four:
            self.grab_at, self.thaws_at = inf, self.room.now + FREEZE_MS + 1
            self.ask("grab", reaction_ms=0)
        else:
            super().act()

    def _falls(self):
        chance = TARGET_FALLS if self.token == TARGET else FALLS
        return self.id in self.state["dealt"] and self.room.rng.random() < chance

    @property
    def _has_four(self):
        return len(self._held) == 4 and len({card[0] for card in self._held}) == 1


PLOTS = {
    "do nothing": None,
    "move the others' pigs, to fool the target": lambda is_target: not is_target,
    "move the target's pig": lambda is_target: is_target,
}


def try_all(games):
    """Prints the target's share of wins at a table of six, and returns the verdicts."""
    rows, verdicts = [], []
    for false_grab in ("freeze", "lose"):
        report.progress(f"Ghosts, with `false_grab: {false_grab}` ...")
        won = [_wins(plot, CLASSIC | {"false_grab": false_grab}, games) for plot in PLOTS.values()]
        rows.append([false_grab, *(f"{share:.1%}" for share in won)])
        shift = max(abs(share - won[0]) for share in won)
        target = f"Ghosts move one player's wins by under {MOST_SHIFT:.0%}, with {false_grab}"
        verdicts.append((target, f"{shift:.1%}", shift < MOST_SHIFT))
    report.table(["`false_grab`", *(f"Ghosts {plot}" for plot in PLOTS)], rows)
    return verdicts


def _wins(plot, settings, games):
    targets = (play(SIX, settings, seed, partial(Haunted, plot))[0] for seed in range(games))
    return sum(target.id in target.state["winners"] for target in targets) / games
