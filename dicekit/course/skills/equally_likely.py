"""The probability of one event, when every outcome is as likely as the rest."""

from fractions import Fraction
from random import Random

from dicekit.course.shared.making import redraw_unless
from dicekit.course.shared.words import plus
from dicekit.course.skills.forms import Form, Wording, number, told
from dicekit.course.skills.writing import over
from dicekit.curriculum.skill import Skill
from dicekit.language import commas, figures, sentences, tr, trn
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Sheet

MIXES = (
    (
        lambda kind: tr(
            "You take one counter from this bag without looking. "
            "What is the probability that it is {kind}?",
            kind=kind,
        ),
        (tr("Colour"), tr("Counters")),
        (tr("red"), tr("blue"), tr("green")),
    ),
    (
        lambda kind: tr(
            "A spinner has equal sections. What is the probability that it stops on {kind}?",
            kind=kind,
        ),
        (tr("Colour"), tr("Sections")),
        (tr("gold"), tr("black"), tr("white")),
    ),
    (
        lambda kind: tr(
            "One student is picked at random from this class. "
            "What is the probability that they come to school by {kind}?",
            kind=kind,
        ),
        (tr("Travel"), tr("Students")),
        (tr("bus"), tr("bike"), tr("car")),
    ),
)
NUMBERED = (
    lambda size: tr("A fair die has faces numbered 1 to {size}. You roll it once.", size=size),
    lambda size: tr(
        "A spinner has equal sections numbered 1 to {size}. You spin it once.", size=size
    ),
    lambda size: tr("Raffle tickets are numbered 1 to {size}. One is drawn at random.", size=size),
)
# Each event's question, and how far above the named number it starts.
EVENTS: tuple[tuple[Wording, int], ...] = (
    (lambda bar: tr("What is the probability of a number greater than {bar}?", bar=bar), 1),
    (lambda bar: tr("What is the probability of a number that is at least {bar}?", bar=bar), 0),
)
HIDDEN = (
    lambda ways, chance: trn(
        "A bag has {n} red counter, and the rest are blue. "
        "The probability of taking a red one at random is {chance}. How many counters are blue?",
        "A bag has {n} red counters, and the rest are blue. "
        "The probability of taking a red one at random is {chance}. How many counters are blue?",
        ways,
        chance=chance,
    ),
    lambda ways, chance: tr(
        "A spinner has equal sections. {ways} of them win, and the rest lose. "
        "The probability of winning is {chance}. How many sections lose?",
        ways=ways,
        chance=chance,
    ),
    lambda ways, chance: trn(
        "A club has {n} junior, and the rest are seniors. The probability that a member picked at "
        "random is a junior is {chance}. How many seniors are there?",
        "A club has {n} juniors, and the rest are seniors. The probability that a member picked at "
        "random is a junior is {chance}. How many seniors are there?",
        ways,
        chance=chance,
    ),
)


def _against(ways: int, size: int) -> Mistake:
    reply = trn(
        "Divide by all {n} outcome, not just the other ones.",
        "Divide by all {n} outcomes, not just the other ones.",
        size,
    )
    return Mistake("compared-with-the-rest", Fraction(ways, size - ways), reply)


def from_a_table(luck: Random, story: tuple[Wording, tuple[str, ...], tuple[str, ...]]) -> Number:
    text, headings, kinds = story
    counts = {kind: luck.randint(2, 9) for kind in kinds}
    kind, ways = luck.choice([*counts.items()])
    size = sum(counts.values())
    return number(
        text(kind),
        Fraction(ways, size),
        Mistake(
            "outcomes-taken-as-equally-likely",
            Fraction(1, len(kinds)),
            tr("The table has three rows, but they are not equally likely. Use the counts."),
        ),
        _against(ways, size),
        Mistake("gave-the-count", ways, tr("That is the count. Out of how many?")),
        pictures=[Sheet(headings, [*counts.items()])],
        hints=[
            tr("Add the counts to find how many outcomes there are."),
            tr("Put {ways} over that.", ways=ways),
        ],
        solution=trn(
            "There are {sum} = {n} equally likely outcome, and “{kind}” has {ways} of them. "
            "The probability is {chance}.",
            "There are {sum} = {n} equally likely outcomes, and “{kind}” has {ways} of them. "
            "The probability is {chance}.",
            size,
            sum=plus(counts.values()),
            kind=kind,
            ways=ways,
            chance=over(ways, size),
        ),
    )


