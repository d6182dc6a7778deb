"""More trials bring a relative frequency closer to the probability."""

from fractions import Fraction
from random import Random

from dicekit.chance.spelling import percent_text
from dicekit.course.shared.making import in_any_order
from dicekit.course.shared.words import NAMES
from dicekit.course.skills.forms import Form, Wording, told
from dicekit.course.skills.writing import percent
from dicekit.curriculum.skill import Skill
from dicekit.language import figures, sentences, tr, trn
from dicekit.teaching import Choice, Mistake, Tap
from dicekit.teaching.pictures import Sheet

ESTIMATES = (
    (tr("Three students drop the same drawing pin."), tr("Drops"), tr("Point up")),
    (tr("Three students spin the same bent spinner."), tr("Spins"), tr("Red")),
    (
        tr("Three students ask people, picked at random in one town, if they cycle."),
        tr("Asked"),
        tr("Cycle"),
    ),
)
# Each story ends with its number of equally likely outcomes.
RUNS = (
    (
        lambda hits, first, more: sentences(
            trn(
                "A fair coin gives {hits} in its first {n} flip.",
                "A fair coin gives {hits} in its first {n} flips.",
                first,
                hits=trn("{n} head", "{n} heads", hits),
            ),
            trn(
                "Predict the relative frequency of heads in its next {n} flip.",
                "Predict the relative frequency of heads in its next {n} flips.",
                more,
            ),
        ),
        2,
    ),
    (
        lambda hits, first, more: sentences(
            tr("One of a fair spinner’s four equal sections is red."),
            trn(
                "It gives {hits} in its first {n} spin.",
                "It gives {hits} in its first {n} spins.",
                first,
                hits=trn("{n} red", "{n} reds", hits),
            ),
            trn(
                "Predict the relative frequency of red in its next {n} spin.",
                "Predict the relative frequency of red in its next {n} spins.",
                more,
            ),
        ),
        4,
    ),
    (
        lambda hits, first, more: sentences(
            trn(
                "One of the five counters in a bag is blue. You keep taking one at random and "
                "putting it back, and get {hits} in your first {n} pick.",
                "One of the five counters in a bag is blue. You keep taking one at random and "
                "putting it back, and get {hits} in your first {n} picks.",
                first,
                hits=trn("{n} blue", "{n} blues", hits),
            ),
            trn(
                "Predict the relative frequency of blue in your next {n} pick.",
                "Predict the relative frequency of blue in your next {n} picks.",
                more,
            ),
        ),
        5,
    ),
)
SUSPECTS = (
    (tr("Each student tests their own coin."), tr("Flips"), tr("Heads"), 2),
    (tr("Each student tests their own six-sided die."), tr("Rolls"), tr("Sixes"), 6),
    (tr("Each student tests their own spinner, numbered 1 to 4."), tr("Spins"), tr("Ones"), 4),
)


def _results(headings: tuple[str, str], results: dict[str, tuple[int, int]]) -> list[Sheet]:
    rows = [
        [name, figures(tries), figures(hits), percent_text(Fraction(hits, tries), 0)]
        for name, (tries, hits) in sorted(results.items())
    ]
    return [Sheet([tr("Student"), *headings, tr("Share")], rows)]


