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
from dicekit.language import sentences, tr, trn
from dicekit.teaching import Choice, Mistake, Number
from dicekit.teaching.pictures import Blocks, Sheet


def jump_on(luck: Random) -> Number:
    name, start, score = luck.choice(NAMES), luck.randint(23, 79), rolled_score(luck)
    redraw_unless(score > TEN and crosses_a_ten(start, score))
    total = start + score
    return Number(
        tr(
            "{name} has a total of {start}. Then {name} scores {score}. What is the new total?",
            name=name,
            start=start,
            score=score,
        ),
        total,
        pictures=[line_between(start, start + 2 * TEN, {name: start})],
        mistakes=adding_slips(start, score),
        hints=[
            tr(
                "{score} is ten and {rest} more. Jump the ten first.", score=score, rest=score - TEN
            ),
            tr(
                "From {stop}, jump to {next_ten}. How much is left to jump?",
                stop=start + TEN,
                next_ten=next_ten(start + TEN),
            ),
        ],
        solution=sentences(
            working(start, total),
            tr("So {start} + {score} = {total}.", start=start, score=score, total=total),
        ),
    )


def count_the_blocks(luck: Random) -> Number:
    tens, ones = luck.randint(2, 7), luck.randint(TEN + 1, 17)
    total = TEN * tens + ones
    slips = [
        Mistake(
            "did-not-trade",
            side_by_side(tens, ones),
            trn(
                "{n} one is too many for the ones place. Trade ten of them.",
                "{n} ones are too many for the ones place. Trade ten of them.",
                ones,
            ),
        ),
        Mistake(
            "lost-a-ten", total - TEN, tr("That is ten too few. A trade gives you one more ten.")
        ),
        Mistake(
            "kept-the-traded-ones", total + TEN, tr("Ten too many. The ones you trade are gone.")
        ),
        Mistake(
            "counted-each-block-as-one", tens + ones, tr("Each long rod is worth ten, not one.")
        ),
    ]
    return Number(
        tr(
            "{name} has these blocks. Trade ten ones for a ten. What is the total?",
            name=luck.choice(NAMES),
        ),
        total,
        pictures=[Blocks(tens, ones)],
        mistakes=distinct(total, slips),
        hints=[
            tr("Two rows of ones make a ten."),
            trn(
                "Now there is {n} ten. What is left?",
                "Now there are {n} tens. What is left?",
                tens + 1,
            ),
        ],
        solution=sentences(
            tr(
                "There are {tens} and {ones}.",
                tens=trn("{n} ten", "{n} tens", tens),
                ones=trn("{n} one", "{n} ones", ones),
            ),
            trn(
                "A trade makes {n} ten, with {rest} left over.",
                "A trade makes {n} tens, with {rest} left over.",
                tens + 1,
                rest=ones - TEN,
            ),
            tr("That is {total}.", total=total),
        ),
    )


def how_far_ahead(luck: Random) -> Number:
    leader, other = luck.sample(NAMES, 2)
    low, gap = luck.randint(23, 79), luck.randint(6, 18)
    redraw_unless(crosses_a_ten(low, gap))
    high = low + gap
    return Number(
        tr(
            "{leader} has {high}. {other} has {low}. How far ahead is {leader}?",
            leader=leader,
            high=high,
            other=other,
            low=low,
        ),
        gap,
        pictures=[line_between(low, high, {leader: high, other: low})],
        mistakes=gap_slips(low, high),
        hints=[
            tr("Start at {low}. Jump until you get to {high}.", low=low, high=high),
            tr("Now add up your jumps."),
        ],
        solution=sentences(
            working(low, high),
            tr("{sum} = {gap}.", sum=plus(sizes(low, landings(low, high))), gap=gap),
        ),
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
    sums = [
        tr(
            "{name} has {before} + {last} = {total}.",
            name=name,
            before=before[name],
            last=last[name],
            total=totals[name],
        )
        for name in totals
    ]
    return Choice(
        tr("This race to {target} has just ended. Add the last scores. Who wins?", target=TARGET),
        winner,
        {name: name for name in totals} | {"play-off": tr("They need a play-off")},
        pictures=[
            Sheet([tr("Player"), tr("Rounds won"), tr("Total before"), tr("Last score")], rows)
        ],
        mistakes=[
            Mistake(
                "went-by-rounds",
                loser,
                tr("{loser} won more rounds. But whose total is higher?", loser=loser),
            )
            if won[loser] > won[winner]
            else Mistake("picked-the-lower-total", loser, tr("Add again. Whose total is higher?")),
            Mistake(
                "called-a-play-off", "play-off", tr("A play-off is for totals that are the same.")
            ),
        ],
        hints=[
            tr("Add each last score to the total before it."),
            tr("The higher total wins the race."),
        ],
        solution=sentences(*sums, tr("{winner} has the higher total, and wins.", winner=winner)),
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
