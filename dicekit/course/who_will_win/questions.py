"""Questions on "and", "or" and "given", and on choosing a match's length."""

from fractions import Fraction
from random import Random

from dicekit.boston import score_distribution
from dicekit.chance import Distribution
from dicekit.chance.spelling import decimal_text
from dicekit.course.shared.making import in_parts
from dicekit.course.shared.words import plus
from dicekit.course.who_will_win.rounds import BLUE, RED, TIE, winners
from dicekit.teaching import Choice, Mistake, Number
from dicekit.teaching.pictures import Sheet


def tie_table(luck: Random) -> Number:
    scores = Distribution(dict(enumerate(in_parts(luck, 10, 3), 1)))
    tie, shown = (scores - scores)[0], [decimal_text(chance, 1) for chance in scores.values()]
    return Number(
        "Two players each spin this spinner once. What is the chance that they tie?",
        tie,
        pictures=[Sheet(["Score", *map(str, scores)], [["Chance", *shown]])],
        mistakes=[
            Mistake(
                "took-scores-as-equally-likely",
                Fraction(1, len(scores)),
                "That would be right only if the scores were equally likely.",
            ),
            Mistake("one-tie-only", max(scores.values()) ** 2, "They can tie on any score."),
        ],
        hints=["Find the chance that both score 1. Do the same for 2 and 3.", "Add those up."],
        solution=f"{plus(f'{one} × {one}' for one in shown)} = {decimal_text(tie, 2)}.",
    )


def either(luck: Random) -> Number:
    least = luck.randint(12, 17)
    one = round(score_distribution().chance(lambda score: score >= least), 2)
    hit = Distribution({1: one, 0: 1 - one})
    chance, shown = (hit + hit).chance(bool), decimal_text(one, 2)
    return Number(
        f"Take the chance that a turn scores {least} or more as {shown}. Red and Blue each take "
        f"a turn. What is the chance that at least one of them scores {least} or more?",
        chance,
        mistakes=[
            Mistake("added-chances-that-overlap", 2 * one, "You counted “both do it” twice."),
            Mistake("found-both", one**2, "That is the chance that both do. One is enough."),
            Mistake("found-exactly-one", (hit + hit)[1], "It also counts if both of them do it."),
        ],
        hints=[
            "First find the chance that both do.",
            "Add Red's and Blue's. Take off the overlap.",
        ],
        solution=f"{shown} + {shown} − {shown} × {shown} = {decimal_text(chance, 4)}.",
    )


def given(luck: Random) -> Number:
    counts = (luck.randint(*span) for span in ((26, 38), (11, 22), (11, 22), (26, 38)))
    pairs = [(first, winner) for first in (RED, BLUE) for winner in (RED, BLUE)]
    matches = Distribution(dict(zip(pairs, counts, strict=True)))
    who, known = luck.choice((RED, BLUE)), luck.randrange(2)
    facts = (f"{who} led first", f"{who} won")
    chance = matches.given(lambda pair: pair[known] == who)[who, who]
    both = matches.ways[who, who]
    among = sum(ways for pair, ways in matches.ways.items() if pair[known] == who)
    rows = [[f"{n} led first", matches.ways[n, RED], matches.ways[n, BLUE]] for n in (RED, BLUE)]
    return Number(
        f"One of these {matches.total_ways} matches is picked at random. Given that "
        f"{facts[known]}, what is the chance that {facts[1 - known]}?",
        chance,
        pictures=[Sheet(["Matches", f"{RED} won", f"{BLUE} won"], rows)],
        mistakes=[
            Mistake(
                "ignored-the-condition",
                matches[who, who],
                f"You divided by all the matches. Keep just those where {facts[known]}.",
            ),
            Mistake(
                "reversed-the-condition",
                matches.given(lambda pair: pair[1 - known] == who)[who, who],
                f"That is the other way round. What you know is that {facts[known]}.",
            ),
        ],
        hints=[f"Count the matches where {facts[known]}.", "In what share of those are both true?"],
        solution=f"{facts[known]} in {among} matches. In {both} of those, {facts[1 - known]}. "
        f"So the chance is {both}/{among}.",
    )


def pick_a_length(luck: Random) -> Choice:
    own = luck.choice((30, 35, 40, 50, 55, 60))
    each_round = Distribution({RED: own, TIE: 10, BLUE: 90 - own})
    has_edge = winners(each_round, (0, 0), 2)[RED] > winners(each_round, (0, 0), 1)[RED]
    targets = [luck.randint(*span) for span in ((1, 2), (5, 9), (15, 30))]
    lengths = {f"first-to-{target}": f"First to {target}" for target in targets}
    short, _, long = lengths
    best, worst = (long, short) if has_edge else (short, long)
    return Choice(
        f"You win {own}% of rounds outright, and your rival wins {90 - own}%. The rest are tied. "
        "Which match gives you the best chance?",
        best,
        lengths | {"same": "It makes no difference"},
        mistakes=[
            Mistake("helped-the-rival", worst, "That suits your rival. Who has the edge?"),
            Mistake("length-does-not-matter", "same", "That is so only if neither has an edge."),
        ],
        hints=["Who wins more rounds?", "Luck counts for most in a short match."],
        solution="You have the edge, and a long match lets it add up."
        if has_edge
        else "Your rival has the edge. A short match leaves the most to luck.",
    )
