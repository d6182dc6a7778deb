"""Adding to a running total, trading, finding a lead and naming the winner."""

from random import Random

from dicekit.boston.turns import rolled_score
from dicekit.course.race_to_100.quick_races import QuickRace, quick_race
from dicekit.course.race_to_100.tens import (
    TARGET,
    TEN,
    adding_slips,
    crosses_a_ten,
    gap_slips,
    landings,
    line_between,
    next_ten,
    side_by_side,
    sizes,
    working,
)
from dicekit.course.shared.making import distinct, redraw_unless
from dicekit.course.shared.words import NAMES, plus
from dicekit.teaching import Choice, Mistake, Number
from dicekit.teaching.pictures import Blocks, Sheet


def jump_on(luck: Random) -> Number:
    name, start, score = luck.choice(NAMES), luck.randint(23, 79), rolled_score(luck)
    redraw_unless(score > TEN and crosses_a_ten(start, score))
    total = start + score
    return Number(
        f"{name} has a total of {start}. Then {name} scores {score}. What is the new total?",
        total,
        pictures=[line_between(start, start + 2 * TEN, {name: start})],
        mistakes=adding_slips(start, score),
        hints=[
            f"{score} is ten and {score - TEN} more. Jump the ten first.",
            f"From {start + TEN}, jump to {next_ten(start + TEN)}. How much is left to jump?",
        ],
        solution=f"{working(start, total)} So {start} + {score} = {total}.",
    )


def count_the_blocks(luck: Random) -> Number:
    tens, ones = luck.randint(2, 7), luck.randint(TEN + 1, 17)
    total = TEN * tens + ones
    slips = [
        Mistake(
            "did-not-trade",
            side_by_side(tens, ones),
            f"{ones} ones are too many for the ones place. Trade ten of them.",
        ),
        Mistake("lost-a-ten", total - TEN, "That is ten too few. A trade gives you one more ten."),
        Mistake("kept-the-traded-ones", total + TEN, "Ten too many. The ones you trade are gone."),
        Mistake("counted-each-block-as-one", tens + ones, "Each long rod is worth ten, not one."),
    ]
    return Number(
        f"{luck.choice(NAMES)} has these blocks. Trade ten ones for a ten. What is the total?",
        total,
        pictures=[Blocks(tens, ones)],
        mistakes=distinct(total, slips),
        hints=["Two rows of ones make a ten.", f"Now there are {tens + 1} tens. What is left?"],
        solution=f"There are {tens} tens and {ones} ones. A trade makes {tens + 1} tens, "
        f"with {ones - TEN} left over. That is {total}.",
    )


def how_far_ahead(luck: Random) -> Number:
    leader, other = luck.sample(NAMES, 2)
    low, gap = luck.randint(23, 79), luck.randint(6, 18)
    redraw_unless(crosses_a_ten(low, gap))
    high = low + gap
    return Number(
        f"{leader} has {high}. {other} has {low}. How far ahead is {leader}?",
        gap,
        pictures=[line_between(low, high, {leader: high, other: low})],
        mistakes=gap_slips(low, high),
        hints=[f"Start at {low}. Jump until you get to {high}.", "Now add up your jumps."],
        solution=f"{working(low, high)} {plus(sizes(low, landings(low, high)))} = {gap}.",
    )


def who_wins(luck: Random) -> Choice:
    race = quick_race(luck, sorted(luck.sample(NAMES, 2)))
    if luck.random() < 0.7:  # Not always, or "the fewer rounds" would be a rule that works.
        race = _with_close_losses(race)
    winner, loser, totals = race.winner, race.loser, race.totals
    won = {name: len(race.rounds_won(name)) for name in totals}
    redraw_unless(totals[winner] != totals[loser] and won[winner] != won[loser])
    last = race.rounds[-1]
    before = {name: totals[name] - last[name] for name in totals}
    rows = [[name, won[name], before[name], last[name]] for name in totals]
    sums = [f"{name} has {before[name]} + {last[name]} = {totals[name]}." for name in totals]
    return Choice(
        f"This race to {TARGET} has just ended. Add the last scores. Who wins?",
        winner,
        {name: name for name in totals} | {"play-off": "They need a play-off"},
        pictures=[Sheet(["Player", "Rounds won", "Total before", "Last score"], rows)],
        mistakes=[
            Mistake("went-by-rounds", loser, f"{loser} won more rounds. But whose total is higher?")
            if won[loser] > won[winner]
            else Mistake("picked-the-lower-total", loser, "Add again. Whose total is higher?"),
            Mistake("called-a-play-off", "play-off", "A play-off is for totals that are the same."),
        ],
        hints=["Add each last score to the total before it.", "The higher total wins the race."],
        solution=" ".join([*sums, f"{winner} has the higher total, and wins."]),
    )


def _with_close_losses(race: QuickRace) -> QuickRace:
    """The same turns in another order, so the totals stand but the winner wins few rounds.

    The winner's best turns meet the loser's worst, which leaves the rest to be lost narrowly.
    """
    *early, last = race.kept
    winners, losers = (
        sorted((one[name] for one in early), key=sum) for name in (race.winner, race.loser)
    )
    pairs = zip(winners[-2:] + winners[:-2], losers, strict=True)
    kept = [last | {race.winner: won, race.loser: lost} for won, lost in pairs]
    return QuickRace([*kept, last], race.winner)
