"""The races as a picture: whom each way of judging blames, and in which races it errs."""

from bench.fairness.judging import ALLOWANCE_MS, CLEAR_MS, JUDGES, wrong
from bench.tools import python_package

COLOURS = {"Truly slowest": "#b8b4c4", "Spoons": "#16706a", "Order of arrival": "#cf3527"}
STYLE = {
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "font.size": 11,
    "legend.frameon": False,
    "svg.hashsalt": "spoons",  # The same races give the same file.
}


def plot(races, file):
    python_package("matplotlib").rcParams.update(STYLE)
    figure = python_package("matplotlib.figure").Figure(figsize=(10, 7.5), layout="constrained")
    panels = figure.subplot_mosaic(
        [["phones"] * len(JUDGES), list(JUDGES)], gridspec_kw={"hspace": 0.08}
    )
    _losses_by_phone(panels["phones"], races)
    for name in JUDGES:
        _errors(panels[name], races, name)
    figure.savefig(file, metadata={"Date": None} if file.suffix == ".svg" else None)


def _losses_by_phone(axes, races):
    phones = [run.phone for run in races[0].runs]
    judges = {"Truly slowest": lambda race: race.slowest} | JUDGES
    for place, (name, judge) in enumerate(judges.items(), -1):
        losses = [sum(judge(race).phone == phone for race in races) for phone in phones]
        spots = [index + place * 0.27 for index in range(len(phones))]
        axes.bar_label(axes.bar(spots, losses, 0.25, label=name, color=COLOURS[name]))
    axes.set_xticks(range(len(phones)), phones)
    axes.set(
        title=f"Who loses, in {len(races)} races between equally quick players",
        xlabel="The phone's round trip",
        ylabel="Races lost",
    )
    axes.margins(y=0.25)
    axes.legend(loc="upper left", ncols=len(judges))


def _errors(axes, races, name):
    judge = JUDGES[name]
    for errs, label, marker, colour in (
        (0, "Right loser", ".", COLOURS["Truly slowest"]),
        (1, "Wrong loser", "x", COLOURS["Order of arrival"]),
    ):
        some = [race for race in races if wrong([race], judge) == errs]
        gaps = [max(1, race.gap_ms) for race in some]
        lags = [min(2 * ALLOWANCE_MS, max(run.lag_ms for run in race.runs)) for race in some]
        axes.scatter(gaps, lags, marker=marker, color=colour, label=label, clip_on=False)
    widest = max(1000, *(race.gap_ms for race in races))
    zone = {"color": COLOURS["Spoons"], "alpha": 0.1, "linewidth": 0, "label": "Must be right"}
    axes.fill_between([CLEAR_MS, widest], ALLOWANCE_MS, **zone)
    axes.set(
        title=f"{name}: the wrong loser in {wrong(races, judge) / len(races):.1%}",
        xlabel="Between the two slowest players, ms",
        ylabel="Worst lag in the race, ms",
        xscale="log",
        xlim=(1, widest),
        ylim=(0, 2 * ALLOWANCE_MS),
    )
    axes.xaxis.set_major_formatter("{x:.0f}")
    axes.set_yticks([0, ALLOWANCE_MS, 2 * ALLOWANCE_MS], [0, ALLOWANCE_MS, f"≥ {2 * ALLOWANCE_MS}"])
    axes.legend(loc="upper left", fontsize="small")
