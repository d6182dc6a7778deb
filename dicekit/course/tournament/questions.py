"""The questions of lesson 6."""

from random import Random

from dicekit.boston.rules import leaders
from dicekit.course.shared.making import in_any_order, redraw_unless
from dicekit.course.shared.words import NAMES, plus
from dicekit.course.tournament.rounds import BUNDLE, tally_mistakes
from dicekit.teaching import Choice, Mistake, Number
from dicekit.teaching.pictures import Bars, Tallies

LIKELY_WINS = range(4, 15)
SCALE = 2
FEWEST_FOR_SCALE = 11  # From here up, the chart's lines go up in twos.


def _results(luck: Random) -> dict[str, int]:
    """Four players, of whom no two have the same number of wins."""
    names = sorted(luck.sample(NAMES, 4))
    return dict(zip(names, luck.sample(LIKELY_WINS, len(names)), strict=True))


def _chart(wins: dict[str, int]) -> Bars:
    redraw_unless(max(wins.values()) >= FEWEST_FOR_SCALE)
    return Bars(wins, "Rounds won", "Player", "Wins")


def read_a_tally(luck: Random) -> Number:
    wins = _results(luck)
    name = luck.choice([*wins])
    bundles, ones = divmod(wins[name], BUNDLE)
    redraw_unless(bundles and ones)
    parts = plus([BUNDLE] * bundles + [ones])
    return Number(
        f"Each mark is one win. How many rounds did {name} win?",
        wins[name],
        pictures=[Tallies(wins)],
        mistakes=tally_mistakes(wins[name]),
        hints=[f"A bundle with a line across is {BUNDLE}.", "Count in fives. Then count on."],
        solution=f"Count the bundles, then the marks left over. {parts} = {wins[name]}.",
    )


def read_a_bar(luck: Random) -> Number:
    wins = _results(luck)
    name = luck.choice([*wins])
    count = wins[name]
    redraw_unless(count % SCALE and count > SCALE)
    return Number(
        f"Read the chart. How many rounds did {name} win?",
        count,
        pictures=[_chart(wins)],
        mistakes=[
            Mistake("read-the-line-below", count - 1, "The bar goes a bit past that line."),
            Mistake("read-the-line-above", count + 1, "The bar does not quite reach that line."),
            Mistake("counted-lines-as-ones", count // SCALE, "The lines go up in twos, not ones."),
        ],
        hints=["Go from the top of the bar to the numbers.", "The bar ends between two lines."],
        solution=f"The bar ends half way from {count - 1} to {count + 1}. That is {count}.",
    )


def how_many_more(luck: Random) -> Number:
    wins = _results(luck)
    fewer, more = sorted(luck.sample([*wins], 2), key=wins.__getitem__)
    low, high = wins[fewer], wins[more]
    redraw_unless(high - low > 1)
    gap = high - low
    lines = Mistake("counted-lines-as-ones", gap // SCALE, "Each step up the chart is two wins.")
    return Number(
        f"How many more rounds did {more} win than {fewer}?",
        gap,
        pictures=[_chart(wins)],
        mistakes=[
            Mistake("read-one-bar", high, f"That is all the wins for {more}. Find the gap."),
            Mistake("added", high + low, "That is both bars added. Find the gap between them."),
            *([] if gap % SCALE else [lines]),
        ],
        hints=["Read both bars first.", f"{fewer} won {low}. Count up from there."],
        solution=f"{more} won {high} and {fewer} won {low}. {high} − {low} = {gap}.",
    )


def two_against_one(luck: Random) -> Number:
    wins = _results(luck)
    (champion,) = leaders(wins)
    first, second = luck.sample([name for name in wins if name != champion], 2)
    team = wins[first] + wins[second]
    lead = team - wins[champion]
    redraw_unless(lead > 0)
    return Number(
        f"{first} and {second} put their wins together. "
        f"How many more wins do they have than {champion}?",
        lead,
        pictures=[_chart(wins)],
        mistakes=[
            Mistake("did-one-step-of-two", team, f"That is their total. Now look at {champion}."),
            Mistake("added-all", team + wins[champion], "You added all three. Find the gap."),
        ],
        hints=[f"First add the wins for {first} and {second}.", f"Take away what {champion} won."],
        solution=f"{wins[first]} + {wins[second]} = {team}. {team} − {wins[champion]} = {lead}.",
    )


def next_champion(luck: Random) -> Choice:
    wins = _results(luck)
    last, *_, champion = sorted(wins, key=wins.__getitem__)
    options = {
        "same": "They all have the same chance",
        "best": f"{champion}, who won the most",
        "due": f"{last}, who is due some luck",
    }
    return Choice(
        "Here are the wins in Going to Boston, with fair dice. "
        "They all play again. Who is most likely to come top?",
        "same",
        in_any_order(luck, options),
        pictures=[Tallies(wins)],
        mistakes=[
            Mistake("took-luck-for-skill", "best", f"What can {champion} do that the rest cannot?"),
            Mistake("thought-luck-evens-out", "due", f"Do the dice know that {last} came last?"),
        ],
        hints=["Does a player ever get a choice in this game?", "They all roll the same dice."],
        solution=f"{champion} was just lucky. The dice do not know who won, so all start level.",
    )