def most_reliable(luck: Random, story: tuple[str, str, str]) -> Tap:
    text, tries, hits = story
    best, few, some = luck.sample(NAMES, 3)
    tenths, many, middling = luck.randint(3, 6), luck.choice([2, 3, 5]), luck.choice([20, 50])
    results = {
        few: (10, tenths + 2),
        some: (middling, middling * tenths // 10 + luck.choice([-2, -1, 1, 2])),
        best: (100 * many, many * (10 * tenths + luck.randint(-3, 3))),
    }
    return Tap(
        sentences(
            text,
            tr("Pick the student whose share is the most reliable estimate of the probability."),
        ),
        [best],
        pictures=_results((tries, hits), results),
        mistakes=[
            Mistake("trusted-a-small-sample", few, tr("Luck can swing 10 trials a long way.")),
            Mistake(
                "trusted-a-small-sample",
                some,
                trn(
                    "{n} trial is not the most here.", "{n} trials is not the most here.", middling
                ),
            ),
        ],
        hints=[
            tr("Which share would one more result change the least?"),
            tr("Look at the trials."),
        ],
        solution=tr(
            "{best} has the most trials. "
            "The more trials there are, the closer the share tends to be to the probability.",
            best=best,
        ),
    )


def in_the_long_run(luck: Random, story: tuple[Wording, int]) -> Choice:
    text, outcomes = story
    chance, first = Fraction(1, outcomes), 40
    hits = first // outcomes + luck.choice([-3, -2, 2, 3])
    swing, more = Fraction(hits, first) - chance, luck.choice([2_000, 5_000, 10_000])
    swings = {"due": -1, "chance": 0, "same": 1, "run": 2}
    options = {id_: chance + by * swing for id_, by in swings.items()}
    return Choice(
        text(hits, first, more),
        "chance",
        in_any_order(
            luck, {id_: tr("About {share}", share=percent(share)) for id_, share in options.items()}
        ),
        mistakes=[
            Mistake(
                "trusted-a-small-sample",
                "same",
                trn(
                    "That was the share in just {n} trial, which luck can easily swing.",
                    "That was the share in just {n} trials, which luck can easily swing.",
                    first,
                ),
            ),
            Mistake(
                "thought-luck-evens-out",
                "due",
                tr("Nothing remembers the early results, so nothing makes up for them."),
            ),
            Mistake(
                "expected-the-run-to-go-on", "run", tr("A run of luck does not build on itself.")
            ),
        ],
        hints=[tr("What is the theoretical probability?"), tr("Do the early results change it?")],
        solution=sentences(
            tr("The probability is {chance} on every trial, whatever came before.", chance=chance),
            trn(
                "In {n} trial the relative frequency is very likely to be close to {chance}.",
                "In {n} trials the relative frequency is very likely to be close to {chance}.",
                more,
                chance=percent(chance),
            ),
        ),
    )


def strongest_evidence(luck: Random, story: tuple[str, str, str, int]) -> Tap:
    text, tries, hits, outcomes = story
    few, biased, plain = luck.sample(NAMES, 3)
    due = {few: 2, biased: 50 * luck.randint(3, 5), plain: 100 * luck.randint(4, 6)}
    seen = {
        few: due[few] + 1,
        biased: due[biased] * 4 // 3 + luck.randint(0, 9),
        plain: due[plain] + luck.randint(2, 12),
    }
    return Tap(
        sentences(text, tr("Pick the student with the strongest evidence that theirs is biased.")),
        [biased],
        pictures=_results((tries, hits), {n: (due[n] * outcomes, seen[n]) for n in due}),
        mistakes=[
            Mistake(
                "trusted-a-small-sample",
                few,
                tr("That is the biggest share. But luck often does that in so few trials."),
            ),
            Mistake(
                "used-the-count-not-the-share",
                plain,
                tr(
                    "That is the biggest count, but its share is close to 1/{outcomes}.",
                    outcomes=outcomes,
                ),
            ),
        ],
        hints=[
            tr(
                "A fair one gives a share near {share}.",
                share=percent_text(Fraction(1, outcomes), 0),
            ),
            tr("Look for a share far from that, in a lot of trials."),
        ],
        solution=tr(
            "{biased} got {seen} where a fair one gives about {due}. That is very unlikely by "
            "luck. {few} is just one over, and {plain} has a normal share.",
            biased=biased,
            seen=seen[biased],
            due=due[biased],
            few=few,
            plain=plain,
        ),
    )


SAMPLE_SIZE = Skill(
    "sample-size",
    tr("Know when to trust results"),
    lesson="07-fair-dice",
    ages=(11, 16),
    standards=("7.SP.C.6", "P3", "P5"),
    forms=(
        Form(*told(most_reliable, ESTIMATES)),
        Form(*told(in_the_long_run, RUNS)),
        Form(*told(strongest_evidence, SUSPECTS)),
    ),
    mistakes={
        "expected-the-run-to-go-on": tr("expected the run to go on"),
        "thought-luck-evens-out": tr("thought luck evens out"),
        "trusted-a-small-sample": tr("trusted a small sample"),
        "used-the-count-not-the-share": tr("used the count, not the share"),
    },
)
