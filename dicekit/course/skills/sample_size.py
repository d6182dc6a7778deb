"""More trials bring a relative frequency closer to the probability."""

from fractions import Fraction
from random import Random

from dicekit.chance.spelling import percent_text
from dicekit.course.shared.making import in_any_order
from dicekit.course.shared.words import NAMES
from dicekit.course.skills.forms import Form, told
from dicekit.course.skills.writing import percent
from dicekit.curriculum.skill import Skill
from dicekit.teaching import Choice, Mistake, Tap
from dicekit.teaching.pictures import Sheet

ESTIMATES = (
    ("Three students drop the same drawing pin.", "Drops", "Point up"),
    ("Three students spin the same bent spinner.", "Spins", "Red"),
    ("Three students ask people, picked at random in one town, if they cycle.", "Asked", "Cycle"),
)
# Each story ends with its number of equally likely outcomes.
RUNS = (
    (
        (
            "A fair coin gives {} heads in its first {} flips. "
            "Predict the relative frequency of heads in its next {:,} flips."
        ),
        2,
    ),
    (
        (
            "One of a fair spinner’s four equal sections is red. It gives {} reds in its first {} "
            "spins. Predict the relative frequency of red in its next {:,} spins."
        ),
        4,
    ),
    (
        (
            "One of the five counters in a bag is blue. You keep taking one at random and putting "
            "it back, and get {} blues in your first {} picks. Predict the relative frequency of "
            "blue in your next {:,} picks."
        ),
        5,
    ),
)
SUSPECTS = (
    ("Each student tests their own coin.", "Flips", "Heads", 2),
    ("Each student tests their own six-sided die.", "Rolls", "Sixes", 6),
    ("Each student tests their own spinner, numbered 1 to 4.", "Spins", "Ones", 4),
)


def _results(headings: tuple[str, str], results: dict[str, tuple[int, int]]) -> list[Sheet]:
    rows = [
        [name, f"{tries:,}", f"{hits:,}", percent_text(Fraction(hits, tries), 0)]
        for name, (tries, hits) in sorted(results.items())
    ]
    return [Sheet(["Student", *headings, "Share"], rows)]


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
        f"{text} Pick the student whose share is the most reliable estimate of the probability.",
        [best],
        pictures=_results((tries, hits), results),
        mistakes=[
            Mistake("trusted-a-small-sample", few, "Luck can swing 10 trials a long way."),
            Mistake("trusted-a-small-sample", some, f"{middling} trials is not the most here."),
        ],
        hints=["Which share would one more result change the least?", "Look at the trials."],
        solution=f"{best} has the most trials. The more trials there are, the closer the share "
        "tends to be to the probability.",
    )


def in_the_long_run(luck: Random, story: tuple[str, int]) -> Choice:
    text, outcomes = story
    chance, first = Fraction(1, outcomes), 40
    hits = first // outcomes + luck.choice([-3, -2, 2, 3])
    swing, more = Fraction(hits, first) - chance, luck.choice([2_000, 5_000, 10_000])
    swings = {"due": -1, "chance": 0, "same": 1, "run": 2}
    options = {id_: chance + by * swing for id_, by in swings.items()}
    return Choice(
        text.format(hits, first, more),
        "chance",
        in_any_order(luck, {id_: f"About {percent(share)}" for id_, share in options.items()}),
        mistakes=[
            Mistake(
                "trusted-a-small-sample",
                "same",
                f"That was the share in just {first} trials, which luck can easily swing.",
            ),
            Mistake(
                "thought-luck-evens-out",
                "due",
                "Nothing remembers the early results, so nothing makes up for them.",
            ),
            Mistake("expected-the-run-to-go-on", "run", "A run of luck does not build on itself."),
        ],
        hints=["What is the theoretical probability?", "Do the early results change it?"],
        solution=f"The probability is {chance} on every trial, whatever came before. In {more:,} "
        f"trials the relative frequency is very likely to be close to {percent(chance)}.",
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
        f"{text} Pick the student with the strongest evidence that theirs is biased.",
        [biased],
        pictures=_results((tries, hits), {n: (due[n] * outcomes, seen[n]) for n in due}),
        mistakes=[
            Mistake(
                "trusted-a-small-sample",
                few,
                "That is the biggest share. But luck often does that in so few trials.",
            ),
            Mistake(
                "used-the-count-not-the-share",
                plain,
                f"That is the biggest count, but its share is close to 1/{outcomes}.",
            ),
        ],
        hints=[
            f"A fair one gives a share near {percent_text(Fraction(1, outcomes), 0)}.",
            "Look for a share far from that, in a lot of trials.",
        ],
        solution=f"{biased} got {seen[biased]} where a fair one gives about {due[biased]}. That is "
        f"very unlikely by luck. {few} is just one over, and {plain} has a normal share.",
    )


SAMPLE_SIZE = Skill(
    "sample-size",
    "Know when to trust results",
    lesson="07-fair-dice",
    ages=(11, 16),
    standards=("7.SP.C.6", "P3", "P5"),
    forms=(
        Form(*told(most_reliable, ESTIMATES)),
        Form(*told(in_the_long_run, RUNS)),
        Form(*told(strongest_evidence, SUSPECTS)),
    ),
    mistakes={
        "expected-the-run-to-go-on": "expected the run to go on",
        "thought-luck-evens-out": "thought luck evens out",
        "trusted-a-small-sample": "trusted a small sample",
        "used-the-count-not-the-share": "used the count, not the share",
    },
)
