"""Questions on "and", "or" and "given", and on choosing a match's length."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from dicekit.boston import score_distribution
from dicekit.chance import Distribution
from dicekit.chance.spelling import decimal_text
from dicekit.course.shared.making import in_parts
from dicekit.course.shared.words import plus, times
from dicekit.course.who_will_win.rounds import BLUE, RED, TIE, winners
from dicekit.game.players import called
from dicekit.language import sentences, tr, trn
from dicekit.teaching import Choice, Mistake, Number
from dicekit.teaching.pictures import Sheet


def tie_table(luck: Random) -> Number:
    scores = Distribution(dict(enumerate(in_parts(luck, 10, 3), 1)))
    tie, shown = (scores - scores)[0], [decimal_text(chance, 1) for chance in scores.values()]
    return Number(
        tr("Two players each spin this spinner once. What is the chance that they tie?"),
        tie,
        pictures=[Sheet([tr("Score"), *map(str, scores)], [[tr("Chance"), *shown]])],
        mistakes=[
            Mistake(
                "took-scores-as-equally-likely",
                Fraction(1, len(scores)),
                tr("That would be right only if the scores were equally likely."),
            ),
            Mistake("one-tie-only", max(scores.values()) ** 2, tr("They can tie on any score.")),
        ],
        hints=[
            tr("Find the chance that both score 1. Do the same for 2 and 3."),
            tr("Add those up."),
        ],
        solution=tr(
            "{working} = {answer}.",
            working=plus(times([one, one]) for one in shown),
            answer=decimal_text(tie, 2),
        ),
    )


def either(luck: Random) -> Number:
    least = luck.randint(12, 17)
    one = round(score_distribution().chance(lambda score: score >= least), 2)
    hit = Distribution({1: one, 0: 1 - one})
    chance, shown = (hit + hit).chance(bool), decimal_text(one, 2)
    return Number(
        tr(
            "Take the chance that a turn scores {least} or more as {chance}. "
            "Red and Blue each take a turn. "
            "What is the chance that at least one of them scores {least} or more?",
            least=least,
            chance=shown,
        ),
        chance,
        mistakes=[
            Mistake("added-chances-that-overlap", 2 * one, tr("You counted “both do it” twice.")),
            Mistake("found-both", one**2, tr("That is the chance that both do. One is enough.")),
            Mistake(
                "found-exactly-one", (hit + hit)[1], tr("It also counts if both of them do it.")
            ),
        ],
        hints=[
            tr("First find the chance that both do."),
            tr("Add Red's and Blue's. Take off the overlap."),
        ],
        solution=tr(
            "{one} + {one} − {one} × {one} = {answer}.", one=shown, answer=decimal_text(chance, 4)
        ),
    )


class _Condition(NamedTuple):
    """The sentences that depend on which fact is known."""

    question: str
    keep: str
    known: str
    hint: str
    counts: str


def _led_first(player: str, among: int, both: int) -> _Condition:
    return _Condition(
        tr("Given that {player} led first, what is the chance that {player} won?", player=player),
        tr(
            "You divided by all the matches. Keep just those where {player} led first.",
            player=player,
        ),
        tr("That is the other way round. What you know is that {player} led first.", player=player),
        tr("Count the matches where {player} led first.", player=player),
        trn(
            "{player} led first in {n} match. In {both} of those, {player} won.",
            "{player} led first in {n} matches. In {both} of those, {player} won.",
            among,
            player=player,
            both=both,
        ),
    )


def _won(player: str, among: int, both: int) -> _Condition:
    return _Condition(
        tr("Given that {player} won, what is the chance that {player} led first?", player=player),
        tr("You divided by all the matches. Keep just those where {player} won.", player=player),
        tr("That is the other way round. What you know is that {player} won.", player=player),
        tr("Count the matches where {player} won.", player=player),
        trn(
            "{player} won in {n} match. In {both} of those, {player} led first.",
            "{player} won in {n} matches. In {both} of those, {player} led first.",
            among,
            player=player,
            both=both,
        ),
    )


def given(luck: Random) -> Number:
    counts = (luck.randint(*span) for span in ((26, 38), (11, 22), (11, 22), (26, 38)))
    pairs = [(first, winner) for first in (RED, BLUE) for winner in (RED, BLUE)]
    matches = Distribution(dict(zip(pairs, counts, strict=True)))
    who, known = luck.choice((RED, BLUE)), luck.randrange(2)
    chance = matches.given(lambda pair: pair[known] == who)[who, who]
    both = matches.ways[who, who]
    among = sum(ways for pair, ways in matches.ways.items() if pair[known] == who)
    words = (_led_first, _won)[known](called(who), among, both)
    rows = [
        [
            tr("{player} led first", player=called(one)),
            matches.ways[one, RED],
            matches.ways[one, BLUE],
        ]
        for one in (RED, BLUE)
    ]
    return Number(
        sentences(
            trn(
                "One of this {n} match is picked at random.",
                "One of these {n} matches is picked at random.",
                matches.total_ways,
            ),
            words.question,
        ),
        chance,
        pictures=[Sheet([tr("Matches"), tr("Red won"), tr("Blue won")], rows)],
        mistakes=[
            Mistake("ignored-the-condition", matches[who, who], words.keep),
            Mistake(
                "reversed-the-condition",
                matches.given(lambda pair: pair[1 - known] == who)[who, who],
                words.known,
            ),
        ],
        hints=[words.hint, tr("In what share of those are both true?")],
        solution=sentences(
            words.counts, tr("So the chance is {both}/{among}.", both=both, among=among)
        ),
    )


def pick_a_length(luck: Random) -> Choice:
    own = luck.choice((30, 35, 40, 50, 55, 60))
    each_round = Distribution({RED: own, TIE: 10, BLUE: 90 - own})
    has_edge = winners(each_round, (0, 0), 2)[RED] > winners(each_round, (0, 0), 1)[RED]
    targets = [luck.randint(*span) for span in ((1, 2), (5, 9), (15, 30))]
    lengths = {f"first-to-{target}": tr("First to {target}", target=target) for target in targets}
    short, _, long = lengths
    best, worst = (long, short) if has_edge else (short, long)
    return Choice(
        tr(
            "You win {own}% of rounds outright, and your rival wins {rival}%. The rest are tied. "
            "Which match gives you the best chance?",
            own=own,
            rival=90 - own,
        ),
        best,
        lengths | {"same": tr("It makes no difference")},
        mistakes=[
            Mistake("helped-the-rival", worst, tr("That suits your rival. Who has the edge?")),
            Mistake(
                "length-does-not-matter", "same", tr("That is so only if neither has an edge.")
            ),
        ],
        hints=[tr("Who wins more rounds?"), tr("Luck counts for most in a short match.")],
        solution=tr("You have the edge, and a long match lets it add up.")
        if has_edge
        else tr("Your rival has the edge. A short match leaves the most to luck."),
    )
