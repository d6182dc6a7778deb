"""The questions of lesson 6."""

from random import Random

from dicekit.boston.rules import leaders
from dicekit.course.shared.making import in_any_order, redraw_unless
from dicekit.course.shared.words import NAMES, plus
from dicekit.course.tournament.rounds import BUNDLE, tally_mistakes
from dicekit.language import tr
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
    return Bars(wins, tr("Rounds won"), tr("Player"), tr("Wins"))


def read_a_tally(luck: Random) -> Number:
    wins = _results(luck)
    name = luck.choice([*wins])
    bundles, ones = divmod(wins[name], BUNDLE)
    redraw_unless(bundles and ones)
    parts = plus([BUNDLE] * bundles + [ones])
    return Number(
        tr("Each mark is one win. How many rounds did {name} win?", name=name),
        wins[name],
        pictures=[Tallies(wins)],
        mistakes=tally_mistakes(wins[name]),
        hints=[
            tr("A bundle with a line across is {bundle}.", bundle=BUNDLE),
            tr("Count in fives. Then count on."),
        ],
        solution=tr(
            "Count the bundles, then the marks left over. {parts} = {wins}.",
            parts=parts,
            wins=wins[name],
        ),
    )


def read_a_bar(luck: Random) -> Number:
    wins = _results(luck)
    name = luck.choice([*wins])
    count = wins[name]
    redraw_unless(count % SCALE and count > SCALE)
    return Number(
        tr("Read the chart. How many rounds did {name} win?", name=name),
        count,
        pictures=[_chart(wins)],
        mistakes=[
            Mistake("read-the-line-below", count - 1, tr("The bar goes a bit past that line.")),
            Mistake(
                "read-the-line-above", count + 1, tr("The bar does not quite reach that line.")
            ),
            Mistake(
                "counted-lines-as-ones", count // SCALE, tr("The lines go up in twos, not ones.")
            ),
        ],
        hints=[
            tr("Go from the top of the bar to the numbers."),
            tr("The bar ends between two lines."),
        ],
        solution=tr(
            "The bar ends half way from {below} to {above}. That is {count}.",
            below=count - 1,
            above=count + 1,
            count=count,
        ),
    )


def how_many_more(luck: Random) -> Number:
    wins = _results(luck)
    fewer, more = sorted(luck.sample([*wins], 2), key=wins.__getitem__)
    low, high = wins[fewer], wins[more]
    redraw_unless(high - low > 1)
    gap = high - low
    lines = Mistake(
        "counted-lines-as-ones", gap // SCALE, tr("Each step up the chart is two wins.")
    )
    return Number(
        tr("How many more rounds did {more} win than {fewer}?", more=more, fewer=fewer),
        gap,
        pictures=[_chart(wins)],
        mistakes=[
            Mistake(
                "read-one-bar",
                high,
                tr("That is all the wins for {more}. Find the gap.", more=more),
            ),
            Mistake("added", high + low, tr("That is both bars added. Find the gap between them.")),
            *([] if gap % SCALE else [lines]),
        ],
        hints=[
            tr("Read both bars first."),
            tr("{fewer} won {low}. Count up from there.", fewer=fewer, low=low),
        ],
        solution=tr(
            "{more} won {high} and {fewer} won {low}. {high} − {low} = {gap}.",
            more=more,
            high=high,
            fewer=fewer,
            low=low,
            gap=gap,
        ),
    )


def two_against_one(luck: Random) -> Number:
    wins = _results(luck)
    (champion,) = leaders(wins)
    first, second = luck.sample([name for name in wins if name != champion], 2)
    team = wins[first] + wins[second]
    lead = team - wins[champion]
    redraw_unless(lead > 0)
    return Number(
        tr(
            "{first} and {second} put their wins together. "
            "How many more wins do they have than {champion}?",
            first=first,
            second=second,
            champion=champion,
        ),
        lead,
        pictures=[_chart(wins)],
        mistakes=[
            Mistake(
                "did-one-step-of-two",
                team,
                tr("That is their total. Now look at {champion}.", champion=champion),
            ),
            Mistake("added-all", team + wins[champion], tr("You added all three. Find the gap.")),
        ],
        hints=[
            tr("First add the wins for {first} and {second}.", first=first, second=second),
            tr("Take away what {champion} won.", champion=champion),
        ],
        solution=tr(
            "{first} + {second} = {team}. {team} − {best} = {lead}.",
            first=wins[first],
            second=wins[second],
            team=team,
            best=wins[champion],
            lead=lead,
        ),
    )


def next_champion(luck: Random) -> Choice:
    wins = _results(luck)
    last, *_, champion = sorted(wins, key=wins.__getitem__)
    options = {
        "same": tr("They all have the same chance"),
        "best": tr("{champion}, who won the most", champion=champion),
        "due": tr("{last}, who is due some luck", last=last),
    }
    return Choice(
        tr(
            "Here are the wins in Going to Boston, with fair dice. They all play again. "
            "Who is most likely to come top?"
        ),
        "same",
        in_any_order(luck, options),
        pictures=[Tallies(wins)],
        mistakes=[
            Mistake(
                "took-luck-for-skill",
                "best",
                tr("What can {champion} do that the rest cannot?", champion=champion),
            ),
            Mistake(
                "thought-luck-evens-out",
                "due",
                tr("Do the dice know that {last} came last?", last=last),
            ),
        ],
        hints=[
            tr("Does a player ever get a choice in this game?"),
            tr("They all roll the same dice."),
        ],
        solution=tr(
            "{champion} was just lucky. The dice do not know who won, so all start level.",
            champion=champion,
        ),
    )