def from_a_rule(luck: Random, story: Wording) -> Number:
    size = luck.choice([8, 10, 12, 20])
    question, above = luck.choice(EVENTS)
    ways = luck.randint(2, min(size - 2, 9))
    wins = range(size - ways + 1, size + 1)
    bar = wins[0] - above
    edge = (
        Mistake(
            "counted-the-boundary",
            Fraction(ways + 1, size),
            tr("Do not count {bar} itself.", bar=bar),
        )
        if above
        else Mistake(
            "left-out-the-edge", Fraction(ways - 1, size), tr("Count {bar} itself too.", bar=bar)
        )
    )
    return number(
        sentences(story(size), question(bar)),
        Fraction(ways, size),
        edge,
        Mistake("found-the-opposite", 1 - Fraction(ways, size), tr("That is the chance it fails.")),
        _against(ways, size),
        hints=[tr("List the numbers that fit."), tr("How many is that, out of {size}?", size=size)],
        solution=sentences(
            tr("The numbers that fit are {wins}.", wins=commas(wins)),
            trn(
                "That is {count} of {n} equally likely outcome, so the probability is {chance}.",
                "That is {count} of {n} equally likely outcomes, so the probability is {chance}.",
                size,
                count=ways,
                chance=over(ways, size),
            ),
        ),
    )


def work_back(luck: Random, story: Wording) -> Number:
    parts = luck.choice([5, 7, 8, 9, 10])
    chance, each = Fraction(luck.randint(2, parts - 2), parts), luck.randint(2, 5)
    redraw_unless(chance.denominator == parts)
    ways, size = chance.numerator * each, parts * each
    return number(
        story(ways=ways, chance=chance),
        size - ways,
        Mistake(
            "gave-the-total", size, tr("That is all of them. Take away the {ways}.", ways=ways)
        ),
        Mistake(
            "took-the-fraction-as-counts",
            parts - chance.numerator,
            tr(
                "{chance} is in its lowest terms. Scale it up until its top is {ways}.",
                chance=chance,
                ways=ways,
            ),
        ),
        hints=[
            tr(
                "{chance} of the total is {ways}. What is 1/{parts} of it?",
                chance=chance,
                ways=ways,
                parts=parts,
            ),
            tr("Find the total."),
        ],
        solution=tr(
            "{sum}, so there are {size} in all. That leaves {next_sum}.",
            sum=figures(f"{chance} = {ways}/{size}"),
            size=size,
            next_sum=figures(f"{size} − {ways} = {size - ways}"),
        ),
    )


EQUALLY_LIKELY = Skill(
    "equally-likely",
    tr("Find a probability by counting"),
    lesson="07-fair-dice",
    ages=(10, 14),
    standards=("7.SP.C.7a", "P7"),
    forms=(
        Form(*told(from_a_table, MIXES)),
        Form(*told(from_a_rule, NUMBERED)),
        Form(*told(work_back, HIDDEN)),
    ),
    mistakes={
        "compared-with-the-rest": tr("compared with the rest"),
        "counted-the-boundary": tr("counted the boundary"),
        "found-the-opposite": tr("found the opposite"),
        "gave-the-count": tr("gave the count"),
        "gave-the-total": tr("gave the total"),
        "left-out-the-edge": tr("left out the edge"),
        "outcomes-taken-as-equally-likely": tr("outcomes taken as equally likely"),
        "took-the-fraction-as-counts": tr("took a fraction's numbers as the counts"),
    },
)
